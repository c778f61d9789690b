// The page of documents. It is replaced in place, so that a failure or a change of language loses
// neither a chosen file nor what was typed.

import { fileField } from "./files.js";
import { all } from "./page.js";
import { cancel, send } from "./sending.js";
import { restore, typed } from "./typed.js";

/** @param {string} html */
const parse = (html) => new DOMParser().parseFromString(html, "text/html");

/** @param {Document} page */
function show(page) {
  const { lang, dir } = page.documentElement;
  Object.assign(document.documentElement, { lang, dir });
  document.title = page.title;
  document.body.replaceWith(page.body);
}

/** Where the form has both a file and a text, each has its own button. */
function offerButtons() {
  const [form] = all("form.document");
  const hasFile = fileField()?.value || form.querySelector("[name=kept]");
  const hasBoth = Boolean(hasFile && form.querySelector("textarea")?.value.trim());
  for (const button of all("button", form)) button.hidden = button.matches(".primary") === hasBoth;
  for (const name of all(".in-hand", form)) name.hidden = Boolean(fileField()?.value);
}

/** Has the tab's history keep the page with what was typed, for Back and for a reload. */
function remember() {
  try {
    history.replaceState({ html: document.documentElement.outerHTML, typed: typed() }, "");
  } catch {
    // It is too long for the history, so Back gives the empty form.
  }
}

function recall() {
  cancel();
  show(parse(history.state.html));
  all(".working")[0].hidden = true;
  restore(history.state.typed);
  offerButtons();
}

/**
 * @param {HTMLElement} form
 * @param {string | null | undefined} text
 */
function warn(form, text) {
  const notice = Object.assign(document.createElement("p"), { textContent: text, tabIndex: -1 });
  Object.assign(notice, { className: "notice", role: "alert" });
  if (form.matches(".language")) all("main")[0].prepend(notice);
  else form.before(notice);
  notice.focus();
}

/**
 * @param {Blob} file
 * @param {string} name
 */
function save(file, name) {
  const href = URL.createObjectURL(file);
  Object.assign(document.createElement("a"), { href, download: name }).click();
  setTimeout(() => URL.revokeObjectURL(href), 60_000);
}

/**
 * @param {HTMLFormElement} form
 * @param {FormData} fields
 */
async function submit(form, fields) {
  const [panel] = all(".working");
  for (const notice of all("main [role=alert]")) notice.remove();
  const size = fields.getAll("file").reduce((sum, file) => sum + new Blob([file]).size, 0);
  if (size > Number(panel.dataset.largest)) return warn(form, all(".too-large")[0].textContent);

  const reply = await send(panel, fields);
  if (reply === "replaced") return;
  if (typeof reply === "string") return warn(form, panel.dataset[reply]);
  const name = reply.getResponseHeader("content-disposition")?.split("UTF-8''")[1];
  if (name) return save(reply.response, decodeURIComponent(name));
  const page = parse(await reply.response.text());
  // A document that cannot be read comes back in its form. Any other failure changes nothing.
  const isAnswer = reply.status === 200 || (reply.status === 400 && !fields.has("format"));
  if (!isAnswer || !page.querySelector("form.document")) {
    const cause = page.querySelector("main [role=alert]") ?? page.querySelector("main .lead");
    return warn(form, cause?.textContent ?? panel.dataset.lost);
  }
  if (form.matches(".language")) return translate(page);
  remember();
  // At its own address, or the menu's link would bring this page again and not an empty form.
  history.pushState(null, "", "/audit?checked");
  show(page);
  remember();
  scrollTo(0, 0);
  Object.assign(all("main [role=alert]")[0] ?? all("h1")[0], { tabIndex: -1 }).focus();
}

/** @param {Document} page The same page in another language. */
function translate(page) {
  const [fields, files] = [typed(), fileField()?.files];
  show(page);
  restore(fields);
  if (files?.length) Object.assign(fileField() ?? {}, { files });
  offerButtons();
  remember();
}

/** @param {SubmitEvent} event */
function onSubmit(event) {
  const form = event.target;
  if (!(form instanceof HTMLFormElement && form.matches("[action='/audit'], .language"))) return;
  event.preventDefault();
  const fields = new FormData(form, event.submitter);
  if (fields.get("check") === "text") fields.delete("file");
  submit(form, fields);
}

/** @param {MouseEvent} event */
async function onClick(event) {
  const control = event.target instanceof Element ? event.target : null;
  if (control?.matches(".working button")) cancel();
  if (!(control instanceof HTMLAnchorElement && control.matches(".language"))) return;
  if (!fileField()?.value) return;
  event.preventDefault();
  cancel();
  const reply = await fetch(control.href).catch(() => null);
  if (reply?.ok) translate(parse(await reply.text()));
  else warn(control, all(".working")[0].dataset.lost);
}

/** @param {Event} event */
function onInput({ target }) {
  // The last table's column says nothing of a new file.
  const column = document.querySelector("form.document:has([name=kept]) input[name=column]");
  const isOld = column instanceof HTMLInputElement && column.value === column.defaultValue;
  if (isOld && target === fileField()) column.value = "";
  offerButtons();
}

if (document.querySelector("form.document")) {
  if (history.state) recall();
  // A link within the page makes an entry that has no page yet.
  addEventListener("popstate", () => (history.state ? recall() : remember()));
  // Before the handlers of other pages, which then see that the event is taken.
  document.addEventListener("submit", onSubmit, { capture: true });
  document.addEventListener("click", onClick, { capture: true });
  document.addEventListener("input", onInput);
}
