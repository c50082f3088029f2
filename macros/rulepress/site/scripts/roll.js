// Roll on a random table with a tap, then on the dice of the row that comes up.
import { element } from "./elements.js";

/**
 * A `RollEntry` of `book/roll_tables.py`: its row, the columns round its cells, and its rolls with their odds.
 * @typedef {[number, number, number, [string, number][]]} Entry
 */

const DICE = /\b(\d{0,2})d(\d{1,3})(?!\d)(?:\s?([+\u2212-])\s?(\d+)(?![\dd]))?(?:\s?[x×*]\s?(\d+))?/gi;

/** @param {number} count */
const below = (count) => Math.floor(Math.random() * count);

/** @param {HTMLTableElement} table */
export function offerRoll(table) {
  /** @type {{button: string, name: string, entries: Entry[]}} */
  const { button: label, name, entries } = JSON.parse(table.dataset.rolls ?? "");
  const outcomes = entries.flatMap(([row, column, end, rolls]) => {
    const cells = [...table.tBodies[0].rows[row].cells].slice(column, end);
    return rolls.map(([roll, ways]) => ({ roll, ways, cells }));
  });
  const total = outcomes.reduce((sum, { ways }) => sum + ways, 0);

  const button = element("button", { type: "button" }, label);
  button.setAttribute("aria-label", name);
  const result = element("output", {});
  table.closest(".rp-scroll")?.before(element("p", { className: "rp-table-roll" }, button, result));

  button.addEventListener("click", () => {
    let left = below(total);
    const outcome = outcomes.find(({ ways }) => {
      left -= ways;
      return left < 0;
    });
    if (!outcome) return;
    for (const cell of table.querySelectorAll("td")) {
      cell.classList.toggle("rp-rolled-row", outcome.cells.includes(cell));
    }
    const words = outcome.cells.slice(1).map((cell) => cell.textContent?.trim());
    result.replaceChildren(
      element("b", {}, outcome.roll),
      " ",
      ...withDice(words.filter(Boolean).join(" · ")),
    );
  });
}

/**
 * A text, with a button in place of each roll that it names, such as the `2d6` of `2d6 wolves`.
 * @param {string} text
 */
function withDice(text) {
  const pieces = [];
  let end = 0;
  for (const found of text.matchAll(DICE)) {
    const button = element("button", { type: "button" }, found[0]);
    button.addEventListener("click", () => button.replaceChildren(`${found[0]} = ${rolled(found)}`));
    pieces.push(text.slice(end, found.index), button);
    end = found.index + found[0].length;
  }
  return [...pieces, text.slice(end)];
}

/** @param {RegExpMatchArray} dice a match of `DICE` */
function rolled([, count, sides, sign, modifier, times]) {
  const one = () => (sides === "66" ? 10 * (below(6) + 1) + below(6) + 1 : below(Number(sides)) + 1);
  const sum = Array.from({ length: Number(count || 1) }, one).reduce((total, face) => total + face, 0);
  return (sum + Number(modifier ?? 0) * (sign === "+" ? 1 : -1)) * Number(times ?? 1);
}
