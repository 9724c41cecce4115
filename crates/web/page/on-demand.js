// The files that only some players need: fetched when they do, and kept for offline use from then on.

const VERSION = "{{version}}";
const PATIENCE_MILLISECONDS = 60_000;

/** @param {string} file */
async function fetchFile(file) {
  const response = await fetch(`${file}?v=${VERSION}`, { signal: AbortSignal.timeout(PATIENCE_MILLISECONDS) });
  // Some hosts answer for a missing file with a page of their own.
  if (!response.ok || response.headers.get("content-type")?.includes("html")) throw new Error(`status ${response.status}`);
  return new Uint8Array(await response.arrayBuffer());
}

/**
 * On a first visit the files come before the service worker does, so it is told of them.
 * @param {string[]} files
 */
async function keepOffline(files) {
  (await navigator.serviceWorker.ready).active?.postMessage({ keep: files });
}

/**
 * The contents of all of these files. It fails if any cannot be had.
 * @param {string[]} files
 */
export async function fetchAll(files) {
  const contents = await Promise.all(files.map(fetchFile));
  // The page says by itself when it cannot be kept.
  if (files.length > 0) keepOffline(files).catch(() => {});
  return contents;
}
