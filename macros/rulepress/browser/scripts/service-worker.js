/**
 * Keeps games for offline use. It is registered only when a reader asks for that.
 *
 * A build writes a list for each game, of its files and their hashes. Files are stored under their hashes, so
 * games and builds share what they have in common. One entry, the shelf, holds the lists in use. It is replaced
 * only once every file of the new lists is stored, so what is kept always comes from a single build.
 */

/** @import { List, Order, Report } from "./messages.js" */
/** @typedef {Record<string, List>} Shelf by the address of each list */

const worker = /** @type {ServiceWorkerGlobalScope} */ (/** @type {unknown} */ (self));
const ROOT = worker.registration.scope;
const CACHE = `rulepress-1 ${ROOT}`;
const SHELF = `${ROOT}?shelf`;
// Present from when a newer build is seen until it is stored. Meanwhile, the network comes first.
const OUTDATED = `${ROOT}?outdated`;
// How long a page waits for a newer build to be found and stored, on a network that may never answer.
const PATIENCE_MS = 2500;
const AT_ONCE = 6;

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
  if (list) return fetch(request).catch(() => asResponse(list));

  const navigating = request.mode === "navigate";
  if (navigating) {
    const updated = update(shelf).catch(() => {});
    event.waitUntil(updated);
    await Promise.race([updated, new Promise((resolve) => setTimeout(resolve, PATIENCE_MS))]);
  }
  const outdated = await stored(OUTDATED);
  const copy = await keptCopy(request.url);
  if (copy && !outdated) return copy;
  try {
    return await fetch(request, outdated ? { cache: "no-cache" } : undefined);
  } catch {
    return copy ?? (navigating ? withoutNetwork(request.url, shelf) : Response.error());
  }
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
 * What a host would do for a folder without its slash; or else a page that says that this one is not kept.
 * @param {string} url
 * @param {Shelf} shelf
 */
function withoutNetwork(url, shelf) {
  const [path, lists] = [pathOf(url), Object.values(shelf)];
  if (lists.some((list) => list.files[`${path}/index.html`])) {
    return Response.redirect(`${new URL(url).pathname}/`);
  }
  const pages = lists[0]?.notKept ?? {};
  const html = pages[`${path.split("/")[0]}/`] ?? pages[""];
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
  return new Map(entries.map(([path, [hash, bytes]]) => [keyOf(hash), { path, hash, bytes }]));
}

// Keeping

/**
 * @param {Order} order
 * @param {(share: number) => void} onProgress
 */
async function obey({ do: action, list }, onProgress) {
  try {
    if (action === "keep") await restock([list], onProgress);
    if (action === "forget") {
      await exclusively(async () => {
        const { [list]: _, ...others } = await readShelf();
        await writeShelf(others);
      });
    }
    if (list in (await readShelf())) return "kept";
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
 * The site's lists as they are now, less those of games that it no longer has.
 * @param {string[]} urls
 * @returns {Promise<Shelf>}
 */
async function fetchLists(urls) {
  const entries = urls.map(async (url) => {
    const response = await fetch(url, { cache: "no-cache" });
    if (!response.ok && response.status !== 404) throw new Error(`${url}: ${response.status}`);
    return response.ok ? [[url, await response.json()]] : [];
  });
  return Object.fromEntries((await Promise.all(entries)).flat());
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
  const current = await fetchLists(Object.keys(shelf)).catch((error) => {
    if (error instanceof SyntaxError) return {}; // the host has put some page of its own in their place
    throw error;
  });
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
    const shelf = await fetchLists(urls);
    const cache = await caches.open(CACHE);
    const [waiting, earlier] = [[...filesOf(shelf)], filesOf(old)];
    const total = waiting.reduce((sum, [, file]) => sum + file.bytes, 0);
    let done = 0;
    const storeEach = async () => {
      for (let next = waiting.pop(); next; next = waiting.pop()) {
        const [key, file] = next;
        if (!(await cache.match(key))) await cache.put(key, await fetchFile(file, earlier));
        done += file.bytes;
        onProgress?.(done / total);
      }
    };
    await Promise.all(Array.from({ length: AT_ONCE }, storeEach)).finally(() => waiting.splice(0));
    if (!sameBuild(shelf, await fetchLists(urls))) {
      await writeShelf(old);
      throw new Error("the site was built again meanwhile");
    }
    await writeShelf(shelf);
    await cache.delete(OUTDATED);
  });
}

/**
 * Some hosts add to what they serve, so a file need not have its hash. It must not be an earlier build's.
 * @param {{ path: string, hash: string }} file
 * @param {Map<string, unknown>} earlier the files of the build that is kept, by key
 */
async function fetchFile({ path, hash }, earlier) {
  const url = ROOT + path.split("/").map(encodeURIComponent).join("/");
  const response = await fetch(url, { cache: "no-cache" });
  const body = await response.arrayBuffer();
  const digest = new Uint8Array(await crypto.subtle.digest("SHA-256", body));
  const found = Array.from(digest, (byte) => byte.toString(16).padStart(2, "0"))
    .join("")
    .slice(0, hash.length);
  if (!response.ok || (found !== hash && earlier.has(keyOf(found)))) throw new Error(`${url} is not ready`);
  return new Response(body, { headers: { "Content-Type": response.headers.get("Content-Type") ?? "" } });
}
