/** The fold that lists what this browser keeps, with its export and import. */

import { download, on } from "./dom.js";
import { part } from "./elements.js";
import { page } from "./page.js";
import * as storage from "./storage.js";

const MAX_BACKUP_BYTES = 20_000_000;

export class Library {
  #kind;
  #asked = false;

  /**
   * @param {string} kind
   * @param {(word: string) => void} say shows one of the page's messages
   * @param {() => void} changed called when items have come or gone
   */
  constructor(kind, say, changed) {
    this.#kind = kind;
    on("click", "[data-delete]", (button) => {
      if (!confirm(`${button.dataset.question}\n${storage.read(button.dataset.delete ?? "")?.title}`)) return;
      storage.remove(button.dataset.delete ?? "");
      part(".rp-library > summary").focus();
      changed();
    });
    on("click", "[data-export]", () => {
      download(`rulepress-${new Date().toISOString().slice(0, 10)}.json`, storage.backup());
    });
    on("change", "[data-import]", async (element) => {
      const input = /** @type {HTMLInputElement} */ (element);
      const [file] = input.files ?? [];
      if (!file) return;
      say(file.size > MAX_BACKUP_BYTES ? "not-a-backup" : storage.restore(await file.text()));
      input.value = "";
      changed();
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
    const row = part(".rp-library template", document, HTMLTemplateElement).content;
    const rows = storage.list(this.#kind).map((item) => {
      const copy = /** @type {DocumentFragment} */ (row.cloneNode(true));
      part("b", copy).textContent = item.title;
      part("small", copy).textContent = new Date(item.saved).toLocaleString(page.language, {
        dateStyle: "medium",
        timeStyle: "short",
      });
      part("[data-kept]", copy).dataset.kept = item.id;
      part("[data-kept]", copy).ariaCurrent = String(item.id === openId);
      part("[data-delete]", copy).dataset.delete = item.id;
      part("[data-delete]", copy).ariaLabel += ` ${item.title}`;
      return copy;
    });
    part(".rp-library ul").replaceChildren(...rows);
    part(".rp-library [data-count]").textContent = String(rows.length);
  }
}

/** @param {boolean} granted */
function showPersistence(granted) {
  part(".rp-library [data-persistent]").hidden = !granted;
  part(".rp-library [data-fragile]").hidden = granted;
}
