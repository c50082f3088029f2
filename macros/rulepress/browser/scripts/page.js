/** What the build says about this page. `publish/browser_play.py` writes it. */

/**
 * @typedef {object} EngineFiles Paths from the root of the site.
 * @property {string} pyodide its folder
 * @property {string} stdlib
 * @property {string[]} archives the toolkit, then the game
 * @property {string} strips each strip as "Try it" opens it
 * @property {number} bytes how much there is to fetch
 * @property {number} timeLimit seconds for one example, from game.yml
 */

/**
 * @typedef {object} Page
 * @property {URL} root the root of the site
 * @property {string} game its name
 * @property {Record<string, string>} titles of each game that the site can play, by name
 * @property {string} language
 * @property {Record<string, string>} words the scripts' own phrases, in that language
 * @property {string} list the path of the list of its files, for offline use
 * @property {EngineFiles} engine
 */

const settings = JSON.parse(document.getElementById("rp-page")?.textContent ?? "");

/** @type {Page} */
export const page = { ...settings, root: new URL(settings.root, location.href) };

/**
 * One of the scripts' own phrases.
 * @param {string} key
 */
export function words(key) {
  return page.words[key] ?? key;
}

/**
 * The full address of a file of the site.
 * @param {string} path from the site's root
 */
export function address(path) {
  return new URL(path, page.root).href;
}

/**
 * A progress bar with its label.
 * @param {string} text
 */
export function progressBar(text) {
  const bar = document.createElement("progress");
  const label = Object.assign(document.createElement("label"), { className: "rp-progress" });
  label.append(text, bar);
  return { label, bar };
}
