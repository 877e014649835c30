// Solo, as the player sees and plays it.

/** @typedef {import("./player.js").Player} Player */

/** @param {Player} player */
export async function startSolo(player) {
  await player.press("Solo: Play", "15 turns");
  await player.find("Turn 1 of 15");
}

/**
 * @param {Player} player
 * @param {"Board" | "Rack"} place
 */
export async function letters(player, place) {
  const tiles = await player.all(new RegExp(`^${place} [A-Z]$`));
  return tiles.map((tile) => tile.name.slice(-1)).join("");
}

/**
 * Presses the tiles of a word, and then Play. It gives the line that does the same by typing.
 * @param {Player} player
 * @param {string} word
 */
export async function playWord(player, word) {
  const [board, rack] = [await letters(player, "Board"), await letters(player, "Rack")];
  const count = (/** @type {string} */ text, /** @type {string} */ letter) =>
    text.split(letter).length - 1;
  const lacking = [...word].find((letter) => count(word, letter) > count(rack, letter));
  const fromBoard = lacking ?? [...board].find((letter) => word.includes(letter)) ?? "";
  for (const [at, letter] of [...word].entries()) {
    await player.press(`${at === word.indexOf(fromBoard) ? "Board" : "Rack"} ${letter}`);
  }
  await player.press("Play");
  return `${word} ${fromBoard}`;
}

/** The first turn with seed 7, which scores 10. @param {Player} player */
export async function playSolvate(player) {
  await player.visit(7);
  await startSolo(player);
  await playWord(player, "SOLVATE");
  await player.find("Turn 2 of 15");
}

export const AFTER_SOLVATE = "Solo: Continue · turn 2, 10 points";
