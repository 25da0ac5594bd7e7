// @ts-check
// Lights a word of an explained line together with its row, and repeats its meaning under the line.

/** @param {Event} event */
function connect({ target }) {
  const part = target instanceof Element && target.closest("[data-part]")?.getAttribute("data-part");
  const row = part && document.getElementById(`part-${part}`);
  if (!row || row.classList.contains("lit")) return;
  for (const lit of document.querySelectorAll(".lit")) lit.classList.remove("lit");
  for (const each of [row, ...document.querySelectorAll(`[data-in~="${part}"]`)]) each.classList.add("lit");
  const words = [...row.querySelectorAll("dt code, .means")].flatMap((node) => [node.cloneNode(true), " "]);
  document.getElementById("meaning")?.replaceChildren(...words);
}

document.addEventListener("pointermove", connect);
document.addEventListener("focusin", connect);
