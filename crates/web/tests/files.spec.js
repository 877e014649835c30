import { mkdir, readFile, writeFile } from "node:fs/promises";
import path from "node:path";

import { board, startCrossword } from "./support/crossword.js";
import { expect, test } from "./support/fixtures.js";
import { middle } from "./support/player.js";
import { AFTER_SOLVATE, playSolvate } from "./support/solo.js";

const file = (name, text) => ({ name, mimeType: "text/plain", buffer: Buffer.from(text) });

test("the desktop and the browser each import the other's export @touch", async ({
  player,
  desktop,
}) => {
  await playSolvate(player);
  await player.press("Back to Menu", "Your data", "Export everything…");
  const exported = await player.download("Download");
  expect(exported.suggestedFilename()).toMatch(/^tilery-.*\.tilery$/);
  desktop.run(["data", "import", await exported.path()]);
  const state = desktop.run(["solo", "play", "--text"], ["jolt"]).at(-1);
  expect(state).toMatchObject({ turns: 2, score: 21 });

  await mkdir(`${desktop.folder}/levels`, { recursive: true });
  await writeFile(`${desktop.folder}/levels/Wall.txt`, "1 1 1");
  desktop.run(["data", "export", `${desktop.folder}/back.tilery`]);
  await player.choose("Import…", `${desktop.folder}/back.tilery`);
  await player.press("Replace");
  await player.find("Solo: Continue · turn 3, 21 points");
  await player.reload();
  await player.press("Bricks: Levels");
  if (player.hasTouch) await player.press("All sets");
  await player.find(/^Wall/);

  await player.press("Back to Menu", "Your data", /^Go back to/, "Replace");
  await player.find(AFTER_SOLVATE);
});

test("the data of release 1 opens whole, when it is dropped", async ({ player, desktop }) => {
  const released = path.join(import.meta.dirname, "../../tilery/tests/formats/1.db");
  const contentsOf = (file) => {
    desktop.run(["data", "import", file]);
    const commands = ["solo stats scores", "crossword games", "bricks scores", "words list"];
    return commands.map((command) => desktop.run(command.split(" ")));
  };
  await player.visit();
  await player.drop("old.tilery", await readFile(released));
  await player.press("Replace");
  await player.find(/^Crossword: Continue/);
  await player.reload();
  await player.press("Your data", "Export everything…");
  const exported = await player.download("Download");
  const contents = contentsOf(await exported.path());
  expect(contents).not.toContainEqual([]);
  expect(contents).toEqual(contentsOf(released));
});

test("a file that is no export is refused, and nothing is lost", async ({ player }) => {
  await playSolvate(player);
  await player.press("Back to Menu", "Your data");
  await player.choose("Import…", file("notes.tilery", "not a database"));
  await player.press("Replace");
  await player.find(/is not Tilery's data/);
  await player.reload();
  await player.find(AFTER_SOLVATE);
});

test("a word list is imported, and a computer plays with it after a reload", async ({ player }) => {
  await player.visit(7);
  await player.press("Word lists");
  await player.choose(
    "Import a list…",
    file("tiny.txt", "ken\ndog\nfog\nfed\nod\nid\ndo\ngo\nof\nef\n"),
  );
  await player.press("Import list");
  await player.gone("Import list");
  await player.reload();
  await player.press(
    "Crossword: New game",
    "Word list",
    "Tiny",
    "Player 2 is",
    "Computer (expert)",
  );
  await player.press("First player", /^Computer/, "Start game");
  await expect.poll(() => board(player)).toContain("5KEN7");
});

test("a dropped record opens", async ({ player }) => {
  await player.visit();
  await player.drop("game.gcg", ">Ann: ACEJKST 8G CAT +10 10\n");
  await player.find(/CAT/);
});

test("statistics are downloaded as CSV @touch", async ({ player }) => {
  await playSolvate(player);
  await player.press("Back to Menu", "Solo: Statistics", "Word bank");
  if (player.hasTouch) await player.press("More");
  await player.press(/^Export/);
  const table = await player.download("Download");
  expect(await readFile(await table.path(), "utf8")).toContain("SOLVATE,1");
});

test("a level from the editor is kept, and can be downloaded", async ({ player, desktop }) => {
  await player.visit();
  await player.press("Level editor");
  await player.pressAt(middle(await player.find("The level's cells")));
  await player.press("Save");
  await player.fill("Its name", "Mine");
  await player.page.keyboard.press("Enter");
  await player.find(/^Saved/);
  const level = await player.download("Download");
  expect(level.suggestedFilename()).toBe("Mine.txt");
  expect(desktop.run(["bricks", "check", await level.path()])).toMatchObject([{ bricks: 1 }]);

  await player.reload();
  await player.press("Bricks: Levels");
  await player.press("My levels 1", "Rename, order or delete…", "Delete Mine", "Delete");
  await player.reload();
  await player.press("Bricks: Levels");
  await player.find("Classic 27");
  expect((await player.controls()).map(({ name }) => name)).not.toContain("My levels 1");
});

test("a position is copied from a game, and pasted in the coach", async ({
  player,
  page,
  context,
}) => {
  await context.grantPermissions(["clipboard-read", "clipboard-write"]);
  await player.visit(7);
  await startCrossword(player);
  await player.press("Copy position");
  await expect.poll(() => page.evaluate("navigator.clipboard.readText()")).toContain(" ESNKMPL/");

  await player.press("Back to Menu", "Crossword: Coach", "Set up a position");
  await page.keyboard.press("ControlOrMeta+V");
  await player.until("the rack is filled in", (all) => all.some((it) => it.value === "ESNKMPL"));
  await player.press("Analyse");
  await player.find(/KEMPS/);
});

test("a folder of records becomes a history, with cards that outlast a reload", async ({
  player,
  desktop,
}) => {
  const folder = `${desktop.folder}/games`;
  await mkdir(`${folder}/older`, { recursive: true });
  const game = (other) => `>Ann: ACEJKST 8G CAT +10 10\n>${other}: - +0 0\n>Ann: (Q) +20 30\n`;
  await writeFile(`${folder}/one.gcg`, game("Ben"));
  await writeFile(`${folder}/older/two.gcg`, game("Cat"));
  await writeFile(`${folder}/bad.gcg`, "what?");
  await player.visit();
  await player.press("Crossword: Coach", "See your progress");
  await player.choose("Import a folder…", folder);
  await player.find("Imported 2 games. 1 file could not be read.");
  await player.press("Done");
  await player.find("2 games, 2 won");
  await player.press("Study words", "Study due cards");
  await player.find("The letters ACEJKST");
  await player.page.keyboard.type("jackets\n");
  await player.find("Right!");
  await player.reload();
  await player.press("Crossword: Coach");
  await player.find(/No card is due until 3 days from now/);
});
