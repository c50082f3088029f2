// What a query finds, best first: the game being read before the others, and names before text.
import { asIndexed, asWritten, plain } from "./spelling.js";

/**
 * @typedef {object} Place
 * @property {string} url
 * @property {"rule" | "ruling" | "page" | "section"} kind
 * @property {string} title
 * @property {string} where
 * @property {string} lead
 *
 * @typedef {object} Found
 * @property {Place} place
 * @property {string} [name] the one of its names that matches, as HTML
 * @property {string} [excerpt] the part of its text that matches, as HTML
 *
 * @typedef {{ score: number, data(): Promise<{ raw_url: string, excerpt: string }> }} Hit
 * @typedef {{ search(query: string, options: { filters: object }): Promise<{ results: Hit[] }> }} Pagefind
 */

const MOST = 20;
// At the table, the rule itself is wanted before a corner case of it, and before any talk of it.
const WEIGHTS = { rule: 3, ruling: 1.6, page: 1, section: 1 };

export class Finder {
  /** @param {URL} folder */
  static async open(folder) {
    const [library, places] = await Promise.all([
      import(new URL("pagefind.js", folder).href),
      fetch(new URL("places.json", folder), { cache: "no-cache" }).then((reply) => reply.json()),
    ]);
    const options = { basePath: folder.pathname, noWorker: true, excerptLength: 24, excerptEllipsis: "…" };
    return new Finder(library.createInstance(options), places);
  }

  /** @param {Pagefind} pagefind @param {Place[]} places */
  constructor(pagefind, places) {
    this.pagefind = pagefind;
    this.places = places;
  }

  /** @param {string} typed @param {string} game the one being read, if any */
  async find(typed, game) {
    const query = asIndexed(typed);
    /** @type {Map<Place, Found>} */
    const found = new Map();
    for (const scope of game ? [{ game }, {}] : [{}]) {
      for (const part of /** @type {const} */ (["name", "text"])) {
        for (const { place, html } of await this.#ranked(query, { ...scope, part })) {
          found.set(place, { [part === "name" ? "name" : "excerpt"]: html, ...found.get(place), place });
        }
      }
    }
    return [...found.values()].slice(0, 2 * MOST);
  }

  /** @param {string} query @param {object} filters */
  async #ranked(query, filters) {
    const { results } = await this.pagefind.search(query, { filters });
    const hits = await Promise.all(
      results.slice(0, 3 * MOST).map(async (hit) => {
        const { raw_url, excerpt } = await hit.data();
        const place = this.places[Number.parseInt(raw_url.slice(1), 10)];
        return { place, html: asWritten(excerpt), score: hit.score * WEIGHTS[place.kind] };
      }),
    );
    return hits
      .filter(({ html }) => isClose(query, html))
      .sort((one, other) => other.score - one.score)
      .slice(0, MOST);
  }
}

/**
 * For want of a word, Pagefind takes any that it begins with, even `w` for `witness`.
 * @param {string} query @param {string} html
 */
function isClose(query, html) {
  const marked = [...html.matchAll(/<mark>(.*?)<\/mark>/g)].map(([, word]) => plain(word));
  const starts = plain(query)
    .split(/[^\p{L}\p{N}]+/u)
    .map((word) => word.slice(0, Math.max(3, word.length / 2)));
  return !marked.length || marked.some((word) => starts.some((start) => start && word.includes(start)));
}
