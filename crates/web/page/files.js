// Reading a file that the player chose. A picture is decoded and shrunk by the browser, which
// does not hold up the page and keeps the decoders out of the download.

const LARGEST_FILE = 256 * 2 ** 20;
const MOST_MEGAPIXELS = 100;
const LONGEST_SIDE = 1400;

/**
 * @param {File} file
 * @returns {Promise<Uint8Array>}
 */
export async function readFile(file) {
  if (file.size > LARGEST_FILE) throw new Error("it is larger than 256 MB");
  const blob = file.type.startsWith("image/") ? await shrink(file) : file;
  return new Uint8Array(await blob.arrayBuffer());
}

/**
 * The picture as a JPEG of screen size, the right way up.
 * @param {Blob} file
 * @returns {Promise<Blob>}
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
  return canvas.convertToBlob({ type: "image/jpeg", quality: 0.95 });
}
