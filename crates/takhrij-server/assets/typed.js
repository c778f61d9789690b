// Keeping what was typed, but not sent, while the page is loaded again in another language.

const KEY = "takhrij-typed";

/** @typedef {HTMLInputElement | HTMLTextAreaElement | HTMLSelectElement} Field */

/**
 * The page's fields, each under a name that is the same in every language.
 * @returns {Map<string, Field>}
 */
function fields() {
  const found = new Map();
  const kinds = "input:not([type=hidden], [type=file]), textarea, select";
  for (const field of /** @type {NodeListOf<Field>} */ (document.querySelectorAll(kinds))) {
    let name = `${field.form?.getAttribute("action")?.split("?")[0]} ${field.name}`;
    while (found.has(name)) name += "+";
    found.set(name, field);
  }
  return found;
}

/**
 * What a field holds: its text, or whether it is ticked.
 * @param {Field} field
 */
function state(field) {
  const isBox = field instanceof HTMLInputElement && ["checkbox", "radio"].includes(field.type);
  return isBox ? field.checked : field.value;
}

/** @returns {[string, string | boolean][]} */
export function typed() {
  return [...fields()].map(([name, field]) => [name, state(field)]);
}

/** The tab keeps it only until its next page. */
export function keepTyped() {
  try {
    sessionStorage.setItem(KEY, JSON.stringify(typed()));
    return true;
  } catch {
    // The browser's storage is switched off, or the text is too long for it.
    return false;
  }
}

/** @returns {[string, string | boolean][]} */
function takeKept() {
  try {
    const kept = sessionStorage.getItem(KEY);
    sessionStorage.removeItem(KEY);
    return JSON.parse(kept ?? "[]");
  } catch {
    return [];
  }
}

/** @param {[string, string | boolean][]} states */
export function restore(states) {
  const all = fields();
  for (const [name, kept] of states) {
    const field = all.get(name);
    if (!field || kept === state(field)) continue;
    Object.assign(field, typeof kept === "boolean" ? { checked: kept } : { value: kept });
    for (let box = field.closest("details"); box; ) {
      box.open = true;
      box = box.parentElement?.closest("details") ?? null;
    }
  }
}

/** @param {Event} event */
function switchLanguage(event) {
  const control = event.target;
  const kind = event.type === "submit" ? "form.language" : "a.language";
  if (event.defaultPrevented || !(control instanceof Element && control.matches(kind))) return;
  const isTyped = [...document.querySelectorAll("textarea")].some(
    (box) => box.value !== box.defaultValue,
  );
  if (!keepTyped() && isTyped && !confirm(document.body.dataset.typedLost)) event.preventDefault();
  // The server never sees the fragment, nor a query that a script has set.
  const address = new URL(location.href);
  if (control instanceof HTMLFormElement) control.action = address.href;
  if (control instanceof HTMLAnchorElement) {
    address.pathname = control.pathname;
    address.searchParams.set("lang", control.hreflang);
    control.href = address.href;
  }
}

restore(takeKept());
for (const type of ["submit", "click"]) document.addEventListener(type, switchLanguage);
