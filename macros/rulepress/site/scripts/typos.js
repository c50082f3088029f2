// The book's nearest word, for one that is typed wrongly.
import { plain } from "./spelling.js";

const SHORTEST = 4; // a shorter word is one slip away from too many others
const MOST_COMPLETIONS = 6;
// Letters that a thumb, or an ear, takes for one another. Any other change of one letter makes another word.
const KEYBOARDS = ["qwertyuiop asdfghjkl zxcvbnm", "azertyuiop qsdfghjklm wxcvbn"].map((each) =>
  each.split(" "),
);
const SOUNDS = ["aeiouy", "cksqxz", "gj", "fv", "dt", "bp", "mn"];

export class Vocabulary {
  /** @param {string} words the most used first, with a space between any two */
  constructor(words) {
    this.words = [...new Set(words.split(" "))].map((written) => ({ written, bare: plain(written) }));
    this.bare = new Set(this.words.map(({ bare }) => bare));
  }

  /** @param {string} word */
  has(word) {
    return this.words.some(({ written }) => written === word);
  }

  /** The book's spellings of a word that may have been typed without its accents. @param {string} word */
  accented(word) {
    const bare = plain(word);
    return this.words.filter((known) => known.bare === bare).map(({ written }) => written);
  }

  /** The text, with `re-roll` as `reroll` if that is how the book has it. @param {string} typed */
  joined(typed) {
    return typed.replaceAll(/\p{L}+(?:[.-]+\p{L}+)+/gu, (parts) => {
      const word = parts.replaceAll(/[.-]/g, "");
      return this.bare.has(plain(word)) ? word : parts;
    });
  }

  /** The most used of the words that begin so. @param {string} start */
  completions(start) {
    const bare = plain(start);
    const longer = this.words.filter((known) => known.bare !== bare && known.bare.startsWith(bare));
    return longer.slice(0, MOST_COMPLETIONS).map(({ written }) => written);
  }

  /** A second slip is forgiven in a long word that starts right. @param {string} word */
  nearest(word) {
    const bare = plain(word);
    if (bare.length < SHORTEST) return undefined;
    // A short word that starts otherwise is another word: `mind` is no slip for `kind`.
    const near = this.words.filter(
      (known) =>
        Math.abs(known.bare.length - bare.length) <= 2 && (bare.length >= 7 || known.bare[0] === bare[0]),
    );
    const mayBeTwoOff = (/** @type {string} */ known) =>
      bare.length >= 7 && known.startsWith(bare.slice(0, 2));
    const found =
      near.find((known) => slips(bare, known.bare) === 1) ??
      near.find((known) => mayBeTwoOff(known.bare) && slips(bare, known.bare) === 2);
    return found?.written;
  }
}

/** What it takes to type one letter for another. @param {string} one @param {string} other */
function change(one, other) {
  if (one === other) return 0;
  const areNeighbours = (/** @type {string[]} */ rows) => {
    const [a, b] = [one, other].map((letter) => {
      const row = rows.findIndex((keys) => keys.includes(letter));
      return { row, column: rows[row]?.indexOf(letter) };
    });
    return Math.abs(a.row - b.row) <= 1 && Math.abs(a.column - b.column) <= 1;
  };
  const isLatin = /^[a-z]{2}$/.test(one + other);
  const areAlike = SOUNDS.some((group) => group.includes(one) && group.includes(other));
  return !isLatin || areAlike || KEYBOARDS.some(areNeighbours) ? 1 : 2;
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
        rows[i - 1][j - 1] + change(one[i - 1], other[j - 1]),
        swapped ? rows[i - 2][j - 2] + 1 : Number.POSITIVE_INFINITY,
      );
    }
  }
  return rows[one.length][other.length];
}
