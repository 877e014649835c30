// The board's size: it fills its room, and zooms where its squares are too small for a finger.

import { cellOf } from "./board.js";
import { part } from "./dom.js";
import { CENTRE, SIDE } from "./tiles.js";

/** In pixels. A smaller square is zoomed in on, and has no room for a tile's points. */
const SMALL_SQUARE = 30;
const ZOOMED_SQUARE = 44;
const MOST_ZOOM = 2.6;

const [stage, viewport] = [part("stage"), part("viewport")];
let [side, zoom] = [0, 1];

/** @param {() => string | undefined} interest The square to zoom in on. */
export function listen(interest) {
  new ResizeObserver(() => {
    side = Math.floor(Math.min(stage.clientWidth, stage.clientHeight) / SIDE) * SIDE;
    viewport.style.setProperty("--side", `${side}px`);
    part("zoom").hidden = side / SIDE >= ZOOMED_SQUARE;
    set(part("zoom").hidden ? 1 : zoom);
  }).observe(stage);
  part("zoom").onclick = () => (zoom > 1 ? out() : closeOn(interest() ?? CENTRE));
  followPinches();
}

export function out() {
  set(1);
}

/** Comes as the first tile is laid. @param {string} square */
export function inIfSmall(square) {
  if (zoom === 1 && side / SIDE < SMALL_SQUARE) closeOn(square);
}

/** @param {string} square */
export function keepInView(square) {
  if (zoom > 1) cellOf(square).scrollIntoView({ block: "nearest", inline: "nearest" });
}

/** @param {string} square */
function closeOn(square) {
  set(Math.max((ZOOMED_SQUARE * SIDE) / side, 1.5));
  const { offsetLeft, offsetTop, offsetWidth } = cellOf(square);
  // A word goes right or down from its first tile.
  viewport.scrollTo(
    offsetLeft + offsetWidth / 2 - viewport.clientWidth * 0.4,
    offsetTop + offsetWidth / 2 - viewport.clientHeight * 0.4,
  );
}

/** @param {number} wanted */
function set(wanted) {
  zoom = Math.min(Math.max(wanted, 1), MOST_ZOOM);
  viewport.style.setProperty("--zoom", `${zoom}`);
  viewport.classList.toggle("tiny", (side * zoom) / SIDE < SMALL_SQUARE);
  part("game").classList.toggle("zoomed", zoom > 1);
  part("zoom").setAttribute("aria-label", zoom > 1 ? "Zoom out" : "Zoom in");
}

/** What lies between the fingers stays between them. */
function followPinches() {
  /** @type {{spread: number, x: number, y: number} | undefined} */
  let held;
  /** @param {TouchEvent} event */
  const follow = (event) => {
    if (event.touches.length !== 2) return void (held = undefined);
    if (event.cancelable) event.preventDefault();
    const [[one, other], { left, top }] = [event.touches, viewport.getBoundingClientRect()];
    const spread = Math.hypot(one.clientX - other.clientX, one.clientY - other.clientY);
    const [x, y] = [
      (one.clientX + other.clientX) / 2 - left,
      (one.clientY + other.clientY) / 2 - top,
    ];
    held ??= {
      spread: spread / zoom,
      x: (viewport.scrollLeft + x) / zoom,
      y: (viewport.scrollTop + y) / zoom,
    };
    set(spread / held.spread);
    viewport.scrollTo(held.x * zoom - x, held.y * zoom - y);
  };
  viewport.addEventListener("touchstart", follow, { passive: false });
  viewport.addEventListener("touchmove", follow, { passive: false });
  viewport.addEventListener("touchend", () => (held = undefined));
}
