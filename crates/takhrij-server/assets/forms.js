// Sending a box from the keyboard.

import { all } from "./page.js";

document.addEventListener("keydown", ({ target, key, ctrlKey, metaKey }) => {
  const form = target instanceof HTMLTextAreaElement ? target.form : null;
  if (!form || key !== "Enter" || !(ctrlKey || metaKey)) return;
  // Where the form has a file too, it is the box that is meant.
  form.requestSubmit(all("button[value=text]:not([hidden])", form)[0]);
});
