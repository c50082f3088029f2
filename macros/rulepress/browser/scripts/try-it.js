/** "Try it": a strip whose dice and settings the reader changes. `app/trying.py` plays it again. */

import { Engine, EngineError } from "./engine.js";
import { address, page, words } from "./page.js";

/** @typedef {number | string} Face */
/** @typedef {{ faces: Record<string, Face[]>, settings: Record<string, string> }} Choices */
/** @typedef {{ html: string, choices: Choices, kinds: Record<string, string>, rolled: string[] }} TrialView */

/** @type {Engine | undefined} */
let engine;
/** @type {Promise<Record<string, TrialView>> | undefined} */
let openings;

/** The strips as they first open. The build drew them, so they can be used while Python loads. */
async function fetchOpenings() {
  if (!globalThis.DecompressionStream) throw new EngineError("unsupported");
  const response = await fetch(address(page.engine.strips));
  if (!response.ok || !response.body) throw new EngineError(response.status === 404 ? "stale" : "fetch");
  return new Response(response.body.pipeThrough(new DecompressionStream("deflate"))).json();
}

/**
 * Put a strip that can be changed in the place of the book's, or under its sentence.
 * @param {HTMLElement} strip
 * @param {HTMLElement} button the one that was tapped
 * @param {HTMLElement} status beside that button
 */
export async function open(strip, button, status) {
  engine ??= new Engine(status);
  engine.start();
  openings ??= fetchOpenings();
  try {
    const opening = (await openings)[strip.dataset.example ?? ""];
    if (!opening) throw new EngineError("stale");
    if (button.ariaExpanded !== "true") new Trial(engine, strip, button, opening);
  } catch (error) {
    openings = undefined;
    status.replaceChildren(error instanceof EngineError ? error.message : words("engine-fetch"));
  }
}

class Trial {
  #root = Object.assign(document.createElement("div"), { className: "rp-try" });
  // One element throughout, since a screen reader only announces changes inside a region that it knows.
  #status = Object.assign(document.createElement("div"), { className: "rp-try-status", role: "status" });
  /** @type {string | undefined} the origin of the die whose faces are on offer */
  #picking;
  #changes = 0;
  #playing = false;

  /**
   * @param {Engine} engine
   * @param {HTMLElement} original
   * @param {HTMLElement} button
   * @param {TrialView} opening
   */
  constructor(engine, original, button, opening) {
    this.engine = engine;
    this.original = original;
    this.button = button;
    this.view = structuredClone(opening);

    this.#root.addEventListener("click", (event) => this.#click(/** @type {Element} */ (event.target)));
    this.#root.addEventListener("change", (event) =>
      this.#set(/** @type {HTMLInputElement} */ (event.target)),
    );
    this.#root.addEventListener("keydown", (event) => this.#key(event));
    this.#root.append(document.createElement("div"), this.#bar());
    this.#status.append(...engine.status.querySelectorAll(".rp-progress"));
    engine.status = this.#status;
    this.#draw();
    button.ariaExpanded = "true";
    if (original.matches(".rp-sentence")) {
      const block = original.closest(".rp-scroll") ?? original.closest("p, li, dd, h1, h2, h3, h4, h5, h6");
      if (block?.matches("li, dd")) block.append(this.#root);
      else (block ?? original).after(this.#root);
      this.#root.scrollIntoView({ block: "nearest" });
    } else {
      original.after(this.#root);
      original.hidden = true;
    }
    this.#find("[data-origin], [data-do]")?.focus({ preventScroll: true });
  }

  #bar() {
    const bar = Object.assign(document.createElement("div"), { className: "rp-try-bar" });
    bar.append(this.#status, document.createElement("div"));
    return bar;
  }

  /**
   * @param {string} selector
   * @returns {HTMLElement | null}
   */
  #find(selector) {
    return this.#root.querySelector(selector);
  }

  /** @param {string} origin */
  #dice(origin) {
    return [...this.#root.querySelectorAll(`[data-origin="${origin}"]`)];
  }

  /** Show `view`. The bar stays under the thumb, or the strip where it is, and so does the focus. */
  #draw() {
    const focused = this.#root.contains(document.activeElement) ? selectorOf(document.activeElement) : null;
    const template = document.createElement("template");
    template.innerHTML = this.view.html;
    for (const name of ["href", "src"]) {
      for (const link of template.content.querySelectorAll(`a[${name}], img[${name}]`)) {
        link.setAttribute(name, address(link.getAttribute(name) ?? ""));
      }
    }
    const [strip, news, controls] = /** @type {[Element, Element, Element]} */ ([
      ...template.content.children,
    ]);
    const bar = /** @type {Element} */ (this.#root.lastElementChild);
    const before = bar.getBoundingClientRect().top;
    this.#root.firstElementChild?.replaceWith(strip);
    bar.lastElementChild?.replaceWith(controls);
    this.#status.replaceChildren(news, ...this.#status.querySelectorAll(".rp-progress"));
    for (const die of this.#root.querySelectorAll("[data-origin]")) {
      Object.assign(die, { role: "button", tabIndex: 0, ariaExpanded: "false" });
    }
    for (const die of this.view.rolled.flatMap((origin) => this.#dice(origin))) {
      die.classList.add("rp-try-rolled");
      die.ariaLabel += `, ${words("try-rolled")}`;
    }
    if (bar.getBoundingClientRect().top < 0) scrollBy(0, bar.getBoundingClientRect().top - before);
    if (focused) (this.#find(focused) ?? this.#find("[data-do]"))?.focus({ preventScroll: true });
    this.#offer(this.#picking && this.#dice(this.#picking).length ? this.#picking : undefined);
  }

  /** @param {Element} target */
  #click(target) {
    const control = /** @type {HTMLElement | null} */ (
      target.closest("[data-origin], [data-face], [data-do]")
    );
    const { origin, face, do: action } = control?.dataset ?? {};
    if (origin) this.#offer(origin === this.#picking ? undefined : origin);
    else if (control && face) this.#pick(JSON.parse(face), control);
    else if (action === "cancel") this.#offer(undefined);
    else if (action === "back") this.#close();
    else if (action === "roll") {
      this.view.choices.faces = {};
      for (const die of this.#root.querySelectorAll("[data-origin]")) die.classList.add("rp-try-waiting");
      this.#play();
    }
  }

  /** @param {KeyboardEvent} event */
  #key(event) {
    const target = /** @type {HTMLElement} */ (event.target);
    if (event.key === "Escape") this.#offer(undefined);
    if ((event.key === "Enter" || event.key === " ") && target.dataset.origin) {
      event.preventDefault();
      target.click();
    }
  }

  /** @param {string | undefined} origin the die whose faces to offer, if any */
  #offer(origin) {
    const previous = this.#picking ? this.#dice(this.#picking) : [];
    const kind = origin && this.view.kinds[origin];
    const hadFocus = Boolean(this.#find(".rp-try-faces:focus-within"));
    this.#picking = origin;
    for (const die of previous) die.ariaExpanded = "false";
    for (const die of origin ? this.#dice(origin) : []) die.ariaExpanded = "true";
    for (const faces of this.#root.querySelectorAll(".rp-try-faces")) {
      faces.toggleAttribute("hidden", faces.getAttribute("data-kind") !== kind);
    }
    this.#find(".rp-try-actions")?.toggleAttribute("hidden", Boolean(origin));
    const next = origin ? this.#find(".rp-try-faces:not([hidden]) button") : hadFocus && nearest(previous);
    if (next instanceof HTMLElement) next.focus({ preventScroll: true });
  }

  /**
   * @param {Face} face
   * @param {HTMLElement} button
   */
  #pick(face, button) {
    const origin = this.#picking ?? "";
    const [roll = "", position] = origin.split(":");
    const { faces } = this.view.choices;
    faces[roll] ??= [];
    faces[roll][Number(position)] = face;
    for (const die of this.#dice(origin)) {
      die.innerHTML = button.firstElementChild?.innerHTML ?? "";
      die.classList.add("rp-try-waiting");
    }
    this.#offer(undefined);
    this.#play();
  }

  /** @param {HTMLInputElement} input */
  #set(input) {
    if (!input.reportValidity()) return;
    this.view.choices.settings[input.name] = input.value;
    this.#play();
  }

  /** Play what has been chosen. Changes that come meanwhile are played together afterwards. */
  async #play() {
    this.#changes += 1;
    if (this.#playing) return;
    this.#playing = true;
    this.#root.firstElementChild?.setAttribute("aria-busy", "true");
    this.engine.status = this.#status;
    try {
      let played;
      let view;
      do {
        played = this.#changes;
        const example = this.original.dataset.example;
        view = await this.engine.call("trying.play", { example, ...this.view.choices });
      } while (played !== this.#changes);
      this.view = view;
      this.#draw();
    } catch (error) {
      this.#root.firstElementChild?.removeAttribute("aria-busy");
      this.#status.replaceChildren(/** @type {Error} */ (error).message);
    } finally {
      this.#playing = false;
    }
  }

  #close() {
    const scrolledPast = this.#root.getBoundingClientRect().top < 0;
    this.#root.remove();
    this.original.hidden = false;
    this.button.ariaExpanded = "false";
    if (scrolledPast) this.original.scrollIntoView();
    this.button.focus({ preventScroll: true });
  }
}

/**
 * How to find a control again once the strip is redrawn.
 * @param {Element | null} control
 */
function selectorOf(control) {
  const name = ["data-origin", "data-do", "name"].find((name) => control?.hasAttribute(name));
  return name ? `[${name}="${CSS.escape(control?.getAttribute(name) ?? "")}"]` : "[data-do]";
}

/**
 * A die is often drawn in several panels: the first of them that is not above the screen.
 * @param {Element[]} dice
 */
function nearest(dice) {
  return dice.find((die) => die.getBoundingClientRect().top > 0) ?? dice[0];
}
