/** The builder's page. */

import { on } from "./dom.js";
import { part } from "./elements.js";
import { Workspace } from "./workspace.js";

// As wide as A4 and as tall as Letter, less the margins, so that it fits on either.
const PAGE_HEIGHT_PX = (258 / 25.4) * 96;
const SMALLEST_PT = 4;

const workspace = new Workspace({
  module: "builder",
  kind: "character",
  shown({ state }) {
    const ticks = new Map(Object.entries(state.ticks ?? {}));
    for (const box of part(".rp-proof").querySelectorAll("input")) {
      if (ticks.has(box.name)) box.checked = ticks.get(box.name) === "true";
    }
    for (const card of document.querySelectorAll(".rp-proof-card > [data-sizes]")) fit(card);
  },
});

on("input", ".rp-proof input[name]", (element) => {
  const { name, checked } = /** @type {HTMLInputElement} */ (element);
  workspace.do(["box", name, checked]);
});

on("click", "[data-print]", (button) => {
  part(".rp-app").dataset.printing = button.dataset.print;
  print();
});

addEventListener("beforeprint", () => {
  part(".rp-app").dataset.printing ??= "sheet";
  fit(part(".rp-proof-sheet > [data-sizes]"));
});

addEventListener("afterprint", () => {
  delete part(".rp-app").dataset.printing;
  part(".rp-proof-sheet > [data-sizes]").style.removeProperty("font-size");
  part(".rp-proof-sheet > [data-sizes]").style.removeProperty("--left");
});

// The dock has room for one way across: to the part that is out of sight.
function showWayAcross() {
  const top = document.getElementById("sheet")?.getBoundingClientRect().top ?? innerHeight;
  part(".rp-app").classList.toggle("rp-on-sheet", top < innerHeight / 2);
}
addEventListener("scroll", showWayAcross, { passive: true });

/**
 * Shrink a sheet's type until it takes one page, or a card's until nothing is cut, then fill what is left.
 * @param {Element} piece
 */
function fit(piece) {
  if (!(piece instanceof HTMLElement)) return;
  const face = piece.querySelector(".face");
  const overflows = () =>
    face ? face.scrollHeight > face.clientHeight : piece.offsetHeight > PAGE_HEIGHT_PX;
  let size = Number.parseFloat(piece.dataset.sizes ?? "");
  do {
    piece.style.fontSize = `${size}pt`;
    size -= 0.25;
  } while (overflows() && size >= SMALLEST_PT);
  piece.style.setProperty("--left", `${Math.max(0, PAGE_HEIGHT_PX - piece.offsetHeight)}px`);
}
