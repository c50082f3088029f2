/** Nothing moves or appears under a finger that is still tapping. */

export const DOUBLE_TAP_MS = 400;
// How long an eye needs to see that the page has changed.
const GLANCE_MS = 250;
const FOLDED_AWAY = "details:not([open]) > :not(summary), details:not([open]) > :not(summary) *";

/** @type {{ x: number, y: number, meaning: unknown } | undefined} */
let lastTap;
/** @type {Element | undefined} the control that was last tapped or typed in */
let inUse;
let quietAt = 0;

/** @param {EventTarget | null} target */
function controlAt(target) {
  const found = target instanceof Element ? target.closest("button, input, summary, a, label") : null;
  return (found instanceof HTMLLabelElement ? found.control : found) ?? undefined;
}

/**
 * What a tap there would do. A control that is drawn again with the same action is the same one.
 * @param {EventTarget | null} target
 */
function meaningAt(target) {
  const control = controlAt(target);
  const data = control instanceof HTMLElement ? Object.entries(control.dataset) : [];
  return data.length ? JSON.stringify(data.sort()) : control;
}

addEventListener(
  "click",
  (event) => {
    if (!event.detail) return; // from a key
    const meaning = meaningAt(event.target);
    const isStillTapping = performance.now() < quietAt;
    quietAt = performance.now() + DOUBLE_TAP_MS;
    if (lastTap && isStillTapping && meaning !== lastTap.meaning) {
      // What was not there for the last tap has taken its place.
      if (meaning === meaningAt(document.elementFromPoint(lastTap.x, lastTap.y))) {
        event.preventDefault();
        event.stopPropagation();
        return;
      }
    }
    lastTap = { x: event.clientX, y: event.clientY, meaning };
    inUse = controlAt(event.target);
  },
  { capture: true },
);
addEventListener("input", ({ target }) => {
  inUse = target instanceof Element ? target : undefined;
});

/**
 * Change the page, and scroll it so that the control in use stays where it is.
 * @param {() => void} change
 * @param {boolean} isAnswer whether it answers a tap, which may then be followed by another
 */
export function steadily(change, isAnswer) {
  // What is in a closed fold still has a place, though it is not on show.
  const isShown = () => inUse?.getClientRects().length && !inUse.matches(FOLDED_AWAY);
  const top = () => (inUse && isShown() ? inUse.getBoundingClientRect().top : Number.NaN);
  const before = top();
  change();
  const shift = top() - before;
  if (shift && before > 0 && before < innerHeight && !inUse?.closest(".rp-dock")) {
    scrollBy({ top: shift, behavior: "instant" });
  }
  if (isAnswer && lastTap) quietAt = Math.max(quietAt, performance.now() + GLANCE_MS);
}

/** Over once a tap can no longer be taken for part of the last. */
export async function quiet() {
  while (performance.now() < quietAt) {
    await new Promise((resolve) => setTimeout(resolve, quietAt - performance.now()));
  }
}
