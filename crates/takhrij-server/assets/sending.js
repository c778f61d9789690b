// Sending a document while its page stays, with a bar for the progress and a button to cancel.

import { all } from "./page.js";

/** @type {XMLHttpRequest | null} */
let underWay = null;

/** The server stops its work when the request is broken off. */
export function cancel() {
  underWay?.abort();
}

/**
 * @param {HTMLElement} panel
 * @param {string} text
 * @param {number | null} share
 */
function tell(panel, text, share) {
  const [[step], [bar]] = [all("#step", panel), all("progress", panel)];
  if (step.textContent !== text) step.textContent = text;
  if (share === null) bar.removeAttribute("value");
  else bar.setAttribute("value", `${share}`);
}

/**
 * @param {HTMLElement} panel
 * @param {XMLHttpRequest} request
 * @param {string} job
 */
async function follow(panel, request, job) {
  while (underWay === request) {
    /** @type {{text: string, share: number | null} | null} */
    const now = await fetch(`/audit/progress?job=${job}&lang=${document.documentElement.lang}`)
      .then((response) => response.json())
      .catch(() => null);
    if (now && underWay === request) tell(panel, now.text, now.share);
    await new Promise((resume) => setTimeout(resume, 400));
  }
}

/**
 * It takes the place of any request under way. Only this kind of request tells how much was sent.
 * @param {HTMLElement} panel
 * @param {FormData} fields
 * @returns {Promise<XMLHttpRequest | "cancelled" | "lost" | "replaced">}
 */
export function send(panel, fields) {
  const [request, before] = [new XMLHttpRequest(), underWay];
  const job = crypto.getRandomValues(new Uint32Array(4)).join("-");
  const sending = panel.dataset.sending ?? "";
  underWay = request;
  before?.abort();
  panel.hidden = false;
  tell(panel, sending, null);
  request.upload.onprogress = ({ loaded, total }) => tell(panel, sending, loaded / (total || 1));
  request.upload.onload = () => follow(panel, request, job);
  request.responseType = "blob";
  request.open("POST", `/audit?job=${job}`);
  request.send(fields);
  return new Promise((resolve) => {
    /** @param {XMLHttpRequest | "cancelled" | "lost"} outcome */
    const end = (outcome) => () => {
      if (underWay !== request) return resolve("replaced");
      [underWay, panel.hidden] = [null, true];
      resolve(outcome);
    };
    request.onload = end(request);
    request.onabort = end("cancelled");
    request.onerror = end("lost");
  });
}
