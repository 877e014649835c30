import { defineConfig } from "@playwright/test";

import { LAPTOP, launchOptions, PHONE } from "./support/chromium.js";
import { TARGET } from "./support/server.js";

export default defineConfig({
  outputDir: `${TARGET}/web/test-results`,
  // The browser draws with every core that there is.
  workers: 1,
  timeout: 600_000,
  expect: { timeout: 60_000 },
  forbidOnly: true,
  reporter: "list",
  use: { launchOptions, screenshot: "only-on-failure" },
  projects: [
    { name: "mouse", use: LAPTOP },
    { name: "touch", use: PHONE, grep: /@touch/ },
  ],
});
