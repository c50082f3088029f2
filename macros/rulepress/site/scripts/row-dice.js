// The dice that a table's row names, such as the `2d6` of `2d6 wolves`.
import { element } from "./elements.js";

const THOUSANDS = /[, \u00a0\u202f](?=\d{3}(?!\d))/g;
const DICE = new RegExp(
  String.raw`\b(\d{0,2})d(\d{1,3}|%)(?!\d)(?:\s?([+\u2212-])\s?(\d+)(?![\dd]))?` +
    String.raw`(?:\s?[x×*]\s?(\d+(?:${THOUSANDS.source}\d{3})*(?:[.,]\d+)?)(?![\dd]))?`,
  "gi",
);

/** @param {number} sides */
const die = (sides) => Math.floor(Math.random() * sides) + 1;

/**
 * A text, with a button in place of each roll that it names.
 * @param {string} text
 */
export function withDice(text) {
  const pieces = [];
  let end = 0;
  for (const found of text.matchAll(DICE)) {
    const button = element("button", { type: "button" }, found[0]);
    button.addEventListener("click", () => {
      button.replaceChildren(`${found[0]} = ${rolled(found).toLocaleString(document.documentElement.lang)}`);
    });
    pieces.push(text.slice(end, found.index), button);
    end = found.index + found[0].length;
  }
  return [...pieces, text.slice(end)];
}

/** @param {RegExpMatchArray} dice a match of `DICE` */
function rolled([, count, sides, sign, modifier, times = "1"]) {
  const one = () => {
    if (sides === "66" || sides === "666") return Number([...sides].map(() => die(6)).join(""));
    return die(sides === "%" ? 100 : Number(sides) || 10 ** sides.length); // a d00 has a hundred sides
  };
  const sum = Array.from({ length: Number(count || 1) }, one).reduce((total, face) => total + face, 0);
  const factor = Number(times.replace(THOUSANDS, "").replace(",", "."));
  return (sum + Number(modifier ?? 0) * (sign === "+" ? 1 : -1)) * factor;
}
