// The search box: `/` opens it, the arrows move through its results, and Enter goes to the first.
import { element, part } from "./elements.js";
import { Finder } from "./finder.js";
import { asWritten } from "./spelling.js";

const EXCERPT_WORDS = 24;

/** @param {HTMLDialogElement} dialog */
export function offerSearch(dialog) {
  const box = new SearchBox(dialog);
  document.querySelector(".rp-search-button")?.addEventListener("click", () => box.open());
  addEventListener("keydown", (event) => {
    const typing = event.target instanceof HTMLElement && event.target.matches(":read-write, select");
    if (event.key !== "/" || typing || event.ctrlKey || event.metaKey) return;
    event.preventDefault();
    box.open();
  });
  const shared = new URLSearchParams(location.search).get("q");
  if (shared) box.open(shared);
}

class SearchBox {
  /** @type {Promise<Finder> | undefined} */
  #finder;
  /** Settles once the results of what was last typed are shown. */
  #shown = Promise.resolve();
  /** The game that the search keeps to, until the reader asks for the whole site. */
  #game = "";

  /** @param {HTMLDialogElement} dialog */
  constructor(dialog) {
    this.dialog = dialog;
    this.words = dialog.dataset;
    this.input = part("input", dialog, HTMLInputElement);
    this.status = part("[role=status]", dialog);
    this.list = part("ol", dialog);
    this.everywhere = part(".rp-everywhere", dialog);

    this.input.addEventListener("input", () => this.#update());
    dialog.addEventListener("keydown", (event) => this.#press(event));
    dialog.addEventListener("submit", async (event) => {
      event.preventDefault();
      await this.#shown;
      this.list.querySelector("a")?.click();
    });
    // A result, the cross and the backdrop all close it. A result on this very page can then come into view.
    dialog.addEventListener("click", ({ target }) => {
      if (target === dialog || (target instanceof Element && target.closest("a, form button"))) this.#close();
    });
    this.everywhere.addEventListener("click", () => {
      this.#game = "";
      this.input.focus();
      this.#update();
    });
  }

  open(query = this.input.value) {
    this.input.value = query;
    this.#game = this.words.game ?? "";
    // Safari has dialogs from 15.4 only.
    if (!this.dialog.open) this.dialog.showModal?.();
    this.dialog.setAttribute("open", "");
    this.input.focus();
    this.input.select();
    this.#update();
  }

  #close() {
    this.input.blur(); // or the next `/` could still be typed into it
    this.dialog.close?.();
    this.dialog.removeAttribute("open");
  }

  #update() {
    const query = this.input.value;
    this.#shown = this.#show(query).catch(() => {
      this.#finder = undefined;
      this.list.replaceChildren();
      this.status.textContent = this.words.failed ?? "";
    });
  }

  /** @param {string} query */
  async #show(query) {
    this.#finder ??= Finder.open(new URL(this.words.index ?? "", location.href));
    const finder = await this.#finder;
    if (query !== this.input.value) return;
    const answer = await finder.find(query, this.#game);
    if (query !== this.input.value) return;
    this.status.textContent = query.trim() && this.#summary(query, answer);
    this.everywhere.hidden = !(this.#game && query.trim());
    this.list.replaceChildren(...answer.results.map((found) => this.#result(found)));
    this.list.scrollTop = 0;
  }

  /** @param {string} typed @param {import("./finder.js").Answer} answer */
  #summary(typed, { results, lacking, meant }) {
    const { none, one, many, nothing, corrected } = this.words;
    const fill = (/** @type {string | undefined} */ phrase, /** @type {string} */ words) =>
      phrase?.replace("%s", () => words) ?? "";
    const absent = fill(this.#game ? nothing : this.words.nowhere, lacking.join(", ") || typed.trim());
    if (!results.length) return lacking.length ? absent : (none ?? "");
    if (meant) return `${absent} ${fill(corrected, meant)}`;
    return (results.length > 1 ? many : one)?.replace("#", String(results.length)) ?? "";
  }

  /** @param {import("./finder.js").Found} found */
  #result({ place, name, text: passage }) {
    const title = element("strong", {}, place.title);
    // Pagefind ends each record with a full stop.
    const called = element("span", {
      innerHTML: name ? excerptOf(name).replace(/\.(?=(<\/mark>)?$)/, "") : "",
    });
    const sameName = called.textContent?.replaceAll(/[\s.]/g, "") === place.title.replaceAll(/[\s.]/g, "");
    if (sameName) title.replaceChildren(called);
    else if (name) title.append(" (", called, ")");
    const where = element("small", {}, [this.words[place.kind], place.where].filter(Boolean).join(" · "));
    const text = element(
      "span",
      passage && !name ? { innerHTML: excerptOf(passage) } : { textContent: place.lead },
    );
    return element("li", {}, element("a", { href: this.words.root + place.url }, title, where, text));
  }

  /** @param {KeyboardEvent} event */
  #press(event) {
    event.stopPropagation(); // Material has shortcuts of its own
    if (event.key === "Escape" && !event.isComposing) this.#close();
    const step = { ArrowDown: 1, ArrowUp: -1 }[event.key];
    if (!step || event.isComposing) return;
    event.preventDefault();
    const stops = [this.input, ...this.list.querySelectorAll("a")];
    stops[stops.findIndex((stop) => stop.matches(":focus")) + step]?.focus();
  }
}

/**
 * The stretch of a passage that has most of the words that were found, as HTML.
 * @param {import("./finder.js").Marked} passage
 */
function excerptOf({ words, marked }) {
  const places = [...marked].sort((one, other) => one - other);
  const within = (/** @type {number} */ first) =>
    places.filter((at) => at >= first && at < first + EXCERPT_WORDS - 4).length;
  const best = places.reduce((one, other) => (within(other) > within(one) ? other : one), places[0]);
  const start = Math.max(0, Math.min(best - 4, words.length - EXCERPT_WORDS));
  const shown = words.slice(start, start + EXCERPT_WORDS).map((word, n) => {
    const html = word.replaceAll("&", "&amp;").replaceAll("<", "&lt;");
    return marked.has(start + n) ? `<mark>${html}</mark>` : html;
  });
  return asWritten(`${start ? "…" : ""}${shown.join(" ")}${start + EXCERPT_WORDS < words.length ? "…" : ""}`);
}
