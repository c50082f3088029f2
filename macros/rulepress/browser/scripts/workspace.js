/**
 * What the builder and the table share. A control names its action in `data-do`; the workspace hands actions to
 * Python with the state, shows the HTML that comes back, and keeps the new state.
 */

import { welcome, welcomeWaiting } from "./arrivals.js";
import { download, focusField, morph, on } from "./dom.js";
import { element, part } from "./elements.js";
import { Engine, EngineError } from "./engine.js";
import { Library } from "./library.js";
import { offer, say, share, tell } from "./notice.js";
import { page } from "./page.js";
import * as storage from "./storage.js";
import { DOUBLE_TAP_MS, quiet, steadily } from "./taps.js";

const MAX_FILE_BYTES = 3_000_000;
const MAX_BACKUP_BYTES = 20_000_000;
const PAGE_TURNERS = new Set("np.,");
const LINK = /^#v\d+=/;
const PASTED_LINK = /(https?:[^\s#]*)?#(v\d+=[\w-]*)/;

/**
 * @typedef {storage.State} State
 * @typedef {unknown[]} Action
 * @typedef {{state: State, title: string, html: string, told?: string, retold?: string, played?: string[], is_partial?: boolean}} Reply
 * @typedef {object} Options
 * @property {string} module the Python module that has `start`, `act`, `share` and `save`
 * @property {string} kind what is kept: "character" or "scene"
 * @property {() => object} [extra] more arguments for `act`
 * @property {(reply: Reply) => void} shown called once a reply is on the page
 */

export class Workspace {
  #options;
  #app = part(".rp-app");
  #view = part(".rp-view");
  engine = new Engine(part(".rp-app-status"));
  #library;
  #id = storage.newId();
  /** @type {State | null} null until something is done on a new page */
  #state = null;
  /** Whether storage holds the state. If so it is read from there, as another tab may have changed it. */
  #stored = false;
  /** Whether a button is still being answered, so that no other can be pressed. */
  #isPressed = false;
  /** @type {Action[] | null} actions that wait for the call in progress */
  #batch = null;
  /** @type {Action[]} what has been filled in and not yet kept. It outlasts a reload. */
  #pending = [];
  /** @type {Action[]} what was filled in while the engine could not be fetched */
  #unsent = [];
  /** @type {WeakSet<Action>} the actions of buttons, which happen at once or never */
  #presses = new WeakSet();
  /** @type {Promise<unknown>} */
  #jobs = Promise.resolve();

  /** @param {Options} options */
  constructor(options) {
    this.#options = options;
    storage.settleIn();
    this.#library = new Library(options.kind, (deleted) => {
      this.#refresh();
      this.#welcomeWaiting();
      if (deleted) this.#enqueue(async () => say("deleted", deleted.title));
    });
    this.#listenToControls();
    this.#listenToTools();
    this.engine.start();
    this.#resume();
    this.#welcomeWaiting();
  }

  /** @param {Action[]} actions none, to show the state again */
  do(...actions) {
    this.#notePending([...this.#pending, ...actions.filter((action) => !this.#presses.has(action))]);
    if (this.#batch) {
      this.#batch.push(...actions);
      return;
    }
    this.#batch = actions;
    this.#enqueue(() => {
      if (this.#batch === actions) this.#batch = null;
      return this.#act(actions);
    });
  }

  /** @param {Action[]} actions */
  #notePending(actions) {
    this.#pending = actions;
    storage.note(this.#options.kind, { id: this.#id, actions });
  }

  /**
   * @param {string} name of a function in the page's Python module
   * @param {object} args
   * @returns {Promise<any>}
   */
  #call(name, args) {
    return this.engine.call(`${this.#options.module}.${name}`, { ...args });
  }

  /**
   * Answer a button, unless the tap is the second of a double tap, or was made on a page that is changing.
   * @param {() => void} answer
   */
  async #press(answer) {
    if (this.#isPressed) return;
    this.#isPressed = true;
    answer();
    await Promise.all([this.#jobs, new Promise((resolve) => setTimeout(resolve, DOUBLE_TAP_MS))]);
    this.#isPressed = false;
  }

  #listenToControls() {
    const parsed = (/** @type {string | undefined} */ json) => JSON.parse(json ?? "");
    on("click", "button[data-do]", (button) => {
      const action = parsed(button.dataset.do);
      if ("repeats" in button.dataset) return this.do(action);
      this.#presses.add(action);
      this.#press(() => {
        this.do(action);
        if (button.matches(".rp-add")) this.#jobs.then(() => focusField(this.#view, action[1]));
      });
    });
    // Material listens on the window, and would turn the page on a stray letter.
    document.addEventListener("keydown", (event) => PAGE_TURNERS.has(event.key) && event.stopPropagation());
    on("input", ":is(input, textarea, select)[data-do]:not([data-on-change])", (element) => {
      const { type, checked, value, dataset } = /** @type {HTMLInputElement} */ (element);
      if (type === "radio" || type === "checkbox") this.do(parsed(checked ? dataset.do : dataset.undo));
      else this.do([...parsed(dataset.do), value]);
    });
    on("change", "[data-on-change]", (element) => {
      const input = /** @type {HTMLInputElement} */ (element);
      this.do([...parsed(input.dataset.do), input.value]);
      input.value = input.defaultValue;
    });
    // Such a field counts once it is left, which it also is when the page goes.
    addEventListener("pagehide", () => {
      const input = /** @type {HTMLInputElement | null} */ (
        this.#view.querySelector("[data-on-change]:focus")
      );
      if (input && input.value !== input.defaultValue)
        input.dispatchEvent(new Event("change", { bubbles: true }));
    });
  }

  #listenToTools() {
    on("click", "[data-start]", (button) => {
      button.closest("details")?.removeAttribute("open");
      this.#press(() => this.#start(JSON.parse(button.dataset.start ?? "")));
    });
    on("click", "[data-kept]", (button) => {
      button.closest("details")?.removeAttribute("open");
      this.#open(button.dataset.kept ?? "");
    });
    on("change", "[data-open-file]", (input) => this.#openFile(/** @type {HTMLInputElement} */ (input)));
    on("submit", ".rp-paste", (form, event) => {
      event.preventDefault();
      this.#openPasted(part("input", form, HTMLInputElement));
    });
    on("click", "[data-save], [data-share]", (button, event) => {
      if (/** @type {MouseEvent} */ (event).detail > 1) return;
      this.#enqueue(() => ("save" in button.dataset ? this.#save() : this.#share()));
    });
    addEventListener("hashchange", () => this.#openLink());
    addEventListener("storage", () => this.#refresh());
  }

  /** Open the link in the address, or else what this tab had open, or else the latest that was kept. */
  #resume() {
    const { kind } = this.#options;
    /** @type {{ id?: string, actions?: Action[] }} */
    const { id, actions = [] } = storage.recall(kind) ?? {};
    const chosen = [...this.#app.querySelectorAll("input")].find((input) => input.files?.length);
    const listed = storage.list(kind);
    const kept = listed.find((item) => item.id === id) ?? (actions.length ? undefined : listed[0]);
    // A file may have been chosen before this script had loaded.
    if (chosen) this.#openFile(chosen);
    else if (LINK.test(location.hash)) this.#openLink();
    else if (actions.length) {
      this.#select(kept?.id ?? this.#id, kept?.state ?? null, Boolean(kept));
      this.do(...actions);
    } else if (kept && storage.isReadable(kept)) {
      this.engine.status.after(element("h2", { className: "rp-opening" }, kept.title));
      this.#open(kept.id);
    } else {
      if (kept) say("too-new");
      this.#reveal();
      if (this.#options.extra) this.do();
      else this.#offerBlankForm();
    }
    this.#library.show(this.#id);
  }

  /** Fields can be filled in while Python loads. A button waits for it, since only Python can add a row. */
  async #offerBlankForm() {
    const buttons = this.#view.querySelectorAll("button[data-do]:enabled:not([data-repeats])");
    for (const button of buttons) button.setAttribute("disabled", "");
    this.#view.ariaBusy = "false";
    await this.engine.start();
    for (const button of buttons) button.removeAttribute("disabled");
  }

  /** The view is hidden at first, since an empty form would look like lost work. */
  #reveal() {
    this.#view.hidden = this.#view.inert = false;
    document.querySelector(".rp-opening")?.remove();
  }

  #openLink() {
    if (LINK.test(location.hash)) this.#receive({ link: location.hash.slice(1) });
  }

  /**
   * A link that is tapped opens in the browser, never in the app on an iPhone's home screen.
   * @param {HTMLInputElement} input
   */
  #openPasted(input) {
    const [, address = "", link] = PASTED_LINK.exec(input.value) ?? [];
    if (!link) return say("broken-link");
    input.value = "";
    input.closest("details")?.removeAttribute("open");
    const isOtherPage = address.startsWith(page.root.href) && new URL(address).pathname !== location.pathname;
    this.#receive({ link }, isOtherPage ? `${address}#${link}` : undefined);
  }

  /**
   * Open and Import both take any file of ours.
   * @param {HTMLInputElement} input
   */
  #openFile(input) {
    const [file] = input.files ?? [];
    input.value = "";
    if (!file) return;
    this.#enqueue(async () => {
      const text = file.size > MAX_BACKUP_BYTES ? "" : await file.text();
      if (storage.looksLikeBackup(text)) return this.#import(text);
      input.closest("details")?.removeAttribute("open");
      if (file.size > MAX_FILE_BYTES) {
        this.#reveal();
        return say("too-big");
      }
      this.#receive({ file: { name: file.name, content: [...new Uint8Array(await file.arrayBuffer())] } });
    });
  }

  /** @param {string} text */
  #import(text) {
    const outcome = storage.importBackup(text);
    part(".rp-library").setAttribute("open", "");
    this.#refresh();
    this.#welcomeWaiting();
    this.#enqueue(async () => say(outcome));
  }

  #welcomeWaiting() {
    if (!storage.waiting().length) return;
    this.#enqueue(async () => {
      await welcomeWaiting(this.engine);
      this.#refresh();
    });
  }

  /**
   * Turn to something else. What was open stays in storage, and stays open if the other is refused.
   * @param {() => Promise<void>} turn
   */
  #leave(turn) {
    this.#batch = null;
    // Whatever was typed meanwhile would be meant for the old one, and land in the new.
    this.#view.inert = true;
    this.#enqueue(turn);
  }

  /** @param {object} source arguments for Python's `start` */
  #start(source) {
    this.#leave(async () => {
      const { state, stays, title } = await this.#call("start", { ...source, state: this.#state });
      const isTwin = (/** @type {storage.Item} */ item) =>
        "ready" in source &&
        storage.areEqual([item.state.character, item.state.ticks], [state.character, {}]);
      const twin = storage.list(this.#options.kind).find(isTwin);
      this.#select(stays ? this.#id : (twin?.id ?? storage.newId()), state, Boolean(twin));
      await this.#act([]);
      if (!("again" in source)) return;
      this.#app.scrollIntoView({ block: "start" });
      say("replayed", title);
    });
  }

  /**
   * @param {object} source a `link` or a `file`
   * @param {string} [elsewhere] the page to try, if this game turns it away
   */
  #receive(source, elsewhere) {
    this.#leave(async () => {
      const { kind, state, notice } = await this.engine.call("arrivals.read", { ...source });
      if (notice) {
        if (elsewhere) return location.assign(elsewhere);
        if (this.#view.hidden) await this.#act([]);
        this.#reveal();
        return tell(document.createRange().createContextualFragment(notice));
      }
      const { item, isStored, outcome } = await welcome(this.engine, kind, state);
      // Reloading must give the latest state, not the link's.
      if (isStored && LINK.test(location.hash)) history.replaceState(null, "", location.pathname);
      if (kind === this.#options.kind) this.#select(item.id, item.state, isStored);
      await this.#act([]);
      if (kind === this.#options.kind) return;
      if (!isStored) return say("storage-fails");
      if (kind === "character") {
        say(outcome, item.title);
        if (outcome === "replaced") offer("bring-back", () => this.#bringBack(item.id));
        return;
      }
      storage.note(kind, { id: item.id });
      location.assign(this.#app.dataset.table ?? "");
    });
  }

  /**
   * The table's own Undo is the adventure's, so this does the builder's for a character who was replaced.
   * @param {string} id
   */
  #bringBack(id) {
    tell();
    this.#enqueue(async () => {
      const undoing = { state: storage.read(id)?.state, actions: [["undo"]] };
      const { state, title } = await this.engine.call("builder.act", undoing);
      const isStored = storage.write(storage.newItem(id, "character", title, state));
      await this.#act([]);
      if (isStored) say("unchanged", title);
      else say("storage-fails");
    });
  }

  /** @param {string} id */
  #open(id) {
    const item = storage.read(id);
    if (!item) return this.#refresh();
    if (!storage.isReadable(item)) return say("too-new");
    this.#leave(() => {
      this.#select(id, item.state, true);
      return this.#act([]);
    });
  }

  /**
   * @param {string} id
   * @param {State | null} state
   * @param {boolean} stored
   */
  #select(id, state, stored) {
    [this.#id, this.#state, this.#stored, this.#unsent] = [id, state, stored, []];
    this.#notePending([]);
    this.#library.show(id);
    tell();
  }

  /** Storage has changed under us. */
  #refresh() {
    this.#library.show(this.#id);
    const own = storage.read(this.#id);
    if (this.#stored && (!own || own.deleted)) this.#start({});
    else this.do();
  }

  /** @param {Action[]} fresh */
  async #act(fresh) {
    const actions = [...this.#unsent.splice(0), ...fresh];
    const state = (this.#stored && storage.read(this.#id)?.state) || this.#state;
    const settle = () => this.#notePending(this.#pending.filter((action) => !actions.includes(action)));
    /** @type {Reply} */
    const reply = await this.#call("act", { state, actions, ...this.#options.extra?.() }).catch((error) => {
      const isOffline = error instanceof EngineError && error.kind === "fetch";
      if (isOffline) this.#unsent = actions.filter((action) => !this.#presses.has(action));
      else settle();
      throw error;
    });
    if (actions.length) tell();
    steadily(() => {
      // With no action, a state changes only as it is brought up to today's format.
      if (actions.length || (state && !(this.#stored && storage.areEqual(state, reply.state)))) {
        this.#keep(reply, actions.length > 0);
      } else this.#state = state;
      settle();
      if (!this.#batch) morph(this.#view, reply.html); // or it would undo what has been typed since
    }, actions.length > 0);
    if (this.#batch) return;
    this.#reveal();
    this.#options.shown(reply);
  }

  /**
   * @param {Reply} reply
   * @param {boolean} isEdited
   */
  #keep({ state, title }, isEdited) {
    const item = storage.newItem(this.#id, this.#options.kind, title, state);
    const saved = (this.#stored && !isEdited && storage.read(this.#id)?.saved) || item.saved;
    this.#state = state;
    this.#stored = storage.write({ ...item, saved });
    part(".rp-unsaved").hidden = this.#stored;
    this.#library.persist();
    this.#library.show(this.#id);
  }

  async #save() {
    const file = await this.#call("save", { state: this.#state });
    download(file.name, file.text);
  }

  async #share() {
    await share(new URL(await this.#call("share", { state: this.#state }), location.href).href);
  }

  /** @param {() => Promise<void>} job */
  #enqueue(job) {
    const jobs = this.#jobs.then(job).catch((error) => {
      this.#view.inert = false;
      if (!(error instanceof EngineError)) reportError(error);
      else if (this.#view.hidden) this.engine.status.replaceChildren(error.message);
      else tell(error.message);
    });
    jobs.then(quiet).then(() => {
      if (this.#jobs === jobs) this.#view.ariaBusy = "false";
    });
    this.#jobs = jobs;
    this.#view.ariaBusy = "true";
  }
}
