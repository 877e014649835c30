// With `?inspect`, `window.tilery` lets a test read the screen, which is otherwise only pixels.

let controls = "[]";
let frames = 0;

export function isInspected() {
  return new URLSearchParams(location.search).has("inspect");
}

/** @param {string} json */
export function setControls(json) {
  controls = json;
  frames += 1;
}

/** @param {object} more */
export function offer(more) {
  if (!isInspected()) return;
  const tilery = { ...more, controls: () => controls, frames: () => frames };
  Object.assign(globalThis, { tilery });
}
