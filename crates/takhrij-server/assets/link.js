// An answer's link. The paste is in the fragment, which no browser sends and so no log can keep.

import { all } from "./page.js";

/**
 * The length comes first, so that a link that was cut short is never traced as if it were whole.
 * @param {string} text
 */
function linkTo(text) {
  const fields = new URLSearchParams({ n: `${text.length}`, text });
  // Chat programs take these for marks of their own, or for the end of a sentence.
  const fragment = `${fields}`.replace(/[.*_-]/g, (mark) => `%${mark.charCodeAt(0).toString(16)}`);
  return `${location.origin}/#${fragment}`;
}

function follow() {
  const fields = new URLSearchParams(location.hash.slice(1));
  const [text, box] = [fields.get("text"), document.querySelector(".home textarea")];
  if (text === null || !(box instanceof HTMLTextAreaElement)) return;
  // Back then leads to the box, and does not trace again.
  history.replaceState(null, "", location.pathname + location.search);
  box.value = text;
  const isCut = text.length < Number(fields.get("n")) || text.endsWith("\uFFFD");
  for (const notice of all(".link-cut")) notice.hidden = !isCut;
  if (!isCut) box.form?.requestSubmit();
}

for (const button of all("[data-link]")) button.dataset.copy = linkTo(button.dataset.link ?? "");
addEventListener("hashchange", follow);
follow();
