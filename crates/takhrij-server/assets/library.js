// The library's page.

import { all } from "./page.js";

/** @param {HTMLProgressElement} bar */
async function followProgress(bar) {
  for (;;) {
    await new Promise((resume) => setTimeout(resume, 500));
    /** @type {{busy: boolean, text: string, share: number | null} | null} */
    const now = await fetch(`/library/progress?lang=${document.documentElement.lang}`)
      .then((response) => (response.ok ? response.json() : null))
      .catch(() => null);
    if (!now) continue;
    if (!now.busy) return location.reload();
    if (now.share === null) bar.removeAttribute("value");
    else bar.value = now.share;
    const stage = document.getElementById("stage");
    if (stage && stage.textContent !== now.text) stage.textContent = now.text;
  }
}

document.querySelectorAll("progress").forEach(followProgress);
for (const form of all("[data-confirm]")) {
  form.addEventListener(
    "submit",
    (event) => confirm(form.dataset.confirm) || event.preventDefault(),
  );
}
