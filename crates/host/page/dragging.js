// Dragging a tile, by finger or mouse: to the board, across it, back, and along the rack.

import { make, part } from "./dom.js";
import { placeOf } from "./rack.js";

/** @typedef {import("./draft.js").Piece} Piece */

/** In pixels. A fingertip rolls a little as it taps. */
const LONGEST_TAP = 8;

/**
 * @param {import("./draft.js").Draft} draft
 * @param {(piece: Piece, square: string) => void} lay
 */
export function listen(draft, lay) {
  part("game").addEventListener("pointerdown", (down) => {
    const from = /** @type {HTMLElement} */ (down.target);
    const piece = from.dataset.square
      ? draft.pieceOn(from.dataset.square)
      : draft.pieces[placeOf(from)];
    if (!piece || !from.firstElementChild || !down.isPrimary || down.button !== 0) return;
    follow(down, from, (end) => {
      const square = squareAt(end)?.dataset.square;
      if (!square) draft.takeBack(piece, placeAt(end));
      else if (draft.isFree(square)) lay(piece, square);
    });
  });
}

/**
 * Shows a copy of the tile under the pointer, once that has moved far enough.
 * @param {PointerEvent} down
 * @param {HTMLElement} from
 * @param {(end: PointerEvent) => void} drop
 */
function follow(down, from, drop) {
  const ghost = make("div", { class: "piece ghost" }, from.firstElementChild?.cloneNode(true));
  const drag = new AbortController();
  /** @type {HTMLElement | undefined} */
  let target;
  /** @type {(type: "pointermove" | "pointerup" | "pointercancel", then: (event: PointerEvent) => void) => void} */
  const on = (type, then) =>
    addEventListener(type, (event) => event.pointerId === down.pointerId && then(event), drag);

  on("pointermove", (event) => {
    if (!ghost.isConnected) {
      if (Math.hypot(event.clientX - down.clientX, event.clientY - down.clientY) < LONGEST_TAP)
        return;
      document.body.append(ghost);
      // So the release is no click on the tile.
      document.body.setPointerCapture(down.pointerId);
      from.classList.add("lifted");
    }
    Object.assign(ghost.style, { left: `${event.clientX}px`, top: `${event.clientY}px` });
    target?.classList.remove("target");
    target = squareAt(event);
    target?.classList.add("target");
  });
  // The browser would take a quick drag for a fling, and swallow the next tap to stop it.
  const whileDragging = { passive: false, signal: drag.signal };
  from.addEventListener(
    "touchmove",
    (it) => ghost.isConnected && it.preventDefault(),
    whileDragging,
  );
  const end = () => {
    drag.abort();
    ghost.remove();
    from.classList.remove("lifted");
    target?.classList.remove("target");
  };
  on("pointercancel", end);
  on("pointerup", (event) => {
    const hasMoved = ghost.isConnected;
    end();
    if (hasMoved) drop(event);
  });
}

/** @param {PointerEvent} event */
function squareAt({ clientX, clientY }) {
  const found = document.elementFromPoint(clientX, clientY);
  return found instanceof HTMLElement && found.dataset.square ? found : undefined;
}

/** The nearest place on the rack, if the pointer is about there. @param {PointerEvent} event */
function placeAt({ clientX, clientY }) {
  const places = [...part("rack").children].map((place) => place.getBoundingClientRect());
  const { top, bottom, height } = places[0];
  if (clientY < top - height || clientY > bottom + height) return undefined;
  return places.filter((place) => place.right < clientX).length;
}
