/** The game's engine as pages see it: functions of `browser/app/`, called in a worker. */

import { element } from "./elements.js";
import { address, page, progressBar, words } from "./page.js";

/** @import { Failure, Launch, Reply } from "./messages.js" */

// How long Python may be silent before the player is asked about it. A phone is slower than a computer.
const CALL_SECONDS = Math.max(5, Math.ceil(2 * page.engine.timeLimit));
const START_SECONDS = 60;
// How long that question stands before the answer is taken to be "Stop".
const ANSWER_SECONDS = 15;

/** Its `message` is in the page's language. */
export class EngineError extends Error {
  /**
   * @param {Failure} kind
   * @param {string} [detail] for whoever opens the console
   */
  constructor(kind, detail) {
    super(words(`engine-${kind}`), { cause: detail });
    this.kind = kind;
    if (kind === "stale") dispatchEvent(new Event("rp-stale")); // for loader.js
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

  /** Load Python, if that has not begun, and wait for it. A failure is left for the next call to meet. */
  async start() {
    await this.#running().catch(() => {});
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
    // The last of these came with iOS 16.4.
    if (!["Worker", "WebAssembly", "DecompressionStream"].every((name) => Reflect.get(globalThis, name))) {
      throw new EngineError("unsupported");
    }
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
      await this.#ask(worker, launch, START_SECONDS, "fetch");
      return worker;
    } finally {
      this.#loading.label.remove();
    }
  }

  /**
   * Post a request and wait for its result. The worker is stopped if it fails, or the player gives up.
   * @param {Worker} worker
   * @param {object} request
   * @param {number} seconds
   * @param {Failure} silence what it means to hear nothing for that long
   * @returns {Promise<string>}
   */
  #ask(worker, request, seconds, silence) {
    return new Promise((resolve, reject) => {
      const fail = (/** @type {Failure} */ kind, detail = "") => {
        wait.end();
        worker.terminate();
        this.#worker = undefined;
        if (detail) console.warn(detail);
        reject(new EngineError(kind, detail));
      };
      const wait = new Wait(
        seconds,
        (question) => this.status.append(question),
        () => fail(silence),
      );
      worker.onerror = (event) => fail(event.message ? "unsupported" : "fetch", event.message);
      worker.onmessage = (/** @type {MessageEvent<Reply>} */ { data }) => {
        if ("result" in data) {
          wait.end();
          resolve(data.result);
        } else if ("failure" in data) fail(data.failure, data.detail);
        else {
          wait.renew();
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

/** A wait for Python. Nothing tells a slow phone from an endless loop, so the player is asked. */
class Wait {
  #waited = 0;
  #timer;
  #question;

  /**
   * @param {number} seconds until the question
   * @param {(question: Element) => void} ask puts it on the page
   * @param {() => void} giveUp
   */
  constructor(seconds, ask, giveUp) {
    const button = (/** @type {string} */ word, /** @type {() => void} */ onclick) =>
      element("button", { type: "button", className: "rp-try-button", onclick }, words(word));
    const answers = [button("engine-wait", () => this.renew()), button("engine-stop", giveUp)];
    const text = element("span", {}, words("engine-slow"));
    this.#question = element("div", { className: "rp-patience", role: "alert" }, text, ...answers);
    // Ticks are counted, and not the clock's time, which runs on while a phone sleeps.
    this.#timer = setInterval(() => {
      this.#waited += 1;
      if (this.#waited === seconds) ask(this.#question);
      if (this.#waited === seconds + ANSWER_SECONDS) giveUp();
    }, 1000);
  }

  renew() {
    this.#waited = 0;
    this.#question.remove();
  }

  end() {
    clearInterval(this.#timer);
    this.#question.remove();
  }
}
