// The page's start: loads the program and the player's data side by side, and runs it.

import * as cover from "./cover.js";
import * as inspection from "./inspection.js";
import * as jobs from "./jobs.js";
import { loadMeanings, loadProgram } from "./loading.js";
import * as offline from "./offline.js";
import * as page from "./page.js";
import * as speakers from "./speakers.js";
import * as storage from "./storage.js";
import * as textBox from "./text_box.js";
import initialize, { autoplay, Tilery } from "./tilery.js";

const NO_WEBGL =
  "This browser can't run Tilery, since WebGL is turned off or blocked. " +
  "Turning on graphics acceleration in its settings may help.";

/** `?seed=7` does what `--seed 7` does. */
function seed() {
  const typed = new URLSearchParams(location.search).get("seed");
  if (typed === null) return undefined;
  if (/^\d{1,20}$/.test(typed) && BigInt(typed) < 2n ** 64n) return BigInt(typed);
  throw new Error("The seed in the address must be a whole number.");
}

async function start() {
  const canvas = page.element("window", HTMLCanvasElement);
  if (!canvas.getContext("webgl2") && !canvas.getContext("webgl")) return cover.fail(NO_WEBGL);

  const [program, stored] = await Promise.all([
    loadProgram(cover.showProgress),
    storage.open(cover.showOtherTab),
  ]);
  const { memory } = await initialize({ module_or_path: program });
  jobs.useProgram(program);
  page.listen(canvas);
  speakers.listen();
  textBox.listen();
  const tilery = await Tilery.start(canvas, stored, seed());
  await page.firstFrame;
  performance.mark("first frame");
  cover.endLoading();
  inspection.offer({ autoplay, memory, workerMemory: jobs.mostMemory });
  loadTheRest(tilery).catch(console.warn);
}

/** Play has begun, and needs none of this. @param {Tilery} tilery */
async function loadTheRest(tilery) {
  tilery.setMeanings(await loadMeanings());
  performance.mark("meanings");
  await offline.install();
}

start().catch((error) => {
  console.error(error);
  cover.fail("Tilery could not start.", error instanceof Error ? error.message : String(error));
});
