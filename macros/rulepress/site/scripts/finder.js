// What a question finds, best first: what answers most of it, names before text, and rules before talk of them.
import { Language } from "./question.js";
import { asIndexed, plain, wordsOf } from "./spelling.js";
import { Vocabulary } from "./typos.js";

/**
 * @typedef {object} Place
 * @property {string} url
 * @property {"rule" | "ruling" | "page" | "section"} kind
 * @property {string} title
 * @property {string} where
 * @property {string} lead
 * @property {number[]} about the rules that it presents or rules on, by their numbers among the places
 *
 * @typedef {object} Passage One of a place's names, or its text.
 * @property {Place} place
 * @property {boolean} isName
 * @property {string[]} words as they are indexed
 *
 * @typedef {{ passage: Passage, at: number[] }} Hit
 * @typedef {{ words: string[], marked: Set<number> }} Marked
 * @typedef {{ place: Place, score: number, name?: Marked, text?: Marked }} Found
 *
 * @typedef {object} Answer
 * @property {Found[]} results
 * @property {string[]} lacking the typed words that the book does not have
 * @property {string} [meant] the words that the results are for, if those are not the ones typed
 *
 * @typedef {{ id: string, words: number[], data(): Promise<{ raw_url: string, content: string }> }} Result
 * @typedef {{ search(query: string, options: { filters: object }): Promise<{ results: Result[] }> }} Pagefind
 */

const MOST = 20;
const LONGEST_ENDING = 3;
const MOST_PASSAGES = 150; // that are read for one word
// At the table, the rule itself is wanted before a corner case of it, and before any talk of it.
const KINDS = { rule: 1.6, ruling: 1.25, page: 1, section: 1 };
// What a word counts for, beside the very one that was typed.
const SYNONYM = 0.6;
const COMPLETION = 0.5;
// A number in a question is more often a detail of the case than its subject.
const A_NUMBER = 0.5;
// What a word of a name counts for, and how much more if it is the whole name. A text gives at most 1.
const IN_A_NAME = 0.7;
const WHOLE_NAME = 1.3;
const USUAL_LENGTH = 50;
// What a rule gets of the score of a section that presents it, or of a ruling on it.
const HANDED_UP = 0.75;
// What a word counts for in a ruling, if it is in the name of the rule that is ruled on.
const HANDED_DOWN = 0.6;
// What it adds that two of the words stand this close in a text.
const TOGETHER = 0.25;
const CLOSE = 3;
const WEAKEST = 0.04; // of the best score, for a result to be worth showing

export class Finder {
  /** @type {Map<string, Vocabulary>} */
  #vocabularies = new Map();
  /** @type {Map<string, Promise<Hit[]>>} */
  #hits = new Map();
  /** @type {Map<string, Passage>} */
  #passages = new Map();

  /** @param {URL} folder */
  static async open(folder) {
    const read = (/** @type {string} */ name) =>
      fetch(new URL(name, folder), { cache: "no-cache" }).then((reply) => reply.json());
    const [library, places, words, lists] = await Promise.all([
      import(new URL("pagefind.js", folder).href),
      read("places.json"),
      read("words.json"),
      read("language.json"),
    ]);
    const pagefind = library.createInstance({ basePath: folder.pathname, noWorker: true });
    return new Finder(pagefind, places, words, new Language(lists));
  }

  /**
   * @param {Pagefind} pagefind @param {Place[]} places @param {Record<string, string>} words by game
   * @param {Language} language
   */
  constructor(pagefind, places, words, language) {
    this.pagefind = pagefind;
    this.places = places;
    this.words = words;
    this.language = language;
  }

  /**
   * @param {string} typed @param {string} game the one to keep to, if any
   * @returns {Promise<Answer>}
   */
  async find(typed, game) {
    const terms = this.language.terms(this.#vocabulary(game).joined(typed));
    const read = await Promise.all(
      terms.map(async (term) => ({ ...term, ...(await this.#read(term, game)) })),
    );
    const lacking = terms.filter((_, n) => !read[n].hits.length);
    if (lacking.some((term) => term.isTopic)) {
      return { results: [], lacking: lacking.filter((term) => term.isTopic).map((term) => term.typed) };
    }
    const found = read.filter(({ hits }) => hits.length);
    const unknown = terms.filter((term, n) => !read[n].hits.length || read[n].word !== term.typed);
    return {
      results: this.#ranked(found),
      lacking: unknown.map((term) => term.typed),
      meant: unknown.length ? found.map(({ word }) => word).join(" ") : undefined,
    };
  }

  /** @param {string} game */
  #vocabulary(game) {
    const words = game ? (this.words[game] ?? "") : Object.values(this.words).join(" ");
    const vocabulary = this.#vocabularies.get(game) ?? new Vocabulary(words);
    this.#vocabularies.set(game, vocabulary);
    return vocabulary;
  }

  /**
   * Where the book has a term: in any of its forms, or under another name, or else as it was meant to be typed.
   * @param {import("./question.js").Term} term @param {string} game
   * @returns {Promise<{ word: string, hits: (Hit & { weight: number })[] }>}
   */
  async #read({ typed, synonyms, isTopic, isUnfinished }, game) {
    const vocabulary = this.#vocabulary(game);
    const weighed = async (/** @type {string[]} */ words, /** @type {number} */ weight) =>
      (await Promise.all(words.map((word) => this.#lookUp(word, game))))
        .flat()
        .map((hit) => ({ ...hit, weight }));
    const own = await weighed([typed, ...vocabulary.accented(typed)], 1);
    const isWhole = this.language.isListed(typed);
    const longer = !isWhole && (isUnfinished || !own.length) ? vocabulary.completions(typed) : [];
    const hits = [...own, ...(await weighed(synonyms, SYNONYM)), ...(await weighed(longer, COMPLETION))];
    // To a stemmer, `thoughness` is a form of `though`.
    const start = plain(typed).slice(0, -LONGEST_ENDING);
    const isFound = hits.some(({ passage, at }) =>
      at.some((n) => plain(passage.words[n] ?? "").includes(start)),
    );
    const nearest = isFound || isWhole || isTopic ? undefined : vocabulary.nearest(typed);
    if (!nearest) return { word: typed, hits };
    const [meant] = this.language.terms(`${nearest} `);
    return this.#read({ ...meant, isTopic: true }, game);
  }

  /** @param {string} words @param {string} game */
  #lookUp(words, game) {
    const key = `${game} ${words}`;
    const hits = this.#hits.get(key) ?? this.#ask(words, game);
    this.#hits.set(key, hits);
    return hits;
  }

  /** @param {string} words @param {string} game */
  async #ask(words, game) {
    const parts = ["name", "text"].map(async (part) => {
      // Unquoted, Pagefind would take any word that begins alike, even `w` for `witness`.
      const filters = game ? { game, part } : { part };
      const { results } = await this.pagefind.search(`"${asIndexed(words)}"`, { filters });
      const best = results
        .sort((one, other) => other.words.length - one.words.length)
        .slice(0, MOST_PASSAGES);
      return Promise.all(
        best.map(async (each) => ({ passage: await this.#passage(each, part), at: each.words })),
      );
    });
    const hits = (await Promise.all(parts)).flat();
    // Pagefind says nothing when a part of its index cannot be fetched.
    if (!hits.length && this.#vocabulary(game).has(words)) throw new Error("the index did not load");
    return hits;
  }

  /** @param {Result} result @param {string} part */
  async #passage(result, part) {
    if (!this.#passages.has(result.id)) {
      const { raw_url, content } = await result.data();
      const place = this.places[Number.parseInt(raw_url.slice(1), 10)];
      const passage = { place, isName: part === "name", words: content.split(/[ \t\r\n]+/) };
      if (!this.#passages.has(result.id)) this.#passages.set(result.id, passage);
    }
    return /** @type {Passage} */ (this.#passages.get(result.id));
  }

  /**
   * @param {{ hits: (Hit & { weight: number })[], isNumber: boolean }[]} terms
   * @returns {Found[]}
   */
  #ranked(terms) {
    /** @type {Map<Passage, Set<number>>} */
    const marks = new Map();
    for (const { passage, at } of terms.flatMap(({ hits }) => hits))
      marks.set(passage, new Set([...(marks.get(passage) ?? []), ...at]));
    const covered = (/** @type {Passage} */ passage) => {
      const left = passage.words.filter(
        (word, n) =>
          !marks.get(passage)?.has(n) && !wordsOf(word).every((each) => this.language.isSmall(each)),
      );
      const marked = marks.get(passage)?.size ?? 0;
      return marked / (marked + left.length);
    };

    /** @type {Map<Place, Found & { answered: number, nameScore: number }>} */
    const found = new Map();
    let asked = 0;
    for (const { hits, isNumber } of terms) {
      /** @type {Map<Place, { name: number, text: number, weight: number }>} */
      const scores = new Map();
      for (const { passage, at, weight } of hits) {
        const { place, isName, words } = passage;
        const score = scores.get(place) ?? { name: 0, text: 0, weight: 0 };
        const whole = found.get(place) ?? { place, score: 0, answered: 0, nameScore: 0 };
        const marked = { words, marked: marks.get(passage) ?? new Set() };
        if (isName) {
          const worth = weight * (IN_A_NAME + WHOLE_NAME * covered(passage) ** 2);
          score.name = Math.max(score.name, worth);
          const fitness = worth + (weight === 1 ? 2 : 0); // the name to show has the word as it was typed
          if (fitness > whole.nameScore) Object.assign(whole, { name: marked, nameScore: fitness });
        } else {
          const often = at.length / (at.length + 0.4 + (0.6 * words.length) / USUAL_LENGTH);
          score.text = Math.max(score.text, weight * often);
          whole.text = marked;
        }
        score.weight = Math.max(score.weight, weight);
        scores.set(place, score);
        found.set(place, whole);
      }
      const spread = [...scores.values()].reduce((sum, { weight }) => sum + weight, 0);
      const rarity = (isNumber ? A_NUMBER : 1) * Math.log(1 + (2 * USUAL_LENGTH + spread) / spread);
      asked += rarity;
      for (const ruling of this.places.filter(({ kind }) => kind === "ruling")) {
        const rule = ruling.about.map((number) => scores.get(this.places[number])).find((each) => each?.name);
        if (!rule || scores.has(ruling)) continue;
        scores.set(ruling, { name: 0, text: HANDED_DOWN * rule.weight, weight: rule.weight });
        if (!found.has(ruling)) found.set(ruling, { place: ruling, score: 0, answered: 0, nameScore: 0 });
      }
      for (const [place, { name, text, weight }] of scores) {
        const whole = /** @type {Found & { answered: number }} */ (found.get(place));
        whole.score += rarity * (name + text);
        whole.answered += rarity * Math.sqrt(weight);
      }
    }
    const together = placesWithNeighbours(terms.map(({ hits }) => hits));
    for (const each of found.values()) {
      const weight = KINDS[each.place.kind] * (together.has(each.place) ? 1 + TOGETHER : 1);
      each.score *= weight * (each.answered / asked) ** 1.25;
    }
    return this.#best(found);
  }

  /**
   * A rule is brief, so it is also found by the words that are said around it.
   * @param {Map<Place, Found>} found
   */
  #best(found) {
    const all = new Map(found);
    for (const { place, score } of found.values()) {
      for (const rule of place.about.map((number) => this.places[number])) {
        const own = all.get(rule) ?? { place: rule, score: 0 };
        all.set(rule, { ...own, score: Math.max(own.score, HANDED_UP * score) });
      }
    }
    const ranked = [...all.values()].sort((one, other) => other.score - one.score);
    return ranked.filter(({ score }) => score >= WEAKEST * ranked[0].score).slice(0, MOST);
  }
}

/** The places whose text has two different terms close together. @param {Hit[][]} terms */
function placesWithNeighbours(terms) {
  /** @type {Map<Passage, number[]>} */
  const earlier = new Map();
  const places = new Set();
  for (const hits of terms) {
    for (const { passage, at } of hits) {
      const isNear = (/** @type {number} */ one) =>
        at.some((own) => own !== one && Math.abs(own - one) <= CLOSE);
      if (earlier.get(passage)?.some(isNear)) places.add(passage.place);
    }
    for (const { passage, at } of hits) earlier.set(passage, [...(earlier.get(passage) ?? []), ...at]);
  }
  return places;
}
