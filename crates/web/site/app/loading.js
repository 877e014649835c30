// Fetches the two large files.

const FOLDER = new URL(".", import.meta.url).href;
const RETRY_MILLISECONDS = 10_000;

/**
 * The program is packed by us and unpacked here, so its size owes nothing to the server.
 * @param {(bytes: number) => void} showProgress
 */
export async function loadProgram(showProgress) {
  let arrived = 0;
  /** @type {TransformStream<Uint8Array<ArrayBuffer>, BufferSource>} */
  const counter = new TransformStream({
    transform(chunk, next) {
      showProgress((arrived += chunk.length));
      next.enqueue(chunk);
    },
  });
  const { body } = await fetchAndKeep("program.bin");
  const unpacked = body?.pipeThrough(counter).pipeThrough(new DecompressionStream("gzip"));
  const headers = { "Content-Type": "application/wasm" };
  return WebAssembly.compileStreaming(new Response(unpacked, { headers }));
}

/** Play goes on without them, so this tries for as long as it takes. */
export async function loadMeanings() {
  for (;;) {
    try {
      return new Uint8Array(await (await fetchAndKeep("meanings.bin")).arrayBuffer());
    } catch {
      await new Promise((resolve) => setTimeout(resolve, RETRY_MILLISECONDS));
    }
  }
}

/** The files that are on their way into the cache. @type {Promise<void>[]} */
export const keeping = [];

/**
 * Puts the file in the service worker's cache as well, which would otherwise fetch it again.
 * @param {string} name
 */
async function fetchAndKeep(name) {
  const response = await fetch(FOLDER + name);
  if (!response.ok) throw new Error(`The server answered ${response.status} for ${name}.`);
  if (navigator.serviceWorker && !navigator.serviceWorker.controller) {
    const copy = response.clone();
    const kept = caches.open(FOLDER).then((cache) => cache.put(FOLDER + name, copy));
    keeping.push(kept.catch(console.warn));
  }
  return response;
}
