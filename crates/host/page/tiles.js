// Squares and tiles: their names, and how a tile looks.

import { make } from "./dom.js";

export const SIDE = 15;
export const CENTRE = "H8";
export const BLANK = "?";
const COLUMNS = "ABCDEFGHIJKLMNO";

/** In reading order. */
export const SQUARES = Array.from(
  { length: SIDE * SIDE },
  (_, at) => `${COLUMNS[at % SIDE]}${Math.floor(at / SIDE) + 1}`,
);

/**
 * @param {string} square
 * @param {number} across
 * @param {number} down
 * @returns {string | undefined} There is none off the board.
 */
export function step(square, across, down) {
  const [column, row] = [COLUMNS[COLUMNS.indexOf(square[0]) + across], +square.slice(1) + down];
  return column && row >= 1 && row <= SIDE ? `${column}${row}` : undefined;
}

/**
 * @param {string} letter
 * @param {import("./api.js").Kind[]} kinds
 * @param {boolean} [isBlank] Whether a blank stands for the letter.
 */
export function face(letter, kinds, isBlank = false) {
  const style = ["tile", isBlank && "blank", letter.length > 1 && "long"].filter(Boolean).join(" ");
  const points = !isBlank && pointsOf(letter, kinds);
  const corner = points ? make("small", {}, `${points}`) : null;
  return make("span", { class: style, "aria-hidden": "true" }, letter !== BLANK && letter, corner);
}

/**
 * What a screen reader calls a tile.
 * @param {string} letter
 * @param {import("./api.js").Kind[]} kinds
 * @param {boolean} [isBlank]
 */
export function spoken(letter, kinds, isBlank = false) {
  if (letter === BLANK) return "blank";
  const points = pointsOf(letter, kinds);
  return isBlank ? `blank as ${letter}` : `${letter}, ${points} point${points === 1 ? "" : "s"}`;
}

/**
 * @param {string} letter
 * @param {import("./api.js").Kind[]} kinds
 */
function pointsOf(letter, kinds) {
  return kinds.find((kind) => kind.letter === letter)?.points;
}
