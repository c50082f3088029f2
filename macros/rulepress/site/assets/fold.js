/* Runs before Material's search worker, so that "coeur" finds "Cœur" and "l'etat" finds "d’état". */
(() => {
  const fold = (text) =>
    text
      .toLowerCase()
      .normalize("NFD")
      .replace(/[\u0300-\u036f]/g, "")
      .normalize("NFC")
      .replace(/œ/g, "oe")
      .replace(/æ/g, "ae");
  const elisions = /(^|[\s"+-])(?:[cdjlmnst]|qu)['’]|['’]s\b/g;
  let patched = false;

  addEventListener("message", ({ data: message }) => {
    if (typeof message.data === "string") message.data = fold(message.data).replace(elisions, "$1");
    if (patched) return;
    patched = true;
    const run = lunr.Pipeline.prototype.run;
    lunr.Pipeline.prototype.run = function (tokens) {
      return run.call(
        this,
        tokens.map((token) => token.update(fold)),
      );
    };
  });
})();
