/** The table's page. */

import { on } from "./dom.js";
import { part } from "./elements.js";
import * as storage from "./storage.js";
import { Workspace } from "./workspace.js";

new Workspace({
  module: "table",
  kind: "scene",
  extra: () => ({
    built: storage
      .list("character")
      .filter((item) => item.version <= storage.VERSION)
      .map((item) => item.state.character),
  }),
  shown({ told }) {
    document.querySelector(".rp-dock [role=alert]")?.scrollIntoView({ block: "nearest" });
    // The button that was pressed may have made way for another.
    if (document.activeElement === document.body && told !== undefined) {
      /** @type {HTMLElement | null} */ (document.querySelector(".rp-keys button, .rp-main"))?.focus({
        preventScroll: true,
      });
    }
    if (told === undefined) return;
    part(".rp-told").textContent = told;
    const latest = [...document.querySelectorAll(".rp-view .rp-tier")].at(-1);
    (latest ?? part(".rp-view")).scrollIntoView({ block: "start" });
  },
});

function closeSeat() {
  const seat = document.querySelector(".rp-seat[open]");
  seat?.removeAttribute("open");
  return seat && part("summary", seat);
}

on("click", ".rp-main", closeSeat);
on("click", "[data-close]", () => closeSeat()?.focus());
addEventListener("keydown", ({ key }) => key === "Escape" && closeSeat()?.focus());
