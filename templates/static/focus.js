// @ts-check
// Keeps the keyboard's place when a change takes away the element that had focus.

/** Never a button, where a second Enter would act on a neighbour. */
const HARMLESS = "main :is(summary, a[href], input:not([type=hidden]), textarea, select)";

/**
 * Notes the focus, and gives the function to call once the page has changed. That takes the
 * `data-key` of what the change was about, which may have moved or have a new name.
 */
export function holdFocus() {
  const focused = document.activeElement ?? document.body;
  const ownKey = focused.closest("[data-key]")?.getAttribute("data-key");
  const all = [...document.querySelectorAll(HARMLESS)];
  const follows = all.filter((other) => focused.compareDocumentPosition(other) & Node.DOCUMENT_POSITION_FOLLOWING);
  const neighbours = [...follows, ...all.reverse()];
  return (/** @type {string | null | undefined} */ about) => {
    if (focused.isConnected) return;
    const key = about ?? ownKey;
    const subject = key ? document.querySelector(`[data-key="${CSS.escape(key)}"] summary`) : null;
    const neighbour = neighbours.find((other) => other.isConnected && other.checkVisibility());
    focusOn(document.querySelector("[autofocus]") ?? subject ?? neighbour ?? document.getElementById("main"));
  };
}

/** @param {Element | null} element */
function focusOn(element) {
  if (element instanceof HTMLElement) element.focus({ preventScroll: element.id === "main" });
}
