// Someone at the page, who reads the screen and presses what is on it: with a finger, or with a mouse.

import { expect } from "@playwright/test";

/**
 * @typedef {{x: number, y: number}} Point
 * @typedef {Point & {name: string, value: string | null, role: string, isEnabled: boolean,
 *   width: number, height: number}} Control
 * @typedef {string | RegExp} Name A whole name, or a pattern.
 */

const PATIENCE_MILLISECONDS = 60_000;

/** @param {Control} control */
export function middle({ x, y, width, height }) {
  return { x: x + width / 2, y: y + height / 2 };
}

/**
 * @param {Name} name
 * @returns {(control: Control) => boolean}
 */
export function called(name) {
  return (control) => (typeof name === "string" ? control.name === name : name.test(control.name));
}

export class Player {
  /** @type {import("@playwright/test").CDPSession | undefined} */
  #devtools;

  /**
   * @param {import("@playwright/test").Page} page
   * @param {string} url
   * @param {boolean} hasTouch
   */
  constructor(page, url, hasTouch) {
    this.page = page;
    this.url = url;
    this.hasTouch = hasTouch;
  }

  /** @param {number} [seed] */
  async visit(seed) {
    await this.page.goto(`${this.url}?inspect${seed === undefined ? "" : `&seed=${seed}`}`);
    await this.started();
  }

  async reload() {
    await this.page.reload();
    await this.started();
  }

  async started() {
    await this.page.waitForFunction("window.tilery", null, { timeout: PATIENCE_MILLISECONDS });
  }

  /** Every control and text on the screen, in reading order. */
  async controls() {
    /** @type {Control[]} */
    const controls = JSON.parse(await this.page.evaluate("tilery.controls()"));
    return controls.sort((one, other) => Math.round((one.y - other.y) / 30) || one.x - other.x);
  }

  /** @param {Name} name */
  async all(name) {
    return (await this.controls()).filter(called(name));
  }

  /** @param {Name} name */
  async sees(name) {
    return (await this.all(name)).length > 0;
  }

  /** Waits until it is on the screen. @param {Name} name */
  find(name) {
    return this.until(`${name} is on the screen`, (controls) => controls.find(called(name)));
  }

  /** @param {Name} name */
  gone(name) {
    return this.until(`${name} has gone`, (controls) => !controls.some(called(name)));
  }

  /**
   * @template T
   * @param {string} what
   * @param {(controls: Control[]) => T | undefined | false} look
   */
  async until(what, look) {
    const deadline = Date.now() + PATIENCE_MILLISECONDS;
    for (;;) {
      const controls = await this.controls();
      const found = look(controls);
      if (found) return found;
      if (Date.now() > deadline) {
        const names = controls.map(({ name }) => name).filter((it) => !/, (empty|[23].)$/.test(it));
        throw new Error(`It never happened that ${what}. The screen has:\n${names.join(" | ")}`);
      }
      await this.frames(1);
    }
  }

  /** @param {number} count */
  async frames(count) {
    for (let frame = 0; frame < count; frame++) {
      await this.page.evaluate("new Promise((resolve) => requestAnimationFrame(() => resolve()))");
    }
  }

  /** Where a control is, once it can be used and has stopped moving. @param {Name} name */
  async spot(name) {
    let last = "";
    const control = await this.until(`${name} can be pressed`, (controls) => {
      const fitting = controls.filter(called(name)).filter((it) => it.isEnabled);
      const found = fitting.find((it) => !["Label", "TextRun"].includes(it.role)) ?? fitting[0];
      const before = last;
      last = JSON.stringify(found);
      return last === before && found;
    });
    return middle(control);
  }

  /** Presses each in turn, and scrolls to it if need be. @param {Name[]} names */
  async press(...names) {
    for (const name of names) await this.pressAt(await this.#scrolledTo(name));
  }

  /** @param {Name} name */
  async #scrolledTo(name) {
    const { width, height } = this.page.viewportSize() ?? { width: 0, height: 0 };
    const centre = { x: width / 2, y: height / 2 };
    for (let tries = 0; ; tries++) {
      const spot = await this.spot(name);
      if (spot.y > 0 && spot.y < height) return spot;
      expect(tries, `scrolling brings ${name} into view`).toBeLessThan(20);
      const step = (Math.sign(spot.y) * height) / 3;
      if (this.hasTouch) {
        await this.drag(centre, { x: centre.x, y: centre.y - step });
      } else {
        await this.page.mouse.move(centre.x, centre.y);
        await this.page.mouse.wheel(0, step);
      }
    }
  }

  /** @param {Point} point */
  async pressAt({ x, y }) {
    await (this.hasTouch ? this.page.touchscreen.tap(x, y) : this.page.mouse.click(x, y));
    await this.frames(2);
  }

  /**
   * @param {Point} from
   * @param {Point} to
   */
  async drag(from, to) {
    await this.down(from);
    for (const share of [0.3, 0.7, 1]) {
      await this.frames(1);
      await this.move({ x: from.x + (to.x - from.x) * share, y: from.y + (to.y - from.y) * share });
    }
    await this.frames(2);
    await this.up();
    await this.frames(2);
  }

  /** @param {Point} point */
  async down(point) {
    if (this.hasTouch) return this.#touch("touchStart", [point]);
    await this.move(point);
    await this.page.mouse.down();
  }

  /** @param {Point} point */
  move(point) {
    return this.hasTouch
      ? this.#touch("touchMove", [point])
      : this.page.mouse.move(point.x, point.y);
  }

  up() {
    return this.hasTouch ? this.#touch("touchEnd", []) : this.page.mouse.up();
  }

  /**
   * @param {"touchStart" | "touchMove" | "touchEnd"} type
   * @param {Point[]} touchPoints
   */
  async #touch(type, touchPoints) {
    this.#devtools ??= await this.page.context().newCDPSession(this.page);
    await this.#devtools.send("Input.dispatchTouchEvent", { type, touchPoints });
  }

  /**
   * Types over what a field holds. A phone's keyboard sends text, and no keys.
   * @param {Name} name
   * @param {string} text
   */
  async fill(name, text) {
    await this.press(name);
    if (this.hasTouch) {
      await expect(this.page.locator("#text-box")).toBeFocused();
      await this.page.locator("#text-box").fill(text);
    } else {
      await this.page.keyboard.press("ControlOrMeta+A");
      await this.page.keyboard.type(text);
    }
    await this.until(`${name} holds ${text}`, (all) => all.some((it) => it.value === text));
  }

  /**
   * Presses a control that opens the browser's chooser, and chooses a file there.
   * @param {Name} name
   * @param {string | {name: string, mimeType: string, buffer: Buffer}} file
   */
  async choose(name, file) {
    const chooser = this.page.waitForEvent("filechooser");
    await this.press(name);
    await (await chooser).setFiles(file);
  }

  /** Presses a control that downloads a file. @param {Name} name */
  async download(name) {
    const download = this.page.waitForEvent("download");
    await this.press(name);
    return download;
  }

  /**
   * @param {string} name
   * @param {string | Buffer} contents
   */
  async drop(name, contents) {
    const dataTransfer = await this.page.evaluateHandle(
      ({ name, bytes }) => {
        const transfer = new DataTransfer();
        transfer.items.add(new File([new Uint8Array(bytes)], name));
        return transfer;
      },
      { name, bytes: [...Buffer.from(contents)] },
    );
    for (const type of ["dragover", "drop"]) {
      await this.page.dispatchEvent("#window", type, { dataTransfer });
    }
  }
}
