/** The table's page. */

import { morph, on } from "./dom.js";
import { part } from "./elements.js";
import * as storage from "./storage.js";
import { Workspace } from "./workspace.js";

const ODDS_MS = 10_000;
const isWide = matchMedia("(min-width: 60em)");

/** @type {storage.State | undefined} the state that is on the page */
let shownState;
/** @type {symbol | undefined} stands for the count of the odds that is going on */
let oddsRun;
let wasPartial = false;

const workspace = new Workspace({
  module: "table",
  kind: "scene",
  extra: () => ({
    in_haste: true,
    built: storage
      .list("character")
      .filter(storage.isReadable)
      .map(({ state: { id, also, revised, copy, character } }) => ({ id, also, revised, copy, character })),
  }),
  shown({ state, told, retold, played = [], is_partial: isPartial }) {
    const isFirst = !shownState;
    if (state.id !== shownState?.id || state.revised !== shownState?.revised) closeOdds();
    shownState = state;
    notePlayed(played);
    for (const fold of document.querySelectorAll("details[data-chapter]")) showChapter(fold);
    // A new round comes first, and what is folded away follows it.
    if (wasPartial && isWide.matches) showStoryBeside();
    wasPartial = Boolean(isPartial);
    if (isPartial) workspace.do();
    if (retold) part(".rp-told").textContent = retold;
    if (told === undefined && !isFirst) return;
    if (isWide.matches) showStoryBeside();
    closeSeats();
    part(".rp-told").textContent = told ?? "";
    // The button that was pressed may have made way for another.
    if (!isFirst && document.activeElement === document.body) {
      const next = /** @type {HTMLElement | null} */ (document.querySelector(".rp-keys button, .rp-main"));
      next?.focus({ preventScroll: true });
    }
    if (!isFirst || state.begun) part(".rp-view").scrollIntoView({ block: "start" });
  },
});

/** @param {string[]} ids of those who have been in a round, and need no more advice for a new character */
function notePlayed(ids) {
  for (const item of storage.list("character").filter(storage.isReadable)) {
    const { id, also = [], played } = item.state;
    if (!played && [id, ...also].some((each) => ids.includes(each))) {
      storage.write({ ...item, state: { ...item.state, played: true } });
    }
  }
}

/** @type {WeakMap<Element, string>} the record that each earlier scene's fold has been filled from */
const chapters = new WeakMap();

/** @param {Element} fold it is filled once it is open */
async function showChapter(fold) {
  const [number, body] = [Number(fold.getAttribute("data-chapter")), part("[data-scripted]", fold)];
  const record = shownState?.records[number - 1];
  if (chapters.get(fold) === record) return;
  chapters.delete(fold);
  body.replaceChildren();
  if (!fold.hasAttribute("open")) return;
  chapters.set(fold, record);
  try {
    morph(body, await workspace.engine.call("table.story", { state: shownState, number }));
  } catch (error) {
    chapters.delete(fold);
    body.replaceChildren(/** @type {Error} */ (error).message);
  }
}

/** The fold with the strip of the scene in play. */
const story = () => document.querySelector('[data-key="panels"]')?.parentElement;

/** Unfold it, and give its last round. */
function unfoldStory() {
  story()?.setAttribute("open", "");
  return [...(story()?.querySelectorAll(".rp-tier") ?? [])].at(-1) ?? story();
}

/** A wide screen has a column for the strip, which follows the play. */
function showStoryBeside() {
  const [latest, column] = [unfoldStory(), document.querySelector(".rp-aside")];
  if (latest && column)
    column.scrollTop +=
      latest.getBoundingClientRect().top - part(".rp-tools", column).getBoundingClientRect().bottom;
}

/** @param {Element | null} [but] the one to leave as it is */
function closeSeats(but) {
  for (const seat of document.querySelectorAll(".rp-seat[open]"))
    if (seat !== but) seat.removeAttribute("open");
}

function leaveSeat() {
  const seat = document.querySelector(".rp-seat[open]");
  if (!seat) return;
  closeSeats();
  part("summary", seat).focus({ preventScroll: true });
  part(".rp-view").scrollIntoView({ block: "start" });
}

function closeOdds() {
  oddsRun = undefined;
  document.querySelector(".rp-forecast")?.replaceChildren();
}

/** Play the scene to its end many times, in slices, so that taps are answered in between. */
async function showOdds() {
  const [run, state, start] = [Symbol(), shownState, performance.now()];
  const box = part(".rp-forecast");
  oddsRun = run;
  for (let share = 0; share < 1; share = (performance.now() - start) / ODDS_MS) {
    const { html, has_failed: hasFailed } = await workspace.engine.call("odds.more", { state });
    if (oddsRun !== run) return;
    morph(box, html);
    part("progress", box, HTMLProgressElement).value = share;
    if (hasFailed) break;
  }
  part("progress", box).remove();
}

on("click", ".rp-seat > summary", (row) => {
  closeSeats(row.parentElement);
  requestAnimationFrame(
    () => row.parentElement?.hasAttribute("open") && row.scrollIntoView({ block: "start" }),
  );
});
addEventListener(
  "toggle",
  ({ target }) => target instanceof Element && target.matches("[data-chapter]") && showChapter(target),
  { capture: true },
);
on("click", "[data-close]", leaveSeat);
addEventListener("keydown", ({ key }) => key === "Escape" && leaveSeat());
on("click", "[data-story]", () => unfoldStory()?.scrollIntoView({ block: "start" }));
on("click", "[data-odds]", () =>
  showOdds().catch((error) => document.querySelector(".rp-forecast")?.replaceChildren(error.message)),
);
on("click", "[data-close-odds]", closeOdds);
