// Plays what the mixer renders, as short buffers one after another. An audio worklet would need the
// program on a third thread, and HTTPS.

const FRAMES = 1024;
const TICK_MILLISECONDS = 15;
/** How far ahead sound is rendered, in seconds. It grows if a busy page leaves a gap. */
const LEAD = { least: 0.07, most: 0.2, step: 0.02 };

/** @type {AudioContext | undefined} */
let context;
/** @type {ReturnType<typeof setInterval> | undefined} */
let timer;
let lead = LEAD.least;

/** A browser lets sound begin only during a press. */
export function listen() {
  for (const type of ["pointerup", "touchend", "keydown"]) {
    addEventListener(type, () => timer && context?.resume(), { capture: true });
  }
}

/**
 * @param {number} sampleRate
 * @param {(frames: number) => Float32Array} render
 */
export function play(sampleRate, render) {
  if (typeof AudioContext !== "function") return false;
  const output = (context ??= new AudioContext({ sampleRate }));
  output.resume().catch(console.warn);
  let nextFrame = 0;
  clearInterval(timer);
  timer = setInterval(() => {
    // Until the browser allows sound it is thrown away, or it would all come at once.
    if (output.state !== "running") return void render(FRAMES);
    const now = Math.ceil(output.currentTime * sampleRate);
    if (nextFrame < now) {
      if (nextFrame > 0) lead = Math.min(lead + LEAD.step, LEAD.most);
      nextFrame = now + FRAMES;
    }
    for (; nextFrame < now + lead * sampleRate; nextFrame += FRAMES) {
      schedule(output, render(FRAMES), nextFrame / sampleRate);
    }
  }, TICK_MILLISECONDS);
  return true;
}

export function pause() {
  clearInterval(timer);
  timer = undefined;
  lead = LEAD.least;
  context?.suspend().catch(console.warn);
}

/**
 * @param {AudioContext} output
 * @param {Float32Array} stereo
 * @param {number} when
 */
function schedule(output, stereo, when) {
  const buffer = output.createBuffer(2, FRAMES, output.sampleRate);
  for (const side of [0, 1]) {
    const samples = buffer.getChannelData(side);
    for (let frame = 0; frame < FRAMES; frame++) samples[frame] = stereo[2 * frame + side];
  }
  const source = new AudioBufferSourceNode(output, { buffer });
  source.connect(output.destination);
  source.start(when);
}
