// The players' names, scores and clocks.

import { make, part, update } from "./dom.js";

/** A clock that shows less than this turns red. */
const LOW_MILLISECONDS = 60_000;

let timer = 0;

/** @param {import("./api.js").State} state */
export function draw({ players, page }) {
  const facts = [players.map(({ score }) => score), page.seats, page.on_turn];
  update(part("players"), facts, () =>
    page.seats.map(({ label, is_connected }, seat) => {
      const presence = is_connected ? "connected" : "not connected";
      const dot = { class: is_connected ? "dot on" : "dot", role: "img", "aria-label": presence };
      const isOnTurn = seat === page.on_turn;
      return make(
        "li",
        isOnTurn ? { class: "on-turn", "aria-current": "true" } : {},
        make("bdi", { class: "name" }, is_connected !== null && make("span", dot), label),
        make("b", { class: "score" }, `${players[seat].score}`),
        "millis_left" in players[seat] && make("span", { class: "clock", role: "timer" }),
      );
    }),
  );

  // The host keeps the time. This only counts down from what it last said.
  const heardAt = Date.now();
  const tick = () => {
    for (const [seat, clock] of part("players").querySelectorAll(".clock").entries()) {
      const isRunning = page.is_clock_running && seat === page.on_turn;
      const left = (players[seat].millis_left ?? 0) - (isRunning ? Date.now() - heardAt : 0);
      clock.textContent = asClock(left);
      clock.classList.toggle("low", left < LOW_MILLISECONDS);
    }
  };
  clearInterval(timer);
  if (page.is_clock_running) timer = setInterval(tick, 250);
  tick();
}

/** @param {number} milliseconds */
function asClock(milliseconds) {
  const seconds = Math.ceil(milliseconds / 1000);
  const [minutes, rest] = [Math.floor(Math.abs(seconds) / 60), Math.abs(seconds) % 60];
  return `${seconds < 0 ? "-" : ""}${minutes}:${`${rest}`.padStart(2, "0")}`;
}
