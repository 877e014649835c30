import { readFile } from "node:fs/promises";

import { board, playMove, pressButton, rack, startCrossword } from "./support/crossword.js";
import { AS_THE_WINDOW, typedMove } from "./support/desktop.js";
import { expect, test } from "./support/fixtures.js";

test("a whole game of Crossword, through reloads, is the desktop's @touch", async ({
  player,
  desktop,
}) => {
  const onDesktop = (...lines) =>
    desktop.run(["crossword", "play", "--text", "--seed", 7, ...AS_THE_WINDOW], lines).at(-1);
  await player.visit(7);
  await startCrossword(player);

  let state = onDesktop();
  for (let turn = 0; !state.over; turn++) {
    await expect.poll(() => board(player)).toBe(state.cgp.split(" ")[0]);
    await expect.poll(() => rack(player)).toBe([...state.rack].sort().join(""));
    const [{ move }] = desktop.run(["crossword", "best", state.cgp, ...AS_THE_WINDOW]);
    await playMove(player, move);
    state = onDesktop(typedMove(move));
    expect(state.error).toBeNull();
    if (turn % 6 === 1 && !state.over) {
      await player.gone(/, new tile/);
      await player.reload();
      await player.press(/^Crossword: Continue/);
    }
  }

  await player.find("Game over");
  for (const { score } of state.players) await player.find(String(score));
  await player.press("Export");
  const record = await player.download("Download");
  const [replayed] = desktop.run(["crossword", "replay", await record.path()]);
  expect(replayed.players).toMatchObject(state.players.map(({ score }) => ({ score })));

  await player.find("For other programs");
  await player.press("Close");
  await player.gone("Close");
  await player.press("Review");
  await player.find(/^WIN CHANCE/);
});

test("a name is typed, and stays as it was typed @touch", async ({ player }) => {
  await player.visit(7);
  await player.press("Crossword: New game");
  await player.fill("Player 1", "Zoë <b>");
  await player.press("Start game");
  await player.reload();
  await player.press(/^Crossword: Continue/);
  await player.find(/Zoë <b>/);
  await pressButton(player, "Export");
  const record = await player.download("Download");
  expect(await readFile(await record.path(), "utf8")).toContain(" Zoë <b>\n");
});

for (const level of ["beginner", "club", "expert", "champion"]) {
  test(`the computer replies at the level ${level}`, async ({ player }) => {
    await player.visit(7);
    await startCrossword(player, level);
    await playMove(player, "8H KEN");
    await player.find(/^(?![HIJ]8,).\d+, tile/);
    await player.find(/^Your turn/);
  });
}

test("a search runs beside the page, and ends when it is left", async ({ player, page }) => {
  // This rack's JADES and JEDIS are so close that the search doesn't end by itself.
  await player.visit(2);
  await startCrossword(player);
  await player.press("Analysis", "Show the best plays", "Simulate");
  await player.find(/± holds/);
  const [searcher] = page.workers();
  const ended = searcher.waitForEvent("close");

  await player.press("Back to Menu");
  await ended;
  await player.press("Crossword: Coach", "Practise");
  await player.find(/^Find the/);
});
