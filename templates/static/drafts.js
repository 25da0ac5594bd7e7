// @ts-check
// A draft is the fields of a form that were changed and not yet saved. It belongs to the form's
// `data-draft` name, wherever that form is on the page. Every other field shows what is saved.

/** @typedef {Record<string, Record<string, string>>} Drafts */
/** @typedef {HTMLInputElement | HTMLTextAreaElement | HTMLSelectElement} Field */

function forms() {
  return [...document.forms].filter((form) => form.dataset.draft);
}

/** @param {HTMLFormElement} form */
export function fieldsOf(form) {
  return /** @type {Field[]} */ ([...form.querySelectorAll("input, textarea, select")]);
}

/** @param {Field} field */
function savedValue(field) {
  if (!(field instanceof HTMLSelectElement)) return field.defaultValue;
  return ([...field.options].find((option) => option.defaultSelected) ?? field.options[0]).value;
}

/**
 * A `data-with-draft` field, such as the version that the typing began from, stays with the draft.
 * @returns {Drafts}
 */
export function drafts() {
  const entries = forms().map((form) => {
    const changed = fieldsOf(form).filter((field) => field.value !== savedValue(field));
    const kept = changed.length ? fieldsOf(form).filter((field) => field.hasAttribute("data-with-draft")) : [];
    return [form.dataset.draft, Object.fromEntries([...changed, ...kept].map(({ name, value }) => [name, value]))];
  });
  return Object.fromEntries(entries);
}

/** @param {Drafts} unsent */
export function restore(unsent) {
  for (const form of forms()) {
    const draft = unsent[form.dataset.draft ?? ""] ?? {};
    for (const field of fieldsOf(form)) {
      const value = draft[field.name] ?? savedValue(field);
      // Setting even the same value would move the caret.
      if (field.value === value) continue;
      field.value = value;
      if (field.name in draft) form.closest("details")?.setAttribute("open", "");
    }
  }
}
