// Conveniences only: every page can be read, and every form sent, without this file.

/**
 * @param {string} selector
 * @param {ParentNode} [within]
 * @returns {HTMLElement[]}
 */
function all(selector, within = document) {
  return [...within.querySelectorAll(selector)].filter((one) => one instanceof HTMLElement);
}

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

/**
 * Panning is the frame's own scrolling, so touch and the arrow keys work as they always do.
 * @param {HTMLElement} frame
 */
function panAndZoom(frame) {
  const picture = frame.querySelector("svg");
  if (!picture) return;
  const { width, height } = picture.viewBox.baseVal;
  const whole = Math.min(1, (frame.clientWidth - 2) / width, (innerHeight * 0.8) / height);
  let scale = 1;
  /**
   * @param {number} wanted
   * @param {{clientX: number, clientY: number}} [around] the point that stays where it is
   */
  const zoom = (wanted, around) => {
    const [edge, before] = [frame.getBoundingClientRect(), picture.getBoundingClientRect()];
    const x = around?.clientX ?? edge.left + edge.width / 2;
    const y = around?.clientY ?? edge.top + edge.height / 2;
    const factor = Math.min(3, Math.max(whole, wanted)) / scale;
    scale *= factor;
    picture.setAttribute("width", `${width * scale}`);
    picture.setAttribute("height", `${height * scale}`);
    const after = picture.getBoundingClientRect();
    frame.scrollBy(
      after.left + (x - before.left) * factor - x,
      after.top + (y - before.top) * factor - y,
    );
  };
  /** @type {Record<string, () => void>} */
  const steps = {
    in: () => zoom(scale * 1.3),
    out: () => zoom(scale / 1.3),
    fit: () => zoom(whole),
  };
  for (const button of all("[data-zoom]")) {
    button.hidden = false;
    button.addEventListener("click", () => steps[button.dataset.zoom ?? ""]?.());
  }
  frame.addEventListener("keydown", ({ key }) => {
    if (key === "+" || key === "=") steps.in?.();
    if (key === "-") steps.out?.();
  });
  frame.addEventListener("wheel", (event) => {
    if (!event.ctrlKey) return;
    event.preventDefault();
    zoom(scale * Math.exp(-Math.max(-50, Math.min(50, event.deltaY)) / 200), event);
  });

  let spread = 0;
  /** @param {TouchEvent} event */
  const pinch = (event) => {
    const [a, b] = event.touches;
    const now = a && b ? Math.hypot(a.clientX - b.clientX, a.clientY - b.clientY) : 0;
    if (a && b && spread && event.type === "touchmove") {
      if (event.cancelable) event.preventDefault();
      zoom((scale * now) / spread, {
        clientX: (a.clientX + b.clientX) / 2,
        clientY: (a.clientY + b.clientY) / 2,
      });
    }
    spread = now;
  };
  frame.addEventListener("touchstart", pinch, { passive: true });
  frame.addEventListener("touchmove", pinch, { passive: false });

  let dragged = 0;
  frame.addEventListener("pointerdown", () => {
    dragged = 0;
  });
  picture.addEventListener("pointermove", ({ pointerType, buttons, movementX, movementY }) => {
    if (pointerType !== "mouse" || buttons !== 1) return;
    dragged += Math.abs(movementX) + Math.abs(movementY);
    frame.scrollBy(-movementX, -movementY);
  });
  // A drag that ends on a name is not a click on it.
  frame.addEventListener(
    "click",
    (event) => dragged > 5 && event.detail > 0 && event.preventDefault(),
  );
  frame.addEventListener("dragstart", (event) => event.preventDefault());
  frame.classList.add("movable");

  // As much as can be read at once. The trunk starts in the corner that then shows.
  zoom(Math.max(0.75, Math.min(1, (frame.clientWidth - 2) / width)));
  frame.scrollTo(0, 0);
}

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
all("[data-copy]").forEach(copyButton);
all(".facing").forEach(tieWords);
all(".graph").forEach(panAndZoom);
document.querySelectorAll("progress").forEach(followProgress);
for (const form of all("[data-confirm]")) {
  form.addEventListener(
    "submit",
    (event) => confirm(form.dataset.confirm) || event.preventDefault(),
  );
}
for (const box of document.querySelectorAll("textarea")) {
  box.addEventListener("keydown", ({ key, ctrlKey, metaKey }) => {
    if (key === "Enter" && (ctrlKey || metaKey)) box.form?.requestSubmit();
  });
}
