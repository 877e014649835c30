// The rack. A tile that is on the board leaves its place empty, and a tap there calls it back.

import { make, part, update } from "./dom.js";
import { face, spoken } from "./tiles.js";

/** @typedef {import("./draft.js").Piece} Piece */

/** @type {WeakMap<Piece, HTMLElement>} */
const places = new WeakMap();

/**
 * @param {import("./draft.js").Draft} draft
 * @param {import("./api.js").Kind[]} kinds
 * @param {(piece: Piece) => void} press
 */
export function draw(draft, kinds, press) {
  const wanted = draft.pieces.map((piece) => {
    const place = places.get(piece) ?? make("button", { class: "piece" });
    places.set(piece, place);
    place.onclick = () => press(piece);
    update(place, Boolean(piece.square), () => [!piece.square && face(piece.letter, kinds)]);
    const name = spoken(piece.letter, kinds);
    place.setAttribute("aria-label", piece.square ? `Take back ${piece.square}: ${name}` : name);
    place.setAttribute("aria-pressed", `${piece === draft.picked}`);
    return place;
  });
  const [rack, focused] = [part("rack"), document.activeElement];
  if (wanted.length !== rack.children.length || wanted.some((it, at) => it !== rack.children[at])) {
    rack.replaceChildren(...wanted);
    wanted.find((place) => place === focused)?.focus();
  }
}

/** The place on the rack that `element` is, or -1. @param {Element | null} element */
export function placeOf(element) {
  return element ? [...part("rack").children].indexOf(element) : -1;
}
