/**
 * The characters and scenes that this browser keeps. Each has a key of its own in `localStorage`, so two
 * tabs never write over each other's work.
 *
 * Several books may share one origin, and one book may move. So an item notes its game's title and the site's
 * path, and is this book's as long as either is the same.
 */

import { page } from "./page.js";

export const VERSION = 2;

const BACKUP = "rulepress-backup";
const PREFIX = "rulepress:kept:";
// Earlier releases kept items by the site's path. One that is copied from another path leaves a note.
const OLD_KEY = /^rulepress:(\/.*):kept:/;
const COPIED = "rulepress:copied:";

/** @typedef {Record<string, any>} State what the page's Python works on */

/**
 * @typedef {object} Item
 * @property {number} version
 * @property {string} id
 * @property {string} game
 * @property {string} kind "character" or "scene"
 * @property {string} title
 * @property {number} saved when, in milliseconds
 * @property {State} state
 * @property {{ title?: string, path: string }} [book]
 * @property {boolean} [deleted] whether it waits to be restored, or erased
 * @property {boolean} [waiting] whether it may be another version of one that is kept, and has yet to meet it
 */

/**
 * @param {any} value
 * @returns {value is Item}
 */
function isItem(value) {
  const texts = [value?.id, value?.game, value?.kind, value?.title];
  const numbers = [value?.version, value?.saved];
  return (
    texts.every((text) => typeof text === "string") &&
    numbers.every(Number.isSafeInteger) &&
    !Number.isNaN(new Date(value.saved).getTime()) &&
    value.state?.constructor === Object
  );
}

/**
 * Storage throws when it is full or forbidden, and JSON when it is damaged.
 * @template T
 * @param {() => T} work
 * @returns {T | undefined}
 */
function attempt(work) {
  try {
    return work();
  } catch {
    return undefined;
  }
}

export const newId = () => crypto.getRandomValues(new Uint32Array(2)).join("-");

/**
 * @param {unknown} one
 * @param {unknown} other
 */
export const areEqual = (one, other) => JSON.stringify(one) === JSON.stringify(other);

/** @param {Item} item */
export const isReadable = (item) => item.version <= VERSION;

/** @param {string} game */
const bookOf = (game) => ({ title: page.titles[game], path: page.root.pathname });

/** @param {Item} item */
const isOurs = ({ game, book }) =>
  book?.path === page.root.pathname || (game in page.titles && book?.title === page.titles[game]);

/**
 * An item of the first version had no identity but its own id.
 * @param {unknown} item
 * @returns {Item | undefined}
 */
function checked(item) {
  if (!isItem(item)) return undefined;
  return item.version > 1 ? item : { ...item, state: { id: item.id, revised: item.saved, ...item.state } };
}

/** @type {Map<string, { text: string, item?: Item }>} so that a tap need not parse every campaign */
const parsed = new Map();

/** @param {string} key */
function itemAt(key) {
  const text = attempt(() => localStorage.getItem(key)) ?? "";
  if (parsed.get(key)?.text !== text)
    parsed.set(key, { text, item: checked(attempt(() => JSON.parse(text))) });
  return parsed.get(key)?.item;
}

/** @param {string} id */
export const read = (id) => itemAt(PREFIX + id);

/**
 * @param {string} id
 * @param {string} kind
 * @param {string} title
 * @param {State} state
 * @returns {Item}
 */
export function newItem(id, kind, title, state) {
  return { version: VERSION, id, game: page.game, kind, title, saved: Date.now(), state };
}

/**
 * @param {Item} item
 * @returns {boolean} whether the browser took it
 */
export function write(item) {
  const written = attempt(() => {
    const stamped = { ...item, book: bookOf(item.game) };
    const text = JSON.stringify(stamped);
    localStorage.setItem(PREFIX + item.id, text);
    parsed.set(PREFIX + item.id, { text, item: checked(stamped) });
    return true;
  });
  return written ?? false;
}

/** @param {string} id */
export function erase(id) {
  attempt(() => localStorage.removeItem(PREFIX + id));
}

const keys = () => attempt(() => Object.keys(localStorage)) ?? [];

/** What any book keeps on this origin, the latest first. */
function everything() {
  return keys()
    .flatMap((key) => (key.startsWith(PREFIX) && itemAt(key)) || [])
    .sort((one, other) => other.saved - one.saved);
}

/** @param {string} [game] */
const ofGame = (game = page.game) => everything().filter((item) => item.game === game && isOurs(item));

/**
 * @param {string} kind
 * @param {string} [game]
 */
export const list = (kind, game) =>
  ofGame(game).filter((item) => item.kind === kind && !item.deleted && !item.waiting);

/** @param {string} kind */
export const deleted = (kind) => ofGame().filter((item) => item.kind === kind && item.deleted);

export const waiting = () => ofGame().filter((item) => item.waiting && isReadable(item));

/** Another book's, or this one's from before it changed both its title and its address. */
export const strays = () => everything().filter((item) => item.game === page.game && !isOurs(item));

/** They are copied, since the other book may still want them. */
export function adoptStrays() {
  for (const item of strays()) admit(item);
}

/** @param {Item} item one that was deleted */
export function restore(item) {
  write({ ...item, deleted: undefined, waiting: hasRival(item) || undefined });
}

/** @param {Item} item */
function hasRival({ game, kind, title, state }) {
  const ids = (/** @type {State} */ each) => [each.id].concat(each.also ?? []);
  return list(kind, game).some(
    (own) =>
      (kind === "character" && own.title === title) || ids(own.state).some((id) => ids(state).includes(id)),
  );
}

/**
 * Add an item from elsewhere, and overwrite nothing.
 * @param {Item} item
 * @param {boolean} [isRival] whether it may be another version of one that is kept
 */
function admit(item, isRival = hasRival(item)) {
  const isHere = (/** @type {Item} */ own) =>
    areEqual(own.state, item.state) && (item.deleted || !own.deleted);
  if (ofGame(item.game).some(isHere)) return true;
  const id = read(item.id) ? newId() : item.id;
  return write({ ...item, id, waiting: (!item.deleted && (isRival || item.waiting)) || undefined });
}

/** Take in what earlier releases stored, and note the book's title and path as they now are. */
export function settleIn() {
  // Namesakes that were kept side by side stay so.
  const rivals = keys().filter((key) => OLD_KEY.test(key) && [itemAt(key) ?? []].flat().some(hasRival));
  for (const key of keys()) {
    const [path, item] = [OLD_KEY.exec(key)?.[1], OLD_KEY.test(key) && itemAt(key)];
    if (!item) continue;
    attempt(() => {
      const text = localStorage.getItem(key) ?? "";
      if (path === page.root.pathname) {
        localStorage.removeItem(key); // first, as there may be no room for both
        if (!admit(item, rivals.includes(key))) localStorage.setItem(key, text);
      } else if (item.game in page.titles && localStorage.getItem(COPIED + key) !== String(item.saved)) {
        if (admit(item, rivals.includes(key))) localStorage.setItem(COPIED + key, String(item.saved));
      }
    });
  }
  for (const item of ofGame()) if (isReadable(item) && !areEqual(item.book, bookOf(item.game))) write(item);
}

/**
 * What this tab notes for itself, to outlast a reload.
 * @param {string} name
 */
export const recall = (name) =>
  attempt(() => JSON.parse(sessionStorage.getItem(`${PREFIX}${page.game}:${name}`) ?? ""));

/**
 * @param {string} name
 * @param {unknown} value
 */
export function note(name, value) {
  attempt(() => sessionStorage.setItem(`${PREFIX}${page.game}:${name}`, JSON.stringify(value)));
}

export const backup = () =>
  JSON.stringify({ format: BACKUP, version: VERSION, items: everything().filter(isOurs) }, null, 1);

/** @param {string} text */
export const looksLikeBackup = (text) => text.trimStart().startsWith("{") && text.includes(`"${BACKUP}"`);

/**
 * Add a backup's items to those that are here.
 * @param {string} text
 * @returns {"not-a-backup" | "too-new" | "storage-fails" | "imported"}
 */
export function importBackup(text) {
  const file = attempt(() => JSON.parse(text));
  if (file?.format !== BACKUP) return "not-a-backup";
  if (file.version > VERSION) return "too-new";
  if (!Array.isArray(file.items) || !file.items.every(isItem)) return "not-a-backup";
  const items = /** @type {Item[]} */ (file.items.map(checked));
  // Two that one browser kept side by side are no rivals.
  const rivals = items.filter(hasRival);
  const written = items.map((item) => admit(item, rivals.includes(item)));
  return written.every(Boolean) ? "imported" : "storage-fails";
}
