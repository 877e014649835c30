// Serves one version of Tilery from a cache, so that it starts at once and works offline.
//
// Each version's files are in a folder of their own, so no two versions can mix. A new version is
// fetched in the background, and takes over when a page next starts: see `app/offline.js`.

const worker = /** @type {ServiceWorkerGlobalScope} */ (/** @type {unknown} */ (self));

const FOLDER = new URL("app-@VERSION@/", worker.location.href).href;
const FILES = "@FILES@".split(" ");
/** Other sites may share this origin, and so its caches. */
const OURS = new URL("app-", worker.location.href).href;

async function fillCache() {
  const cache = await caches.open(FOLDER);
  for (const file of FILES) {
    // The page has put its large files there already.
    if (!(await cache.match(FOLDER + file))) await cache.add(FOLDER + file);
  }
}

async function takeOver() {
  for (const name of await caches.keys()) {
    if (name.startsWith(OURS) && name !== FOLDER) await caches.delete(name);
  }
  await worker.clients.claim();
}

/** @param {Request} request */
async function answer(request) {
  const path = request.url.replace(/[?#].*/, "").slice(worker.registration.scope.length);
  const cached = ["", "index.html"].includes(path) ? FOLDER + "page" : request.url;
  const response = await caches.match(cached, { cacheName: FOLDER, ignoreVary: true });
  if (!response) return fetch(request);
  if (cached === request.url) return response;
  // The page is kept under a name with no ending, since some hosts redirect from any `.html`.
  return new Response(response.body, { headers: { "Content-Type": "text/html" } });
}

worker.addEventListener("install", (event) => event.waitUntil(fillCache()));
worker.addEventListener("activate", (event) => event.waitUntil(takeOver()));
worker.addEventListener("message", () => worker.skipWaiting());
worker.addEventListener("fetch", (event) => event.respondWith(answer(event.request)));
