import { expect, test } from "./support/fixtures.js";
import { called, middle } from "./support/player.js";

/** Keeps the paddle under the lowest ball until the screen shows `goal`. */
async function playUntil(player, goal) {
  const field = await player.find("Field");
  const below = player.hasTouch ? middle(await player.find("Steering pad")) : middle(field);
  const deadline = Date.now() + 480_000;
  let isSteering = false;
  for (let controls; !(controls = await player.controls()).some(called(goal));) {
    expect(Date.now(), `play comes to ${goal}`).toBeLessThan(deadline);
    const button = controls.find(called(/^(Resume|Go on|Try this level again)$/));
    if (button || controls.some(called(/to launch$/))) {
      if (isSteering && player.hasTouch) await player.up();
      await player.pressAt(button ? middle(button) : below);
      if (player.hasTouch) await player.down(below);
      isSteering = true;
    }
    const ball = controls.findLast(called("Ball"));
    // A ball that always met the middle of the paddle would go straight up.
    const sway = Math.sin(Date.now() / 700) * field.width * 0.02;
    if (ball && isSteering) await player.move({ x: middle(ball).x + sway, y: below.y });
  }
  if (player.hasTouch) await player.up();
}

async function bricksLeft(player) {
  return Number((await player.find(/\d+ bricks? left$/)).name.match(/(\d+) bricks? left/)[1]);
}

test("a level of Bricks is cleared, through a reload @touch", async ({ player }) => {
  await player.visit(1);
  await player.press("Bricks: Play", "Easy", "Play");
  const atFirst = await bricksLeft(player);
  await playUntil(player, /\b1\d bricks left$/);
  await player.press(/^Pause/);
  await player.find("Paused");
  const atPause = await bricksLeft(player);
  expect(atPause).toBeLessThan(atFirst);

  await player.reload();
  await player.press(/^Bricks: Continue/);
  expect(await bricksLeft(player)).toBe(atPause);
  await playUntil(player, /^Level 2\b/);
  await player.press(/^Pause/);
  await player.find("Paused");
  await player.reload();
  await player.find(/^Bricks: Continue.*level 2/i);
});

test("the autopilot plays every level as it does on the desktop", async ({
  player,
  page,
  desktop,
}) => {
  await player.visit();
  const here = JSON.parse(await page.evaluate("tilery.autoplay(1)"));
  const there = [[], ["--world", "all"]].flatMap((levels) =>
    desktop.run(["bricks", "autoplay", "--seed", 1, ...levels]),
  );
  expect(here.map(({ seconds, ballsLost }) => [Math.round(seconds * 10) / 10, ballsLost])).toEqual(
    there.map((level) => [level.game_seconds, level.balls_lost]),
  );
});

test("music is heard, until it is muted", async ({ player, page }) => {
  await page.addInitScript(() => {
    const start = AudioBufferSourceNode.prototype.start;
    AudioBufferSourceNode.prototype.start = function (when) {
      if (Math.max(...this.buffer.getChannelData(0)) > 0.01) globalThis.lastSound = Date.now();
      start.call(this, when);
    };
  });
  const silence = () => page.evaluate("Date.now() - (globalThis.lastSound ?? 0)");
  await player.visit(1);
  await player.press("Bricks: Play", "Play");
  const began = Date.now();
  // No effect lasts this long.
  await expect.poll(async () => Date.now() - (await silence())).toBeGreaterThan(began + 3000);
  await page.keyboard.press("ControlOrMeta+M");
  await expect.poll(silence).toBeGreaterThan(2000);
});
