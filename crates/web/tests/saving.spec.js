import { expect, test } from "./support/fixtures.js";
import { Player } from "./support/player.js";
import { AFTER_SOLVATE, playSolvate, playWord, startSolo } from "./support/solo.js";

const OTHER_TAB = "Tilery is open in another tab.";

async function newTab({ page, url, hasTouch }) {
  const player = new Player(await page.context().newPage(), url, hasTouch);
  await player.visit();
  return player;
}

test("a turn outlives its tab, and the browser is asked to keep it", async ({ player, page }) => {
  await page.addInitScript(() => {
    navigator.storage.persist = async () => (globalThis.wasAskedToPersist = true);
  });
  await playSolvate(player);
  expect(await page.evaluate("globalThis.wasAskedToPersist")).toBe(true);
  await page.close();
  await (await newTab(player)).find(AFTER_SOLVATE);
});

test("a second tab takes the games over, and the first can take them back", async ({
  player,
  page,
}) => {
  await playSolvate(player);
  const second = await newTab(player);
  await expect(page.getByText(OTHER_TAB)).toBeVisible();
  await second.press(AFTER_SOLVATE);
  await playWord(second, "JOLT");
  await second.find("Turn 3 of 15");

  await page.getByRole("button", { name: "Play here" }).click();
  await expect(second.page.getByText(OTHER_TAB)).toBeVisible();
  await player.started();
  await player.find("Solo: Continue · turn 3, 21 points");
});

test("a tab that has not heard of another still overwrites nothing", async ({ player, page }) => {
  await page.addInitScript(
    () =>
      (globalThis.BroadcastChannel = class {
        postMessage() {}
      }),
  );
  await playSolvate(player);
  const second = await newTab(player);
  await second.press(AFTER_SOLVATE);
  await playWord(second, "JOLT");
  await second.find("Turn 3 of 15");

  await page.bringToFront();
  await playWord(player, "LOT");
  await expect(page.getByText(OTHER_TAB)).toBeVisible();
  await second.reload();
  await second.find("Solo: Continue · turn 3, 21 points");
});

test("where storage is refused, play goes on under a warning @touch", async ({
  player,
  page,
  desktop,
}) => {
  await page.addInitScript(() => {
    indexedDB.open = () => {
      throw new DOMException("denied", "SecurityError");
    };
  });
  await player.visit(7);
  await player.find(/nothing is saved: the browser refuses to store anything/);
  await startSolo(player);
  await playWord(player, "SOLVATE");
  await player.find("Turn 2 of 15");
  await player.find("Not saving");

  await player.press("Back to Menu", "Your data", "Export everything…");
  desktop.run(["data", "import", await (await player.download("Download")).path()]);
  expect(desktop.run(["solo", "stats", "words"])).toEqual([{ word: "SOLVATE", times: 1 }]);
});

test("full storage gets a warning, and the turns are saved once there is room", async ({
  player,
  page,
}) => {
  const devtools = await page.context().newCDPSession(page);
  const origin = new URL(player.url).origin;
  const setQuota = (quotaSize) =>
    devtools.send("Storage.overrideQuotaForOrigin", { origin, quotaSize });
  await setQuota(1);
  await playSolvate(player);
  await player.find(/nothing is saved: the browser's storage is full/);

  await setQuota(undefined);
  await player.find(/^Everything is saved again/);
  await player.reload();
  await player.find(AFTER_SOLVATE);
});

test("when the site's data is cleared during play, the next turn saves it all", async ({
  player,
  page,
}) => {
  await playSolvate(player);
  const devtools = await page.context().newCDPSession(page);
  const origin = new URL(player.url).origin;
  await devtools.send("Storage.clearDataForOrigin", { origin, storageTypes: "indexeddb" });
  await playWord(player, "JOLT");
  await player.find("Turn 3 of 15");
  await player.reload();
  await player.find("Solo: Continue · turn 3, 21 points");
});

test("damaged data is handed to the player, and play starts afresh", async ({ player, page }) => {
  await playSolvate(player);
  await page.evaluate(async () => {
    const opening = indexedDB.open("tilery");
    await new Promise((resolve) => (opening.onsuccess = resolve));
    const transaction = opening.result.transaction("blocks", "readwrite");
    transaction.objectStore("blocks").put(new Uint8Array(16384).fill(7), 0);
    await new Promise((resolve) => (transaction.oncomplete = resolve));
  });
  const download = page.waitForEvent("download");
  await player.reload();
  expect((await download).suggestedFilename()).toBe("tilery-damaged.db");
  await player.press("Start afresh");
  await player.find("Solo: Play");
});
