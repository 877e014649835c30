// The player's own tiles: their order on the rack, and those that lie on the board unplayed.

import { recall, remember } from "./dom.js";
import { BLANK, step } from "./tiles.js";

/**
 * @typedef {object} Piece
 * @property {string} letter
 * @property {string} [square] Where it lies, unless it is on the rack.
 * @property {string} [as] The letter that a blank stands for.
 * @property {number} [order] How many were laid before it.
 */

export class Draft {
  /** In the rack's order. @type {Piece[]} */
  pieces = [];
  /** The one that the next tap on a square lays. @type {Piece | undefined} */
  picked;
  /** Where the next tile goes. @type {{square: string, isDown: boolean} | undefined} */
  cursor;
  /** The squares of the tiles that have been played. @type {Set<string>} */
  #taken = new Set();
  #key = "";
  #changed;

  /** @param {() => void} changed */
  constructor(changed) {
    this.#changed = changed;
  }

  /** Keeps all that a new state allows, also over a reload. @param {import("./api.js").State} state */
  follow({ game, seat, page }) {
    const key = `draft.${game}.${seat}`;
    if (key !== this.#key) [this.#key, this.pieces] = [key, recall(key) ?? []];
    this.#taken = new Set(page.board.map(({ square }) => square));
    const isCovered = (/** @type {Piece} */ piece) => this.#taken.has(piece.square ?? "");
    const hand = [...page.hand];
    // Of two equal tiles, the one that was played must be the one that goes.
    const claims = [...this.pieces].sort((one, other) => +isCovered(one) - +isCovered(other));
    const kept = claims.filter(({ letter }) => {
      return hand.includes(letter) && hand.splice(hand.indexOf(letter), 1);
    });
    for (const piece of kept.filter(isCovered)) piece.square = piece.as = undefined;
    const drawn = hand.map((letter) => ({ letter }));
    this.pieces = [...this.pieces.filter((piece) => kept.includes(piece)), ...drawn];
    if (this.picked && !kept.includes(this.picked)) this.picked = undefined;
    if (this.cursor && !this.isFree(this.cursor.square)) this.cursor = undefined;
    if (page.result) this.pieces = [];
    this.#save();
  }

  /** @returns {import("./api.js").LaidTile[]} */
  get tiles() {
    return this.pieces.flatMap(({ square, letter, as }) =>
      square ? [{ square, letter: as ?? letter, blank: letter === BLANK }] : [],
    );
  }

  /** @param {string} square */
  pieceOn(square) {
    return this.pieces.find((piece) => piece.square === square);
  }

  /** @param {string} square */
  isFree(square) {
    return !this.#taken.has(square) && !this.pieceOn(square);
  }

  /** @param {Piece} piece */
  pick(piece) {
    this.picked = this.picked === piece ? undefined : piece;
    this.#change();
  }

  /** Puts the cursor there, or turns it if it is there. @param {string} square */
  aim(square) {
    const isDown = this.cursor?.isDown ?? false;
    this.cursor = { square, isDown: this.cursor?.square === square ? !isDown : isDown };
    this.#change();
  }

  /**
   * @param {Piece} piece
   * @param {string} square
   * @param {string} [as]
   */
  lay(piece, square, as) {
    const order = 1 + Math.max(...this.pieces.map((other) => other.order ?? 0));
    Object.assign(piece, { square, as, order });
    this.picked = undefined;
    this.cursor = this.cursor?.square === square ? this.#afterCursor(this.cursor) : undefined;
    this.#change();
  }

  /**
   * Puts a tile back on the rack, and with `place` moves it there.
   * @param {Piece} piece
   * @param {number} [place]
   */
  takeBack(piece, place = this.pieces.indexOf(piece)) {
    piece.square = piece.as = undefined;
    this.pieces.splice(this.pieces.indexOf(piece), 1);
    this.pieces.splice(Math.max(0, place), 0, piece);
    this.#change();
  }

  takeBackLast() {
    const laid = this.pieces.filter((piece) => piece.square);
    const last = laid.sort((one, other) => (one.order ?? 0) - (other.order ?? 0)).pop();
    if (!last?.square) return;
    this.cursor = { square: last.square, isDown: this.cursor?.isDown ?? false };
    this.takeBack(last);
  }

  recall() {
    for (const piece of this.pieces) piece.square = piece.as = undefined;
    this.picked = this.cursor = undefined;
    this.#change();
  }

  shuffle() {
    const left = this.pieces;
    this.pieces = [];
    while (left.length > 0) this.pieces.push(...left.splice(Math.random() * left.length, 1));
    this.#change();
  }

  /** @param {string[]} alphabet */
  sort(alphabet) {
    this.pieces.sort((one, other) => alphabet.indexOf(one.letter) - alphabet.indexOf(other.letter));
    this.#change();
  }

  /** @param {{square: string, isDown: boolean}} cursor */
  #afterCursor({ square, isDown }) {
    /** @type {string | undefined} */
    let next = square;
    while (next && !this.isFree(next)) next = step(next, +!isDown, +isDown);
    return next ? { square: next, isDown } : undefined;
  }

  #change() {
    this.#save();
    this.#changed();
  }

  #save() {
    remember(this.#key, this.pieces);
  }
}
