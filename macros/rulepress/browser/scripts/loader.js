// Written into the page, so that reading fetches nothing more. The rest is imported once it is wanted.
const json = document.getElementById("rp-page")?.textContent ?? "";
const settings = JSON.parse(json);

/**
 * Import one of the scripts. If that fails, say why.
 * @param {string} name
 * @param {Element | null} [status]
 */
function load(name, status) {
  return import(new URL(settings.root + settings.scripts + name, location.href).href).catch((error) => {
    const isTooOld = error instanceof SyntaxError;
    status?.replaceChildren(settings.words[isTooOld ? "engine-unsupported" : "engine-stale"]);
    if (!isTooOld) dispatchEvent(new Event("rp-stale"));
  });
}

// A page from a cache may name files that a later build has removed. It is then reloaded, but only once.
addEventListener("rp-stale", async () => {
  const [arrival] = /** @type {PerformanceNavigationTiming[]} */ (performance.getEntriesByType("navigation"));
  const response = await fetch(location.href, { cache: "reload" }).catch(() => undefined);
  if (arrival?.type !== "reload" && response?.ok && !(await response.text()).includes(json))
    location.reload();
});

/** @param {Element} strip */
function offerToTry(strip) {
  const button = Object.assign(document.createElement("button"), {
    type: "button",
    className: "rp-try-button rp-try-open",
    textContent: settings.words["try-it"],
  });
  const status = Object.assign(document.createElement("span"), { className: "rp-try-note", role: "status" });
  button.addEventListener("click", async () =>
    (await load("try-it.js", status))?.open(strip, button, status),
  );
  if (strip.matches(".rp-sentence")) strip.append(button, status);
  else strip.querySelector(".rp-strip-head")?.append(button, status);
}

/**
 * Start the builder or the table. The last button that is tapped meanwhile is then pressed again.
 * @param {Element} app
 */
async function start(app) {
  /** @type {HTMLButtonElement | undefined} */
  let tapped;
  const hold = (/** @type {Event} */ event) => {
    const button = event.target instanceof Element && event.target.closest("button");
    if (!button) return;
    event.preventDefault();
    event.stopPropagation();
    tapped = button;
  };
  app.addEventListener("click", hold);
  if (!(await load(app.getAttribute("data-script") ?? "", app.querySelector(".rp-app-status")))) return;
  app.removeEventListener("click", hold);
  tapped?.click();
}

// Every browser of an iPhone is Safari underneath.
const isSafari = /AppleWebKit/.test(navigator.userAgent) && !/Chrome\/|Android/.test(navigator.userAgent);
const isInstalled = Reflect.get(navigator, "standalone") || matchMedia("(display-mode: standalone)").matches;
const reveal = (/** @type {string} */ selector) =>
  document.querySelector(selector)?.removeAttribute("hidden");

// A page opened from a disk may not import scripts or start workers.
if (location.protocol === "file:") reveal(".rp-needs-server");
else {
  document.querySelectorAll(".rp-app").forEach(start);
  if (document.querySelector(".rp-offline")) load("offline.js");
  if (settings.engine)
    document.querySelectorAll(":is(.rp-strip, .rp-sentence)[data-example]").forEach(offerToTry);
  if (isSafari) reveal(isInstalled ? ".rp-in-safari-app" : ".rp-in-safari");
}
