// Written into the page, so that reading fetches nothing more. The rest is imported once it is wanted.
const settings = JSON.parse(document.getElementById("rp-page")?.textContent ?? "");
const load = (/** @type {string} */ name) =>
  import(new URL(settings.root + settings.scripts + name, location.href).href);

// A page opened from a disk may not import scripts or start workers.
if (location.protocol === "file:") {
  for (const note of document.querySelectorAll(".rp-needs-server")) note.removeAttribute("hidden");
} else {
  if (document.querySelector(".rp-offline")) load("offline.js");
  for (const strip of settings.engine ? document.querySelectorAll(".rp-strip[data-example]") : []) {
    const button = Object.assign(document.createElement("button"), {
      type: "button",
      className: "rp-try-button rp-try-open",
      textContent: settings.words["try-it"],
    });
    const status = Object.assign(document.createElement("span"), {
      className: "rp-try-note",
      role: "status",
    });
    button.addEventListener("click", () =>
      load("try-it.js").then(
        (module) => module.open(strip, button, status),
        () => status.replaceChildren(settings.words["engine-stale"]),
      ),
    );
    strip.querySelector(".rp-strip-head")?.append(button, status);
  }
}
