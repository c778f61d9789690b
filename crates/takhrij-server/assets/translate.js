// A translation by the user's model, shown under its button and not on a page of its own.

/** @param {string} text */
function notice(text) {
  return Object.assign(document.createElement("p"), { className: "notice", textContent: text });
}

/** @param {HTMLFormElement} form */
async function translate(form) {
  const fields = [...new FormData(form)].map(([name, value]) => [name, `${value}`]);
  const body = new URLSearchParams([...fields, ["lang", document.documentElement.lang]]);
  // Another language takes the place of the translation that offered it.
  const old = form.querySelector("select") ? form.closest(".translated") : null;
  const place = old ?? document.createElement("div");
  if (!old) form.after(place);
  place.setAttribute("class", "translated");
  place.setAttribute("tabindex", "-1");
  place.replaceChildren(notice(form.dataset.working ?? ""));
  if (place instanceof HTMLElement) place.focus({ preventScroll: true });
  form.hidden = true;

  const page = await fetch(form.action, { method: "POST", body })
    .then(async (response) => new DOMParser().parseFromString(await response.text(), "text/html"))
    .catch(() => null);
  const made = page?.querySelector(".translated");
  const refusal = page?.querySelector("main .lead")?.textContent ?? form.dataset.failed ?? "";
  const said = made?.querySelector("figcaption, .notice")?.textContent ?? refusal;
  place.replaceChildren(...(made ? made.children : [notice(refusal)]));
  document.getElementById("status")?.replaceChildren(said);
  if (made) return;
  // The button stays, to try again.
  form.hidden = false;
  if (old) place.append(form);
  else form.addEventListener("submit", () => place.remove(), { once: true });
}

document.addEventListener("submit", (event) => {
  if (!(event.target instanceof HTMLFormElement && event.target.matches(".translate"))) return;
  event.preventDefault();
  translate(event.target);
});
