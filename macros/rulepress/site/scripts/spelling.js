// Words as the index spells them, and back. `publish/search.py` does the same to the book's.

const UNSPACED = "[\\u3040-\\u30ff\\u3400-\\u9fff\\uf900-\\ufaff\\u{20000}-\\u{3ffff}]";
/** Each letter, and what stands for it in the index. */
const LETTERS = Object.entries({
  œ: "o\u034fe",
  Œ: "O\u034fe",
  æ: "a\u034fe",
  Æ: "A\u034fe",
  ł: "l\u0338",
  Ł: "L\u0338",
  ø: "o\u0338",
  Ø: "O\u0338",
});

/** The words of a text, in lower case. @param {string} text */
export function wordsOf(text) {
  const whole = text
    .normalize()
    .toLowerCase()
    .replaceAll(/[\u00ad\u200b\u2060]/gu, "");
  return whole.match(/[\p{L}\p{N}\p{M}]+/gu) ?? [];
}

/** @param {string} typed */
export function asIndexed(typed) {
  const words = typed.normalize().toLowerCase().replace(new RegExp(UNSPACED, "gu"), " $& ");
  return LETTERS.reduce((text, [letter, spelt]) => text.replaceAll(letter, spelt), words)
    .replaceAll(/[\u034f\u0338]/gu, "")
    .trim();
}

/** @param {string} excerpt with `<mark>` round each word that was found */
export function asWritten(excerpt) {
  const spaced = new RegExp(` ?((?:<mark>)?${UNSPACED}(?:</mark>)?) ?`, "gu");
  return LETTERS.reduce(
    (text, [letter, spelt]) => text.replaceAll(spelt, letter),
    excerpt.replace(spaced, "$1").replaceAll(/\u2060(<\/mark>)? /g, "$1"),
  );
}

/** @param {string} text */
export function plain(text) {
  return asIndexed(text).normalize("NFD").replaceAll(/\p{M}/gu, "");
}
