// Each test has a host. It fails if a page throws, breaks its security policy or asks elsewhere.

import { test as base, expect } from "@playwright/test";

import { PHONE } from "../../../web/tests/support/chromium.js";
import { Desktop } from "../../../web/tests/support/desktop.js";
import { Guest } from "./guest.js";
import { Host } from "./host.js";

export { LAPTOP, PHONE } from "../../../web/tests/support/chromium.js";
export { expect };

export const test = base.extend({
  // eslint-disable-next-line no-empty-pattern -- Playwright reads the pattern.
  async host({}, use, info) {
    const host = new Host(new Desktop(info.outputPath("data")));
    await host.start();
    await use(host);
    await host.kill();
  },

  /** Opens a link on a device of its own. */
  async join({ browser, host }, use) {
    const [devices, faults] = [[], []];
    await use(async (link, device = PHONE) => {
      devices.push(await browser.newContext(device));
      const page = await devices.at(-1).newPage();
      page.on("pageerror", (error) => faults.push(error.stack));
      page.on("console", (line) => /Policy/.test(line.text()) && faults.push(line.text()));
      page.on("request", (asked) => asked.url().startsWith(host.url) || faults.push(asked.url()));
      await page.goto(link);
      return new Guest(page, Boolean(device.hasTouch));
    });
    await Promise.all(devices.map((device) => device.close()));
    expect(faults).toEqual([]);
  },
});
