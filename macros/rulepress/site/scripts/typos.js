// The book's nearest word, for one that is typed wrongly.
import { plain } from "./spelling.js";

const SHORTEST = 4; // a shorter word is one slip away from too many others
const LONGEST_ENDING = 2; // by which a word may outrun one of the book's, as its plural or its infinitive

export class Vocabulary {
  /** @param {string} words the most used first, with a space between any two */
  constructor(words) {
    this.words = words.split(" ").map((written) => ({ written, bare: plain(written) }));
  }

  /**
   * The query, with the nearest word in place of each that the book lacks.
   * @param {string} typed @param {boolean} strictly if not, another form of a known word stays as it is
   */
  corrected(typed, strictly) {
    return typed.normalize().replaceAll(/\p{L}+/gu, (word) => {
      const bare = plain(word);
      const isKnown = this.words.some(
        (known) =>
          known.bare.startsWith(bare) ||
          (!strictly && bare.startsWith(known.bare) && bare.length - known.bare.length <= LONGEST_ENDING),
      );
      return (bare.length >= SHORTEST && !isKnown && this.#nearest(bare)) || word;
    });
  }

  /** A second slip is forgiven in a long word, or in one that starts right. @param {string} bare */
  #nearest(bare) {
    const near = this.words.filter((known) => Math.abs(known.bare.length - bare.length) <= 2);
    const mayBeTwoOff = (/** @type {string} */ known) =>
      bare.length >= 8 || (bare.length >= 6 && known.startsWith(bare.slice(0, 3)));
    const found =
      near.find((known) => slips(bare, known.bare) === 1) ??
      near.find((known) => mayBeTwoOff(known.bare) && slips(bare, known.bare) === 2);
    return found?.written;
  }
}

/**
 * How many letters must be added, dropped, changed or swapped to make one word the other.
 * @param {string} one @param {string} other
 */
function slips(one, other) {
  const rows = [Array.from({ length: other.length + 1 }, (_, column) => column)];
  for (let i = 1; i <= one.length; i++) {
    rows.push([i]);
    for (let j = 1; j <= other.length; j++) {
      const swapped = i > 1 && j > 1 && one[i - 1] === other[j - 2] && one[i - 2] === other[j - 1];
      rows[i][j] = Math.min(
        rows[i - 1][j] + 1,
        rows[i][j - 1] + 1,
        rows[i - 1][j - 1] + Number(one[i - 1] !== other[j - 1]),
        swapped ? rows[i - 2][j - 2] + 1 : Number.POSITIVE_INFINITY,
      );
    }
  }
  return rows[one.length][other.length];
}
