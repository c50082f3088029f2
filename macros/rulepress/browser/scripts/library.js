/** The fold that lists what this browser keeps, with what has been deleted, and the export. */

import { download, on } from "./dom.js";
import { part } from "./elements.js";
import { page } from "./page.js";
import * as storage from "./storage.js";

const DATES = new Intl.DateTimeFormat(page.language, { dateStyle: "medium", timeStyle: "short" });

export class Library {
  #kind;
  #asked = false;

  /**
   * @param {string} kind
   * @param {(deleted?: storage.Item) => void} changed called when items have come or gone
   */
  constructor(kind, changed) {
    this.#kind = kind;
    /**
     * @param {string} name of the attribute that holds an item's id
     * @param {(item: storage.Item, button: HTMLElement) => storage.Item | undefined} change
     */
    const onItem = (name, change) =>
      on("click", `[data-${name}]`, (button) => {
        const item = storage.read(button.dataset[name] ?? "");
        const deleted = item && change(item, button);
        part(".rp-library > summary").focus();
        changed(deleted);
      });
    onItem("delete", (item, button) => {
      if (storage.write({ ...item, deleted: true })) return item;
      eraseIfSure(item, button); // storage is too full even to mark it
    });
    onItem("restore", (item) => void storage.restore(item));
    onItem("erase", (item, button) => void eraseIfSure(item, button));
    on("click", "[data-adopt]", () => {
      storage.adoptStrays();
      changed();
    });
    on("click", "[data-export]", () => {
      download(`rulepress-${new Date().toISOString().slice(0, 10)}.json`, storage.backup());
    });
    navigator.storage?.persisted?.().then(showPersistence);
  }

  /** Ask the browser, once, never to clear this site's storage by itself. */
  persist() {
    if (!this.#asked) navigator.storage?.persist?.().then(showPersistence);
    this.#asked = true;
  }

  /** @param {string} openId */
  show(openId) {
    const [kept, deleted] = [storage.list(this.#kind), storage.deleted(this.#kind)];
    showRows(".rp-menu-body:has(> .rp-kept)", kept, openId);
    showRows(".rp-bin", deleted, openId);
    part(".rp-bin").hidden = !deleted.length;
    part(".rp-strays").hidden = !storage.strays().length;
    part(".rp-library [data-count]").textContent = String(kept.length);
  }
}

/**
 * @param {string} selector of what holds a list and the template of its rows
 * @param {storage.Item[]} items
 * @param {string} openId
 */
function showRows(selector, items, openId) {
  const row = part(`${selector} > template`, document, HTMLTemplateElement).content;
  const rows = items.map((item) => {
    const copy = /** @type {DocumentFragment} */ (row.cloneNode(true));
    part("b", copy).textContent = item.title;
    part("small", copy).textContent = DATES.format(item.saved);
    part(".rp-kept-item", copy).ariaCurrent = String(item.id === openId);
    for (const button of copy.querySelectorAll("button")) {
      for (const name of Object.keys(button.dataset)) button.dataset[name] ||= item.id;
      if (button.ariaLabel) button.ariaLabel += ` ${item.title}`;
    }
    return copy;
  });
  part(`${selector} > ul`).replaceChildren(...rows);
}

/**
 * @param {storage.Item} item
 * @param {HTMLElement} button
 */
function eraseIfSure(item, button) {
  if (confirm(`${button.dataset.question}\n${item.title}`)) storage.erase(item.id);
}

/** @param {boolean} granted */
function showPersistence(granted) {
  part(".rp-library [data-persistent]").hidden = !granted;
  part(".rp-library [data-fragile]").hidden = granted;
}
