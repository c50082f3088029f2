/** Runs Python off the page's thread. The first message launches it, and each later one is a call. */

/** @import { Failure, Launch } from "./messages.js" */
/** @typedef {(name: string, keywords: string) => string} Dispatch */

const FOLDER = "/app";
const ZIP_HEADER = 0x04034b50;
const networkFetch = fetch;

/** @type {Dispatch | undefined} */
let dispatch;
let fetched = 0;

/**
 * @param {Failure} failure
 * @param {unknown} detail
 * @returns {Promise<never>} for ever pending: the page stops this worker
 */
function giveUp(failure, detail) {
  postMessage({ failure, detail: String(detail) });
  return new Promise(() => {});
}

/**
 * Fetch a file, and report each piece that arrives.
 * @param {string} url
 */
async function download(url) {
  const response = await networkFetch(url).catch((error) => giveUp("fetch", error));
  // Files are named by their contents, so one that is gone belongs to an earlier build.
  if (!response.ok || !response.body) return giveUp(response.status === 404 ? "stale" : "fetch", url);
  const reader = response.body.getReader();
  const counted = new ReadableStream({
    async pull(controller) {
      const { done, value } = await reader.read().catch((error) => giveUp("fetch", error));
      if (done) return controller.close();
      fetched += value.length;
      postMessage({ fetched });
      controller.enqueue(value);
    },
  });
  // Not every host knows the type of a .wasm file, and the browser insists on it.
  return new Response(counted, { headers: { "Content-Type": "application/wasm" } });
}

/**
 * The files of one of our archives. The browser inflates them far sooner than Python would.
 * @param {string} url
 */
async function unzip(url) {
  const zip = await (await download(url)).arrayBuffer();
  const view = new DataView(zip);
  const files = [];
  // Each file is a header of 30 bytes, its path, and its deflated contents. The directory follows them.
  for (let at = 0; view.getUint32(at, true) === ZIP_HEADER; ) {
    const start = at + 30 + view.getUint16(at + 26, true);
    const path = new TextDecoder().decode(zip.slice(at + 30, start));
    at = start + view.getUint32(at + 18, true);
    const stream = new Response(zip.slice(start, at)).body?.pipeThrough(
      new DecompressionStream("deflate-raw"),
    );
    files.push(new Response(stream).arrayBuffer().then((contents) => ({ path, contents })));
  }
  return Promise.all(files);
}

/**
 * @param {Launch} launch
 * @returns {Promise<Dispatch>}
 */
async function start({ pyodide, stdlib, archives, root, language }) {
  const early = new Map([`${pyodide}pyodide.asm.wasm`, stdlib].map((url) => [url, download(url)]));
  const unzipped = Promise.all(archives.map(unzip));
  // Pyodide tells of neither progress nor failure, so it is handed our downloads. Nothing else is fetched.
  globalThis.fetch = (url) => early.get(String(url)) ?? Promise.reject(new TypeError(`not ours: ${url}`));
  const instantiate = WebAssembly.instantiateStreaming;
  WebAssembly.instantiateStreaming = (source, imports) =>
    instantiate(source, imports).catch((error) => giveUp("unsupported", error));

  const [{ loadPyodide }, { default: createPyodideModule }] = await Promise.all(
    ["pyodide.js", "pyodide.asm.js"].map((name) => import(pyodide + name)),
  ).catch((error) => giveUp(error instanceof SyntaxError ? "unsupported" : "fetch", error));
  const python = await loadPyodide({
    indexURL: pyodide,
    stdLibURL: stdlib,
    createPyodideModule,
    lockFileContents: { info: { abi_version: "2026_0" }, packages: {} },
    env: { PYTHONPATH: FOLDER, PYTHONDONTWRITEBYTECODE: "1" },
    fsInit: async (/** @type {{ mkdir(path: string): void }} */ files) => files.mkdir(FOLDER),
  }).catch((/** @type {unknown} */ error) => giveUp("unsupported", error));
  for (const { path, contents } of (await unzipped).flat()) {
    python.FS.mkdirTree(`${FOLDER}/${path}`.replace(/\/[^/]*$/, ""));
    python.FS.writeFile(`${FOLDER}/${path}`, new Uint8Array(contents));
  }
  // What is made while loading lives as long as the worker, so the collector need never search it.
  const collector = python.pyimport("gc");
  collector.disable();
  const dispatcher = python.pyimport("rulepress.browser.app.calls").dispatcher(FOLDER, language, root);
  collector.freeze();
  collector.enable();
  return dispatcher;
}

addEventListener("message", async ({ data }) => {
  try {
    if (dispatch) return postMessage({ result: dispatch(data.name, data.keywords) });
    dispatch = await start(data);
    postMessage({ result: "" });
  } catch (error) {
    giveUp("crash", error);
  }
});
