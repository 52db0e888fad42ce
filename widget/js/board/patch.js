/** Brings live markup up to date in place. Replacing it would end transitions and drop focus. */

/**
 * @param {Element} live
 * @param {string} html What `live` should now contain.
 */
export function patchChildren(live, html) {
  mergeChildren(live, parse(html));
}

/**
 * @param {Element} live
 * @param {string} html What `live` itself should now be.
 */
export function patchElement(live, html) {
  const wanted = parse(html).firstChild;
  if (wanted) merge(live, wanted);
}

/** @param {string} html */
function parse(html) {
  const template = document.createElement("template");
  template.innerHTML = html;
  return template.content;
}

/** @param {Node} node */
function identity(node) {
  return `${node.nodeName} ${node instanceof Element ? (node.getAttribute("data-key") ?? "") : ""}`;
}

/**
 * @param {Node} live
 * @param {Node} wanted
 */
function mergeChildren(live, wanted) {
  const spare = [...live.childNodes];
  const children = [...wanted.childNodes].map((child) => {
    const index = spare.findIndex((node) => identity(node) === identity(child));
    const [kept] = index < 0 ? [] : spare.splice(index, 1);
    if (kept) merge(kept, child);
    return kept ?? child;
  });
  for (const node of spare) node.remove();
  children.forEach((child, index) => {
    const present = live.childNodes[index] ?? null;
    if (present !== child) live.insertBefore(child, present);
  });
}

/**
 * @param {Node} live
 * @param {Node} wanted
 */
function merge(live, wanted) {
  if (!(live instanceof Element && wanted instanceof Element)) {
    if (live.nodeValue !== wanted.nodeValue) live.nodeValue = wanted.nodeValue;
    return;
  }
  for (const name of live.getAttributeNames()) {
    // The keyboard's place among the squares is kept in `tabindex`.
    if (!wanted.hasAttribute(name) && name !== "tabindex") live.removeAttribute(name);
  }
  for (const { name, value } of wanted.attributes) {
    if (live.getAttribute(name) !== value) live.setAttribute(name, value);
  }
  mergeChildren(live, wanted);
}
