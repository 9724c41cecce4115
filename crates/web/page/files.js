// Reading the player's files. Pictures are decoded and shrunk by the browser, which does not
// hold up the page and keeps the decoders out of the download.

const LARGEST_FILE = 256 * 2 ** 20;
const MOST_MEGAPIXELS = 100;
const LONGEST_SIDE = 1400;

/**
 * @param {File} file
 * @returns {Promise<Uint8Array>}
 */
export async function readFile(file) {
  if (file.size > LARGEST_FILE) throw new Error("it is larger than 256 MB");
  const start = String.fromCharCode(...new Uint8Array(await file.slice(0, 12).arrayBuffer()));
  const isPicture = file.type.startsWith("image/") || /^(\xff\xd8\xff|\x89PNG|RIFF....WEBP)/s.test(start);
  const blob = isPicture ? await (await shrink(file)).canvas.convertToBlob({ type: "image/jpeg", quality: 0.88 }) : file;
  return new Uint8Array(await blob.arrayBuffer());
}

/**
 * The pixels of a picture that is stored in a game.
 * @param {Uint8Array<ArrayBuffer>} bytes
 * @returns {Promise<{width: number, height: number, rgb: Uint8Array}>}
 */
export async function pixelsOf(bytes) {
  const brush = await shrink(new Blob([bytes]));
  const { width, height, data } = brush.getImageData(0, 0, brush.canvas.width, brush.canvas.height);
  const rgb = new Uint8Array(3 * width * height);
  for (let at = 0; at < rgb.length; at++) rgb[at] = data[at + Math.floor(at / 3)];
  return { width, height, rgb };
}

/**
 * Draws the picture at screen size, the right way up.
 * @param {Blob} file
 * @returns {Promise<OffscreenCanvasRenderingContext2D>}
 */
async function shrink(file) {
  const picture = await createImageBitmap(file).catch(() => {
    throw new Error("the picture is damaged, or not a PNG, JPEG or WebP");
  });
  if (picture.width * picture.height > MOST_MEGAPIXELS * 1e6) {
    throw new Error(`a picture may have up to ${MOST_MEGAPIXELS} megapixels`);
  }
  const scale = Math.min(1, LONGEST_SIDE / Math.max(picture.width, picture.height));
  const canvas = new OffscreenCanvas(Math.ceil(picture.width * scale), Math.ceil(picture.height * scale));
  const brush = canvas.getContext("2d");
  if (!brush) throw new Error("the browser cannot draw it");
  brush.fillStyle = "white";
  brush.fillRect(0, 0, canvas.width, canvas.height);
  brush.imageSmoothingQuality = "high";
  brush.drawImage(picture, 0, 0, canvas.width, canvas.height);
  return brush;
}
