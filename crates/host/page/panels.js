// What there is to look up: the moves, the unseen tiles, the rules and meanings.

import { request } from "./api.js";
import * as dialogs from "./dialogs.js";
import { button, make, part, setButton, update } from "./dom.js";
import { BLANK, face } from "./tiles.js";

/** @typedef {import("./api.js").State} State */

/** The line above the board, and the column beside a wide one. @param {State} state */
export function draw(state) {
  const { moves, seats, kinds } = state.page;
  const last = moves.length - 1;
  const lookUp = Boolean(moves[last]?.coordinate) && (() => showMeanings(last));
  setButton(part("last-move"), last < 0 ? "No moves yet" : sentence(state, last), lookUp);
  setButton(part("bag"), `${state.bag} in the bag`, () => showUnseen(state));

  const labels = seats.map(({ label }) => label);
  const isNew = update(part("side"), [moves, labels, kinds], () => [
    make("h3", {}, "Moves"),
    make("div", { class: "scrolling" }, movesTable(state)),
    ...(state.page.result ? [] : [make("h3", {}, unseenTitle(state)), unseenTiles(state)]),
  ]);
  if (isNew) part("side").children[1].scrollTop = Number.MAX_SAFE_INTEGER;
}

/**
 * Tells of a line of the score sheet.
 * @param {State} state
 * @param {number} line
 */
export function sentence({ page }, line) {
  const { seat, coordinate, text, points } = page.moves[line];
  const { label } = page.seats[seat];
  return coordinate ? `${label} played ${legible(text)} for ${points}` : `${label}: ${text}`;
}

/** @param {State} state */
export function showMoves(state) {
  const list = dialogs.open("Moves", [movesTable(state)]).querySelector(".contents");
  list?.scrollTo(0, list.scrollHeight);
}

/** @param {State} state */
export function showUnseen(state) {
  const where = state.seat === null ? "on the racks" : "on the others' racks";
  const about = make(
    "p",
    { class: "quiet" },
    `${state.bag} are in the bag, and the rest ${where}.`,
  );
  dialogs.open(unseenTitle(state), [about, unseenTiles(state)]);
}

/** @param {number} line */
async function showMeanings(line) {
  try {
    /** @type {{word: string, lines: string[]}[]} */
    const words = await request(`meanings/${line}`);
    const entries = words.flatMap(({ word, lines }) => [
      words.length > 1 && make("h3", {}, word),
      ...lines.map((text) => make("p", {}, text)),
    ]);
    dialogs.open(words.length > 1 ? "The words of this play" : words[0].word, entries);
  } catch (refusal) {
    dialogs.note("No meaning just now", /** @type {Error} */ (refusal).message);
  }
}

/** A blank is a small letter, and a small L looks like a capital I. @param {string} word */
export function legible(word) {
  return word.replaceAll("l", "ℓ");
}

/** @param {State} state */
function movesTable({ page }) {
  if (page.moves.length === 0) return make("p", { class: "quiet" }, "Each turn is listed here.");
  const rows = page.moves.map(({ seat, coordinate, text, points, total }, line) =>
    make(
      "tr",
      {},
      make("td", { class: "quiet" }, page.seats[seat].label),
      make("td", { class: "quiet" }, coordinate),
      make(
        "td",
        {},
        coordinate ? button(legible(text), () => showMeanings(line), { class: "link" }) : text,
      ),
      make("td", { class: "number quiet" }, points > 0 ? `+${points}` : `${points}`),
      make("td", { class: "number" }, make("b", {}, `${total}`)),
    ),
  );
  return make("table", { class: "moves", "aria-label": "Moves" }, make("tbody", {}, ...rows));
}

/** @param {State} state */
function unseenTitle({ page }) {
  return `Unseen tiles · ${page.kinds.reduce((sum, { unseen }) => sum + unseen, 0)}`;
}

/** @param {State} state */
function unseenTiles({ page }) {
  const left = page.kinds.filter(({ unseen }) => unseen > 0);
  const items = left.map(({ letter, unseen }) =>
    make(
      "li",
      {},
      make("span", { class: "piece" }, face(letter, [])),
      make("span", { class: "unseen" }, `${letter === BLANK ? "blank" : letter}: `),
      `${unseen}`,
    ),
  );
  return make("ul", { class: "counts" }, ...items);
}
