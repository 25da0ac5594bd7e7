// @ts-check
// Sends forms without a reload, and shows progress that was made elsewhere. Every page works without it.
import { drafts, fieldsOf, restore } from "./drafts.js";
import { holdFocus } from "./focus.js";
import { morph } from "./morph.js";
import "./repeats.js";
import "./visit.js";
import "./words.js";

const PULSE_MS = 2000;
const MESSAGE_MS = 6000;

let root = document.body.dataset.root ?? "";
let stamp = document.body.dataset.stamp;
let sending = Promise.resolve();
/** Counts what has been sent, so that a page fetched before a change is not shown after it. */
let changes = 0;
let messageTimer = 0;

/** @param {Response} response */
async function pageOf(response) {
  return new DOMParser().parseFromString(await response.text(), "text/html");
}

/**
 * @param {string} text
 * @param {boolean} failed
 */
function say(text, failed) {
  const message = Object.assign(document.createElement("p"), { textContent: text, className: failed ? "failed" : "" });
  document.getElementById("said")?.replaceChildren(...(text ? [message] : []));
  clearTimeout(messageTimer);
  if (!failed) messageTimer = window.setTimeout(() => message.remove(), MESSAGE_MS + 40 * text.length);
}

/**
 * Shows what a change did, and gives the address without it so that a reload does not say it again.
 * @param {Document} page
 * @param {string} address
 */
function announce(page, address) {
  const said = page.getElementById("said")?.textContent?.trim() ?? "";
  const url = new URL(address);
  if (said) url.searchParams.delete("done");
  say(said, false);
  return url;
}

/**
 * @param {Document} page
 * @param {import("./drafts.js").Drafts} unsent
 */
function show(page, unsent) {
  const refocus = holdFocus();
  const hasNotices = page.getElementById("notices")?.children.length;
  for (const id of ["nav", "page", ...(hasNotices ? ["notices"] : [])]) {
    const [old, fresh] = [document.getElementById(id), page.getElementById(id)];
    if (old && fresh) morph(old, fresh);
  }
  restore(unsent);
  refocus(page.querySelector("#said [data-about]")?.getAttribute("data-about"));
  document.documentElement.dataset.theme = page.documentElement.dataset.theme;
  document.title = page.title;
  stamp = page.body.dataset.stamp;
}

/** @param {boolean} reachable */
function connected(reachable) {
  document.getElementById("offline")?.toggleAttribute("hidden", reachable);
}

/** After a restart, another tab holds the new root. Moving to it without a reload keeps what was typed. */
function followRestart() {
  const latest = localStorage.getItem("miyagi-root") ?? root;
  history.replaceState(history.state, "", location.href.replace(root, latest));
  [root, stamp] = [latest, undefined];
}

async function pulse() {
  const before = changes;
  const response = await fetch(`${root}/pulse`);
  connected(response.ok);
  if (response.status === 401) followRestart();
  if (!response.ok || (await response.text()) === stamp) return;
  const page = await pageOf(await fetch(location.href));
  if (before === changes && page.body.dataset.stamp) show(page, drafts());
}

async function watch() {
  await sending;
  if (!document.hidden) await pulse().catch(() => connected(false));
  setTimeout(watch, PULSE_MS);
}

/**
 * @param {HTMLFormElement} form
 * @param {string} address
 * @param {FormData} fields
 */
async function send(form, address, fields) {
  const pairs = [...fields].map(([name, value]) => [name, String(value)]);
  const body = form.enctype === "multipart/form-data" ? fields : new URLSearchParams(pairs);
  const response = await fetch(address, { method: "POST", body });
  const page = await pageOf(response);
  // What was typed stays in the form, to be corrected.
  if (!response.ok) return say(page.getElementById("fault")?.textContent ?? response.statusText, true);
  // Only what has been typed since the form was sent is still a draft.
  const since = fieldsOf(form).filter(({ name, value, type }) => type !== "hidden" && value !== fields.get(name));
  const unsent = { ...drafts(), [form.dataset.draft ?? ""]: Object.fromEntries(since.map(({ name, value }) => [name, value])) };
  if (new URL(response.url).pathname !== location.pathname) return location.assign(response.url);
  if (!form.dataset.draft) form.reset();
  history.replaceState(history.state, "", announce(page, response.url));
  show(page, unsent);
}

/** @param {unknown} error */
function failed(error) {
  const isOffline = error instanceof TypeError;
  connected(!isOffline);
  say(isOffline ? (document.getElementById("said")?.dataset.unsent ?? "") : String(error), true);
}

/** Forms that wait for their reply. */
const waiting = new WeakSet();

document.addEventListener("submit", (event) => {
  const form = event.target;
  if (!(form instanceof HTMLFormElement) || form.method !== "post") return;
  event.preventDefault();
  if (waiting.has(form) && !form.hasAttribute("data-repeats")) return;
  waiting.add(form);
  // Both are read now, because an earlier reply may change the form before its turn comes.
  const [address, fields] = [form.action, new FormData(form, event.submitter)];
  changes += 1;
  sending = sending.then(() => send(form, address, fields)).catch(failed).finally(() => waiting.delete(form));
});

document.addEventListener("input", ({ target }) => {
  if (target instanceof HTMLInputElement && target.files) {
    const isOver = (target.files[0]?.size ?? 0) > Number(target.dataset.limit);
    target.setCustomValidity(isOver ? (target.dataset.over ?? "") : "");
  }
});

// A letter works only inside the form that offers it, so it never fights with typing or a screen reader.
document.addEventListener("keydown", (event) => {
  const { target, key } = event;
  if (!(target instanceof Element) || event.ctrlKey || event.metaKey || event.altKey || event.isComposing) return;
  const form = target.closest("form");
  if (key === "Enter" && !event.shiftKey && target.matches("[data-enter-sends]")) {
    event.preventDefault();
    form?.requestSubmit();
  }
  const pressed = form?.querySelector(`[data-press="${CSS.escape(key.toLowerCase())}"]`);
  if (pressed instanceof HTMLElement && !event.repeat) {
    pressed.focus();
    pressed.click();
  }
});

if (root) localStorage.setItem("miyagi-root", root);
history.replaceState(history.state, "", announce(document, location.href));
setTimeout(watch, PULSE_MS);
