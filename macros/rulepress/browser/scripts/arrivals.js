/** A character or an adventure that comes from outside, and may be another version of one that is kept. */

import { part } from "./elements.js";
import * as storage from "./storage.js";

/** @import { Engine } from "./engine.js" */

/**
 * Keep it, unless it is here already. If it has a rival, the player says what to do.
 * @param {Engine} engine
 * @param {string} kind
 * @param {storage.State} state
 * @returns {Promise<{ item: storage.Item, isStored: boolean, outcome: "received" | "replaced" | "unchanged" }>}
 */
export async function welcome(engine, kind, state) {
  const kept = storage.list(kind).filter(storage.isReadable);
  const met = await engine.call("arrivals.meet", { kind, state, kept });
  const answer = met.question ? await ask(met.question) : "";
  const own = met.same ?? (["replace", "both"].includes(answer) ? undefined : met.rival);
  const found = kept.find((item) => item.id === own);
  if (found) return { item: found, isStored: true, outcome: "unchanged" };
  const [id, { title, state: contents }] =
    answer === "replace" ? [met.rival, met.replaced] : [storage.newId(), met.new];
  const item = storage.newItem(id, kind, title, contents);
  return { item, isStored: storage.write(item), outcome: answer === "replace" ? "replaced" : "received" };
}

/**
 * Welcome what an import has left waiting for this game.
 * @param {Engine} engine
 */
export async function welcomeWaiting(engine) {
  for (const { id, kind, state } of storage.waiting()) {
    if ((await welcome(engine, kind, state)).isStored) storage.erase(id);
  }
}

/**
 * @param {string} html
 * @returns {Promise<string>} the value of the button that was pressed, if any
 */
function ask(html) {
  const dialog = part(".rp-rival", document, HTMLDialogElement);
  dialog.innerHTML = html;
  dialog.returnValue = "";
  dialog.showModal();
  return new Promise((resolve) => {
    dialog.onclose = () => resolve(dialog.returnValue);
  });
}
