// Runs each job in a worker. One worker is kept between jobs, with the engine that it has made.

/** @typedef {(kind: string, text: string) => void} Tell */

/** A job that is stopped has often all but ended, and its worker is then worth keeping. */
const GRACE_MILLISECONDS = 60;
/** A worker never gives memory back, so one that has grown past this is not kept. */
const LARGEST_KEPT_BYTES = 96 << 20;

/** @type {WebAssembly.Module} */
let program;
/** @type {Worker | undefined} */
let idle;
/** The jobs that have been stopped, and still have their workers. @type {Set<Job>} */
const stopping = new Set();
let most = 0;

/** @param {WebAssembly.Module} module */
export function useProgram(module) {
  program = module;
}

/** The most memory that a worker has had at the end of a job, in bytes. */
export function mostMemory() {
  return most;
}

export class Job {
  /** @type {Tell | undefined} */
  #tell;
  /** @type {Worker | undefined} */
  #worker;
  /** @type {(ended?: undefined) => void} */
  #noteEnd = () => {};
  #ended = new Promise((resolve) => (this.#noteEnd = resolve));

  /**
   * @param {string} task
   * @param {string} json
   * @param {Tell} tell
   * @param {() => [Uint8Array<ArrayBuffer>, ...unknown[]]} supply
   */
  constructor(task, json, tell, supply) {
    this.#tell = tell;
    Promise.all([...stopping].map((job) => job.#ended))
      .then(() => this.#tell && this.#run(task, json, supply))
      .catch((error) => this.#fail(String(error)));
  }

  /** A search hears nothing while it runs, so the way to stop one is to end its worker. */
  stop() {
    this.#tell = undefined;
    if (!this.#worker) return;
    stopping.add(this);
    setTimeout(() => this.#end(), GRACE_MILLISECONDS);
  }

  /**
   * @param {string} task
   * @param {string} json
   * @param {() => [Uint8Array<ArrayBuffer>, ...unknown[]]} supply
   */
  #run(task, json, supply) {
    const worker = (this.#worker = idle ?? newWorker());
    idle = undefined;
    worker.onerror = () => this.#fail("the work crashed");
    worker.onmessage = ({ data: { kind, text, bytes, milliseconds } }) => {
      if (kind === "needs data") {
        if (!this.#tell) return this.#end();
        const data = supply();
        worker.postMessage({ task, json, data }, [data[0].buffer]);
      } else if (kind === "idle") {
        most = Math.max(most, bytes);
        performance.measure(task, { end: performance.now(), duration: milliseconds });
        this.#end(bytes <= LARGEST_KEPT_BYTES ? "keep" : undefined);
      } else {
        this.#tell?.(kind, text);
      }
    };
    worker.postMessage({ task, json });
  }

  /** @param {string} reason */
  #fail(reason) {
    this.#tell?.("failed", reason);
    this.#end();
  }

  /** @param {"keep"} [keep] */
  #end(keep) {
    const worker = this.#worker;
    this.#worker = undefined;
    if (worker) worker.onmessage = worker.onerror = null;
    if (keep) {
      idle?.terminate();
      idle = worker;
    } else {
      worker?.terminate();
    }
    stopping.delete(this);
    this.#noteEnd();
  }
}

function newWorker() {
  const worker = new Worker(new URL("worker.js", import.meta.url), { type: "module" });
  worker.postMessage({ program });
  return worker;
}
