/** Small helpers for the builder's and the table's HTML, which Python writes. */

/**
 * Run `handler` for each event that comes from inside an element matching `selector`.
 * @param {string} type
 * @param {string} selector
 * @param {(element: HTMLElement, event: Event) => void} handler
 */
export function on(type, selector, handler) {
  document.addEventListener(type, (event) => {
    const element = event.target instanceof Element && event.target.closest(selector);
    if (element instanceof HTMLElement) handler(element, event);
  });
}

/**
 * Give `element` new content by changing only what differs, so that focus, scrolling and open folds stay.
 * @param {HTMLElement} element
 * @param {string} html
 */
export function morph(element, html) {
  const template = document.createElement("template");
  template.innerHTML = html;
  const focused = /** @type {HTMLInputElement | null} */ (element.querySelector("[data-on-change]:focus"));
  const halfTyped = focused?.value !== focused?.defaultValue ? focused : null;
  morphChildren(element, template.content);
  // What was typed or ticked is not in the markup, and may have been refused.
  for (const box of element.querySelectorAll("input")) box.checked = box.defaultChecked;
  for (const each of element.querySelectorAll("[type=text], textarea")) {
    const field = /** @type {HTMLInputElement} */ (each);
    if (field !== halfTyped && field.value !== field.defaultValue) field.value = field.defaultValue;
  }
  for (const option of element.querySelectorAll("option")) option.selected = option.defaultSelected;
}

/**
 * @param {Node} parent
 * @param {Node} wanted
 */
function morphChildren(parent, wanted) {
  let next = parent.firstChild;
  for (const child of [...wanted.childNodes]) {
    let match = next;
    // Only an element with a key is worth looking ahead for.
    while (match && keyOf(child) && !isSame(match, child)) match = match.nextSibling;
    if (!match || !isSame(match, child)) {
      parent.insertBefore(child, next);
      continue;
    }
    while (next && next !== match) next = removed(next);
    next = match.nextSibling;
    if (!match.isEqualNode(child)) morphNode(match, child);
  }
  while (next) next = removed(next);
}

/**
 * @param {Node} node
 * @param {Node} wanted
 */
function morphNode(node, wanted) {
  if (!(node instanceof Element && wanted instanceof Element)) {
    node.nodeValue = wanted.nodeValue;
    return;
  }
  for (const name of node.getAttributeNames()) {
    if (name !== "open" && !wanted.hasAttribute(name)) node.removeAttribute(name);
  }
  for (const { name, value } of wanted.attributes) {
    if (node.getAttribute(name) !== value) node.setAttribute(name, value);
  }
  // What a script has put in an element is the script's to remove.
  if (!wanted.hasAttribute("data-scripted")) morphChildren(node, wanted);
}

/** @param {Node} node */
const keyOf = (node) => (node instanceof Element ? node.getAttribute("data-key") : null);

/**
 * @param {Node} one
 * @param {Node} other
 */
const isSame = (one, other) => one.nodeName === other.nodeName && keyOf(one) === keyOf(other);

/** @param {ChildNode} node */
function removed(node) {
  const next = node.nextSibling;
  node.remove();
  return next;
}

/**
 * Put the cursor in the first field that edits this part of the state.
 * @param {HTMLElement} view
 * @param {unknown[]} route
 */
export function focusField(view, route) {
  const field = [...view.querySelectorAll(":is(input, textarea, select)[data-do]")].find((each) => {
    const [, own] = JSON.parse(each.getAttribute("data-do") ?? "");
    return route.every((step, depth) => own?.[depth] === step);
  });
  if (field instanceof HTMLElement) field.focus();
}

/**
 * Hand the reader a file.
 * @param {string} name
 * @param {string} text
 */
export function download(name, text) {
  const href = URL.createObjectURL(new Blob([text], { type: "application/octet-stream" }));
  Object.assign(document.createElement("a"), { href, download: name }).click();
  setTimeout(() => URL.revokeObjectURL(href), 60_000);
}
