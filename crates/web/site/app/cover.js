// What covers the canvas: the loading screen, and whatever stops play.

import { element } from "./page.js";

let isLoading = true;

/** @param {number} bytes How much of the program has arrived. */
export function showProgress(bytes) {
  element("progress", HTMLProgressElement).value = bytes;
}

export function endLoading() {
  if (isLoading) element("cover", HTMLElement).hidden = true;
  isLoading = false;
}

/**
 * @param {string} message
 * @param {string} [detail]
 */
export function fail(message, detail = "") {
  show(message, detail, "Try again");
}

/** @param {boolean} hasUnsaved Whether this tab has play that the other can't have. */
export function showOtherTab(hasUnsaved) {
  const detail = hasUnsaved
    ? "Some play in this tab was never saved. To keep it, go on without saving and export it."
    : "Your games went there with you.";
  show("Tilery is open in another tab.", detail, "Play here");
  const stay = element("stay", HTMLButtonElement);
  stay.hidden = !hasUnsaved;
  stay.onclick = () => (element("cover", HTMLElement).hidden = true);
}

/**
 * @param {string} message
 * @param {string} detail
 * @param {string} action What to call reloading the page.
 */
function show(message, detail, action) {
  isLoading = false;
  element("cover", HTMLElement).hidden = false;
  element("progress", HTMLElement).hidden = true;
  element("message", HTMLElement).textContent = message;
  element("detail", HTMLElement).textContent = detail;
  const reload = element("reload", HTMLButtonElement);
  Object.assign(reload, { hidden: false, textContent: action, onclick: () => location.reload() });
  // Keys must not reach the game behind.
  reload.focus();
}
