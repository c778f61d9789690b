// The page of an answer.

import { all } from "./page.js";

/**
 * Lights up a word's counterparts. Each side is one tab stop, and the arrows move within it.
 * @param {HTMLElement} facing
 */
function tieWords(facing) {
  /** @param {Event} event */
  const light = ({ target }) => {
    const numbers = target instanceof HTMLElement ? target.dataset.w?.split(" ") : undefined;
    for (const word of all(".lit", facing)) word.classList.remove("lit");
    for (const number of numbers ?? []) {
      for (const word of all(`[data-w~="${number}"]`, facing)) word.classList.add("lit");
    }
  };
  for (const type of ["pointerover", "click", "focusin"]) facing.addEventListener(type, light);
  for (const side of [".ours", ".theirs"]) {
    const words = all(`${side} [data-w]`, facing);
    words.forEach((word, at) => {
      word.tabIndex = at === 0 ? 0 : -1;
      word.addEventListener("keydown", (event) => {
        const forward = getComputedStyle(word).direction === "rtl" ? -1 : 1;
        const step = { ArrowRight: forward, ArrowLeft: -forward }[event.key];
        const next = step && !event.altKey && words[at + step];
        if (!next) return;
        event.preventDefault();
        [word.tabIndex, next.tabIndex] = [-1, 0];
        next.focus();
      });
    });
  }
  for (const hint of all(".tie-hint", facing)) hint.hidden = false;
}

all(".facing").forEach(tieWords);
