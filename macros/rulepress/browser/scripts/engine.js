/** The game's engine as pages see it: functions of `browser/app/`, called in a worker. */

import { address, page, progressBar, words } from "./page.js";

/** @import { Failure, Launch, Reply } from "./messages.js" */

// A phone is slower than the author's computer.
const CALL_SECONDS = Math.max(5, 2 * page.engine.timeLimit);
// Pyodide never answers if the browser cannot run it. This also ends a download that has stalled.
const SILENT_START_SECONDS = 90;

/** Its `message` is in the page's language. */
export class EngineError extends Error {
  /**
   * @param {Failure} kind
   * @param {string} [detail] for whoever opens the console
   */
  constructor(kind, detail) {
    super(words(`engine-${kind}`), { cause: detail });
    this.kind = kind;
  }
}

export class Engine {
  /** @type {Promise<Worker> | undefined} */
  #worker;
  /** @type {Promise<unknown>} */
  #queue = Promise.resolve();
  #loading = progressBar(words("engine-loading"));

  /** @param {Element} status where to show progress while Python loads */
  constructor(status) {
    this.status = status;
  }

  /** Begin loading. A failure is left for the next call to meet. */
  start() {
    this.#running().catch(() => {});
  }

  /**
   * Call a Python function. Calls run in order, and one that fails leaves the next a fresh worker.
   * @param {string} name as `module.function`
   * @param {Record<string, unknown>} [keywords] its arguments, as they are now
   * @returns {Promise<any>} what it returns, or else an `EngineError`
   */
  call(name, keywords = {}) {
    const request = { name, keywords: JSON.stringify(keywords) };
    const result = this.#queue.then(async () =>
      JSON.parse(await this.#ask(await this.#running(), request, CALL_SECONDS, "timeout")),
    );
    this.#queue = result.catch(() => {});
    return result;
  }

  #running() {
    this.#worker ??= this.#launch();
    return this.#worker;
  }

  async #launch() {
    if (!globalThis.Worker || !globalThis.WebAssembly) throw new EngineError("unsupported");
    const worker = new Worker(new URL("worker.js", import.meta.url), { type: "module" });
    /** @type {Launch} */
    const launch = {
      pyodide: address(page.engine.pyodide),
      stdlib: address(page.engine.stdlib),
      archives: page.engine.archives.map(address),
      root: page.root.href,
      language: page.language,
    };
    this.#loading.bar.value = 0;
    this.status.replaceChildren(this.#loading.label);
    try {
      await this.#ask(worker, launch, SILENT_START_SECONDS, "fetch");
      return worker;
    } finally {
      this.#loading.label.remove();
    }
  }

  /**
   * Post a request and wait for its result. The worker is stopped if it fails, or is silent too long.
   * @param {Worker} worker
   * @param {object} request
   * @param {number} seconds
   * @param {Failure} silence what it means to hear nothing for that long
   * @returns {Promise<string>}
   */
  #ask(worker, request, seconds, silence) {
    return new Promise((resolve, reject) => {
      const fail = (/** @type {Failure} */ kind, detail = "") => {
        clearTimeout(timer);
        worker.terminate();
        this.#worker = undefined;
        if (detail) console.warn(detail);
        reject(new EngineError(kind, detail));
      };
      const wait = () => setTimeout(() => fail(silence), seconds * 1000);
      let timer = wait();
      worker.onerror = (event) => fail(event.message ? "unsupported" : "fetch", event.message);
      worker.onmessage = (/** @type {MessageEvent<Reply>} */ { data }) => {
        clearTimeout(timer);
        if ("result" in data) resolve(data.result);
        else if ("failure" in data) fail(data.failure, data.detail);
        else {
          timer = wait();
          this.#showProgress(data.fetched / page.engine.bytes);
        }
      };
      worker.postMessage(request);
    });
  }

  /** @param {number} share of the files. Once they are all in, the bar only says that Python is starting. */
  #showProgress(share) {
    if (share < 1) this.#loading.bar.value = share;
    else this.#loading.bar.removeAttribute("value");
  }
}
