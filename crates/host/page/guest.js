// The guest's page. It holds no rule: it draws the host's latest state, and asks what tiles score.

import { Refusal, request } from "./api.js";
import * as board from "./board.js";
import { connect } from "./connection.js";
import * as controls from "./controls.js";
import * as dialogs from "./dialogs.js";
import { fill, make, part, update } from "./dom.js";
import { Draft } from "./draft.js";
import * as dragging from "./dragging.js";
import * as keyboard from "./keyboard.js";
import * as panels from "./panels.js";
import * as players from "./players.js";
import * as rack from "./rack.js";
import * as result from "./result.js";
import * as signals from "./signals.js";
import * as theme from "./theme.js";
import { BLANK } from "./tiles.js";
import * as zoom from "./zoom.js";

/**
 * @typedef {import("./api.js").State} State
 * @typedef {import("./draft.js").Piece} Piece
 */

/** A status of more characters is set smaller. */
const SHORT_STATUS = 34;

/** @type {State} */
let state;
/** The host's word on the tiles. @type {{points: number | null, valid: boolean | null, text: string} | undefined} */
let score;
/** The tiles and the revision that were last sent to be scored. */
let scored = "";
/** What stands in the status until the player does something. @type {[string, string] | undefined} */
let message;
let isSending = false;

const draft = new Draft(() => {
  message = undefined;
  if (draft.tiles.length === 0 && !draft.cursor && !draft.picked && score) zoom.out();
  drawTurn();
  if (draft.cursor) zoom.keepInView(draft.cursor.square);
});

/** @param {State} of */
function isYourTurn({ page }) {
  return page.may.play || page.may.accept;
}

/**
 * @param {State} next
 * @param {boolean} [isAfresh] A host that has started again may have an earlier revision.
 */
function show(next, isAfresh = false) {
  const before = /** @type {State | undefined} */ (state);
  if (before && next.revision < before.revision && !isAfresh) return;
  state = next;
  draft.follow(state);
  if (before) noteChanges(before);
  part("game").hidden = false;
  part("game").classList.toggle("over", Boolean(state.page.result));
  part("game").classList.toggle("watching", state.seat === null);
  part("game").classList.toggle("your-turn", isYourTurn(state));
  signals.showInTitle(isYourTurn(state));
  players.draw(state);
  panels.draw(state);
  result.draw(state);
  drawTurn();
}

/** @param {State} before */
function noteChanges(before) {
  const { moves, undo, seats, result } = state.page;
  const refuser = undo?.refused_by ?? null;
  if (refuser !== null && before.page.undo?.refused_by === null && refuser !== state.seat) {
    message = [`${seats[refuser].label} said no to the undo.`, "plain"];
  }
  if (state.revision === before.revision) return;
  const known = before.page.moves.length;
  const news = moves.slice(known).map((_, at) => panels.sentence(state, known + at));
  message = moves.length < known ? ["The last turn was taken back.", "plain"] : undefined;
  part("announcer").textContent = [...news, result?.verdict].filter(Boolean).join(". ");
  if (draft.tiles.length === 0) zoom.out();
  // A question about the turn that has gone must not be answered for this one.
  if (isYourTurn(before) || result) dialogs.close();
  if (isYourTurn(state) && moves.at(-1)?.seat !== state.seat) signals.beckon();
}

function drawTurn() {
  askForScore();
  board.draw(state.page, draft);
  rack.draw(draft, state.page.kinds, pressPiece);
  controls.draw({ state, draft, points: score?.points, isSending, send: sendLine, play });
  part("board").classList.toggle("not-words", score?.valid === false);
  const [text, style] = status();
  update(part("status"), text, () => [text]);
  part("status").className = text.length > SHORT_STATUS ? `${style} long` : style;
}

/** @returns {[string, string]} Its text and its style. */
function status() {
  const { seats, on_turn, may, trouble, result, board, is_waiting_to_start } = state.page;
  const { label, is_connected, is_computer } = seats[on_turn];
  if (trouble) return [trouble, "invalid"];
  if (message) return message;
  if (score?.points === null) return [score.text, ""];
  if (score)
    return [score.text, { true: "valid", false: "invalid", null: "plain" }[`${score.valid}`]];
  if (result) return ["", ""];
  if (may.accept) return ["Accept the last play, or challenge it", "yours"];
  if (may.play)
    return [board.length === 0 ? "Your turn: make a word across the star" : "Your turn", "yours"];
  if (is_waiting_to_start) return ["Waiting for the others to join", ""];
  if (is_computer) return [`${label} is thinking…`, ""];
  return [
    is_connected === false ? `Waiting for ${label}, who is not connected` : `${label}'s turn`,
    "",
  ];
}

async function askForScore() {
  const { tiles } = draft;
  const question = JSON.stringify([tiles, state.revision]);
  if (question === scored) return;
  scored = question;
  // The old words stay until the new ones come, so that the line does not flicker.
  if (tiles.length === 0) return void (score = undefined);
  const answer = await request("score", { tiles }).catch(() => undefined);
  if (scored !== question) return;
  score = answer;
  drawTurn();
  if (!answer) scored = "";
}

/** @param {{line: string} | {tiles: import("./api.js").LaidTile[]}} order */
async function send(order) {
  if (isSending) return;
  [isSending, message] = [true, undefined];
  drawTurn();
  const { revision } = state;
  const answer = await request("act", { revision, ...order }).catch((refusal) => refusal);
  isSending = false;
  if (!(answer instanceof Refusal)) {
    show(answer);
    if (answer.message) dialogs.note("Hint", answer.message);
  } else if (state.revision === revision) {
    message = [answer.message, "invalid"];
  }
  drawTurn();
}

/** @param {string} line */
function sendLine(line) {
  send({ line });
}

function play() {
  if (state.page.may.play) send({ tiles: draft.tiles });
}

/**
 * @param {Piece} piece
 * @param {string} square
 */
function lay(piece, square) {
  const isFirst = draft.tiles.length === 0;
  /** @param {string} [as] */
  const put = (as) => {
    if (!draft.isFree(square)) return;
    draft.lay(piece, square, as);
    if (isFirst) zoom.inIfSmall(square);
  };
  if (piece.letter === BLANK && !piece.as) controls.chooseBlank(state.page.kinds, put);
  else put(piece.as);
}

/** @param {Piece} piece */
function pressPiece(piece) {
  if (piece.square) draft.takeBack(piece);
  else if (draft.cursor && draft.isFree(draft.cursor.square)) lay(piece, draft.cursor.square);
  else draft.pick(piece);
}

/** @param {string} square */
function pressSquare(square) {
  const lying = draft.pieceOn(square);
  if (lying) draft.takeBack(lying);
  else if (!draft.isFree(square) || draft.pieces.length === 0) return;
  else if (draft.picked) lay(draft.picked, square);
  else draft.aim(square);
}

theme.followDevice();
board.build(pressSquare);
zoom.listen(() => draft.tiles[0]?.square ?? draft.cursor?.square ?? state.page.last_play[0]);
dragging.listen(draft, lay);
keyboard.listen(draft, () => state.page.kinds, {
  play,
  tell(problem) {
    message = [problem, "invalid"];
    drawTurn();
  },
});
connect(show, (why) => {
  dialogs.close();
  signals.showInTitle(false);
  fill(part("result"), make("h2", {}, "No game here"), make("p", {}, why));
  [part("game").hidden, part("result").hidden] = [true, false];
  document.body.append(part("result"));
});
