// A person at the guest's page. They find everything by the names that a screen reader gets.

import { expect } from "@playwright/test";

const COLUMNS = "ABCDEFGHIJKLMNO";

export class Guest {
  /**
   * @param {import("@playwright/test").Page} page
   * @param {boolean} hasTouch
   */
  constructor(page, hasTouch) {
    Object.assign(this, { page, hasTouch });
    this.status = page.getByRole("status");
    this.rack = page.getByRole("group", { name: "Your rack" }).getByRole("button");
    this.newTiles = page.getByRole("gridcell", { name: /new tile/ });
    this.dialog = page.getByRole("dialog");
  }

  square(name) {
    return this.page.getByRole("gridcell", { name: new RegExp(`^${name},`) });
  }

  /** The first such tile that is still on the rack. */
  tile(letter) {
    const name = letter === "?" ? /^blank$/ : new RegExp(`^${letter},`);
    return this.rack.and(this.page.getByRole("button", { name })).first();
  }

  async letters() {
    return (await this.rack.allInnerTexts()).map((text) => text.match(/\D/)?.[0] ?? "?").join("");
  }

  async touch(locator) {
    await (this.hasTouch ? locator.tap() : locator.click());
  }

  /** Presses each button in turn, in the dialog if one is open. */
  async press(...names) {
    for (const name of names) {
      const within = (await this.dialog.count()) > 0 ? this.dialog : this.page;
      await this.touch(within.getByRole("button", { name, exact: true }));
    }
  }

  /** Lays a play that is written as in GCG: each tile, and then its square. */
  async lay(move) {
    const [start, word] = move.split(" ");
    const [row, column] = [+start.replace(/\D/, ""), COLUMNS.indexOf(start.replace(/\d+/, ""))];
    for (const [at, letter] of [...word].entries()) {
      if (letter === ".") continue;
      const isAcross = /^\d/.test(start);
      const square = isAcross ? `${COLUMNS[column + at]}${row}` : `${COLUMNS[column]}${row + at}`;
      const isBlank = letter !== letter.toUpperCase();
      await this.touch(this.tile(isBlank ? "?" : letter));
      await this.touch(this.square(square));
      if (isBlank) await this.press(letter.toUpperCase());
      await expect(this.square(square)).toHaveAccessibleName(/new tile/);
    }
  }

  /** Makes a play, an exchange or a pass. */
  async move(move) {
    if (move === "-") return this.press("More…", "Pass", "Pass");
    if (move.startsWith("-")) return this.exchange(move.slice(1));
    await this.lay(move);
    await this.press(/^Play \d+$/);
    await expect(this.newTiles).toHaveCount(0);
  }

  async exchange(letters) {
    await this.press("More…", "Exchange");
    for (const letter of letters) {
      const name = letter === "?" ? "blank" : new RegExp(`^${letter},`);
      await this.touch(this.dialog.getByRole("button", { name, pressed: false }).first());
    }
    await this.press(`Exchange ${letters.length}`);
  }

  async drag(from, to) {
    const [start, end] = [await centre(from), await centre(to)];
    const between = (share) => ({
      x: start.x + (end.x - start.x) * share,
      y: start.y + (end.y - start.y) * share,
    });
    if (this.hasTouch) return this.fingers([0, 0.3, 0.7, 1].map((share) => [between(share)]));
    await this.page.mouse.move(start.x, start.y);
    await this.page.mouse.down();
    await this.page.mouse.move(end.x, end.y, { steps: 3 });
    await this.page.mouse.up();
  }

  /** Puts fingers down at the first points, moves them through the rest, and lifts them. */
  async fingers(path) {
    const browser = await this.page.context().newCDPSession(this.page);
    for (const [at, touchPoints] of path.entries()) {
      const type = at === 0 ? "touchStart" : "touchMove";
      await browser.send("Input.dispatchTouchEvent", { type, touchPoints });
    }
    await browser.send("Input.dispatchTouchEvent", { type: "touchEnd", touchPoints: [] });
  }

  async expectScores(...scores) {
    await expect(this.page.locator("#players .score")).toHaveText(scores.map(String));
  }
}

export async function centre(locator) {
  const { x, y, width, height } = await locator.boundingBox();
  return { x: x + width / 2, y: y + height / 2 };
}
