// The host's form for a new game.

import { request } from "./api.js";
import * as dialogs from "./dialogs.js";
import { button, make } from "./dom.js";

const SEATS = 4;
const LONGEST_NAME = 40;

/**
 * @param {import("./admin.js").Listing} listing
 * @param {() => unknown} started
 */
export function open({ levels, words, challenges }, started) {
  const computers = levels.map(([level, name]) => [`bot:${level}`, name]);
  const seats = Array.from({ length: SEATS }, (_, seat) => {
    const player = `Player ${seat + 1}`;
    const kind = menu([["person", "Person"], ...computers, ...(seat > 0 ? [["", "Nobody"]] : [])]);
    const name = make("input", {
      "aria-label": player,
      placeholder: player,
      maxlength: LONGEST_NAME,
    });
    kind.setAttribute("aria-label", `${player} is`);
    kind.value = seat < 2 ? "person" : "";
    kind.onchange = () => (name.hidden = kind.value !== "person");
    name.hidden = kind.value !== "person";
    const chosen = () => (kind.value === "person" ? name.value.trim() || player : kind.value);
    return { row: make("div", { class: "field" }, kind, name), chosen };
  });
  const list = menu(words.map((name) => [name, name]));
  const rules = menu([
    ["home", "Home"],
    ["tournament", "Tournament"],
  ]);
  const challenge = menu(challenges.map(([name]) => [name, name]));
  const meaning = make("p", { class: "quiet" }, challenges[0][1]);
  challenge.onchange = () => (meaning.textContent = challenges[challenge.selectedIndex][1]);
  const clock = make("input", { type: "number", min: 1, max: 999, placeholder: "No clocks" });
  const problem = make("p", { class: "invalid", role: "alert" });

  const start = make("button", { class: "primary" }, "Start game");
  const form = dialogs.open(
    "New game",
    [
      make("h3", {}, "Players, in playing order"),
      ...seats.map(({ row }) => row),
      make("h3", {}, "Rules"),
      field("Words", list),
      field("Ending", rules),
      field("Minutes each", clock),
      field("Challenges", challenge),
      meaning,
      problem,
    ],
    [button("Cancel", dialogs.close), start],
  );
  form.onsubmit = async (event) => {
    event.preventDefault();
    start.disabled = true;
    try {
      await request("games", {
        players: seats.map(({ chosen }) => chosen()).filter(Boolean),
        words: list.value,
        rules: rules.value,
        challenge: challenge.value,
        clock: clock.value ? clock.valueAsNumber : null,
      });
      dialogs.close();
      started();
    } catch (refusal) {
      problem.textContent = /** @type {Error} */ (refusal).message;
      problem.scrollIntoView();
      start.disabled = false;
    }
  };
}

/** @param {string[][]} options Each value with its text. */
function menu(options) {
  return make("select", {}, ...options.map(([value, text]) => make("option", { value }, text)));
}

/**
 * @param {string} name
 * @param {HTMLElement} control
 */
function field(name, control) {
  return make("label", { class: "field" }, name, control);
}
