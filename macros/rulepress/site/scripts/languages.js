// Switching language keeps the reader's place.

// These have the same anchor in every language.
const SHARED = /^(rule|example|character|part)-|^(for-the-table|ready-to-play)$/;

/**
 * Point a link to this page's translation at the place that is being read.
 * @param {HTMLAnchorElement} link
 */
export function keepPlace(link) {
  /** @type {Map<string, string>} */
  const headings = new Map(Object.entries(JSON.parse(link.dataset.headings ?? "{}")));
  const places = [...document.querySelectorAll(".rp [id]")].filter(
    (place) => (headings.has(place.id) || SHARED.test(place.id)) && place.getClientRects().length,
  );
  const id = beingRead(places)?.id;
  link.hash = id ? (headings.get(id) ?? id) : "";
}

/**
 * The one that the address names, while it is in view; or else the last to begin in the screen's top third.
 * @param {Element[]} places
 */
function beingRead(places) {
  const named = places.find((place) => place.matches(":target"));
  const box = named?.getBoundingClientRect();
  if (box && box.bottom > 0 && box.top < innerHeight) return named;
  return scrollY
    ? places.filter((place) => place.getBoundingClientRect().top < innerHeight / 3).pop()
    : undefined;
}
