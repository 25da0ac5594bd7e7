// @ts-check
// A reply can put another button under the pointer between the halves of a double click, or under a
// held key. So the second half is dropped, except on the same button of a `data-repeats` form.

/** A double tap is not counted as a double click, so it is told by its time and place. */
const DOUBLE_MS = 400;
const NEAR_PX = 8;

/** @type {{ event: MouseEvent, sender: Element | null } | undefined} */
let last;

/** @param {Event} event */
function senderOf({ target }) {
  return target instanceof Element ? target.closest("form[method=post] button") : null;
}

/** @param {MouseEvent} event */
function isRepeat(event) {
  // With no click before it, the first half was on the page that led here.
  if (!last) return event.detail > 1;
  if (!last.sender || (last.sender === senderOf(event) && last.sender.closest("[data-repeats]"))) return false;
  const distance = Math.hypot(event.clientX - last.event.clientX, event.clientY - last.event.clientY);
  return event.detail > 1 || (distance < NEAR_PX && event.timeStamp - last.event.timeStamp < DOUBLE_MS);
}

document.addEventListener("click", (event) => {
  // A click that a key makes has no count.
  if (event.detail === 0) return;
  if (isRepeat(event)) event.preventDefault();
  else last = { event, sender: senderOf(event) };
});

// Someone who has typed since is not double-clicking.
document.addEventListener("input", () => last && (last.sender = null));

document.addEventListener("keydown", (event) => {
  const isHeld = event.repeat && event.key === "Enter";
  if (isHeld && event.target instanceof Element && !event.target.closest("textarea, [data-repeats]")) event.preventDefault();
});
