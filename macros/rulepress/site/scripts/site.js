// What every page does: search, the menu's keys, the language switch and links to copy.
import { part } from "./elements.js";
import { keepPlace } from "./languages.js";
import { offerRoll } from "./roll.js";
import { offerSearch } from "./search.js";

const TOAST_MILLISECONDS = 2000;

const toast = part(".rp-toast");

/** Material's menu is a checkbox, whose label no keyboard can reach. */
function giveMenuKeys() {
  const drawer = document.getElementById("__drawer");
  const button = document.querySelector('.md-header__button[for="__drawer"]');
  if (!(drawer instanceof HTMLInputElement && button instanceof HTMLElement)) return;
  Object.assign(button, {
    tabIndex: 0,
    role: "button",
    ariaLabel: toast.dataset.menu,
    ariaExpanded: "false",
  });
  drawer.addEventListener("change", () => {
    button.ariaExpanded = String(drawer.checked);
  });
  addEventListener("keydown", ({ key }) => {
    if (key !== "Escape" || !drawer.checked) return;
    drawer.click();
    button.focus();
  });
}

/** The link is followed too, so where a page may not copy, the address bar has it. @param {HTMLAnchorElement} link */
async function copy(link) {
  await navigator.clipboard.writeText(link.href);
  toast.textContent = toast.dataset.copied ?? "";
  setTimeout(() => toast.replaceChildren(), TOAST_MILLISECONDS);
}

/** A phone draws no scroll bar, so a table that goes on past the edge says so. @param {Element} box */
function showOverflow(box) {
  const update = () =>
    box.classList.toggle("rp-goes-on", box.scrollWidth - box.clientWidth - Math.abs(box.scrollLeft) > 2);
  box.addEventListener("scroll", update, { passive: true });
  new ResizeObserver(update).observe(box);
  document.fonts.ready.then(update);
}

giveMenuKeys();
document.querySelectorAll(".rp-scroll").forEach(showOverflow);
for (const link of document.querySelectorAll("a")) {
  if (link.matches(".rp-language")) link.addEventListener("click", () => keepPlace(link));
  if (link.matches(".rp-copy")) link.addEventListener("click", () => copy(link).catch(() => {}));
}
for (const table of document.querySelectorAll("table")) {
  if (table.dataset.rolls) offerRoll(table);
}
for (const dialog of document.querySelectorAll("dialog")) {
  if (dialog.matches(".rp-search")) offerSearch(dialog);
}
