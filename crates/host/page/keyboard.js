// Playing by keys, as in the window.

import { cellOf } from "./board.js";
import { placeOf } from "./rack.js";
import { BLANK, CENTRE, step } from "./tiles.js";

/** @type {Record<string, [number, number]>} */
const ARROWS = { ArrowLeft: [-1, 0], ArrowRight: [1, 0], ArrowUp: [0, -1], ArrowDown: [0, 1] };

export const HELP = [
  "Choose a square and type. Choosing it again, or Space, turns the arrow.",
  "? before a letter uses a blank. Backspace takes a tile back, and Esc all of them. Enter plays.",
  "The arrow keys move over the board. With Shift, they move a tile along the rack.",
];

/**
 * @param {import("./draft.js").Draft} draft
 * @param {() => import("./api.js").Kind[]} kinds
 * @param {{play: () => void, tell: (problem: string) => void}} game
 */
export function listen(draft, kinds, { play, tell }) {
  let wantsBlank = false;
  /** The rest of a tile such as CH, whose first key has laid it. */
  let expected = "";

  /** @param {string} key */
  function type(key) {
    if (expected.startsWith(key)) return void (expected = expected.slice(1));
    const letters = kinds().map(({ letter }) => letter);
    const begins = (/** @type {string} */ letter) => letter.startsWith(key);
    const free = draft.pieces.filter((piece) => !piece.square);
    const own = free.find(({ letter }) => letter === key) ?? free.find((it) => begins(it.letter));
    const piece = (!wantsBlank && own) || free.find(({ letter }) => letter === BLANK);
    const square = draft.cursor?.square ?? (draft.isFree(CENTRE) ? CENTRE : undefined);
    wantsBlank = false;
    if (!letters.includes(key) && !own) return;
    if (!piece) return tell(`You have no ${key} left.`);
    if (!square || !draft.isFree(square)) return tell("Choose an empty square first.");
    if (!draft.cursor) draft.aim(square);
    expected = piece.letter.slice(1);
    draft.lay(piece, square, piece.letter === BLANK ? key : undefined);
    cellOf(draft.cursor?.square ?? square).focus();
  }

  addEventListener("keydown", (event) => {
    const { key, shiftKey, ctrlKey, metaKey } = event;
    if (ctrlKey || metaKey || document.querySelector("dialog[open]")) return;
    const focused = /** @type {HTMLElement} */ (document.activeElement);
    const [place, isOnControl] = [placeOf(focused), focused.matches("button, a")];
    if (key in ARROWS && place >= 0) {
      const next = place + ARROWS[key][0];
      if (shiftKey) draft.takeBack(draft.pieces[place], next);
      else /** @type {HTMLElement | undefined} */ (focused.parentElement?.children[next])?.focus();
    } else if (key in ARROWS) {
      const from = focused.dataset.square ?? draft.cursor?.square;
      const square = from ? step(from, ...ARROWS[key]) : CENTRE;
      if (square) cellOf(square).focus();
      if (square && draft.pieces.length > 0 && !draft.picked) draft.aim(square);
    } else if (key === "Enter" && draft.tiles.length > 0 && !draft.picked) {
      if (isOnControl && !focused.dataset.square) return;
      play();
    } else if (key === "Backspace") draft.takeBackLast();
    else if (key === "Escape") draft.recall();
    else if (key === BLANK) wantsBlank = true;
    else if (/^\p{L}$/u.test(key) && draft.pieces.length > 0) type(upperCase(key, kinds()));
    else return;
    event.preventDefault();
  });
}

/**
 * Turkish has an I with a dot and one without.
 * @param {string} key
 * @param {import("./api.js").Kind[]} kinds
 */
function upperCase(key, kinds) {
  return key.toLocaleUpperCase(kinds.some(({ letter }) => letter === "İ") ? "tr" : "en");
}
