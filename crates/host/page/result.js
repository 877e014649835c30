// The end of a game: the ranking, and the ways to its review, its record and a rematch.

import { address, request } from "./api.js";
import * as dialogs from "./dialogs.js";
import { button, make, part, update } from "./dom.js";
import { legible } from "./panels.js";

/** What the player has asked for, and is taken to once it is there. @type {string | undefined} */
let awaited;

/** @param {import("./api.js").State} state */
export function draw(state) {
  const { result } = state.page;
  part("result").hidden = !result;
  if (!result) return;
  const { verdict, ending, best_play, review, rematch } = result;
  if (awaited === "review" && review?.is_ready) go(address("review"));
  if (awaited === "rematch" && rematch) go(rematch);

  /** @param {string} what */
  const ask = async (what) => {
    awaited = what;
    await request(what, {}).then(draw, (refusal) => dialogs.note("Not now", refusal.message));
  };
  const isReviewing = awaited === "review" && review && !review.is_ready;
  update(part("result"), [result, isReviewing], () => [
    make("h2", {}, verdict),
    make("p", { class: "quiet" }, ending),
    ranking(result),
    best_play &&
      make(
        "p",
        { class: "quiet" },
        `Best play: ${legible(best_play[0])} for ${best_play[1]}, by ${best_play[2]}`,
      ),
    make(
      "div",
      { class: "buttons" },
      button(isReviewing ? `Reviewing: ${review.percent}%` : "Review", () => ask("review")),
      rematch
        ? button(
            state.seat === null ? "Watch the rematch" : "Join the rematch",
            () => go(rematch),
            PRIMARY,
          )
        : state.seat !== null && button("Rematch", () => ask("rematch"), PRIMARY),
    ),
  ]);
}

const PRIMARY = { class: "primary" };

/** @param {string} relative */
function go(relative) {
  awaited = undefined;
  location.assign(relative);
}

/** @param {import("./api.js").Result} result */
function ranking({ ranking }) {
  const hasTime = ranking.some(({ time }) => time !== 0);
  const signed = (/** @type {number} */ points) => (points > 0 ? `+${points}` : `${points}`);
  const figure = (/** @type {string} */ text) => make("td", { class: "number quiet" }, text);
  const titles = ["Plays", "Racks", ...(hasTime ? ["Time"] : []), "Final"];
  const head = titles.map((title) => make("th", { class: "number" }, title));
  const rows = ranking.map(({ name, rank, plays, racks, time, score }) =>
    make(
      "tr",
      {},
      make("th", { scope: "row" }, `${rank}. `, make("bdi", {}, name)),
      figure(`${plays}`),
      figure(signed(racks)),
      hasTime && figure(signed(time)),
      make("td", { class: "number" }, make("b", {}, `${score}`)),
    ),
  );
  return make(
    "table",
    { class: "moves", "aria-label": "Ranking" },
    make("thead", {}, make("tr", {}, make("th", {}, "Player"), ...head)),
    make("tbody", {}, ...rows),
  );
}
