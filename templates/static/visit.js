// @ts-check
// What outlasts leaving a page: its drafts, for Back, and the focus, for a search or a sort of the same page.
import { drafts, restore } from "./drafts.js";

const FOCUS = "miyagi-focus";
/** Names this entry of the history. A reload starts afresh, as it does on any page. */
const visit = history.state?.visit ?? `miyagi-visit-${crypto.randomUUID()}`;
history.replaceState({ visit }, "");

const [arrival] = /** @type {PerformanceNavigationTiming[]} */ (performance.getEntriesByType("navigation"));
if (arrival?.type === "back_forward") restore(JSON.parse(sessionStorage.getItem(visit) ?? "{}"));

const [path, id] = JSON.parse(sessionStorage.getItem(FOCUS) ?? "[]");
if (path === location.pathname) document.getElementById(id)?.focus({ preventScroll: true });

window.addEventListener("pagehide", () => {
  sessionStorage.setItem(FOCUS, JSON.stringify([location.pathname, document.activeElement?.id]));
  const unsent = Object.entries(drafts()).filter(([, draft]) => Object.keys(draft).length);
  sessionStorage.setItem(visit, JSON.stringify(Object.fromEntries(unsent)));
});
