// The player's files, in and out. Pictures are decoded and shrunk by the browser, which does not
// hold up the page and keeps the decoders out of the download.

/** A backup, which may be this large, has to fit in the game's memory beside what it holds. */
const MOST_MEGABYTES = 1000;
const MOST_MEGAPIXELS = 100;
/** As much as the reader of screenshots can use. */
const LONGEST_SIDE = 2048;

/** @typedef {{width: number, height: number, rgb: Uint8Array}} Bitmap */

/** Why a file cannot be opened. The game puts it into words. */
export class Refusal extends Error {
  /**
   * @param {"too-large" | "damaged-picture" | "too-many-pixels"} cause
   * @param {number} limit the limit that was passed, if one was
   */
  constructor(cause, limit = 0) {
    super(cause);
    this.limit = limit;
  }
}

/**
 * @param {string} accept the kinds of file to offer, or "" for all
 * @param {(file: File) => void} open
 */
export function chooseFile(accept, open) {
  const input = Object.assign(document.createElement("input"), { type: "file", accept });
  input.onchange = () => [...(input.files ?? [])].forEach(open);
  input.click();
}

/**
 * @param {string} name
 * @param {Uint8Array<ArrayBuffer>} contents
 */
export function download(name, contents) {
  const href = URL.createObjectURL(new Blob([contents], { type: "application/octet-stream" }));
  Object.assign(document.createElement("a"), { href, download: name }).click();
  setTimeout(() => URL.revokeObjectURL(href), 60_000);
}

/**
 * @param {File} file
 * @returns {Promise<Uint8Array | Bitmap>} its bytes or, if it is an image, its pixels
 */
export async function readFile(file) {
  if (file.size > MOST_MEGABYTES * 1e6) throw new Refusal("too-large", MOST_MEGABYTES);
  const start = String.fromCharCode(...new Uint8Array(await file.slice(0, 12).arrayBuffer()));
  const isPicture = file.type.startsWith("image/") || /^(\xff\xd8\xff|\x89PNG|RIFF....WEBP)/s.test(start);
  return isPicture ? bitmapOf(file) : new Uint8Array(await file.arrayBuffer());
}

/**
 * @param {Blob | Uint8Array<ArrayBuffer>} file an image file, or a picture that is stored in a game
 * @returns {Promise<Bitmap>}
 */
export async function bitmapOf(file) {
  const brush = await shrink(file instanceof Blob ? file : new Blob([file]));
  const { width, height, data } = brush.getImageData(0, 0, brush.canvas.width, brush.canvas.height);
  const rgb = new Uint8Array(3 * width * height);
  for (let to = 0, from = 0; to < rgb.length; from++) {
    for (let part = 0; part < 3; part++) rgb[to++] = data[from++];
  }
  return { width, height, rgb };
}

/**
 * @param {number} width
 * @param {number} height
 * @param {Uint8Array} rgb a view of the game's memory, which is copied
 * @returns {Bitmap}
 */
export function bitmap(width, height, rgb) {
  return { width, height, rgb: rgb.slice() };
}

/**
 * Draws the picture at screen size, the right way up.
 * @param {Blob} file
 * @returns {Promise<OffscreenCanvasRenderingContext2D>}
 */
async function shrink(file) {
  const picture = await createImageBitmap(file).catch(() => {
    throw new Refusal("damaged-picture");
  });
  if (picture.width * picture.height > MOST_MEGAPIXELS * 1e6) throw new Refusal("too-many-pixels", MOST_MEGAPIXELS);
  const scale = Math.min(1, LONGEST_SIDE / Math.max(picture.width, picture.height));
  const [width, height] = [picture.width, picture.height].map((side) => Math.max(1, Math.round(side * scale)));
  const canvas = new OffscreenCanvas(width, height);
  const brush = canvas.getContext("2d", { willReadFrequently: true });
  if (!brush) throw new Error("no 2D context");
  brush.fillStyle = "white";
  brush.fillRect(0, 0, canvas.width, canvas.height);
  brush.imageSmoothingQuality = "high";
  brush.drawImage(picture, 0, 0, canvas.width, canvas.height);
  return brush;
}
