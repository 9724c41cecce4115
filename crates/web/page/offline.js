// The service worker: keeps one whole release of the page, so that it opens with no network.
//
// A new release takes over as soon as it is all here. A file's address carries its release, so a
// tab that is still open goes on getting its own files, from the cache that it came from.

const worker = /** @type {ServiceWorkerGlobalScope} */ (/** @type {unknown} */ (self));
const VERSION = "{{version}}";
const FAMILY = `wiggleroom ${worker.registration.scope} `;
const CACHE = FAMILY + VERSION;
const FIRST_LOAD = "{{first-load}}".split(" ");
/** These are kept once they have been asked for. */
const ON_DEMAND = "{{on-demand}}".split(" ");

const FOLDER = new URL("./", location.href).pathname;
/** The page is kept under its own name, since not every host answers for a folder. */
const PAGE = FOLDER + (new URLSearchParams(location.search).get("page") ?? "index.html");
/** Every release's page has this, and no other site's. */
const SIGNATURE = 'data-wiggleroom="';
/** How long opening the page waits to hear whether the host still has it. */
const PATIENCE_MILLISECONDS = 500;

/** @param {string} file */
const addressOf = (file) => `${file}?v=${VERSION}`;

/** What the player has asked for in an earlier release, such as a language, is wanted in this one too. */
async function askedForBefore() {
  const kept = await Promise.all((await family()).map(async (name) => (await caches.open(name)).keys()));
  return ON_DEMAND.filter((file) => kept.flat().some(({ url }) => new URL(url).pathname === FOLDER + file));
}

let isLettingGo = false;

/** This release's cache, unless it has been dropped, since opening it would bring it back. */
async function ownCache() {
  return (await caches.has(CACHE)) && !isLettingGo ? caches.open(CACHE) : undefined;
}

/**
 * Keeps a file that a tab of this release has made, if there is room.
 * @param {{address: string, bytes: ArrayBuffer}} file
 */
async function keepMade({ address, bytes }) {
  if (address.endsWith(addressOf(""))) await (await ownCache())?.put(address, new Response(bytes)).catch(() => {});
}

/** @param {string[]} files */
async function keep(files) {
  const cache = await ownCache();
  if (!cache) return;
  for (const address of ON_DEMAND.filter((file) => files.includes(file)).map(addressOf)) {
    if (!(await cache.match(address, { ignoreVary: true }))) await cache.add(address);
  }
}

async function fill() {
  const page = await fetch(PAGE, { cache: "no-cache" });
  if (!(await page.clone().text()).includes(SIGNATURE + VERSION)) throw new Error("the host has another page");
  const cache = await caches.open(CACHE);
  await cache.addAll([...FIRST_LOAD, ...(await askedForBefore())].map(addressOf));
  // A host may redirect index.html to its folder, and a page cannot be opened from such a copy.
  await cache.put(PAGE, new Response(page.body, page));
  await worker.skipWaiting();
}

async function takeOver() {
  await worker.clients.claim();
  for (const tab of await worker.clients.matchAll()) tab.postMessage({ version: VERSION });
}

async function family() {
  return (await caches.keys()).filter((name) => name.startsWith(FAMILY));
}

/**
 * Drops the earlier releases, unless a tab may still be running one.
 * @param {string} newTab
 */
async function tidy(newTab) {
  if ((await worker.clients.matchAll()).some((tab) => tab.id !== newTab)) return;
  if (worker.registration.installing || worker.registration.waiting) return;
  await Promise.all((await family()).filter((name) => name !== CACHE).map((name) => caches.delete(name)));
}

/**
 * Lets go of the address if the host says that the game is no longer there. No answer, or a host
 * in trouble, says no such thing. What the player has stored stays.
 * @returns {Promise<boolean>} whether it let go
 */
async function letGoIfReplaced() {
  try {
    const page = await fetch(PAGE, { cache: "no-cache", mode: "no-cors" });
    if (page.status >= 500 || [408, 429].includes(page.status)) return false;
    if (page.ok && (await page.text()).includes(SIGNATURE)) return false;
  } catch {
    return false;
  }
  isLettingGo = true;
  await worker.registration.unregister();
  await Promise.all((await family()).map((name) => caches.delete(name)));
  return true;
}

/**
 * @param {Request} request
 * @param {Promise<boolean>} hasLetGo
 * @returns {Promise<Response>}
 */
async function openPage(request, hasLetGo) {
  const isReplaced = await Promise.race([hasLetGo, new Promise((resolve) => setTimeout(resolve, PATIENCE_MILLISECONDS))]);
  return (!isReplaced && (await caches.match(PAGE, { cacheName: CACHE }))) || fetch(request);
}

/**
 * @param {FetchEvent} event
 * @returns {Promise<Response>}
 */
async function openFile(event) {
  for (const cacheName of await family()) {
    const kept = await caches.match(event.request, { cacheName, ignoreVary: true });
    if (kept) return kept;
  }
  const response = await fetch(event.request);
  if (response.ok && event.request.url.endsWith(`?v=${VERSION}`) && (await caches.has(CACHE))) {
    const copy = response.clone();
    event.waitUntil(caches.open(CACHE).then((cache) => cache.put(event.request, copy)));
  }
  return response;
}

worker.addEventListener("install", (event) => event.waitUntil(fill()));
worker.addEventListener("activate", (event) => event.waitUntil(takeOver()));
worker.addEventListener("fetch", (event) => {
  const { origin, pathname } = new URL(event.request.url);
  if (event.request.method !== "GET" || origin !== location.origin) return;
  if (event.request.mode === "navigate") {
    const hasLetGo = letGoIfReplaced();
    const isThePage = pathname === PAGE || `${pathname}index.html` === PAGE;
    if (isThePage) event.respondWith(openPage(event.request, hasLetGo));
    event.waitUntil(hasLetGo);
  } else if ([...FIRST_LOAD, ...ON_DEMAND].some((file) => pathname === FOLDER + file)) {
    event.respondWith(openFile(event));
  }
});
worker.addEventListener("message", (event) => {
  if (event.data.bytes) event.waitUntil(keepMade(event.data));
  if (event.data.keep) event.waitUntil(keep(event.data.keep));
  if (event.data.running === VERSION && event.source && "id" in event.source) event.waitUntil(tidy(event.source.id));
});
