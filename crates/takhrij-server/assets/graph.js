// The graph of chains.

import { all } from "./page.js";

/** The scale at which a phone opens the graph. Its smallest letters are then 11 pixels high. */
const LEGIBLE = 0.92;
/** A frame of fewer pixels than this is a phone's. */
const NARROW = 640;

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
  const legible = Math.max(
    frame.clientWidth < NARROW ? LEGIBLE : 0.75,
    Math.min(1, (frame.clientWidth - 2) / width),
  );
  zoom(legible);
  frame.scrollTo(0, 0);

  const own = frame.querySelector("#this-report");
  /** @param {Element} node */
  const showNode = (node) => {
    zoom(Math.max(scale, legible));
    const [edge, box] = [frame.getBoundingClientRect(), node.getBoundingClientRect()];
    // Near the top, which is all that a phone's first screen has of the frame.
    const above = Math.min(edge.height / 2, Math.max(90, (innerHeight - edge.top) / 2));
    frame.scrollBy(
      box.left + box.width / 2 - edge.left - edge.width / 2,
      box.top + box.height / 2 - edge.top - above,
    );
  };
  // A phone has room for a few boxes, so they should be the reader's own.
  const first = own ?? frame.querySelector("rect.common") ?? frame.querySelector("rect");
  if (first && frame.clientWidth < NARROW) showNode(first);
  document.querySelector('a[href="#this-report"]')?.addEventListener("click", (event) => {
    event.preventDefault();
    if (own) showNode(own);
    own?.scrollIntoView({ block: "nearest", inline: "nearest" });
    own?.closest("a")?.focus({ preventScroll: true });
  });
}

all(".graph").forEach(panAndZoom);
