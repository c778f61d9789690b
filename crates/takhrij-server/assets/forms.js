// Boxes and files.

import { all } from "./page.js";

/**
 * Without this, only the field itself takes a dropped file.
 * @param {HTMLElement} zone
 */
function takeDrops(zone) {
  const field = zone.querySelector("input");
  addEventListener("dragleave", () => zone.classList.remove("over"));
  addEventListener("dragover", (event) => {
    if (!event.dataTransfer?.types.includes("Files")) return;
    event.preventDefault();
    zone.classList.add("over");
  });
  addEventListener("drop", (event) => {
    zone.classList.remove("over");
    const [file, chosen] = [event.dataTransfer?.files[0], new DataTransfer()];
    if (!file || !field?.form) return;
    event.preventDefault();
    chosen.items.add(file);
    field.files = chosen.files;
    field.form.requestSubmit();
  });
}

all(".drop").forEach(takeDrops);
for (const box of document.querySelectorAll("textarea")) {
  box.addEventListener("keydown", ({ key, ctrlKey, metaKey }) => {
    if (key === "Enter" && (ctrlKey || metaKey)) box.form?.requestSubmit();
  });
}
