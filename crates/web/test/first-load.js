// What a first visit costs.

import { gzipSync } from "node:zlib";
import { eventually } from "./eventually.js";

/** Waits until the page has kept all that a later visit needs. */
export function isAllKept(page) {
  const version = () => page.evaluate(() => document.documentElement.dataset.wiggleroom);
  return eventually("the unpacked copy", async () => page.evaluate(async (name) => Boolean(await caches.match(name)), `wiggleroom.wasm?v=${await version()}`));
}

/**
 * The bytes of each file that the page and its service worker have asked this site for, from a host
 * that uses gzip. Browsers fetch the manifest and icons when they please, so those always count.
 */
export function firstLoad(site) {
  const counts = (name) => site.asked.includes(name) || /^(icon|manifest)/.test(name);
  const sizes = new Map([...site.files].filter(([name]) => counts(name)).map(([name, bytes]) => [name, gzipSync(bytes).length]));
  return { sizes, total: [...sizes.values()].reduce((sum, size) => sum + size) };
}
