// The page's side of the service worker: the offline copy, and news of a new release.

const VERSION = "{{version}}";

/**
 * Resolves when a newer release than this one is ready to be loaded.
 * @type {Promise<void>}
 */
export const newRelease = new Promise((resolve) => {
  try {
    navigator.serviceWorker.addEventListener("message", ({ data }) => data.version !== VERSION && resolve());
  } catch {
    // Only a secure address has service workers. Elsewhere the game simply needs the network.
  }
});

/**
 * Has the page kept for offline use, and looks for a new release whenever the player comes back.
 * @returns {Promise<void>} rejects if the browser offers to keep the page, and then cannot
 */
export async function keepOffline() {
  if (!navigator.serviceWorker) return;
  navigator.serviceWorker.controller?.postMessage({ running: VERSION });
  const page = location.pathname.split("/").at(-1) || "index.html";
  // Browsers look for a new release at this address, so it must stay the same in all of them.
  const script = page === "index.html" ? "offline.js" : `offline.js?${new URLSearchParams({ page })}`;
  const registration = await navigator.serviceWorker.register(script);
  const lookForRelease = () => document.hidden || registration.update().catch(() => {});
  document.addEventListener("visibilitychange", lookForRelease);
  const first = registration.installing;
  if (registration.active || !first) return void lookForRelease();
  await new Promise((resolve, reject) => {
    first.onstatechange = () => (first.state === "redundant" ? reject(new Error("not installed")) : resolve(undefined));
  });
}
