// What the browser does for the game. The game's side of these methods is in the gui crate's
// `web/page.rs`.

import { copy, paste } from "./clipboard.js";
import { Refusal, chooseFile, download, readFile } from "./files.js";
import { Mirror } from "./mirror.js";
import { Reader } from "./reader.js";
import { Searches } from "./searches.js";
import { Speaker } from "./speaker.js";

/** @typedef {import("./store.js").Store} Store */
/** @typedef {"game" | "picture" | "screenshot" | "finished" | "backup"} Wanted */

/** @param {string} id */
export function element(id) {
  return /** @type {HTMLElement} */ (document.getElementById(id));
}

export class Page {
  /** @type {import("./wiggleroom.js").Running | undefined} */
  game;
  #mirror = new Mirror(element("mirror"), element("speech"), (id, action) => this.game?.act_on(id, action === "click"));
  #speaker = new Speaker(() => this.game?.has_sound() ?? false);

  /**
   * @param {WebAssembly.Module} module the game, for the worker to run too
   * @param {Store} store
   */
  constructor(module, store) {
    this.store = store;
    this.searches = new Searches(module);
    this.reader = new Reader(module);
  }

  /** @param {Wanted} wanted */
  chooseFile(wanted) {
    chooseFile(wanted === "game" || wanted === "backup" ? "" : "image/*", (file) => this.openFile(file, wanted));
  }

  /**
   * @param {File} file
   * @param {Wanted} wanted
   */
  openFile(file, wanted = "game") {
    readFile(file).then(
      (contents) =>
        contents instanceof Uint8Array
          ? this.game?.open_file(file.name, contents, wanted === "backup")
          : this.game?.open_image(file.name, contents, wanted),
      (error) => this.game?.refuse_file(file.name, error.message, error instanceof Refusal ? error.limit : 0),
    );
  }

  download = download;
  copy = copy;

  /** @returns {Promise<string | boolean>} the text on the clipboard, or whether it has an image, which is then opened */
  async paste() {
    const pasted = await paste();
    if (pasted instanceof File) this.openFile(pasted);
    return typeof pasted === "string" ? pasted : pasted !== undefined;
  }

  /** @returns {Promise<string | undefined>} the licence notices, if they can be had */
  async notices() {
    return fetch("./notices.txt").then((response) => (response.ok ? response.text() : undefined)).catch(() => undefined);
  }

  /**
   * @param {Float32Array} samples
   * @param {number} rate
   */
  play(samples, rate) {
    this.#speaker.play(samples, rate);
  }

  reload() {
    location.reload();
  }

  address() {
    return location.origin + location.pathname;
  }

  /**
   * @param {string} widgets as JSON
   * @param {string} focus
   * @param {string} news
   */
  mirror(widgets, focus, news) {
    this.#mirror.show(JSON.parse(widgets), focus, news);
  }

  /** @param {string} text */
  say(text) {
    this.#mirror.say(text);
  }
}
