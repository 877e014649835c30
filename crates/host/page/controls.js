// The buttons under the rack, and the questions that they raise.

import { address } from "./api.js";
import * as dialogs from "./dialogs.js";
import { button, make, part, setButton, update } from "./dom.js";
import * as keyboard from "./keyboard.js";
import * as panels from "./panels.js";
import * as signals from "./signals.js";
import * as theme from "./theme.js";
import { BLANK, face, spoken } from "./tiles.js";

/**
 * @typedef {object} Game
 * @property {import("./api.js").State} state
 * @property {import("./draft.js").Draft} draft
 * @property {number | null | undefined} points What the tiles that are down would score.
 * @property {boolean} isSending
 * @property {(line: string) => unknown} send
 * @property {() => unknown} play
 */

/** @param {Game} game */
export function draw(game) {
  const { state, draft, points, isSending, send, play } = game;
  const { may, result } = state.page;
  const [first, second, primary] = [part("first"), part("second"), part("primary")];
  const isPlaying = state.seat !== null && !result;
  const hasLaid = draft.tiles.length > 0;
  primary.hidden = !isPlaying;
  second.hidden = Boolean(result);
  setButton(part("more"), "More…", () => showMore(game));
  drawUndo(game);
  if (!isPlaying) {
    setButton(first, "Moves", () => panels.showMoves(state));
    return void setButton(second, "Unseen tiles", () => panels.showUnseen(state));
  }

  if (hasLaid) setButton(first, "Recall", () => draft.recall());
  else setButton(first, "Shuffle", () => draft.shuffle());

  if (may.challenge) setButton(second, "Challenge", () => challenge(game));
  else if (may.play && !may.exchange) setButton(second, "Pass", () => pass(game));
  else setButton(second, "Exchange", may.exchange && (() => exchange(game)));

  const text = typeof points === "number" ? `Play ${points}` : "Play";
  if (may.accept) setButton(primary, "Accept", !isSending && (() => send("/accept")));
  else setButton(primary, text, may.play && hasLaid && !isSending && play);
}

/** @param {Game} game */
function drawUndo({ state, send }) {
  const { undo, seats } = state.page;
  const isOpen = undo && undo.refused_by === null && state.seat !== null;
  part("undo").hidden = !isOpen;
  if (!isOpen) return;
  const names = undo.awaited.map((seat) => seats[seat].label).join(" and ");
  const isAsked = undo.awaited.includes(state.seat ?? -1);
  const question = `${seats[undo.asked_by].label} asks to take the last turn back.`;
  update(part("undo"), [undo, state.revision], () => [
    make("p", {}, isAsked ? question : `Waiting for ${names} to agree to the undo.`),
    make(
      "div",
      { class: "buttons" },
      button(isAsked ? "Refuse" : "Never mind", () => send("/refuse")),
      isAsked && button("Agree", () => send("/undo"), { class: "primary" }),
    ),
  ]);
}

/** @param {Game} game */
function showMore(game) {
  const { state, draft, send } = game;
  const { may, result, rules, kinds } = state.page;
  const { choice } = dialogs;
  const menu = (/** @type {import("./dom.js").Child[]} */ ...buttons) =>
    make("div", { class: "menu" }, ...buttons);
  const forPlayer = [
    make("h3", {}, "This turn"),
    menu(
      choice("Sort", () => draft.sort(kinds.map(({ letter }) => letter))),
      choice("Hint", may.play && (() => hint(game))),
      choice("Exchange", may.exchange && (() => exchange(game))),
      choice("Pass", may.play && (() => pass(game))),
      choice("Undo", may.undo && (() => send("/undo"))),
      choice("Resign", (may.play || may.accept) && (() => resign(game))),
    ),
  ];
  dialogs.open("More", [
    ...(state.seat !== null && !result ? forPlayer : []),
    make("h3", {}, "Look at"),
    menu(
      choice("Moves", () => panels.showMoves(state)),
      choice("Unseen tiles", () => panels.showUnseen(state)),
      choice("Rules", () => dialogs.note("Rules", ...rules)),
      choice("How to play", () => dialogs.note("How to play", ...HOW_TO_PLAY, ...keyboard.HELP)),
      result && make("a", { class: "button", href: address("record") }, "Save as GCG"),
    ),
    make("h3", {}, "This device"),
    menu(
      choice(theme.other() === "light" ? "Light theme" : "Dark theme", theme.toggle),
      choice(signals.isMuted() ? "Turn sound on" : "Turn sound off", signals.toggleSound),
    ),
  ]);
}

const HOW_TO_PLAY = [
  "Drag tiles to the board, or tap a tile and then its square. Tap a tile there to take it back.",
  "You can lay tiles while the others think: nobody sees them until you press Play.",
  "Tap the last move to see what its words mean. To come back to this game, open the same link.",
];

/** @param {Game} game */
function pass({ state, send }) {
  const consequence = state.page.is_last_chance
    ? "This pass ends the game, and everyone loses the tiles on their rack."
    : "You keep your tiles, and score nothing.";
  dialogs.confirm("Pass this turn?", consequence, "Pass", () => send("/pass"));
}

/** @param {Game} game */
function challenge({ state, send }) {
  const rule = state.page.challenge_rule;
  dialogs.confirm("Challenge the last play?", rule, "Challenge", () => send("/challenge"));
}

/** @param {Game} game */
function resign({ send }) {
  const consequence = "The game ends, and you lose it whatever the score.";
  dialogs.confirm("Give up this game?", consequence, "Give up", () => send("/resign"));
}

/** @param {Game} game */
function hint({ send }) {
  const consequence = "The game is then marked as played with help, which everyone can see.";
  dialogs.confirm("Take a hint?", consequence, "Show it", () => send("/hint"));
}

/** @param {Game} game */
function exchange({ state, draft, send }) {
  const { kinds } = state.page;
  /** @type {Set<import("./draft.js").Piece>} */
  const chosen = new Set();
  const confirm = button("Exchange", false, { class: "primary" });
  const go = () => {
    const notations = [...chosen].map(
      ({ letter }) => kinds.find((it) => it.letter === letter)?.notation,
    );
    dialogs.close();
    draft.recall();
    send(`/exchange ${notations.join("")}`);
  };
  const tiles = draft.pieces.map((piece) => {
    const tile = tileButton(piece.letter, kinds, spoken(piece.letter, kinds), () => {
      if (!chosen.delete(piece)) chosen.add(piece);
      tile.setAttribute("aria-pressed", `${chosen.has(piece)}`);
      setButton(confirm, `Exchange ${chosen.size || ""}`.trim(), chosen.size > 0 && go);
    });
    tile.setAttribute("aria-pressed", "false");
    return tile;
  });
  const about = make("p", { class: "quiet" }, "Choose the tiles to put back. This uses your turn.");
  const contents = [about, make("div", { class: "tiles" }, ...tiles)];
  dialogs.open("Exchange tiles", contents, [button("Cancel", dialogs.close), confirm]);
}

/**
 * @param {import("./api.js").Kind[]} kinds
 * @param {(letter: string) => void} choose
 */
export function chooseBlank(kinds, choose) {
  const letters = kinds.map(({ letter }) => letter).filter((letter) => letter !== BLANK);
  const take = (/** @type {string} */ letter) => (dialogs.close(), choose(letter));
  const tiles = letters.map((letter) => tileButton(letter, [], letter, () => take(letter)));
  const contents = [make("div", { class: "tiles" }, ...tiles)];
  const form = dialogs.open("Which letter is the blank?", contents, [
    button("Cancel", dialogs.close),
  ]);
  form.onkeyup = ({ key }) => letters.includes(key.toUpperCase()) && take(key.toUpperCase());
}

/**
 * @param {string} letter
 * @param {import("./api.js").Kind[]} kinds
 * @param {string} name
 * @param {() => unknown} press
 */
function tileButton(letter, kinds, name, press) {
  const attributes = { type: "button", class: "piece", "aria-label": name };
  return Object.assign(make("button", attributes, face(letter, kinds)), { onclick: press });
}
