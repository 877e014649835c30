// The board: a grid of buttons, which stay while what lies on them changes.

import { make, part, update } from "./dom.js";
import { CENTRE, face, SIDE, spoken, SQUARES } from "./tiles.js";

/** @type {Record<string, string>} */
const PREMIUM_WORDS = { 2: "double", 3: "triple", 4: "quadruple", L: "letter", W: "word" };

const cells = new Map(
  SQUARES.map((square) => {
    const attributes = { class: "square", role: "gridcell", "data-square": square };
    return [square, make("button", { ...attributes, tabindex: square === CENTRE ? 0 : -1 })];
  }),
);

/** @param {(square: string) => void} press */
export function build(press) {
  const all = [...cells.values()];
  for (let row = 0; row < SIDE; row++) {
    part("board").append(make("div", { role: "row" }, ...all.slice(row * SIDE, (row + 1) * SIDE)));
  }
  for (const [square, cell] of cells) {
    cell.onclick = () => press(square);
    // Tab stops at one square only, the last that had the focus.
    cell.onfocus = () => all.forEach((other) => (other.tabIndex = other === cell ? 0 : -1));
  }
}

/** @param {string} square */
export function cellOf(square) {
  return /** @type {HTMLButtonElement} */ (cells.get(square));
}

/**
 * @param {import("./api.js").Page} page
 * @param {import("./draft.js").Draft} draft
 */
export function draw({ board, premiums, kinds, last_play }, draft) {
  const tiles = new Map([...board, ...draft.tiles].map((tile) => [tile.square, tile]));
  for (const [at, square] of SQUARES.entries()) {
    const [cell, tile, premium] = [cellOf(square), tiles.get(square), premiums[at]];
    const [isLaid, isLast] = [Boolean(draft.pieceOn(square)), last_play.includes(square)];
    const cursor = !tile && draft.cursor?.square === square && (draft.cursor.isDown ? "↓" : "→");
    const mark = cursor || (square === CENTRE ? "★" : premium);
    update(cell, [tile, mark], () => [tile ? face(tile.letter, kinds, tile.blank) : mark]);
    cell.classList.toggle("laid", isLaid);
    cell.classList.toggle("last", isLast);
    cell.classList.toggle("cursor", Boolean(cursor));
    cell.dataset.premium = premium;
    const content = tile
      ? `${isLaid ? "new tile " : ""}${spoken(tile.letter, kinds, tile.blank)}`
      : [...premium].map((sign) => PREMIUM_WORDS[sign]).join(" ") || "empty";
    const way = cursor ? `, typing ${cursor === "↓" ? "down" : "across"}` : "";
    cell.setAttribute("aria-label", `${square}, ${content}${way}`);
  }
}
