import { cp, readdir, readFile, rename, writeFile } from "node:fs/promises";
import { gzipSync } from "node:zlib";

import { playMove, startCrossword } from "./support/crossword.js";
import { expect, test } from "./support/fixtures.js";
import { SITE } from "./support/server.js";
import { AFTER_SOLVATE, playSolvate } from "./support/solo.js";

const isReadyForOffline = (page) => page.waitForFunction("navigator.serviceWorker.controller");

/** The folders that the page's files have come from. */
function versionsInUse(page) {
  return page.evaluate(() => {
    const names = performance.getEntriesByType("resource").map(({ name }) => name);
    return [...new Set(names.flatMap((name) => name.match(/app-\w+/) ?? []))];
  });
}

/** A copy of the site under another version's name, as a new build would be. */
async function nextVersion(folder) {
  await cp(SITE, folder, { recursive: true });
  const old = (await readdir(folder)).find((name) => name.startsWith("app-"));
  await rename(`${folder}/${old}`, `${folder}/app-next`);
  for (const file of ["index.html", "manifest.json", "service-worker.js", "app-next/page"]) {
    const text = await readFile(`${folder}/${file}`, "utf8");
    await writeFile(`${folder}/${file}`, text.replaceAll(old, "app-next"));
  }
  return folder;
}

test("the first visit fetches at most 6 MB, meanings aside", async ({ player, page, server }) => {
  await player.visit();
  await isReadyForOffline(page);
  const sent = server.sent.filter(({ name }) => !name.endsWith("meanings.bin"));
  const bytes = sent.reduce((sum, { body }) => sum + gzipSync(body).length, 0);
  expect(bytes).toBeGreaterThan(1_000_000);
  expect(bytes).toBeLessThanOrEqual(6_000_000);
});

test("after one visit it starts, plays and knows meanings offline @touch", async ({
  player,
  page,
  server,
}) => {
  await playSolvate(player);
  await isReadyForOffline(page);
  server.stop();
  await page.context().setOffline(true);

  await player.visit(7);
  await player.find(AFTER_SOLVATE);
  await startCrossword(player);
  await playMove(player, "8H KEN");
  await player.find(/^(?![HIJ]8,).\d+, tile/);
  await player.press("Back to Menu", "Word finder");
  await player.fill("A word", "jacket");
  await player.press("JACKET");
  await player.find(/a short coat/);
});

test("the browser offers to install it", async ({ player, page }) => {
  await player.visit();
  await isReadyForOffline(page);
  const devtools = await page.context().newCDPSession(page);
  const { installabilityErrors } = await devtools.send("Page.getInstallabilityErrors");
  // Every test's browser is a private one.
  expect(installabilityErrors.map(({ errorId }) => errorId)).toEqual(["in-incognito"]);
});

test("a new version takes over whole, at a start, and keeps the games", async ({
  player,
  page,
  server,
}, { outputDir }) => {
  await playSolvate(player);
  await isReadyForOffline(page);
  const old = await versionsInUse(page);
  server.folder = await nextVersion(`${outputDir}/site`);

  await player.reload();
  const isFetched = async () => Boolean((await navigator.serviceWorker.getRegistration()).waiting);
  await expect.poll(() => page.evaluate(isFetched)).toBe(true);
  // This starts a worker, whose files are no longer on the server.
  await startCrossword(player);
  await playMove(player, "8H KEN");
  await player.find(/^(?![HIJ]8,).\d+, tile/);
  expect(await versionsInUse(page)).toEqual(old);

  server.stop();
  await player.reload();
  await player.find(AFTER_SOLVATE);
  expect(await versionsInUse(page)).toEqual(["app-next"]);

  // The old files go once no tab can be using them.
  await expect(async () => {
    await page.goto("about:blank");
    await page.waitForTimeout(1000);
    await player.visit();
    expect(await page.evaluate("caches.keys()")).not.toContain(`${server.url}${old[0]}/`);
  }).toPass({ timeout: 60_000 });
  await player.find(AFTER_SOLVATE);
});

test("the loading screen shows how much has come", async ({ player, page, server }) => {
  let sendTheRest;
  server.send = (response, body, name) => {
    if (!name.endsWith("program.bin")) return response.end(body);
    response.write(body.subarray(0, body.length / 2));
    sendTheRest = () => response.end(body.subarray(body.length / 2));
  };
  await page.goto(`${server.url}?inspect`);
  const bar = page.getByRole("progressbar");
  await expect.poll(() => bar.evaluate((it) => it.position)).toBeCloseTo(0.5);
  sendTheRest();
  await player.started();
  await expect(bar).toBeHidden();
});

test("a download that breaks off can be tried again", async ({ player, page, server }) => {
  const send = server.send;
  server.send = (response, body, name) =>
    response.end(name.endsWith("program.bin") ? body.subarray(0, 100_000) : body);
  await page.goto(`${server.url}?inspect`);
  await expect(page.getByText("Tilery could not start.")).toBeVisible();
  server.send = send;
  await page.getByRole("button", { name: "Try again" }).click();
  await player.started();

  await isReadyForOffline(page);
  server.stop();
  await player.reload();
});

for (const [lack, script] of Object.entries({
  "it lacks WebAssembly.": "delete globalThis.WebAssembly",
  "it lacks workers.": "delete globalThis.Worker",
  "WebGL is turned off": "HTMLCanvasElement.prototype.getContext = () => null",
})) {
  test(`a browser is told if ${lack}`, async ({ page, server }) => {
    await page.addInitScript(script);
    await page.goto(server.url);
    await expect(page.getByRole("status")).toContainText(`can't run Tilery, since ${lack}`);
  });
}

test("the browser's Back closes a screen, and leaves only from home @touch", async ({
  player,
  page,
}) => {
  await player.visit();
  await player.press("Help");
  await player.gone("Solo: Play");
  await page.evaluate("history.back()");
  await player.find("Solo: Play");
  await page.goBack();
  expect(page.url()).toBe("about:blank");
});
