// What someone has typed, as the terms to look for: without the words that only ask, and with their synonyms.
import { plain, wordsOf } from "./spelling.js";

/**
 * @typedef {object} Term
 * @property {string} typed one word, or a few that go together
 * @property {string[]} synonyms
 * @property {boolean} isTopic whether it is a subject that some games lack
 * @property {boolean} isNumber in figures or in letters
 * @property {boolean} isUnfinished whether more letters may be on their way
 *
 * @typedef {{ small: string, synonyms: string, topics: string }} Lists as `languages/…/search.yml` has them
 */

const LONGEST_PHRASE = 3;
const ENDING = /(?:ing|ed|ent|ez|er|ees?|es|e|s|x)$/;

/** Enough of a stem to find a word in our own lists. The book's are stemmed by Pagefind. @param {string[]} words */
function keyOf(words) {
  const root = (/** @type {string} */ word) => {
    const short = word.replace(ENDING, "");
    return short.length > 2 ? short : word.replace(/(..)s$/, "$1");
  };
  return words.map((word) => root(plain(word))).join(" ");
}

export class Language {
  /** @type {Map<string, string[]>} */
  #synonyms = new Map();
  #small;
  #topics;

  /** @param {Lists} lists */
  constructor({ small, synonyms, topics }) {
    this.#small = new Set(wordsOf(small));
    this.#topics = new Set(wordsOf(topics).map((word) => keyOf([word])));
    for (const group of synonyms.split(";")) {
      const entries = group.split(",").map(wordsOf);
      for (const key of entries.map(keyOf)) {
        this.#synonyms.set(key, [
          ...(this.#synonyms.get(key) ?? []),
          ...entries.map((each) => each.join(" ")),
        ]);
      }
    }
  }

  /**
   * Accents count, since `dé` is a die and `de` is not. Without any, a word is small if it can be.
   * @param {string} word
   */
  isSmall(word) {
    return this.#small.has(word) || [...this.#small].some((small) => plain(small) === word);
  }

  /** @param {string} word */
  isListed(word) {
    const key = keyOf(wordsOf(word));
    return this.#topics.has(key) || this.#synonyms.has(key);
  }

  /**
   * @param {string} typed
   * @returns {Term[]}
   */
  terms(typed) {
    const words = wordsOf(typed);
    const found = [];
    for (let at = 0, length = 1; at < words.length; at += length) {
      length = Math.min(LONGEST_PHRASE, words.length - at);
      while (length > 1 && !this.#synonyms.has(keyOf(words.slice(at, at + length)))) length -= 1;
      const key = keyOf(words.slice(at, at + length));
      const synonyms = this.#synonyms.get(key) ?? [];
      found.push({
        typed: words.slice(at, at + length).join(" "),
        synonyms,
        isTopic: this.#topics.has(key) || this.#topics.has(keyOf(synonyms.slice(0, 1))),
        isNumber: /^\d+$/.test(synonyms[0] ?? key),
        isUnfinished: at + length === words.length && /\p{L}$/u.test(typed),
      });
    }
    const telling = found.filter((term) => !this.isSmall(term.typed));
    return telling.length ? telling : found;
  }
}
