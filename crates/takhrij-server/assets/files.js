// Files that are dropped anywhere on a page, or pasted into it.

import { all } from "./page.js";

/** The page's field for a document, a book or a screenshot. */
export function fileField() {
  const field = document.querySelector(":is(.drop, .screenshot) input");
  return field instanceof HTMLInputElement ? field : null;
}

/**
 * @param {Event} event
 * @param {FileList | undefined} files
 */
function take(event, files) {
  const [field, chosen] = [fileField(), new DataTransfer()];
  if (!field || !files?.length) return;
  event.preventDefault();
  for (const file of [...files].slice(0, field.multiple ? undefined : 1)) chosen.items.add(file);
  field.files = chosen.files;
  field.dispatchEvent(new Event("input", { bubbles: true }));
  field.form?.requestSubmit();
}

/** @param {boolean} isOver */
function light(isOver) {
  for (const zone of all(".drop, form.paste")) zone.classList.toggle("over", isOver);
}

addEventListener("dragleave", () => light(false));
addEventListener("dragover", (event) => {
  if (!fileField() || !event.dataTransfer?.types.includes("Files")) return;
  event.preventDefault();
  light(true);
});
addEventListener("drop", (event) => {
  light(false);
  take(event, event.dataTransfer?.files);
});
document.addEventListener("paste", (event) => {
  // Word copies a picture of the text beside the text itself.
  const isText = event.clipboardData?.getData("text/plain").trim();
  if (!isText && all("form:is(.paste, .document)").length) take(event, event.clipboardData?.files);
});

const screenshot = fileField();
if (screenshot?.closest(".screenshot")) {
  const [reading] = all(".screenshot-reading");
  screenshot.addEventListener("change", () => screenshot.form?.requestSubmit());
  screenshot.form?.addEventListener("submit", () => {
    reading.hidden = !screenshot.value;
  });
  // After Back, the picture must not be sent again in place of the text.
  addEventListener("pagehide", () => {
    screenshot.value = "";
    reading.hidden = true;
  });
}
