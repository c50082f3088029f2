/**
 * The characters and scenes that this browser keeps. Each has a key of its own in `localStorage`, so two
 * tabs never write over each other's work.
 */

import { page } from "./page.js";

export const VERSION = 1;

const BACKUP = "rulepress-backup";
// Several books may share one origin.
const PREFIX = `rulepress:${new URL(page.root, location.href).pathname}:kept:`;

/**
 * @typedef {object} Item
 * @property {number} version
 * @property {string} id
 * @property {string} game
 * @property {string} kind "character" or "scene"
 * @property {string} title
 * @property {number} saved when, in milliseconds
 * @property {Record<string, unknown>} state what the page's Python works on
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

/**
 * @param {string} id
 * @returns {Item | undefined}
 */
export function read(id) {
  const item = attempt(() => JSON.parse(localStorage.getItem(PREFIX + id) ?? ""));
  return isItem(item) ? item : undefined;
}

/**
 * @param {Item} item
 * @returns {boolean} whether the browser took it
 */
export function write(item) {
  const written = attempt(() => {
    localStorage.setItem(PREFIX + item.id, JSON.stringify(item));
    return true;
  });
  return written ?? false;
}

/** @param {string} id */
export function remove(id) {
  attempt(() => localStorage.removeItem(PREFIX + id));
}

/** Everything kept for this site, the latest first. */
function everything() {
  return (attempt(() => Object.keys(localStorage)) ?? [])
    .flatMap((key) => (key.startsWith(PREFIX) && read(key.slice(PREFIX.length))) || [])
    .sort((one, other) => other.saved - one.saved);
}

/** @param {string} kind */
export const list = (kind) => everything().filter((item) => item.game === page.game && item.kind === kind);

/**
 * The id of what this tab had open before it was reloaded.
 * @param {string} kind
 */
export const lastOpen = (kind) => attempt(() => sessionStorage.getItem(`${PREFIX}${page.game}:${kind}`));

/**
 * @param {string} kind
 * @param {string} id
 */
export function noteOpen(kind, id) {
  attempt(() => sessionStorage.setItem(`${PREFIX}${page.game}:${kind}`, id));
}

export const backup = () =>
  JSON.stringify({ format: BACKUP, version: VERSION, items: everything() }, null, 1);

/**
 * Add a backup's items to those that are here. Where the two differ, both are kept.
 * @param {string} text
 * @returns {"not-a-backup" | "too-new" | "storage-fails" | "imported"}
 */
export function restore(text) {
  const file = attempt(() => JSON.parse(text));
  if (file?.format !== BACKUP) return "not-a-backup";
  if (file.version > VERSION) return "too-new";
  if (!Array.isArray(file.items) || !file.items.every(isItem)) return "not-a-backup";
  const here = everything();
  const written = /** @type {Item[]} */ (file.items)
    .filter((item) => !here.some((own) => own.game === item.game && areEqual(own.state, item.state)))
    .map((item) => write({ ...item, id: read(item.id) ? newId() : item.id }));
  return written.every(Boolean) ? "imported" : "storage-fails";
}
