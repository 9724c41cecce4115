// The searches, off the page's thread: a second copy of the game that only does jobs.

import { initSync, work } from "./wiggleroom.js";

onmessage = (/** @type {MessageEvent<{module: WebAssembly.Module, job: string}>} */ { data }) => {
  initSync({ module: data.module });
  postMessage(work(data.job));
};
