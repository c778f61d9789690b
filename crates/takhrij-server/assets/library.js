// The library's page.

import { keepTyped } from "./typed.js";

/** So many unanswered questions in a row mean that the server has stopped. */
const MOST_MISSES = 4;

/** @param {HTMLProgressElement} bar */
async function followProgress(bar) {
  for (let misses = 0; ; ) {
    await new Promise((resume) => setTimeout(resume, 500));
    /** @type {{busy: boolean, text: string, share: number | null} | null} */
    const now = await fetch(`/library/progress?lang=${document.documentElement.lang}`)
      .then((response) => (response.ok ? response.json() : null))
      .catch(() => null);
    misses = now ? 0 : misses + 1;
    if (now && !now.busy) {
      keepTyped();
      return location.reload();
    }
    if (now?.share === null) bar.removeAttribute("value");
    else if (now) bar.value = now.share;
    const stage = document.getElementById("stage");
    const text = misses < MOST_MISSES ? now?.text : bar.dataset.lost;
    if (stage && text && stage.textContent !== text) stage.textContent = text;
  }
}

/**
 * The server does the filtering, since it knows how the titles are spelled.
 * @param {HTMLFormElement} form
 */
function filterAsTyped(form) {
  let latest = new AbortController();
  form.addEventListener("input", async () => {
    latest.abort();
    latest = new AbortController();
    const { signal } = latest;
    await new Promise((resume) => setTimeout(resume, 150));
    const fields = [...new FormData(form)].map(([name, value]) => [name, `${value}`]);
    const query = `${new URLSearchParams(fields.filter(([, value]) => value))}`;
    const address = query ? `/library?${query}` : "/library";
    const page = await fetch(address, { signal })
      .then(async (response) => new DOMParser().parseFromString(await response.text(), "text/html"))
      .catch(() => null);
    if (signal.aborted || !page?.getElementById("shelves")) return;
    for (const id of ["shown", "shelves"]) {
      document.getElementById(id)?.replaceChildren(...(page.getElementById(id)?.childNodes ?? []));
    }
    history.replaceState(history.state, "", address);
  });
}

for (const bar of document.querySelectorAll("progress")) {
  if (bar.dataset.lost) followProgress(bar);
}
for (const form of document.querySelectorAll("form.shelf-filter")) {
  if (form instanceof HTMLFormElement) filterAsTyped(form);
}
document.addEventListener("submit", (event) => {
  const question = event.target instanceof HTMLElement && event.target.dataset.confirm;
  if (question && !confirm(question)) event.preventDefault();
});
