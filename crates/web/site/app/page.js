// The page around the canvas. Workers load this too, so nothing here runs until it is called.

import { fail } from "./cover.js";
import { isAtRisk } from "./storage.js";

/**
 * @template {HTMLElement} T
 * @param {string} id
 * @param {new () => T} type
 */
export function element(id, type) {
  const found = document.getElementById(id);
  if (found instanceof type) return found;
  throw new Error(`The page has no ${id}.`);
}

/** Asks for a frame. */
export let wake = () => {};

/** @param {() => void} newWake */
export function setWake(newWake) {
  wake = newWake;
}

/** @type {(shown?: undefined) => void} */
let noteFrame;
export const firstFrame = new Promise((resolve) => (noteFrame = resolve));
let background = "";

/** Comes with each frame that is shown. @param {string} color */
export function setBackground(color) {
  if (color === background) return;
  background = document.documentElement.style.background = color;
  document.querySelector("meta[name=theme-color]")?.setAttribute("content", color);
  requestAnimationFrame(() => noteFrame());
}

/** @param {HTMLCanvasElement} canvas */
export function listen(canvas) {
  addEventListener("popstate", noteBack);
  addEventListener("beforeunload", (event) => isAtRisk() && event.preventDefault());
  document.addEventListener("fullscreenchange", () => wake());
  // A phone takes the graphics from a page in the background, and eframe can't set them up again.
  canvas.addEventListener("webglcontextlost", () => {
    fail("The browser took back Tilery's graphics.");
    const reloadIfSeen = () => !document.hidden && !isAtRisk() && location.reload();
    document.addEventListener("visibilitychange", reloadIfSeen);
  });
  // eframe would take a second finger for a click of the first.
  for (const type of /** @type {const} */ (["pointerdown", "pointerup"])) {
    addEventListener(type, (event) => event.isPrimary || event.stopPropagation(), {
      capture: true,
    });
  }
}

export function isFullScreen() {
  return Boolean(document.fullscreenElement);
}

/** An iPhone has no full screen but that of an installed page. @param {boolean} on */
export function setFullScreen(on) {
  const change = on ? document.documentElement.requestFullscreen?.() : document.exitFullscreen?.();
  change?.catch(console.warn);
}

// Back should close a screen, as Esc does, and leave Tilery only from the home screen. So away from
// home, the history has one more entry for Back to take.
const AWAY = "away from home";
let isReturningHome = false;
let wentBack = false;

/** @param {boolean} on */
export function catchBack(on) {
  if (isReturningHome || wentBack || on === (history.state === AWAY)) return;
  if (on) {
    history.pushState(AWAY, "");
  } else {
    isReturningHome = true;
    history.back();
  }
}

function noteBack() {
  wentBack = !isReturningHome && history.state !== AWAY;
  isReturningHome = false;
  wake();
}

export function takeBack() {
  const went = wentBack;
  wentBack = false;
  return went;
}

/** @param {string} cause */
export function crash(cause) {
  fail("Tilery has stopped, through a fault of its own. What was saved is safe.", cause);
}
