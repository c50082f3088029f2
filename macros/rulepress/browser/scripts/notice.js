/** The message at the top of the builder and the table, which also hands over a link to share. */

import { on } from "./dom.js";
import { element, part } from "./elements.js";

const LONGEST_LINK = 2000; // that a message on Discord can hold

/** @type {Record<string, string>} */
const words = JSON.parse(part(".rp-app").dataset.words ?? "");
const notice = part(".rp-app-notice");

on("click", ".rp-app-notice > button", () => tell());

/** @param {(Node | string)[]} message none, to clear the last one */
export function tell(...message) {
  notice.hidden = !message.length;
  part("div", notice).replaceChildren(...message);
}

/**
 * Show one of the page's own messages.
 * @param {string} key
 * @param {string} [title] of what it is about
 */
export function say(key, title) {
  tell(...(title ? [element("b", {}, title), " "] : []), words[key] ?? key);
}

/**
 * Add a button to the message that is shown.
 * @param {string} key
 * @param {() => void} onclick
 */
export function offer(key, onclick) {
  const button = element("button", { type: "button", className: "rp-button", onclick }, words[key] ?? key);
  part("div", notice).append(" ", button);
}

/** @param {string} url */
export async function share(url) {
  const { link = "", "link-copied": copied = "", "link-too-long": tooLong = "" } = words;
  const shown = Object.assign(document.createElement("input"), {
    value: url,
    readOnly: true,
    ariaLabel: link,
  });
  if (url.length > LONGEST_LINK) return tell(tooLong, part(".rp-view [data-save]").cloneNode(true), shown);
  try {
    if (navigator.share) return void navigator.share({ url }).catch(() => tell(link, shown));
    await navigator.clipboard.writeText(url);
    tell(copied, shown);
  } catch {
    tell(link, shown);
  }
  shown.select();
}
