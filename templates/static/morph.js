// @ts-check
// Brings part of the page up to date in place, so that focus, scrolling and open sections survive.

/** @param {Node} node */
function keyOf(node) {
  const key = node instanceof Element ? (node.getAttribute("data-key") ?? node.getAttribute("id") ?? "") : "";
  return `${node.nodeName} ${key}`;
}

/**
 * @param {Element} old
 * @param {Element} fresh
 */
export function morph(old, fresh) {
  if (old.isEqualNode(fresh)) return;
  for (const name of new Set([...old.getAttributeNames(), ...fresh.getAttributeNames()])) {
    const value = fresh.getAttribute(name);
    if (name === "open" || value === old.getAttribute(name)) continue;
    if (value === null) old.removeAttribute(name);
    else old.setAttribute(name, value);
  }
  morphChildren(old, fresh);
}

/**
 * @param {Element} old
 * @param {Element} fresh
 */
function morphChildren(old, fresh) {
  /** @type {Map<string, Element[]>} */
  const spare = new Map();
  for (const child of old.children) spare.set(keyOf(child), [...(spare.get(keyOf(child)) ?? []), child]);
  const wanted = [...fresh.childNodes].map((child) => {
    const match = spare.get(keyOf(child))?.shift();
    if (match && child instanceof Element) morph(match, child);
    return match ?? child;
  });
  // Moving an element takes its focus away, so what goes is removed first and what stays is not touched.
  const kept = new Set(wanted);
  for (const child of [...old.childNodes]) if (!kept.has(child)) child.remove();
  let next = old.firstChild;
  for (const child of wanted) {
    if (child === next) next = child.nextSibling;
    else old.insertBefore(child, next);
  }
}
