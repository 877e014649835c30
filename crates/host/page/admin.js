// The host's page: the shared games with their links.

import { request } from "./api.js";
import * as dialogs from "./dialogs.js";
import { button, make, part, setButton, update } from "./dom.js";
import * as newGame from "./new_game.js";
import * as theme from "./theme.js";

/**
 * What `admin.rs` sends.
 * @typedef {{name: string, link: string | null, score: number, taken: boolean, connected: boolean}} Seat
 * @typedef {{game: number, seats: Seat[], watch: string, on_turn: number | null, state: string, played: string}} Game
 * @typedef {{games: Game[], words: string[], levels: [string, string][], challenges: [string, string][]}} Listing
 */

const REFRESH_MILLISECONDS = 3000;

/** @type {Map<number, HTMLElement>} */
const cards = new Map();

async function refresh() {
  try {
    draw(await request("games"));
    part("connection").textContent = "";
  } catch (refusal) {
    part("connection").textContent = /** @type {Error} */ (refusal).message;
  }
}

/** @param {Listing} listing */
function draw(listing) {
  setButton(part("new-game"), "New game…", () => newGame.open(listing, refresh));
  // A card that moved with each turn would run from the pointer.
  const isOver = (/** @type {Game} */ game) => Number(game.on_turn === null);
  const games = listing.games.sort(
    (one, other) => isOver(one) - isOver(other) || other.game - one.game,
  );
  const shown = games.map((game) => {
    const card = cards.get(game.game) ?? make("section", { "aria-label": `Game ${game.game}` });
    cards.set(game.game, card);
    update(card, game, () => drawGame(game));
    return card;
  });
  const order = games.map(({ game }) => game);
  update(part("games"), order, () =>
    shown.length > 0 ? shown : [make("p", {}, "No game is shared yet.")],
  );
}

/** @param {Game} game */
function drawGame(game) {
  const consequence = "Its links stop working. The game stays among this computer's saved games.";
  const close = () =>
    dialogs.confirm("Stop sharing this game?", consequence, "Stop", () => act(game, "close"));
  const seats = game.seats.map(({ name, link, score, taken, connected }, seat) => {
    const presence = connected ? "Connected" : taken ? "Away" : "Has not joined";
    const about = make("span", { class: "quiet" }, link ? ` · ${presence}` : "");
    const dot = link && make("span", { class: connected ? "dot on" : "dot" });
    const pass = () =>
      dialogs.confirm(`Pass for ${name}?`, "They lose this turn.", "Pass", () =>
        act(game, "pass", { seat }),
      );
    return make(
      "li",
      {},
      make("span", {}, dot, make("bdi", {}, name), " ", make("b", {}, `${score}`), about),
      link && seat === game.on_turn && button("Pass…", pass, { "aria-label": `Pass for ${name}` }),
      ...(link ? linkButtons(game, seat, name, link) : []),
    );
  });
  const watchers = make(
    "li",
    {},
    make("span", {}, "Watchers"),
    ...linkButtons(game, null, "Watchers", game.watch),
  );
  return [
    make(
      "header",
      {},
      make("h2", {}, `Game ${game.game} · ${game.state}`),
      make(
        "span",
        { class: "quiet" },
        `${game.played} `,
        button("Stop sharing…", close, { class: "link" }),
      ),
    ),
    make("ul", {}, ...seats, watchers),
  ];
}

/**
 * @param {Game} game
 * @param {number | null} seat
 * @param {string} name
 * @param {string} link
 */
function linkButtons(game, seat, name, link) {
  const consequence = "The old link stops working at once, for whoever has it.";
  const replace = () =>
    dialogs.confirm(`A new link for ${name}?`, consequence, "Replace it", async () => {
      const changed = await act(game, "link", { seat });
      if (changed) showLink(name, seat === null ? changed.watch : changed.seats[seat].link);
    });
  return [
    button("Link", () => showLink(name, link), { "aria-label": `Link for ${name}` }),
    button("Replace…", replace, { "aria-label": `Replace the link for ${name}` }),
  ];
}

/**
 * @param {string} name
 * @param {string} link
 */
function showLink(name, link) {
  const code = `../play/${link.split("/").pop()}/code`;
  const field = make("input", { readonly: "", value: link, "aria-label": "The link" });
  const copy = () => {
    field.select();
    // The clipboard's newer interface needs HTTPS.
    setButton(copier, document.execCommand("copy") ? "Copied" : "Now copy it", copy);
  };
  const copier = button("Copy link", copy, { class: "primary" });
  const picture = make("img", { class: "code", src: code, alt: "The link as a QR code" });
  dialogs.open(name, [picture, field], [button("Close", dialogs.close), copier]);
}

/**
 * @param {Game} game
 * @param {string} what
 * @param {object} [body]
 */
async function act({ game }, what, body = {}) {
  const tell = (/** @type {Error} */ refusal) => dialogs.note("That did not work", refusal.message);
  const changed = await request(`games/${game}/${what}`, body).catch(tell);
  await refresh();
  return changed;
}

theme.followDevice();
refresh();
setInterval(() => document.hidden || refresh(), REFRESH_MILLISECONDS);
