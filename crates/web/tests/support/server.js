// The plainest web server: files from a sub-path on the loopback address, with no header but the type.

import { readFile } from "node:fs/promises";
import { createServer } from "node:http";
import path from "node:path";

export const TARGET = path.resolve(
  import.meta.dirname,
  "../../../..",
  process.env.CARGO_TARGET_DIR ?? "target",
);
export const SITE = path.join(TARGET, "dist/web");

const SUB_PATH = "/games/tilery/";
/** @type {Record<string, string>} */
const TYPES = {
  ".css": "text/css",
  ".html": "text/html",
  ".js": "text/javascript",
  ".json": "application/json",
  ".png": "image/png",
  ".svg": "image/svg+xml",
};

export class Server {
  folder = SITE;
  /** Each file that was sent. @type {{name: string, body: Buffer}[]} */
  sent = [];
  /**
   * Sends a file. A test can replace it, to hold one back.
   * @type {(response: import("node:http").ServerResponse, body: Buffer, name: string) => unknown}
   */
  send = (response, body) => response.end(body);
  url = "";
  #http = createServer((request, response) => this.#answer(request.url ?? "", response));

  async start() {
    await new Promise((resolve) => this.#http.listen(0, "127.0.0.1", () => resolve(undefined)));
    const { port } = /** @type {import("node:net").AddressInfo} */ (this.#http.address());
    this.url = `http://127.0.0.1:${port}${SUB_PATH}`;
    return this;
  }

  stop() {
    this.#http.close();
    this.#http.closeAllConnections();
  }

  /**
   * @param {string} url
   * @param {import("node:http").ServerResponse} response
   */
  async #answer(url, response) {
    const { pathname } = new URL(url, this.url);
    const name = pathname.slice(SUB_PATH.length) || "index.html";
    const body = await readFile(path.join(this.folder, name)).catch(() => undefined);
    if (!body || !pathname.startsWith(SUB_PATH)) return void response.writeHead(404).end();
    response.setHeader("Content-Type", TYPES[path.extname(name)] ?? "application/octet-stream");
    this.sent.push({ name, body });
    this.send(response, body, name);
  }
}
