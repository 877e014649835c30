// The page beside the desktop's release build: its first frame, its engine's speed and its memory.
//
//   packaging/web && cargo build --release && xvfb-run -s '-screen 0 1280x800x24' npm run bench

import assert from "node:assert/strict";
import { spawn, spawnSync } from "node:child_process";
import { once } from "node:events";
import { mkdtemp, readFile, rm } from "node:fs/promises";
import { tmpdir } from "node:os";

import { chromium } from "@playwright/test";

import { LAPTOP, launchOptions } from "../tests/support/chromium.js";
import { board, playMove, rack, startCrossword } from "../tests/support/crossword.js";
import { AS_THE_WINDOW, Desktop, typedMove } from "../tests/support/desktop.js";
import { Player } from "../tests/support/player.js";
import { Server } from "../tests/support/server.js";

const ROUNDS = 5;
const SEEDS = [1, 2, 3];

const scratch = await mkdtemp(`${tmpdir()}/tilery-bench-`);
const server = await new Server().start();
const newDesktop = async () => new Desktop(await mkdtemp(`${scratch}/desktop-`), "release");

/**
 * Gives a browser that has never been used to `use`, and then closes it.
 * @template T
 * @param {(player: Player) => Promise<T>} use
 */
async function inNewBrowser(use) {
  const profile = await mkdtemp(`${scratch}/profile-`);
  const context = await chromium.launchPersistentContext(profile, { ...launchOptions, ...LAPTOP });
  try {
    return await use(new Player(context.pages()[0], server.url, false));
  } finally {
    await context.close();
  }
}

/** @param {number[]} values */
function median(values) {
  return values.toSorted((one, other) => one - other)[values.length >> 1];
}

/** From asking for the page. @param {Player} player */
async function firstFrame(player) {
  await player.visit();
  return player.page.evaluate(() => performance.getEntriesByName("first frame")[0].startTime);
}

/** The window is shown once its first frame has been drawn. */
async function desktopFirstFrame() {
  const { program, folder } = await newDesktop();
  const began = performance.now();
  const window = spawn(program, ["--data-dir", folder], { stdio: "ignore" });
  while (spawnSync("xdotool", ["search", "--onlyvisible", "--name", "^Tilery$"]).status !== 0) {
    assert(performance.now() - began < 20_000, "this needs an X display, and xdotool");
  }
  const time = performance.now() - began;
  window.kill();
  await once(window, "exit");
  return time;
}

async function compareFirstFrames() {
  const [first, later, desktop] = /** @type {number[][]} */ ([[], [], []]);
  for (let round = 0; round < ROUNDS; round++) {
    await inNewBrowser(async (player) => {
      // A browser that has just been started is still busy with itself.
      await player.page.waitForTimeout(2000);
      first.push(await firstFrame(player));
      await player.page.waitForFunction("navigator.serviceWorker.controller");
      later.push(await firstFrame(player));
    });
    desktop.push(await desktopFirstFrame());
  }
  const [one, two, three] = [first, later, desktop].map((times) => median(times).toFixed(0));
  console.log(`First frame, median of ${ROUNDS}:`);
  console.log(`  first visit ${one} ms, later visit ${two} ms, desktop ${three} ms`);
}

/**
 * Makes the moves of `expert` against `champion` until the game ends, and gives them.
 * @param {Player} player
 * @param {number} [seed]
 */
async function playChampion(player, seed) {
  const adviser = await newDesktop();
  await player.visit(seed);
  await startCrossword(player, "champion");
  const moves = [];
  while ((await player.find(/^(Your turn|Game over)/)).name !== "Game over") {
    const position = `${await board(player)} ${await rack(player)}/ 0/0 0`;
    const [{ move }] = adviser.run(["crossword", "best", position, ...AS_THE_WINDOW]);
    moves.push(move);
    await playMove(player, move);
    await player.gone(/, new tile/);
  }
  return moves;
}

/** With a seed, `champion` does a fixed amount of work, which is the same in both. */
async function compareEngines() {
  console.log("All the thinking of champion in one game, on one thread:");
  for (const seed of SEEDS) {
    const here = await inNewBrowser(async (player) => ({
      moves: await playChampion(player, seed),
      board: await board(player),
      times: await player.page.evaluate(() =>
        performance.getEntriesByName("choose a move").map(({ duration }) => duration),
      ),
    }));
    const browser = here.times.reduce((sum, time) => sum + time);

    const desktop = await newDesktop();
    const timed = (/** @type {string[]} */ lines) => {
      const options = ["--player", "Ann", "--player", "bot:champion", "--threads", 1];
      const command = ["crossword", "play", "--text", "--new", "--seed", seed, ...AS_THE_WINDOW];
      const began = performance.now();
      const state = desktop.run([...command, ...options], lines).at(-1);
      return { state, time: performance.now() - began };
    };
    // The first run also makes the database.
    timed([typedMove(here.moves[0])]);
    const whole = timed(here.moves.map(typedMove));
    assert.equal(whole.state.cgp.split(" ")[0], here.board, "both played the same game");
    const thinking = whole.time - timed([]).time;
    const times = `browser ${browser.toFixed(0)} ms, desktop ${thinking.toFixed(0)} ms`;
    console.log(`  seed ${seed}: ${times}, speed ${(thinking / browser).toFixed(2)}`);
  }
}

/** The peak of the tab's process, which also holds its workers. @param {Player} player */
async function peakResidentBytes(player) {
  const devtools = await player.page.context().browser()?.newBrowserCDPSession();
  assert(devtools);
  const { processInfo } = await devtools.send("SystemInfo.getProcessInfo");
  const peaks = processInfo
    .filter(({ type }) => type === "renderer")
    .map(async ({ id }) => (await readFile(`/proc/${id}/status`, "utf8")).match(/VmHWM:\s*(\d+)/));
  return Math.max(...(await Promise.all(peaks)).map((peak) => Number(peak?.[1]) * 1024));
}

/** With no seed, `champion` thinks for as long as it does for a player. */
async function measureMemory() {
  console.log("Peak memory in a whole game against champion:");
  for (let round = 0; round < SEEDS.length; round++) {
    await inNewBrowser(async (player) => {
      const blank = await peakResidentBytes(player);
      await playChampion(player);
      /** @type {number[]} */
      const own = await player.page.evaluate(
        "[tilery.memory.buffer.byteLength, tilery.workerMemory()]",
      );
      const [page, worker, tab, empty] = [...own, await peakResidentBytes(player), blank].map(
        (bytes) => `${(bytes / 1e6).toFixed(0)} MB`,
      );
      console.log(`  page ${page}, worker ${worker}; the whole tab ${tab}, an empty one ${empty}`);
    });
  }
}

try {
  await compareFirstFrames();
  await compareEngines();
  await measureMemory();
} finally {
  server.stop();
  await rm(scratch, { recursive: true });
}
