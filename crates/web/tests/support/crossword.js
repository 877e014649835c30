// Crossword, as the player sees and plays it.

/** @typedef {import("./player.js").Player} Player */

const COLUMNS = "ABCDEFGHIJKLMNO";

/** Against the computer at that level. @param {Player} player */
export async function startCrossword(player, level = "casual") {
  await player.press("Crossword: New game");
  if (level !== "casual") await player.press("Player 2 is", `Computer (${level})`);
  await player.press("Start game");
  await player.find(/^Rack /);
}

/**
 * Makes a move that is written as in GCG, by pressing each tile and then its square.
 * @param {Player} player
 * @param {string} move
 */
export async function playMove(player, move) {
  if (move === "-") return pressButton(player, "Pass");
  if (move.startsWith("-")) {
    await pressButton(player, "Exchange");
    for (const tile of move.slice(1)) await player.press(`Keep ${tile.replace("?", "blank")}`);
    return player.press(/^Exchange \d/);
  }
  const [start, word] = move.split(" ");
  const isAcross = /^\d/.test(start);
  const [row, column] = [
    Number(start.replace(/\D/, "")),
    COLUMNS.indexOf(start.replace(/\d+/, "")),
  ];
  for (const [at, letter] of [...word].entries()) {
    if (letter === ".") continue;
    const square = isAcross ? `${COLUMNS[column + at]}${row}` : `${COLUMNS[column]}${row + at}`;
    const isBlank = letter !== letter.toUpperCase();
    await player.press(isBlank ? "Rack blank" : `Rack ${letter}`, new RegExp(`^${square}, `));
    if (isBlank) await player.press(`Blank as ${letter.toUpperCase()}`);
    await player.find(new RegExp(`^${square}, new tile`));
  }
  await player.press(/^Play \d+$/);
}

/**
 * On a phone, some buttons are in a menu.
 * @param {Player} player
 * @param {string} name
 */
export async function pressButton(player, name) {
  if (!(await player.sees(name))) await player.press("More…");
  await player.press(name);
}

/** The tiles that have been played, as a CGP string has them. @param {Player} player */
export async function board(player) {
  // A pointer that rests on the list of moves has that play's squares named otherwise.
  if (!player.hasTouch) await player.move({ x: 1, y: 1 });
  await player.gone(/, shown with /);
  const rows = Array.from(COLUMNS, () => Array(COLUMNS.length).fill("."));
  for (const { name } of await player.controls()) {
    const [, column, row, blank, letter] = name.match(/^(.)(\d+), tile (blank as )?(.)$/) ?? [];
    if (letter)
      rows[Number(row) - 1][COLUMNS.indexOf(column)] = blank ? letter.toLowerCase() : letter;
  }
  return rows.map((row) => row.join("").replace(/\.+/g, (gap) => `${gap.length}`)).join("/");
}

/** Sorted, with a blank as `?`. @param {Player} player */
export async function rack(player) {
  const tiles = await player.all(/^Rack (.|blank)$/);
  return tiles
    .map(({ name }) => name.slice("Rack ".length).replace("blank", "?"))
    .sort()
    .join("");
}
