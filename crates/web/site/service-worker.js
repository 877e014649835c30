// Serves Tilery from a cache, so that it starts at once and works offline.
//
// Each version's files are in a folder of their own, which its page names, so no two can mix. A new
// version's worker fetches its files in the background, and then replaces the one page that is kept.
// An older worker may still be the one to serve them, so these caches' names must not change.

const worker = /** @type {ServiceWorkerGlobalScope} */ (/** @type {unknown} */ (self));

/** The page's address, and the name of its cache. */
const PAGE = worker.registration.scope;
/** How the name of each version's cache begins. Other sites may share this origin's caches. */
const VERSIONS = `${PAGE}app-`;
const FOLDER = `${PAGE}app-@VERSION@/`;
const FILES = "@FILES@".split(" ");

async function fetchVersion() {
  const cache = await caches.open(FOLDER);
  for (const file of FILES) {
    // On a first visit, the page has put its large files there already.
    if (!(await cache.match(FOLDER + file))) await cache.add(FOLDER + file);
  }
  // This copy's name has no ending, since some hosts redirect from any `.html`.
  const html = await (await cache.match(`${FOLDER}page`))?.text();
  const page = new Response(html, { headers: { "Content-Type": "text/html" } });
  await (await caches.open(PAGE)).put(PAGE, page);
}

/** The browser calls this once every tab that an older worker served has closed. */
async function forgetOlderVersions() {
  for (const name of await caches.keys()) {
    const mayBeNewer = worker.registration.installing || worker.registration.waiting;
    if (name.startsWith(VERSIONS) && name !== FOLDER && !mayBeNewer) await caches.delete(name);
  }
  await worker.clients.claim();
}

/** @param {Request} request */
async function answer(request) {
  const address = request.url.replace(/(index\.html)?([?#].*)?$/, "");
  return (await caches.match(address, { ignoreVary: true })) ?? fetch(request);
}

worker.addEventListener("install", (event) => event.waitUntil(fetchVersion()));
worker.addEventListener("activate", (event) => event.waitUntil(forgetOlderVersions()));
worker.addEventListener("fetch", (event) => event.respondWith(answer(event.request)));
