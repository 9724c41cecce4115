// Gets the game's WebAssembly: unpacked as it downloads, or from the copy that an earlier visit kept.

const PACKED = "./wiggleroom.bin";
/** No host has this. It is only the name of the copy. */
const UNPACKED = "wiggleroom.wasm?v={{version}}";

/**
 * The exports of the pack crate.
 * @typedef {object} Unpacker
 * @property {WebAssembly.Memory} memory
 * @property {(length: number) => number} room_for
 * @property {() => number} feed
 * @property {() => number} finish
 * @property {() => number} unpacked
 */

/**
 * What was unpacked on this visit, until it is kept.
 * @type {ArrayBuffer | undefined}
 */
let unkept;

/** @param {string} address */
async function download(address) {
  const response = await fetch(address);
  if (!response.ok || !response.body) throw new Error(`status ${response.status}`);
  return response.body;
}

/** A browser can unpack this one itself. */
async function downloadUnpacker() {
  return new Response((await download("./unpacker.bin")).pipeThrough(new DecompressionStream("gzip"))).arrayBuffer();
}

/**
 * @param {Unpacker} unpacker
 * @param {ReadableStream<Uint8Array>} packed
 * @param {(bytes: number) => void} advance
 */
async function unpack(unpacker, packed, advance) {
  const reader = packed.getReader();
  for (let piece; (piece = (await reader.read()).value); ) {
    // Making room may replace the memory's buffer.
    const room = unpacker.room_for(piece.length);
    new Uint8Array(unpacker.memory.buffer).set(piece, room);
    if (!unpacker.feed()) throw new Error("the download is damaged");
    advance(piece.length);
  }
  const length = unpacker.finish();
  if (length === 0) throw new Error("the download is cut short or damaged");
  const start = unpacker.unpacked();
  return unpacker.memory.buffer.slice(start, start + length);
}

async function keptCopy() {
  try {
    return await (await caches.match(UNPACKED))?.arrayBuffer();
  } catch {
    // Only a secure address has caches, and only while storage is switched on.
  }
}

/**
 * @param {(bytes: number) => void} advance is told of each piece that has been downloaded
 * @param {<T>(step: Promise<T>, message: string) => Promise<T>} orSay is told what it means if a step fails
 * @returns {Promise<ArrayBuffer>}
 */
export async function loadGame(advance, orSay) {
  const kept = await keptCopy();
  if (kept) return kept;
  const [code, packed] = await orSay(Promise.all([downloadUnpacker(), download(PACKED)]), "no-download");
  const start = async () => /** @type {Unpacker} */ (/** @type {unknown} */ ((await WebAssembly.instantiate(code)).instance.exports));
  const unpacker = await orSay(start(), "no-webassembly");
  return (unkept = await orSay(unpack(unpacker, packed, advance), "no-download"));
}

/** Spares later visits the unpacking: the service worker keeps the copy with the rest of this release. */
export async function keepUnpacked() {
  const bytes = unkept;
  unkept = undefined;
  try {
    if (bytes) (await navigator.serviceWorker.ready).active?.postMessage({ address: UNPACKED, bytes }, [bytes]);
  } catch {
    // With no service worker, each visit unpacks it again.
  }
}
