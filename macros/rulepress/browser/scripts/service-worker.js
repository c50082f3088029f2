/**
 * Keeps games for offline use. It is registered only when a reader asks for that.
 *
 * A build writes a list for each game, of its files and their hashes. Files are stored under their hashes, so
 * games and builds share what they have in common. One entry, the shelf, holds the lists in use. It is replaced
 * only once every file of the new lists is stored, so what is kept always comes from a single build.
 * Whatever the host does, what is kept is served until then, and only the reader removes a game.
 */

/** @import { List, Order, Report } from "./messages.js" */
/** @typedef {Record<string, List>} Shelf by the address of each list */

const worker = /** @type {ServiceWorkerGlobalScope} */ (/** @type {unknown} */ (self));
const ROOT = worker.registration.scope;
const CACHE = `rulepress-1 ${ROOT}`;
const SHELF = `${ROOT}?shelf`;
// Present from when a newer build is seen until it is stored.
const OUTDATED = `${ROOT}?outdated`;
// How long a page waits for a newer build to be found and stored, on a network that may never answer.
const PATIENCE_MS = 2500;
// How long a host may send nothing before an attempt is given up.
const SILENCE_MS = 20_000;
const AT_ONCE = 6;
// The toolkit's own files, which no host has a reason to change. A page, or an author's picture, may be.
const EXACT = /(^|\/)(assets|search)\/.*\.(?!png$)[^./]+$/;

/** @type {{ done: Promise<unknown>, patience: Promise<unknown> } | undefined} the look for a newer build */
let updating;
/** Stops what is being fetched, so that an order need not wait for a host that stalls. */
let fetching = new AbortController();

worker.addEventListener("install", () => worker.skipWaiting());
worker.addEventListener("activate", (event) => event.waitUntil(worker.clients.claim()));
worker.addEventListener("fetch", (event) => {
  if (event.request.method === "GET" && event.request.url.startsWith(ROOT)) event.respondWith(respond(event));
});
worker.addEventListener("message", (event) => {
  const report = (/** @type {Report} */ message) => event.ports[0]?.postMessage(message);
  event.waitUntil(obey(event.data, (progress) => report({ progress })).then((state) => report({ state })));
});

// Reading

/** @param {FetchEvent} event */
async function respond(event) {
  const { request } = event;
  const shelf = await readShelf();
  const list = shelf[request.url];
  if (list) return asResponse(list);

  const navigating = request.mode === "navigate";
  if (navigating) {
    updating ??= {
      done: update(shelf)
        .catch(() => {})
        .finally(() => {
          updating = undefined;
        }),
      patience: new Promise((resolve) => setTimeout(resolve, PATIENCE_MS)),
    };
    event.waitUntil(updating.done);
    await Promise.race([updating.done, updating.patience]);
  }
  const copy = await keptCopy(request.url);
  if (copy) return copy;
  if (navigating && Object.values(shelf).some((each) => each.files[`${pathOf(request.url)}/index.html`])) {
    return Response.redirect(`${new URL(request.url).pathname}/`);
  }
  return fetch(request).catch(() => (navigating ? notKept(request.url, shelf) : Response.error()));
}

/** @param {string} url */
function pathOf(url) {
  const path = decodeURIComponent(new URL(url).pathname.slice(new URL(ROOT).pathname.length));
  return path === "" || path.endsWith("/") ? `${path}index.html` : path;
}

/** @param {string} url */
async function keptCopy(url) {
  const path = pathOf(url);
  const hash = Object.values(await readShelf()).find((list) => list.files[path])?.files[path]?.[0];
  return hash ? stored(keyOf(hash)) : undefined;
}

/**
 * A page that says that this one is not kept.
 * @param {string} url
 * @param {Shelf} shelf
 */
function notKept(url, shelf) {
  const pages = Object.values(shelf)[0]?.notKept ?? {};
  const html = pages[`${pathOf(url).split("/")[0]}/`] ?? pages[""];
  const headers = { "Content-Type": "text/html; charset=utf-8" };
  return html ? new Response(`<!doctype html><base href="${ROOT}">${html}`, { headers }) : Response.error();
}

// Storage

/**
 * iOS has no `Response.json()` before 17.
 * @param {unknown} data
 */
function asResponse(data) {
  return new Response(JSON.stringify(data), { headers: { "Content-Type": "application/json" } });
}

/** @param {string} hash */
function keyOf(hash) {
  return `${ROOT}?file=${hash}`;
}

/** @param {string} key */
function stored(key) {
  return caches.match(key, { cacheName: CACHE });
}

/** @returns {Promise<Shelf>} */
async function readShelf() {
  return (await stored(SHELF))?.json() ?? {};
}

/**
 * Put these lists in use, and drop the files that none of them names.
 * @param {Shelf} shelf
 */
async function writeShelf(shelf) {
  const cache = await caches.open(CACHE);
  await cache.put(SHELF, asResponse(shelf));
  const wanted = new Set([SHELF, OUTDATED, ...filesOf(shelf).keys()]);
  for (const request of await cache.keys()) if (!wanted.has(request.url)) await cache.delete(request);
  if (Object.keys(shelf).length === 0) await worker.registration.unregister();
}

/**
 * Each file of these lists once, by its key.
 * @param {Shelf} shelf
 */
function filesOf(shelf) {
  const entries = Object.values(shelf).flatMap((list) => Object.entries(list.files));
  return new Map(entries.map(([path, [hash, bytes, title]]) => [keyOf(hash), { path, hash, bytes, title }]));
}

// Keeping

/**
 * @param {Order} order
 * @param {(share: number) => void} onProgress
 */
async function obey({ do: action, list }, onProgress) {
  try {
    if (action !== "tell" && updating) {
      fetching.abort();
      await updating.done;
      fetching = new AbortController();
    }
    if (action === "keep") await restock([list], onProgress);
    if (action === "forget") {
      await exclusively(async () => {
        const { [list]: _, ...others } = await readShelf();
        await writeShelf(others);
      });
    }
    if (list in (await readShelf())) return (await stored(OUTDATED)) ? "outdated" : "kept";
    return action === "keep" ? "failed" : "not-kept";
  } catch (error) {
    return error instanceof DOMException && error.name === "QuotaExceededError" ? "full" : "failed";
  }
}

/** @param {() => Promise<void>} change */
function exclusively(change) {
  return navigator.locks.request(CACHE, change);
}

/**
 * Fetch a whole file, unless the host falls silent. Gives nothing if it answers with an error.
 * @param {string} url
 */
async function download(url) {
  const [own, all] = [new AbortController(), fetching.signal];
  const stop = () => own.abort();
  let timer = setTimeout(stop, all.aborted ? 0 : SILENCE_MS);
  all.addEventListener("abort", stop);
  try {
    const response = await fetch(url, { cache: "no-cache", signal: own.signal });
    if (!response.ok || !response.body) return undefined;
    const [reader, pieces] = [response.body.getReader(), /** @type {BlobPart[]} */ ([])];
    for (let piece = await reader.read(); !piece.done; piece = await reader.read()) {
      clearTimeout(timer);
      timer = setTimeout(stop, SILENCE_MS);
      pieces.push(piece.value);
    }
    return new Blob(pieces, { type: response.headers.get("Content-Type") ?? "" });
  } finally {
    clearTimeout(timer);
    all.removeEventListener("abort", stop);
  }
}

/**
 * The site's lists as they are now, then those that are kept and that it does not give.
 * @param {string[]} urls
 * @param {Shelf} kept
 * @returns {Promise<Shelf>}
 */
async function fetchLists(urls, kept) {
  const entries = urls.map(async (url) => {
    const list = await new Response(await download(url)).json().catch(() => undefined);
    return list?.version && list.files ? [[url, list]] : [];
  });
  const current = Object.fromEntries((await Promise.all(entries)).flat());
  return { ...current, ...kept, ...current };
}

/**
 * @param {Shelf} one
 * @param {Shelf} other
 */
function sameBuild(one, other) {
  return Object.keys({ ...one, ...other }).every((url) => one[url]?.version === other[url]?.version);
}

/**
 * Store the site's build, if it is not the one that is kept. With no network, this fails at once.
 * @param {Shelf} shelf
 */
async function update(shelf) {
  const current = await fetchLists(Object.keys(shelf), shelf);
  if (!sameBuild(shelf, current)) await (await caches.open(CACHE)).put(OUTDATED, new Response());
  if (await stored(OUTDATED)) await restock();
}

/**
 * Store the latest build of every kept game, all or nothing.
 * @param {string[]} [added] lists to keep from now on
 * @param {(share: number) => void} [onProgress]
 */
function restock(added = [], onProgress) {
  return exclusively(async () => {
    const old = await readShelf();
    const urls = [...new Set([...Object.keys(old), ...added])];
    const shelf = await fetchLists(urls, old);
    const cache = await caches.open(CACHE);
    const waiting = [...filesOf(shelf)];
    const total = waiting.reduce((sum, [, file]) => sum + file.bytes, 0);
    let done = 0;
    const storeEach = async () => {
      for (let next = waiting.pop(); next; next = waiting.pop()) {
        const [key, file] = next;
        if (!(await cache.match(key))) await cache.put(key, await fetchFile(file));
        done += file.bytes;
        onProgress?.(done / total);
      }
    };
    await Promise.all(Array.from({ length: AT_ONCE }, storeEach)).finally(() => waiting.splice(0));
    if (!sameBuild(shelf, await fetchLists(urls, shelf))) {
      await writeShelf(old);
      throw new Error("the site was built again meanwhile");
    }
    await writeShelf(shelf);
    await cache.delete(OUTDATED);
  });
}

/**
 * Some hosts add to what they serve, so not every file need have its hash. But it must be whole, and be neither
 * an earlier build's nor a page that the host gives for whatever it lacks.
 * @param {{ path: string, hash: string, title?: string }} file
 */
async function fetchFile({ path, hash, title }) {
  const url = ROOT + path.split("/").map(encodeURIComponent).join("/");
  const body = await download(url);
  const found = body && (await hashOf(body));
  if (body && found?.startsWith(hash)) return new Response(body);
  const earlier = await (await keptCopy(url))?.blob();
  if (body && !EXACT.test(path) && found !== (earlier && (await hashOf(earlier)))) {
    const isWhole = title === undefined ? !body.type.includes("html") : isPage(await body.text(), title);
    if (isWhole && body.size) return new Response(body);
  }
  throw new Error(`${url} is not ready`);
}

/** @param {Blob} body */
async function hashOf(body) {
  const digest = new Uint8Array(await crypto.subtle.digest("SHA-256", await body.arrayBuffer()));
  return Array.from(digest, (byte) => byte.toString(16).padStart(2, "0")).join("");
}

/**
 * @param {string} html
 * @param {string} title as `packing/offline.py` spells it
 */
function isPage(html, title) {
  const found = /<title>(.*?)<\/title>/s.exec(html)?.[1] ?? "";
  return found.replaceAll(/&#?\w+;|[^A-Za-z0-9]/g, "") === title && (!title || html.includes("</html>"));
}
