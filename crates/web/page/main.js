// Loads the game, and brings it what comes from outside: links, files and the page's end.

import { Page } from "./page.js";
import { readFile } from "./files.js";
import init, { start } from "./wiggleroom.js";

/**
 * Fetches, unpacks and compiles the game, moving the loading bar as it comes.
 * @param {HTMLProgressElement} bar
 * @returns {Promise<WebAssembly.Module>}
 */
async function fetchGame(bar) {
  const response = await fetch("wiggleroom.bin");
  if (!response.ok || !response.body) throw new Error(`the download failed (${response.status})`);
  const counter = new TransformStream({
    transform(chunk, controller) {
      bar.value += chunk.length;
      controller.enqueue(chunk);
    },
  });
  const unpacked = response.body.pipeThrough(counter).pipeThrough(new DecompressionStream("gzip"));
  return WebAssembly.compile(await new Response(unpacked).arrayBuffer());
}

/** @param {import("./wiggleroom.js").Running} game */
function followLink(game) {
  if (location.hash.length < 2) return;
  game.open_link(location.hash.slice(1));
  // From here on a reload resumes the game, instead of starting the link again.
  history.replaceState(null, "", location.pathname + location.search);
}

/**
 * Where a browser only imitates a phone, this measure has the wrong scale, and the game would be
 * drawn too large. Without it, the size comes from the ordinary one.
 * @param {HTMLCanvasElement} canvas
 */
async function dropFalsePixelSize(canvas) {
  /** @type {ResizeObserverEntry} */
  const entry = await new Promise((resolve) => new ResizeObserver(([first]) => resolve(first)).observe(canvas));
  const width = entry.devicePixelContentBoxSize?.[0].inlineSize;
  if (Math.abs(width - entry.contentRect.width * devicePixelRatio) > 2) {
    Reflect.deleteProperty(ResizeObserverEntry.prototype, "devicePixelContentBoxSize");
  }
}

async function run() {
  const [canvas, bar] = [document.querySelector("canvas"), document.querySelector("progress")];
  if (!canvas || !bar) throw new Error("the page is incomplete");
  const [module] = await Promise.all([fetchGame(bar), dropFalsePixelSize(canvas)]);
  await init({ module_or_path: module });

  /** @param {File} file */
  const open = (file) =>
    readFile(file).then(
      (bytes) => game.open_file(file.name, bytes),
      (error) => game.tell(`Cannot open ${file.name}: ${error.message}.`),
    );
  const game = await start(canvas, new Page(module, open));

  followLink(game);
  addEventListener("hashchange", () => followLink(game));
  addEventListener("pagehide", () => game.keep());
  document.addEventListener("visibilitychange", () => game.keep());
  const openDropped = (/** @type {DragEvent} */ event) => [...(event.dataTransfer?.files ?? [])].slice(0, 1).forEach(open);
  addEventListener("drop", openDropped, { capture: true });

  document.getElementById("loading")?.remove();
  canvas.focus();
  // Only a secure address has service workers. Elsewhere the game simply needs the network.
  navigator.serviceWorker?.register("offline.js").catch(() => {});
}

run().catch((error) => {
  document.querySelector("progress")?.remove();
  const cause = error instanceof Error ? error.message : String(error);
  document.querySelector("#loading p")?.replaceChildren(`Wiggle Room cannot start: ${cause}. It needs WebAssembly and WebGL.`);
});
