// The real <input> that covers a text field on a touch screen: see `text_box.rs`.

import { element, wake } from "./page.js";

const box = () => element("text-box", HTMLInputElement);

let touched = false;
let hasNewText = false;
let isComposing = false;
let hasEnter = false;

export function listen() {
  touched = matchMedia("(pointer: coarse)").matches;
  addEventListener("pointerdown", (event) => (touched = event.pointerType !== "mouse"), {
    capture: true,
  });
  box().addEventListener("compositionstart", () => (isComposing = true));
  box().addEventListener("compositionend", () => (isComposing = false));
  box().addEventListener("input", () => {
    hasNewText = true;
    wake();
  });
  box().addEventListener("keydown", (event) => {
    hasEnter ||= event.key === "Enter";
    wake();
  });
}

export function isTouched() {
  return touched;
}

/**
 * @param {Float64Array} place
 * @param {string} name
 * @param {boolean} isNumber
 * @param {boolean} isDark
 */
export function show(place, name, isNumber, isDark) {
  const [left, top, width, height] = [...place].map((length) => `${length}px`);
  Object.assign(box().style, { left, top, width, height });
  if (!box().hidden && box().placeholder === name) return;
  const inputMode = isNumber ? "numeric" : "text";
  Object.assign(box(), {
    hidden: false,
    placeholder: name,
    inputMode,
    className: isDark ? "dark" : "",
  });
  hasNewText = isComposing = hasEnter = false;
  box().focus();
}

export function hide() {
  box().hidden = true;
  element("window", HTMLElement).focus();
}

/** @param {string} text */
export function setText(text) {
  if (!hasNewText && !isComposing && box().value !== text) box().value = text;
}

export function takeText() {
  const text = hasNewText ? box().value : undefined;
  hasNewText = false;
  return text;
}

export function takeEnter() {
  const had = hasEnter;
  hasEnter = false;
  return had;
}
