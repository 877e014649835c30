import { expect, LAPTOP, PHONE, test } from "./support/fixtures.js";
import { centre } from "./support/guest.js";
import { act } from "./support/host.js";

/** With this seed the first player has a blank. */
const SEED_WITH_A_BLANK = 1;

for (const [hand, device] of [
  ["a finger", PHONE],
  ["a mouse", LAPTOP],
]) {
  test(`${hand} drags tiles along the rack, to the board and back`, async ({ host, join }) => {
    const ann = await join((await host.newGame())[0], device);
    await ann.press("More…", "Sort");
    await ann.drag(ann.tile("S"), ann.tile("E"));
    expect(await ann.letters()).toBe("SEKLMNP");

    await ann.drag(ann.tile("K"), ann.square("H8"));
    await ann.drag(ann.tile("E"), ann.square("I9"));
    await ann.drag(ann.square("I9"), ann.square("I8"));
    await ann.drag(ann.tile("N"), ann.square("J8"));
    await expect(ann.status).toHaveText("KEN 14");
    await ann.drag(ann.square("J8"), ann.tile("S"));
    await expect(ann.newTiles).toHaveCount(2);

    await ann.press("Recall");
    expect(await ann.letters()).toBe("NSEKLMP");
    await ann.press("Shuffle", "Shuffle");
    expect([...(await ann.letters())].sort().join("")).toBe("EKLMNPS");
  });
}

test("the board zooms on the first tile, by a pinch and by its button", async ({ host, join }) => {
  const ann = await join((await host.newGame())[0]);
  const width = async () => (await ann.square("H8").boundingBox()).width;
  const whole = await width();
  await ann.lay("8H K");
  expect(await width()).toBeGreaterThan(42);
  await ann.press("Zoom out");
  expect(await width()).toBe(whole);

  const { x, y } = await centre(ann.square("D4"));
  const apart = (half) => [-half, half].map((offset, id) => ({ x: x + offset, y, id }));
  await ann.fingers([30, 45, 60].map(apart));
  expect(await width()).toBeCloseTo(2 * whole, -1);
  expect((await centre(ann.square("D4"))).x).toBeCloseTo(x, -1);
});

test("a word is typed, mended and played by keys alone", async ({ host, join }) => {
  const ann = await join((await host.newGame())[0], LAPTOP);
  const { keyboard } = ann.page;
  await expect(ann.status).toHaveText(/^Your turn/);
  await keyboard.type("kz");
  await expect(ann.status).toHaveText("You have no Z left.");
  await keyboard.type("mp");
  await keyboard.press("Enter");
  await expect(ann.status).toHaveText(/KMP/);
  await keyboard.press("Escape");

  for (const key of ["ArrowUp", "ArrowLeft", "ArrowLeft", "ArrowLeft", "Space"]) {
    await keyboard.press(key);
  }
  await expect(ann.square("H7")).toHaveAccessibleName(/typing down/);
  await keyboard.type("kem");
  await keyboard.press("Backspace");
  await keyboard.type("n");
  await keyboard.press("Enter");
  await ann.expectScores(14, 0);
  await expect(ann.square("H9")).toHaveAccessibleName("H9, N, 1 point");
});

test("a blank is given its letter, and tiles are exchanged", async ({ host, join }) => {
  const ann = await join((await host.newGame({ seed: SEED_WITH_A_BLANK }))[0]);
  await ann.lay("8H q");
  await expect(ann.square("H8")).toHaveAccessibleName("H8, new tile blank as Q");
  await ann.exchange("?");
  await expect(ann.status).toHaveText(/Ben/);
  await expect(ann.tile("?")).toHaveCount(0);
  await expect(ann.rack).toHaveCount(7);
});

test("a plan is scored out of turn, and gives way to another's tiles", async ({ host, join }) => {
  const [anns, bens] = await host.newGame();
  await act(anns, "/pass");
  const ann = await join(anns);
  await ann.lay("H8 KEN");
  await expect(ann.status).toHaveText("KEN 14");
  await expect(ann.page.getByRole("button", { name: "Play 14" })).toBeDisabled();

  await act(bens, "8H GO");
  await expect(ann.newTiles).toHaveCount(2);
  await expect(ann.tile("K")).toBeVisible();
  await expect(ann.page).toHaveTitle(/Your turn/);
  await expect(ann.page.locator("[aria-live]")).toHaveText("Ben played GO for 6");
});
