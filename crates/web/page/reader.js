// Has an image read, in a worker of its own, so that neither the page nor a search waits for it.
// The game's side is in the gui crate's `web/reading.rs`.

import { fetchAll } from "./on-demand.js";

const MODEL = "reader.model";
const FAILED = "";

/** @typedef {import("./files.js").Bitmap} Bitmap */

export class Reader {
  #module;
  /** @type {Promise<Uint8Array[] | undefined> | undefined} */
  #model;

  /** @param {WebAssembly.Module} module the game, for the worker to run too */
  constructor(module) {
    this.#module = module;
  }

  /**
   * @param {Bitmap} image
   * @param {Bitmap | undefined} finished
   * @param {string} told as JSON
   * @returns {Promise<string | undefined>} the answer as JSON, an empty one if the worker failed,
   * or nothing if there is no model. The next call then fetches that again.
   */
  async read(image, finished, told) {
    const [model] = (await (this.#model ??= fetchAll([MODEL]).catch(() => undefined))) ?? [];
    const answer = model && (await this.#inWorker({ model, image, finished, told }).catch(() => FAILED));
    if (answer === undefined) this.#model = undefined;
    return answer;
  }

  /**
   * The worker ends with its answer, and gives back the memory that a large image took.
   * @param {object} question
   * @returns {Promise<string | undefined>}
   */
  async #inWorker(question) {
    const worker = new Worker("./worker.js", { type: "module" });
    return new Promise((resolve, reject) => {
      worker.onmessage = (event) => resolve(event.data);
      worker.onerror = reject;
      worker.postMessage({ module: this.#module, question });
    }).finally(() => worker.terminate());
  }
}
