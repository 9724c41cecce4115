// Loads the game, and brings it what comes from outside: links, files, news and the page's end.

import { pastedFile } from "./clipboard.js";
import { keepUnpacked, loadGame } from "./load.js";
import { Page, element } from "./page.js";
import { keepOffline, newRelease } from "./releases.js";
import { Store } from "./store.js";
import init, { Running, Trouble } from "./wiggleroom.js";

const REDRAW_MILLISECONDS = 500;

const theCanvas = () => /** @type {HTMLCanvasElement} */ (document.querySelector("canvas"));
const bar = /** @type {HTMLProgressElement} */ (document.querySelector("progress"));

/**
 * Covers the game with one of the messages in index.html, or uncovers it.
 * @param {string} [message] its id
 */
function cover(message) {
  element("cover").hidden = message === undefined;
  bar.hidden = true;
  for (const line of element("cover").querySelectorAll("p")) line.hidden = line.id !== message;
}

/**
 * Says why the game cannot start, should this step fail.
 * @template T
 * @param {Promise<T>} step
 * @param {string} message
 */
function orSay(step, message) {
  step.catch(() => cover(message));
  return step;
}

/** @param {ArrayBuffer} bytes */
async function compile(bytes) {
  const module = await WebAssembly.compile(bytes);
  await init({ module_or_path: module });
  return module;
}

/** @param {Running} game */
function followLink(game) {
  if (location.hash.length < 2) return;
  game.open_link(location.hash.slice(1));
  // From here on a reload resumes the game, instead of starting the link again.
  history.replaceState(null, "", location.pathname + location.search);
}

/**
 * Where a browser only imitates a phone, this measure has the wrong scale, and the game would be
 * drawn too large. Without it, the size comes from the ordinary one.
 */
async function dropFalsePixelSize() {
  /** @type {ResizeObserverEntry} */
  const entry = await new Promise((resolve) => new ResizeObserver(([first]) => resolve(first)).observe(theCanvas()));
  const width = entry.devicePixelContentBoxSize?.[0].inlineSize;
  if (Math.abs(width - entry.contentRect.width * devicePixelRatio) > 2) {
    Reflect.deleteProperty(ResizeObserverEntry.prototype, "devicePixelContentBoxSize");
  }
}

/**
 * eframe hears of a finger both as a touch and as a pointer, so it would press twice, and it takes
 * any finger's pointer for the mouse. It keeps the first finger's release, since Safari lets a page
 * copy or open a file only during that event.
 */
function hideFingersAsPointers() {
  const isFinger = (/** @type {PointerEvent} */ event) => event.pointerType === "touch";
  addEventListener("pointerdown", (event) => isFinger(event) && event.stopPropagation(), { capture: true });
  addEventListener("pointerup", (event) => isFinger(event) && !event.isPrimary && event.stopPropagation(), { capture: true });
}

/** @param {ClipboardEvent} event which eframe hears of only if it brings a text */
function openPastedFile(event) {
  const file = pastedFile(event);
  if (!file) return;
  event.stopPropagation();
  event.preventDefault();
  page.openFile(file);
}

/** @param {Running} game */
async function draw(game) {
  const canvas = theCanvas();
  await game.draw_on(canvas);
  canvas.addEventListener("webglcontextlost", () => redraw(game), { once: true });
  cover();
  canvas.focus();
}

/**
 * Takes the same game to a new canvas, since the browser need never give the old one back.
 * @param {Running} game
 */
async function redraw(game) {
  // What was saved last is all that is left of a game that the loss has brought down.
  if (!game.stop_drawing()) return location.reload();
  cover("redrawing");
  for (let isDrawn = false; !isDrawn; ) {
    await new Promise((resolve) => setTimeout(() => requestAnimationFrame(resolve), REDRAW_MILLISECONDS));
    theCanvas().replaceWith(theCanvas().cloneNode());
    isDrawn = await draw(game).then(() => true, () => false);
  }
}

const compiled = loadGame((bytes) => (bar.value += bytes), orSay).then((bytes) => orSay(compile(bytes), "no-webassembly"));
const [module, store] = await Promise.all([compiled, Store.open(), dropFalsePixelSize()]);
const page = new Page(module, store);
const game = (page.game = new Running(page));
await orSay(draw(game), "no-webgl");

hideFingersAsPointers();
followLink(game);
addEventListener("hashchange", () => followLink(game));
addEventListener("pagehide", () => game.keep());
document.addEventListener("visibilitychange", () => game.keep());
addEventListener("drop", ({ dataTransfer }) => dataTransfer?.files[0] && page.openFile(dataTransfer.files[0]), { capture: true });
addEventListener("paste", openPastedFile, { capture: true });
newRelease.then(() => game.offer_release());
// Storage that is switched off, which the game says itself, is the cause of the rest.
if (store.room === "little") game.tell(Trouble.LittleRoom);
keepOffline().catch(() => store.room === "plenty" && game.tell(Trouble.NotOffline));
keepUnpacked();
