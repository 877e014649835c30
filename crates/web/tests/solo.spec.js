import { expect, test } from "./support/fixtures.js";
import { letters, playWord, startSolo } from "./support/solo.js";

const sorted = (text) => [...text].sort().join("");

test("a whole game of Solo, through reloads, is the desktop's @touch", async ({
  player,
  desktop,
}) => {
  desktop.run(["solo", "settings", "--max-turns", 15]);
  const onDesktop = (...lines) =>
    desktop.run(["solo", "play", "--text", "--seed", 7], lines).at(-1);
  await player.visit(7);
  await startSolo(player);

  let state = onDesktop();
  while (!state.over) {
    if (state.turns % 6 === 2) {
      await player.reload();
      await player.press(`Solo: Continue · turn ${state.turns + 1}, ${state.score} points`);
    }
    await player.find(`Turn ${state.turns + 1} of 15`);
    await expect.poll(() => letters(player, "Board")).toBe(state.board);
    await expect.poll(async () => sorted(await letters(player, "Rack"))).toBe(sorted(state.rack));
    const word = onDesktop("/hint", "/hint", "/hint").hint.match(/word is (\w+)/)[1];
    state = onDesktop(await playWord(player, word));
    expect(state.error).toBeNull();
  }

  await player.press("Menu");
  await player.reload();
  await player.press("Solo: Statistics");
  await player.find(new RegExp(`\\b${state.score} ${state.turns} `));
});
