// What each test is given: a server, a player at a fresh browser, and the desktop's program.

import { test as base, expect } from "@playwright/test";

import { Desktop } from "./desktop.js";
import { Player } from "./player.js";
import { Server } from "./server.js";

/* eslint-disable no-empty-pattern -- Playwright reads a fixture's needs from its first parameter. */
export const test = base.extend({
  server: async ({}, use) => {
    const server = await new Server().start();
    await use(server);
    server.stop();
  },

  player: async ({ page, server, hasTouch }, use) => {
    const faults = [];
    page.on("pageerror", (error) => faults.push(error.message));
    await use(new Player(page, server.url, hasTouch));
    expect(faults).toEqual([]);
  },

  desktop: ({}, use, { outputDir }) => use(new Desktop(`${outputDir}/desktop`)),
});

export { expect };
