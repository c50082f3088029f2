// What a query finds, best first: names before text, and rules before talk of them.
import { asIndexed, asWritten, plain } from "./spelling.js";
import { Vocabulary } from "./typos.js";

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
const STEM = 0.65; // the share of a word that its other forms have in common
// At the table, the rule itself is wanted before a corner case of it, and before any talk of it.
const WEIGHTS = { rule: 3, ruling: 1.6, page: 1, section: 1 };

export class Finder {
  /** @type {Map<string, Vocabulary>} */
  #vocabularies = new Map();

  /** @param {URL} folder */
  static async open(folder) {
    const read = (/** @type {string} */ name) =>
      fetch(new URL(name, folder), { cache: "no-cache" }).then((reply) => reply.json());
    const [library, places, words] = await Promise.all([
      import(new URL("pagefind.js", folder).href),
      read("places.json"),
      read("words.json"),
    ]);
    const options = { basePath: folder.pathname, noWorker: true, excerptLength: 24, excerptEllipsis: "…" };
    return new Finder(library.createInstance(options), places, words);
  }

  /** @param {Pagefind} pagefind @param {Place[]} places @param {Record<string, string>} words by game */
  constructor(pagefind, places, words) {
    this.pagefind = pagefind;
    this.places = places;
    this.words = words;
  }

  /**
   * The results, and the words that they are for: those typed, or the book's nearest.
   * @param {string} typed @param {string} game the one to keep to, if any
   */
  async find(typed, game) {
    const words = game ? (this.words[game] ?? "") : Object.values(this.words).join(" ");
    const vocabulary = this.#vocabularies.get(game) ?? new Vocabulary(words);
    this.#vocabularies.set(game, vocabulary);
    for (const query of new Set([false, true].map((strictly) => vocabulary.corrected(typed, strictly)))) {
      const results = await this.#results(asIndexed(query), game);
      if (results.length) return { query, results };
    }
    return { query: typed, results: [] };
  }

  /** @param {string} query @param {string} game */
  async #results(query, game) {
    /** @type {Map<Place, Found>} */
    const found = new Map();
    for (const part of /** @type {const} */ (["name", "text"])) {
      for (const { place, html } of await this.#ranked(query, game ? { game, part } : { part })) {
        found.set(place, { [part === "name" ? "name" : "excerpt"]: html, ...found.get(place), place });
      }
    }
    return [...found.values()];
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
    .map((word) => word.slice(0, Math.max(3, Math.ceil(word.length * STEM))));
  return !marked.length || marked.some((word) => starts.some((start) => start && word.includes(start)));
}
