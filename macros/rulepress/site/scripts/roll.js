// Roll on a random table with a tap, then on the dice and the tables that its row leads to.
import { element } from "./elements.js";
import { withDice } from "./row-dice.js";

/**
 * A `RollEntry` of `book/roll_tables.py`: its row, the columns round its cells, and its rolls with their odds.
 * @typedef {[number, number, number, [string, number][]]} Entry
 * @typedef {{button: string, name: string, entries: Entry[]}} Rolls
 * @typedef {{table: HTMLTableElement, address: string}} Found a table, and the address of its page
 */

const HEADINGS = "h1, h2, h3, h4, h5, h6";
/** @type {Map<string, Promise<Document | undefined>>} */
const pages = new Map();

/** @param {HTMLTableElement} table @returns {Rolls[]} one for each of its parts that stand side by side */
const rollsOf = (table) => JSON.parse(table.dataset.rolls ?? "");

/** @param {HTMLTableElement} table */
export function offerRoll(table) {
  for (const { button: label, name, entries } of rollsOf(table)) {
    const button = element("button", { type: "button", ariaLabel: name }, label);
    const result = element("output", {});
    table.closest(".rp-scroll")?.before(element("p", { className: "rp-table-roll" }, button, result));
    button.addEventListener("click", () => roll({ table, address: location.href }, entries, result));
  }
}

/**
 * Light the row that comes up, and write it in `result`.
 * @param {Found} found
 * @param {Entry[]} entries
 * @param {HTMLElement} result
 */
function roll({ table, address }, entries, result) {
  const outcomes = entries.flatMap(([row, column, end, rolls]) => {
    const cells = [...table.tBodies[0].rows[row].cells].slice(column, end);
    return rolls.map(([face, ways]) => ({ face, ways, cells }));
  });
  let left = Math.random() * outcomes.reduce((sum, { ways }) => sum + ways, 0);
  const outcome = outcomes.find(({ ways }) => {
    left -= ways;
    return left < 0;
  });
  if (!outcome) return;
  for (const cell of outcomes.flatMap(({ cells }) => cells)) {
    cell.classList.toggle("rp-rolled-row", outcome.cells.includes(cell));
  }
  const filled = outcome.cells.slice(1).filter((cell) => cell.textContent?.trim());
  const words = filled.flatMap((cell, at) => [at ? " · " : " ", ...wordsOf(cell, address)]);
  result.replaceChildren(element("b", {}, outcome.face), ...words);
}

/**
 * A cell's words, with its dice and its links.
 * @param {Element} cell
 * @param {string} address
 */
function wordsOf(cell, address) {
  const links = [...cell.querySelectorAll("a[href]")];
  const copy = /** @type {Element} */ (cell.cloneNode(true));
  for (const link of copy.querySelectorAll("a[href]")) link.replaceWith("\0");
  const texts = (copy.textContent ?? "").trim().split("\0");
  return texts.flatMap((text, at) => [...withDice(text), ...(links[at] ? [onward(links[at], address)] : [])]);
}

/**
 * A link of a row that came up. If it leads to a table, it turns into a button that rolls on that.
 * @param {Element} original
 * @param {string} address
 */
function onward(original, address) {
  const url = new URL(original.getAttribute("href") ?? "", address);
  const words = original.textContent ?? "";
  const link = element("a", { href: url.href }, words);
  tableAt(url).then((found) => {
    if (!found) return;
    const parts = rollsOf(found.table).map(({ entries }) => ({
      entries,
      result: element("span", { className: "rp-rolled-on" }),
    }));
    const button = element("button", { type: "button" }, words);
    button.addEventListener("click", () => {
      for (const { entries, result } of parts) roll(found, entries, result);
    });
    link.parentElement?.append(...parts.map(({ result }) => result));
    link.replaceWith(button);
  });
  return link;
}

/**
 * The table that an address names, or the first under its heading.
 * @param {URL} url
 * @returns {Promise<Found | undefined>}
 */
async function tableAt(url) {
  const address = url.href.split("#")[0];
  const page = address === location.href.split("#")[0] ? document : await fetched(address);
  const target = url.hash
    ? page?.getElementById(decodeURIComponent(url.hash.slice(1)))
    : page?.querySelector("h1");
  if (!page || !target) return;
  const start = target.closest(HEADINGS) ?? target;
  const all = [...page.querySelectorAll(`${HEADINGS}, table, [id]`)];
  const next = all
    .slice(all.indexOf(start))
    .find((each) => each.matches("table") || (each !== start && each.matches(HEADINGS)));
  return next?.matches("table[data-rolls]")
    ? { table: /** @type {HTMLTableElement} */ (next), address }
    : undefined;
}

/** @param {string} address of another page. One of another site is left alone. */
function fetched(address) {
  if (new URL(address).origin === location.origin && !pages.has(address)) {
    const parsed = fetch(address).then(async (response) =>
      response.headers.get("content-type")?.includes("html")
        ? new DOMParser().parseFromString(await response.text(), "text/html")
        : undefined,
    );
    pages.set(
      address,
      parsed.catch(() => void pages.delete(address)),
    );
  }
  return pages.get(address);
}
