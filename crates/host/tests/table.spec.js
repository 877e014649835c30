import { gzipSync } from "node:zlib";

import { expect, LAPTOP, PHONE, test } from "./support/fixtures.js";
import { act } from "./support/host.js";

test("an undo waits for the other's consent", async ({ host, join }) => {
  const [anns, bens] = await host.newGame();
  const [ann, ben] = [await join(anns), await join(bens)];
  await ann.move("8H KEN");
  await ann.press("More…", "Undo");
  await expect(ann.page.getByText("Waiting for Ben to agree to the undo.")).toBeVisible();
  await ben.press("Refuse");
  await expect(ann.status).toHaveText("Ben said no to the undo.");
  await ann.expectScores(14, 0);

  await ann.press("More…", "Undo");
  await ben.press("Agree");
  await ann.expectScores(0, 0);
  await expect(ann.tile("K")).toBeVisible();
});

test("a page that was offline catches up, and keeps its tiles", async ({ host, join }) => {
  const [anns, bens] = await host.newGame();
  const ben = await join(bens);
  await ben.lay("A1 GO");
  await ben.page.context().setOffline(true);
  await act(anns, "8H KEN");
  await ben.page.context().setOffline(false);
  await ben.expectScores(14, 0);
  await expect(ben.newTiles).toHaveCount(2);
});

test("a watcher sees clocks, moves, tiles and meanings, and no rack", async ({ host, join }) => {
  const [anns, bens, watch] = await host.newGame({ clock: 5 });
  await act(anns, "8H KEN");
  await join(bens);
  const watcher = await join(watch);
  await expect(watcher.page.getByRole("timer").last()).toHaveText(/^4:5\d$/);
  await expect(watcher.rack).toHaveCount(0);
  await watcher.press("Unseen tiles");
  await expect(watcher.dialog).toHaveAccessibleName("Unseen tiles · 97");
  await watcher.press("Close", "Moves", "KEN");
  await expect(watcher.dialog).toContainText("range");
});

test("a resigned game has its review and its record", async ({ host, join }) => {
  const [anns, bens] = await host.newGame();
  await act(anns, "8H KEN");
  const ben = await join(bens);
  await ben.press("More…", "Resign", "Give up");
  await expect(ben.page.getByRole("heading", { name: /^Ann wins/ })).toBeVisible();
  await ben.press("Review");
  await expect(ben.page.getByText("KEMPS").first()).toBeVisible();

  await ben.touch(ben.page.getByRole("link", { name: "Back to the game" }));
  await ben.press("More…");
  const download = ben.page.waitForEvent("download");
  await ben.touch(ben.page.getByRole("link", { name: "Save as GCG" }));
  const [replayed] = host.desktop.run(["crossword", "replay", await (await download).path()]);
  expect(replayed.players[0].score).toBe(14);
});

test("the theme follows the device, until another is chosen", async ({ host, join }) => {
  const ann = await join((await host.newGame())[0], { ...PHONE, colorScheme: "dark" });
  await expect(ann.page.locator("html")).toHaveCSS("color-scheme", "dark");
  await ann.press("More…", "Light theme");
  await ann.page.reload();
  await expect(ann.page.locator("html")).toHaveCSS("color-scheme", "light");
});

test("the page is small, fits each screen, and names no link to anyone", async ({ host, join }) => {
  const [link] = await host.newGame({ players: ["Ann", "Ben", "Cy", "Maximilian"], clock: 25 });
  const { page, rack } = await join(link);
  const [files, referrers, address] = [[], [], page.url()];
  // A late answer to the first visit would have no body once the page is loaded again.
  await page.goto("about:blank");
  page.on("response", (file) => file.url().endsWith("/events") || files.push(file.body()));
  page.on("request", (asked) => referrers.push(asked.headerValue("referer")));
  await page.goto(address);
  await expect(rack).toHaveCount(7);
  const sizes = (await Promise.all(files)).map((body) => gzipSync(body).length);
  expect(sizes.length).toBeGreaterThan(10);
  expect(sizes.reduce((sum, size) => sum + size)).toBeLessThan(150_000);
  expect((await Promise.all(referrers)).filter(Boolean)).toEqual([]);

  for (const size of ["360x640", "390x844", "844x390", "820x1180", "1180x820", "1280x800"]) {
    const [width, height] = size.split("x").map(Number);
    await page.setViewportSize({ width, height });
    for (const part of await page.locator("#players li, #board, #rack, #controls").all()) {
      await expect(part, size).toBeInViewport({ ratio: 0.99 });
    }
  }
});

test("the host's page starts a game and replaces a link; names stay text", async ({
  host,
  join,
}) => {
  const name = `<img src=x onerror="alert(1)">`;
  const admin = await join(host.admin, LAPTOP);
  await admin.press("New game…");
  await admin.page.getByRole("textbox", { name: "Player 1" }).fill(name);
  await admin.page.getByRole("combobox", { name: "Player 2 is" }).selectOption("Computer (club)");
  await admin.press("Start game");
  await expect(admin.dialog).toBeHidden();
  await admin.press(`Link for ${name}`);
  const field = admin.page.getByRole("textbox", { name: "The link" });
  const guest = await join(await field.inputValue());
  await admin.press("Close");
  await expect(admin.page.getByRole("listitem").first()).toContainText(`${name} 0 · Connected`);

  await admin.press("Link for Watchers");
  const watcher = await join(await field.inputValue());
  await expect(watcher.page.getByRole("listitem").first()).toContainText("<img");
  await admin.press("Close", `Replace the link for ${name}`, "Replace it");
  await expect(guest.page.getByRole("heading", { name: "No game here" })).toBeVisible();
  await guest.page.goto(await field.inputValue());
  await expect(guest.rack).toHaveCount(7);
});
