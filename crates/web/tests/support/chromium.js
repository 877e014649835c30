// How the tests and the benchmark start Chromium.

import { existsSync } from "node:fs";
import path from "node:path";

function find() {
  const folders = (process.env.PATH ?? "").split(path.delimiter);
  const names = ["chromium", "chromium-browser", "google-chrome"];
  const found = names.flatMap((name) => folders.map((it) => path.join(it, name))).find(existsSync);
  if (!found) throw new Error("Install Chromium, or name it in TILERY_CHROMIUM.");
  return found;
}

export const launchOptions = {
  executablePath: process.env.TILERY_CHROMIUM ?? find(),
  // These give it WebGL with no graphics card.
  args: ["--use-angle=swiftshader", "--enable-unsafe-swiftshader", "--disable-quic"],
};

export const PHONE = { viewport: { width: 390, height: 844 }, hasTouch: true, isMobile: true };
export const LAPTOP = { viewport: { width: 1280, height: 800 } };
