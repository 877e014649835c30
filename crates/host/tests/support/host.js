// `tilery serve` on the loopback address, with a data folder of its own.

import { spawn } from "node:child_process";
import { once } from "node:events";
import { createInterface } from "node:readline";

export class Host {
  listen = "127.0.0.1:0";

  /** @param {import("../../../web/tests/support/desktop.js").Desktop} desktop */
  constructor(desktop) {
    this.desktop = desktop;
  }

  /** After a kill, it comes back on the same port. */
  async start() {
    const { program, folder } = this.desktop;
    const args = ["--data-dir", folder, "--json", "serve", "--listen", this.listen];
    this.process = spawn(program, args, { stdio: ["ignore", "pipe", "inherit"] });
    const [line] = await once(createInterface(this.process.stdout), "line");
    Object.assign(this, JSON.parse(line));
  }

  async kill() {
    if (this.process.kill("SIGKILL")) await once(this.process, "exit");
  }

  /** With the seed 7 and two players, the racks are EKLMNPS and DEFGIOS. The last link is for watchers. */
  async newGame(options = {}) {
    const game = { players: ["Ann", "Ben"], seed: 7, ...options };
    const { seats, watch } = await ask(`${this.admin}/games`, game);
    return [...seats.map(({ link }) => link), watch];
  }
}

/** Gets `url`, or posts `body` to it. */
export async function ask(url, body) {
  const headers = { "Content-Type": "application/json" };
  const response = await fetch(
    url,
    body && { method: "POST", headers, body: JSON.stringify(body) },
  );
  if (!response.ok) throw new Error(await response.text());
  return response.json();
}

/** Acts for a player who has no page open. */
export async function act(link, line) {
  const { revision } = await ask(`${link}/state`);
  return ask(`${link}/act`, { revision, line });
}
