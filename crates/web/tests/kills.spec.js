import { chromium } from "@playwright/test";

import { LAPTOP, launchOptions } from "./support/chromium.js";
import { expect, test } from "./support/fixtures.js";
import { Player } from "./support/player.js";

const KILLS = Number(process.env.TILERY_KILLS ?? 4);

/** Starts Chromium on a profile, and gives a way to kill all its processes at once. */
async function launch(profile, url) {
  const context = await chromium.launchPersistentContext(profile, { ...launchOptions, ...LAPTOP });
  const devtools = await context.browser().newBrowserCDPSession();
  const { processInfo } = await devtools.send("SystemInfo.getProcessInfo");
  const closed = context.waitForEvent("close", { timeout: 0 });
  const kill = () => {
    // Playwright makes the browser the leader of a group.
    process.kill(-processInfo.find(({ type }) => type === "browser").id, "SIGKILL");
    return closed;
  };
  return { player: new Player(context.pages()[0], url, false), kill };
}

/** The number of the turn that the screen shows, if it says that all is saved. */
async function savedTurn(player) {
  const names = (await player.controls()).map(({ name }) => name);
  const turn = names.map((name) => name.match(/^Turn (\d+)/)?.[1]).find(Boolean);
  return names.includes("✓ Saved") ? Number(turn) : 0;
}

test("a killed browser loses no turn that was shown as saved", async ({ server }, {
  outputDir,
}) => {
  test.setTimeout(120_000 * (KILLS + 1));
  let shown = 0;
  for (let round = 0; round <= KILLS; round++) {
    const { player, kill } = await launch(`${outputDir}/profile`, server.url);
    await player.visit(7);
    await player.press(...(round === 0 ? ["Solo: Play", "No limit"] : [/^Solo: Continue/]));
    await player.find(/^Turn \d/);
    const found = await savedTurn(player);
    expect(found, `the turn after kill ${round}`).toBeGreaterThanOrEqual(shown);
    expect(found).toBeLessThanOrEqual(shown + 1);

    // Swaps never end the game. The kill comes as one is shown, or on the way there.
    const swaps = 1 + (round % 3);
    for (shown = found; shown < found + swaps;) {
      const [tile] = await player.all(/^Rack [A-Z]$/);
      await player.page.keyboard.type(`-${tile.name.slice(-1)}\n`);
      if (round % 2 === 1 && shown === found + swaps - 1) {
        await new Promise((resolve) => setTimeout(resolve, (round * 7) % 60));
        break;
      }
      const before = shown;
      while ((shown = await savedTurn(player)) <= before);
    }
    await kill();
  }
  expect(shown).toBeGreaterThan(KILLS);
});
