// The service worker: keeps one whole version of the page, so that it opens with no network.
// A new version is fetched in the background, and takes over once the old one's tabs are closed.

const worker = /** @type {ServiceWorkerGlobalScope} */ (/** @type {unknown} */ (self));
const FAMILY = `wiggleroom ${worker.registration.scope} `;
const CACHE = `${FAMILY}e586ea7`;
const FILES = [
  "./",
  "index.html",
  "files.js",
  "icon.svg",
  "main.js",
  "manifest.webmanifest",
  "page.js",
  "wiggleroom.js",
  "wiggleroom.bin",
  "worker.js",
];

async function fill() {
  const cache = await caches.open(CACHE);
  await cache.addAll(FILES.map((file) => new Request(file, { cache: "no-cache" })));
}

async function takeOver() {
  const old = (await caches.keys()).filter((name) => name.startsWith(FAMILY) && name !== CACHE);
  await Promise.all(old.map((name) => caches.delete(name)));
  await worker.clients.claim();
}

/**
 * @param {Request} request
 * @returns {Promise<Response>}
 */
async function answer(request) {
  const kept = await caches.match(request, { cacheName: CACHE, ignoreSearch: true });
  // A host may redirect index.html to its folder, and a page cannot be opened from such a copy.
  return kept ? new Response(kept.body, kept) : fetch(request);
}

worker.addEventListener("install", (event) => event.waitUntil(fill()));
worker.addEventListener("activate", (event) => event.waitUntil(takeOver()));
worker.addEventListener("fetch", (event) => event.respondWith(answer(event.request)));
