// The copy buttons.

import { all } from "./page.js";

/**
 * The clipboard API is missing where the app is shared over plain HTTP.
 * @param {string} text
 * @returns {Promise<boolean>}
 */
async function copy(text) {
  try {
    await navigator.clipboard.writeText(text);
    return true;
  } catch {
    /** @param {ClipboardEvent} event */
    const fill = (event) => {
      event.clipboardData?.setData("text/plain", text);
      event.preventDefault();
    };
    document.addEventListener("copy", fill, { once: true });
    return document.execCommand("copy");
  }
}

/** @param {HTMLElement} button */
function copyButton(button) {
  const label = button.textContent;
  button.hidden = false;
  button.addEventListener("click", async () => {
    const { copied, notCopied } = document.body.dataset;
    const outcome = ((await copy(button.dataset.copy ?? "")) ? copied : notCopied) ?? "";
    button.style.minWidth = `${button.offsetWidth}px`;
    const status = document.getElementById("status");
    button.textContent = outcome;
    status?.replaceChildren(outcome);
    setTimeout(() => {
      button.textContent = label;
      status?.replaceChildren();
    }, 1800);
  });
}

all("[data-copy]").forEach(copyButton);
