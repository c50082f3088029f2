/**
 * What the builder and the table share. A control names its action in `data-do`; the workspace hands actions to
 * Python with the state, shows the HTML that comes back, and keeps the new state.
 */

import { download, morph, on } from "./dom.js";
import { element, part } from "./elements.js";
import { Engine, EngineError } from "./engine.js";
import { Library } from "./library.js";
import { page } from "./page.js";
import * as storage from "./storage.js";

const MAX_FILE_BYTES = 1_000_000;
const LINK = /^#v\d+=/;
const PASTED_LINK = /(https?:[^\s#]*)?#(v\d+=[\w-]*)/;
const LONGEST_LINK = 2000; // that a message on Discord can hold
const DOUBLE_TAP_MS = 400;

/**
 * @typedef {Record<string, unknown>} State
 * @typedef {unknown[]} Action
 * @typedef {{state: State, title: string, html: string, told?: string, retold?: string}} Reply
 * @typedef {object} Options
 * @property {string} module the Python module that has `start`, `act` and `save`
 * @property {string} kind what is kept: "character" or "scene"
 * @property {() => object} [extra] more arguments for `act`
 * @property {(reply: Reply) => void} shown called once a reply is on the page
 */

export class Workspace {
  #options;
  #app = part(".rp-app");
  #view = part(".rp-view");
  #notice = part(".rp-app-notice");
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
  /** @type {Action[]} what was filled in while the engine could not be fetched */
  #unsent = [];
  /** @type {WeakSet<Action>} the actions of buttons, which happen at once or never */
  #presses = new WeakSet();
  /** @type {Promise<unknown>} */
  #jobs = Promise.resolve();
  /** @type {Promise<unknown>} over once a second tap can no longer be part of a double tap */
  #pause = Promise.resolve();

  /** @param {Options} options */
  constructor(options) {
    this.#options = options;
    this.#library = new Library(options.kind, this.#say.bind(this), this.#refresh.bind(this));
    this.#listenToControls();
    this.#listenToTools();
    this.engine.start();
    this.#resume();
  }

  /** @param {Action[]} actions none, to show the state again */
  do(...actions) {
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
    this.#pause = new Promise((resolve) => setTimeout(resolve, DOUBLE_TAP_MS));
    answer();
    await Promise.all([this.#jobs, this.#pause]);
    this.#isPressed = false;
  }

  #listenToControls() {
    const parsed = (/** @type {string | undefined} */ json) => JSON.parse(json ?? "");
    on("click", "button[data-do]", (button) => {
      const action = parsed(button.dataset.do);
      if ("repeats" in button.dataset) return this.do(action);
      this.#presses.add(action);
      this.#press(() => this.do(action));
    });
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
    on("click", "[data-save]", () => this.#press(() => this.#enqueue(() => this.#save())));
    on("click", "a[data-share]", (link, event) => {
      event.preventDefault();
      this.#jobs.then(() => this.#share(/** @type {HTMLAnchorElement} */ (link).href));
    });
    on("click", ".rp-app-notice > button", () => this.#tell());
    addEventListener("hashchange", () => this.#openLink());
    addEventListener("storage", () => this.#refresh());
  }

  /** Open the link in the address, or else what this tab had open, or else the latest that was kept. */
  #resume() {
    const { kind } = this.#options;
    const id = storage.lastOpen(kind) ?? storage.list(kind)[0]?.id;
    const chosen = part("[data-open-file]", document, HTMLInputElement);
    const kept = id ? storage.read(id) : undefined;
    // A file may have been chosen before this script had loaded.
    if (chosen.files?.length) this.#openFile(chosen);
    else if (LINK.test(location.hash)) this.#openLink();
    else if (kept && kept.version <= storage.VERSION) {
      this.engine.status.after(element("h2", { className: "rp-opening" }, kept.title));
      this.#open(kept.id);
    } else {
      if (kept) this.#say("too-new");
      this.#reveal();
      if (this.#options.extra) this.do();
      else this.#view.ariaBusy = "false";
    }
    this.#library.show(this.#id);
  }

  /** The view is hidden at first, since an empty form would look like lost work. */
  #reveal() {
    this.#view.hidden = this.#view.inert = false;
    document.querySelector(".rp-opening")?.remove();
  }

  #openLink() {
    if (LINK.test(location.hash)) this.#start({ link: location.hash.slice(1) });
  }

  /**
   * A link that is tapped opens in the browser, never in the app on an iPhone's home screen.
   * @param {HTMLInputElement} input
   */
  #openPasted(input) {
    const [, address = "", link] = PASTED_LINK.exec(input.value) ?? [];
    if (!link) return this.#say("broken-link");
    input.value = "";
    input.closest("details")?.removeAttribute("open");
    const isOtherPage = address.startsWith(page.root.href) && new URL(address).pathname !== location.pathname;
    if (isOtherPage) location.assign(`${address}#${link}`);
    else this.#start({ link });
  }

  /** @param {HTMLInputElement} input */
  #openFile(input) {
    const [file] = input.files ?? [];
    input.value = "";
    input.closest("details")?.removeAttribute("open");
    if (!file) return;
    if (file.size > MAX_FILE_BYTES) {
      this.#reveal();
      return this.#say("too-big");
    }
    const bytes = file.arrayBuffer().then((buffer) => [...new Uint8Array(buffer)]);
    this.#start(bytes.then((content) => ({ file: { name: file.name, content } })));
  }

  /**
   * Begin on something new. What was open stays in storage, and stays open if the new one is refused.
   * @param {object | Promise<object>} source arguments for Python's `start`
   */
  #start(source) {
    this.#batch = null;
    // Whatever was typed meanwhile would be meant for the old one, and land in the new.
    this.#view.inert = true;
    this.#enqueue(async () => {
      const { state, notice } = await this.#call("start", await source);
      if (notice) {
        this.#reveal();
        return this.#tell(document.createRange().createContextualFragment(notice));
      }
      const twin = storage.list(this.#options.kind).find((item) => storage.areEqual(item.state, state));
      this.#select(twin?.id ?? storage.newId(), state, Boolean(twin));
      await this.#act([]);
      // Reloading must give the latest state, not the link's.
      if (this.#stored && LINK.test(location.hash)) history.replaceState(null, "", location.pathname);
    });
  }

  /** @param {string} id */
  #open(id) {
    const item = storage.read(id);
    if (!item) return this.#refresh();
    if (item.version > storage.VERSION) return this.#say("too-new");
    this.#batch = null;
    this.#view.inert = true;
    this.#enqueue(() => {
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
    storage.noteOpen(this.#options.kind, id);
    this.#tell();
  }

  /** Storage has changed under us. */
  #refresh() {
    this.#library.show(this.#id);
    if (this.#stored && !storage.read(this.#id)) this.#start({});
    else this.do();
  }

  /** @param {Action[]} fresh */
  async #act(fresh) {
    const actions = [...this.#unsent.splice(0), ...fresh];
    const state = (this.#stored && storage.read(this.#id)?.state) || this.#state;
    /** @type {Reply} */
    const reply = await this.#call("act", { state, actions, ...this.#options.extra?.() }).catch((error) => {
      const isOffline = error instanceof EngineError && error.kind === "fetch";
      if (isOffline) this.#unsent = actions.filter((action) => !this.#presses.has(action));
      throw error;
    });
    if (actions.length) this.#tell();
    if (actions.length || (state && !this.#stored)) this.#keep(reply);
    else this.#state = state;
    if (this.#batch) return; // this HTML would undo what has been typed since
    morph(this.#view, reply.html);
    this.#reveal();
    this.#options.shown(reply);
  }

  /** @param {Reply} reply */
  #keep({ state, title }) {
    const { kind } = this.#options;
    const item = { version: storage.VERSION, id: this.#id, game: page.game, kind, title, saved: Date.now() };
    this.#state = state;
    this.#stored = storage.write({ ...item, state });
    part(".rp-unsaved").hidden = this.#stored;
    storage.noteOpen(kind, this.#id);
    this.#library.persist();
    this.#library.show(this.#id);
  }

  async #save() {
    const file = await this.#call("save", { state: this.#state });
    download(file.name, file.text);
  }

  /** @param {string} url */
  async #share(url) {
    const shown = Object.assign(document.createElement("input"), { value: url, readOnly: true });
    shown.ariaLabel = this.#word("link");
    if (url.length > LONGEST_LINK) {
      const save = part(".rp-view [data-save]").cloneNode(true);
      return this.#tell(this.#word("link-too-long"), save, shown);
    }
    try {
      if (navigator.share) return await navigator.share({ url });
      await navigator.clipboard.writeText(url);
      this.#tell(this.#word("link-copied"), shown);
    } catch {
      this.#tell(this.#word("link"), shown);
    }
    shown.select();
  }

  /** @param {() => Promise<void>} job */
  #enqueue(job) {
    const jobs = this.#jobs.then(job).catch((error) => {
      this.#view.inert = false;
      if (!(error instanceof EngineError)) reportError(error);
      else if (this.#view.hidden) this.engine.status.replaceChildren(error.message);
      else this.#tell(error.message);
    });
    jobs
      .then(() => this.#pause)
      .then(() => {
        if (this.#jobs === jobs) this.#view.ariaBusy = "false";
      });
    this.#jobs = jobs;
    this.#view.ariaBusy = "true";
  }

  /** @param {string} key */
  #word(key) {
    return String(JSON.parse(this.#app.dataset.words ?? "")[key]);
  }

  /** @param {string} key */
  #say(key) {
    this.#tell(this.#word(key));
  }

  /** @param {(Node | string)[]} message none, to clear the last one */
  #tell(...message) {
    this.#notice.hidden = !message.length;
    part("div", this.#notice).replaceChildren(...message);
  }
}
