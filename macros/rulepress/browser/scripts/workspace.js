/**
 * What the builder and the table share. A control names its action in `data-do`; the workspace hands actions to
 * Python with the state, shows the HTML that comes back, and keeps the new state.
 */

import { download, morph, on } from "./dom.js";
import { part } from "./elements.js";
import { Engine, EngineError } from "./engine.js";
import { Library } from "./library.js";
import { page } from "./page.js";
import * as storage from "./storage.js";

const MAX_FILE_BYTES = 1_000_000;
const LINK = /^#v\d+=/;

/**
 * @typedef {Record<string, unknown>} State
 * @typedef {unknown[]} Action
 * @typedef {{state: State, title: string, html: string, told?: string}} Reply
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
  #engine = new Engine(part(".rp-app-status"));
  #library;
  #id = storage.newId();
  /** @type {State | null} null until something is done on a new page */
  #state = null;
  /** Whether storage holds the state. If so it is read from there, as another tab may have changed it. */
  #stored = false;
  /** Whether what is open was only looked at, so that the next ready-made one may take its place. */
  #browsing = false;
  /** @type {Action[] | null} actions that wait for the call in progress */
  #batch = null;
  /** @type {Action[]} actions that met no engine, because it could not be fetched */
  #unsent = [];
  #jobs = Promise.resolve();

  /** @param {Options} options */
  constructor(options) {
    this.#options = options;
    this.#library = new Library(options.kind, this.#say.bind(this), this.#refresh.bind(this));
    this.#listenToControls();
    this.#listenToTools();
    this.#engine.start();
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

  #listenToControls() {
    const parsed = (/** @type {string | undefined} */ json) => JSON.parse(json ?? "");
    on("click", "button[data-do]", (button) => this.do(parsed(button.dataset.do)));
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
      this.#start(JSON.parse(button.dataset.start ?? ""), true);
    });
    on("click", "[data-kept]", (button) => {
      button.closest("details")?.removeAttribute("open");
      this.#open(button.dataset.kept ?? "");
    });
    on("change", "[data-open-file]", (input) => this.#openFile(/** @type {HTMLInputElement} */ (input)));
    on("click", "[data-save]", () =>
      this.#enqueue(async () => {
        const file = await this.#call("save", { state: this.#state });
        download(file.name, file.text);
      }),
    );
    on("click", "a[data-share]", (link, event) => {
      event.preventDefault();
      this.#jobs.then(() => this.#share(/** @type {HTMLAnchorElement} */ (link).href));
    });
    on("click", ".rp-app-notice button", () => this.#tell());
    addEventListener("hashchange", () => this.#openLink());
    addEventListener("storage", () => this.#refresh());
  }

  /** Open the link in the address, or else what this tab had open, or else the latest that was kept. */
  #resume() {
    const { kind } = this.#options;
    const id = storage.lastOpen(kind) ?? storage.list(kind)[0]?.id;
    const chosen = part("[data-open-file]", document, HTMLInputElement);
    // A file may have been chosen before this script had loaded.
    if (chosen.files?.length) this.#openFile(chosen);
    else if (LINK.test(location.hash)) {
      this.#view.inert = true;
      this.#openLink();
    } else if (id && storage.read(id)) this.#open(id);
    else if (this.#options.extra) this.do();
    this.#library.show(this.#id);
  }

  #openLink() {
    if (LINK.test(location.hash)) this.#start({ link: location.hash.slice(1) }, false);
  }

  /** @param {HTMLInputElement} input */
  #openFile(input) {
    const [file] = input.files ?? [];
    input.value = "";
    if (!file) return;
    if (file.size > MAX_FILE_BYTES) return this.#say("too-big");
    const bytes = file.arrayBuffer().then((buffer) => [...new Uint8Array(buffer)]);
    this.#start(
      bytes.then((content) => ({ file: { name: file.name, content } })),
      false,
    );
  }

  /**
   * Begin on something new. What was open stays in storage, and stays open if the new one is refused.
   * @param {object | Promise<object>} source arguments for Python's `start`
   * @param {boolean} browsing
   */
  #start(source, browsing) {
    this.#batch = null;
    this.#enqueue(async () => {
      const { state, notice } = await this.#call("start", await source);
      this.#view.inert = false;
      if (notice) return this.#tell(document.createRange().createContextualFragment(notice));
      const twin = storage.list(this.#options.kind).find((item) => storage.areEqual(item.state, state));
      const replaces = browsing && this.#browsing && state;
      this.#select(twin?.id ?? (replaces ? this.#id : storage.newId()), state, Boolean(twin));
      await this.#act([]);
      this.#browsing = browsing && !twin;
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
    [this.#id, this.#state, this.#stored, this.#browsing, this.#unsent] = [id, state, stored, false, []];
    storage.noteOpen(this.#options.kind, id);
    this.#tell();
  }

  /** Storage has changed under us. */
  #refresh() {
    this.#library.show(this.#id);
    if (this.#stored && !storage.read(this.#id)) this.#start({}, false);
    else this.do();
  }

  /** @param {Action[]} fresh */
  async #act(fresh) {
    const actions = [...this.#unsent.splice(0), ...fresh];
    const state = (this.#stored && storage.read(this.#id)?.state) || this.#state;
    /** @type {Reply} */
    const reply = await this.#call("act", { state, actions, ...this.#options.extra?.() }).catch((error) => {
      if (error instanceof EngineError && error.kind === "fetch") this.#unsent = actions;
      throw error;
    });
    if (actions.length) {
      this.#browsing = false;
      this.#tell();
    }
    if (actions.length || (state && !this.#stored)) this.#keep(reply);
    else this.#state = state;
    if (this.#batch) return; // this HTML would undo what has been typed since
    morph(this.#view, reply.html);
    this.#view.inert = false;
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

  /** @param {string} url */
  async #share(url) {
    const shown = Object.assign(document.createElement("input"), { value: url, readOnly: true });
    shown.ariaLabel = this.#word("link");
    try {
      if (navigator.share) return await navigator.share({ url });
      await navigator.clipboard.writeText(url);
      this.#tell(this.#word("link-copied"), shown);
    } catch {
      this.#tell(this.#word("link"), shown);
    }
    shown.select();
  }

  /**
   * @param {string} name
   * @param {object} args
   * @returns {Promise<any>}
   */
  #call(name, args) {
    return this.#engine.call(`${this.#options.module}.${name}`, { ...args });
  }

  /** @param {() => Promise<void>} job */
  #enqueue(job) {
    const jobs = this.#jobs
      .then(job)
      .catch((error) => {
        if (error instanceof EngineError) this.#tell(error.message);
        else reportError(error);
      })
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
