// Searching and reading images, off the page's thread: a second copy of the game that only does those.

import { initSync, read, work } from "./wiggleroom.js";

/** @typedef {import("./files.js").Bitmap} Bitmap */
/** @typedef {{model: Uint8Array, image: Bitmap, finished?: Bitmap, told: string}} Question */

onmessage = (/** @type {MessageEvent<{module: WebAssembly.Module, job: string, question?: Question}>} */ { data }) => {
  const { module, job, question } = data;
  initSync({ module });
  postMessage(question ? read(question.model, question.image, question.finished, question.told) : work(job));
};
