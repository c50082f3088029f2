/** The "Keep offline" button. The service worker does the keeping. */

import { part } from "./elements.js";
import { address, page, progressBar, words } from "./page.js";

/** @import { Order, Report } from "./messages.js" */

const box = part(".rp-offline");
const list = address(page.list);

/**
 * @param {Order["do"]} action
 * @param {ServiceWorkerRegistration} registration
 * @param {(share: number) => void} [onProgress]
 * @returns {Promise<string>} the state that it leaves: "kept", "outdated", "not-kept", "full" or "failed"
 */
function order(action, registration, onProgress) {
  const { port1, port2 } = new MessageChannel();
  registration.active?.postMessage({ do: action, list }, [port2]);
  return new Promise((resolve) => {
    port1.onmessage = (/** @type {MessageEvent<Report>} */ { data }) =>
      "state" in data ? resolve(data.state) : onProgress?.(data.progress);
  });
}

/** Our worker, and not that of another book higher up on the same host. */
async function ownRegistration() {
  const registration = await navigator.serviceWorker.getRegistration(page.root);
  return registration?.scope === page.root.href && registration.active ? registration : undefined;
}

/** @returns {Promise<ServiceWorkerRegistration>} once its worker takes orders */
async function register() {
  const registration =
    (await ownRegistration()) ?? (await navigator.serviceWorker.register(address("service-worker.js")));
  const worker = registration.active ?? registration.waiting ?? registration.installing;
  while (worker?.state !== "activated") {
    if (!worker || worker.state === "redundant") throw new TypeError("the service worker did not start");
    await new Promise((resolve) => worker.addEventListener("statechange", resolve, { once: true }));
  }
  return registration;
}

/** @param {string} state */
function show(state) {
  const focused = box.contains(document.activeElement);
  const isKept = state === "kept" || state === "outdated";
  part(".rp-offline-keep").hidden = isKept;
  part(".rp-offline-forget").hidden = !isKept;
  part(".rp-offline-status").textContent = state === "not-kept" ? "" : words(`offline-${state}`);
  if (focused) part(isKept ? ".rp-offline-forget" : ".rp-offline-keep").focus();
}

async function keep() {
  if (box.querySelector("progress")) return;
  const { label, bar } = progressBar(words("offline-keeping"));
  part(".rp-offline-status").replaceChildren(label);
  navigator.storage?.persist?.();
  try {
    show(
      await order("keep", await register(), (share) => {
        bar.value = share;
      }),
    );
  } catch (error) {
    show(error instanceof TypeError ? "failed" : "unsupported");
  }
}

async function forget() {
  const registration = await ownRegistration();
  show(registration ? await order("forget", registration) : "not-kept");
}

async function offer() {
  const { bytes } = await (await fetch(list, { cache: "no-cache" })).json();
  const megabytes = { style: /** @type {const} */ ("unit"), unit: "megabyte", maximumFractionDigits: 1 };
  part(".rp-offline-size").textContent = new Intl.NumberFormat(page.language, megabytes).format(bytes / 1e6);
  part(".rp-offline-keep").addEventListener("click", keep);
  part(".rp-offline-forget").addEventListener("click", forget);
  const registration = await ownRegistration();
  show(registration ? await order("tell", registration) : "not-kept");
}

// There are no service workers without HTTPS, nor in some private windows.
await offer().catch(() => part(".rp-offline-status").replaceChildren(words("offline-unsupported")));
box.hidden = false;
