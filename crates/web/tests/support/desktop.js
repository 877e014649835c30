// The desktop's program, which `cargo test` has built, on a data folder of its own.

import { execFileSync } from "node:child_process";
import path from "node:path";

import { TARGET } from "./server.js";

/** The words that the window plays with, which `--json` would ignore. */
export const AS_THE_WINDOW = ["--family", "on", "--modern", "on"];

/** The line that makes a move in the text mode. @param {string} move */
export function typedMove(move) {
  return move === "-" ? "/pass" : move.replace(/^-/, "/exchange ");
}

export class Desktop {
  /**
   * @param {string} folder
   * @param {string} [profile] Which of Cargo's builds to run.
   */
  constructor(folder, profile = "debug") {
    this.folder = folder;
    this.program = path.join(TARGET, profile, "tilery");
  }

  /**
   * Runs a command with `--json`, and gives each line that it prints.
   * @param {(string | number)[]} args
   * @param {string[]} [typed]
   * @returns {any[]}
   */
  run(args, typed = []) {
    const all = ["--data-dir", this.folder, "--json", ...args.map(String)];
    const input = typed.map((line) => `${line}\n`).join("");
    const printed = execFileSync(this.program, all, { input, encoding: "utf8" });
    return printed.split("\n").flatMap((line) => (line ? [JSON.parse(line)] : []));
  }
}
