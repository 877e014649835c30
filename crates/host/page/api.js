// Requests to the host, under the page's own link.

/**
 * What `guest_state.rs` sends.
 * @typedef {{square: string, letter: string, blank: boolean}} LaidTile
 * @typedef {{letter: string, notation: string, points: number, unseen: number}} Kind
 * @typedef {{seat: number, coordinate: string | null, text: string, points: number, total: number}} Row
 * @typedef {{label: string, is_connected: boolean | null, is_computer: boolean}} Seat
 * @typedef {{name: string, rank: number, plays: number, racks: number, time: number, score: number}} Placing
 * @typedef {{verdict: string, ending: string, ranking: Placing[], best_play: [string, number, string] | null,
 *   review: {percent: number, is_ready: boolean} | null, rematch: string | null}} Result
 * @typedef {{seats: Seat[], on_turn: number, is_clock_running: boolean, is_waiting_to_start: boolean,
 *   premiums: string[], board: LaidTile[], last_play: string[], kinds: Kind[], hand: string[], moves: Row[],
 *   may: Record<"play" | "exchange" | "challenge" | "accept" | "undo", boolean>, is_last_chance: boolean,
 *   undo: {asked_by: number, awaited: number[], refused_by: number | null} | null, rules: string[],
 *   challenge_rule: string, trouble: string | null, result: Result | null}} Page
 * @typedef {{game: number, revision: number, seat: number | null, bag: number, message?: string,
 *   players: {name: string, score: number, millis_left?: number}[], page: Page}} State
 */

const PATIENCE_MILLISECONDS = 8000;

export class Refusal extends Error {
  /**
   * @param {string} message
   * @param {number} status It is 0 if the host did not answer.
   */
  constructor(message, status) {
    super(`${message[0].toUpperCase()}${message.slice(1)}`.replace(/\.?$/, "."));
    this.status = status;
  }
}

/** @param {string} path */
export function address(path) {
  return `${location.pathname}/${path}`;
}

/**
 * Gets `path`, or posts `body` to it. It throws only a `Refusal`.
 * @param {string} path
 * @param {object} [body]
 * @returns {Promise<any>}
 */
export async function request(path, body) {
  const giveUp = new AbortController();
  const timer = setTimeout(() => giveUp.abort(), PATIENCE_MILLISECONDS);
  const headers = { "Content-Type": "application/json" };
  const post = body && { method: "POST", headers, body: JSON.stringify(body) };
  try {
    const response = await fetch(address(path), { ...post, signal: giveUp.signal });
    const answer = await response.json();
    if (!response.ok) throw new Refusal(answer.error, response.status);
    return answer;
  } catch (error) {
    throw error instanceof Refusal ? error : new Refusal("the host does not answer. Try again", 0);
  } finally {
    clearTimeout(timer);
  }
}
