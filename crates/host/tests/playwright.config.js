import { defineConfig } from "@playwright/test";

import { launchOptions } from "../../web/tests/support/chromium.js";
import { TARGET } from "../../web/tests/support/server.js";

export default defineConfig({
  outputDir: `${TARGET}/host/test-results`,
  workers: 1,
  timeout: 300_000,
  expect: { timeout: 30_000 },
  forbidOnly: true,
  reporter: "list",
  use: {
    launchOptions: { executablePath: launchOptions.executablePath },
    actionTimeout: 30_000,
    screenshot: "only-on-failure",
  },
});
