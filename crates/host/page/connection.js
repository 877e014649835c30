// Keeps a stream of states open, through sleep, lost networks and restarts of the host.

import { address, Refusal, request } from "./api.js";
import { part } from "./dom.js";

/** The host says something every 15 seconds. */
const SILENCE_MILLISECONDS = 35_000;
const RETRY_MILLISECONDS = [200, 500, 1000, 2000, 3000];
/** A shorter gap is not worth a warning. */
const TRIES_UNTOLD = 2;

/**
 * @param {(state: import("./api.js").State, isFirst: boolean) => void} show
 * @param {(why: string) => void} end Called if the link stops working.
 */
export function connect(show, end) {
  /** @type {EventSource | undefined} */
  let stream;
  let [timer, failures] = [0, 0];

  function open() {
    stream?.close();
    stream = new EventSource(address("events"));
    let isFirst = true;
    stream.onmessage = ({ data }) => {
      heard();
      show(JSON.parse(data), isFirst);
      isFirst = false;
    };
    stream.addEventListener("ping", heard);
    stream.onerror = fail;
    after(SILENCE_MILLISECONDS / 4, fail);
  }

  function heard() {
    failures = 0;
    part("connection").textContent = "";
    after(SILENCE_MILLISECONDS, fail);
  }

  async function fail() {
    stream?.close();
    after(RETRY_MILLISECONDS[Math.min(failures++, RETRY_MILLISECONDS.length - 1)], open);
    if (failures > TRIES_UNTOLD) part("connection").textContent = "Looking for the host…";
    // A stream never tells why it failed.
    const refusal = await request("state").catch((error) => error);
    if (refusal instanceof Refusal && refusal.status === 404) {
      stream?.close();
      clearTimeout(timer);
      part("connection").textContent = "";
      end(refusal.message);
    }
  }

  /**
   * @param {number} milliseconds
   * @param {() => unknown} next
   */
  function after(milliseconds, next) {
    clearTimeout(timer);
    timer = setTimeout(next, milliseconds);
  }

  // After sleep a stream may seem open and be dead.
  document.addEventListener("visibilitychange", () => document.hidden || open());
  addEventListener("online", open);
  addEventListener("pagehide", () => stream?.close());
  open();
}
