// The game's files in a browser.
//
// Every write goes to local storage, where it is kept at once, is seen by other tabs, and fails
// if there is no room. That holds only about 5 MB, so the files in folders, which never change
// once written, soon drain into the archive. A removal goes the same way, as a tombstone.

import { Archive, folderOf } from "./archive.js";

const FILE = "wiggleroom/";
const TOMBSTONE = "wiggleroom-removed/";
const DRAIN_MILLISECONDS = 2000;
/** The first file in one of these is worth asking the browser never to clear the storage. */
const PRECIOUS = ["records", "levels"];

/** @typedef {import("./archive.js").Changes} Changes */

/** @returns {Storage | undefined} local storage, unless it is switched off */
function localStorageIfOn() {
  try {
    return localStorage ?? undefined;
  } catch {
    return undefined;
  }
}

export class Store {
  #local = localStorageIfOn();
  /** @type {Archive | undefined} */
  #archive;
  #otherTabs = new BroadcastChannel("wiggleroom");
  /**
   * What has been seen waiting in local storage. It is remembered until the mirror has caught
   * up, so that a file which another tab drains is never missing in between.
   * @type {Changes}
   */
  #recent = new Map();
  /** @type {Set<string>} removals for whose tombstones there was no room */
  #unmarked = new Set();
  /** @type {Promise<unknown>} the archive does one thing at a time */
  #queue = Promise.resolve();
  #willDrain = false;
  #hasAskedToPersist = false;

  /** Loads all that is stored, and makes room in local storage. This never fails. */
  static async open() {
    const store = new Store();
    const archive = new Archive();
    try {
      await archive.catchUp();
      store.#archive = archive;
    } catch {
      // `room` tells the game.
    }
    await store.drain();
    const drainIfShown = () => document.hidden || store.drain();
    store.#otherTabs.onmessage = drainIfShown;
    document.addEventListener("visibilitychange", drainIfShown);
    addEventListener("storage", () => store.#look());
    return store;
  }

  /** @returns {"none" | "little" | "plenty"} */
  get room() {
    if (!this.#local) return "none";
    return this.#archive ? "plenty" : "little";
  }

  /**
   * @param {string} name
   * @returns {string | undefined}
   */
  read(name) {
    const waiting = this.#local?.getItem(FILE + name) ?? undefined;
    if (waiting !== undefined || this.#local?.getItem(TOMBSTONE + name) === "") return waiting;
    return this.#recent.has(name) ? this.#recent.get(name) : this.#archive?.read(name);
  }

  /**
   * @param {string} folder
   * @returns {string[]} the full names of its files
   */
  list(folder) {
    const names = Object.keys(this.#local ?? {}).filter((key) => key.startsWith(FILE)).map((key) => key.slice(FILE.length));
    if (!this.#archive || !folder) return names.filter((name) => folderOf(name) === folder);
    this.#look();
    const recent = [...this.#recent].filter(([name, contents]) => contents !== undefined && folderOf(name) === folder);
    return this.#archive.list(folder).filter((name) => !this.#recent.has(name)).concat(recent.map(([name]) => name));
  }

  /**
   * Throws if the file cannot be kept.
   * @param {string} name
   * @param {string} contents
   */
  write(name, contents) {
    if (!this.#local) throw new Error("storage is switched off");
    this.#drainSoon();
    this.#local.setItem(FILE + name, contents);
    this.#local.removeItem(TOMBSTONE + name);
    this.#unmarked.delete(name);
    if (this.#archive && folderOf(name)) this.#recent.set(name, contents);
    this.#askToPersist([name]);
  }

  /** @param {string} name */
  remove(name) {
    this.#local?.removeItem(FILE + name);
    if (!this.#archive || !folderOf(name)) return;
    // Even a file that is not in the mirror needs one: another tab may be draining it just now.
    try {
      this.#local?.setItem(TOMBSTONE + name, "");
    } catch {
      this.#unmarked.add(name);
    }
    this.#recent.set(name, undefined);
    this.#drainSoon();
  }

  /**
   * Writes more than local storage could hold. The files can be read once this resolves.
   * @param {[string, string][]} files
   */
  async writeAll(files) {
    const archive = this.#archive;
    const bulk = new Map(archive ? files.filter(([name]) => folderOf(name)) : []);
    if (archive && bulk.size > 0) {
      await this.drain();
      await this.#inTurn(() => archive.commit(() => bulk));
      for (const name of bulk.keys()) this.#recent.delete(name);
      this.#otherTabs.postMessage(null);
      this.#askToPersist([...bulk.keys()]);
      await this.drain();
    }
    for (const [name, contents] of files) if (!bulk.has(name)) this.write(name, contents);
  }

  /** Moves what is waiting into the archive, and catches up with other tabs. This never fails. */
  async drain() {
    const archive = this.#archive;
    // What fails here is still in local storage, and the next write tries again.
    if (archive) await this.#inTurn(() => this.#drainInto(archive)).catch(() => {});
  }

  /** @param {Archive} archive */
  async #drainInto(archive) {
    let batch = this.#look();
    const drainedElsewhere = [...this.#recent].filter(([name]) => !batch.has(name));
    if (batch.size > 0) {
      await archive.commit(() => (batch = this.#look())).then(() => this.#otherTabs.postMessage(null), () => {});
    }
    await archive.catchUp();

    const waiting = this.#look();
    const arrived = [...batch].filter(([name, contents]) => archive.read(name) === contents && waiting.get(name) === contents);
    for (const [name, contents] of arrived) {
      this.#local?.removeItem((contents === undefined ? TOMBSTONE : FILE) + name);
      this.#unmarked.delete(name);
      this.#recent.delete(name);
    }
    for (const [name, contents] of drainedElsewhere) {
      if (!waiting.has(name) && this.#recent.get(name) === contents) this.#recent.delete(name);
    }
  }

  /** @returns {Changes} what is waiting to drain */
  #look() {
    /** @type {Changes} */
    const waiting = new Map([...this.#unmarked].map((name) => [name, undefined]));
    if (!this.#archive) return waiting;
    const keys = Object.keys(this.#local ?? {});
    for (const key of keys.filter((key) => key.startsWith(TOMBSTONE))) waiting.set(key.slice(TOMBSTONE.length), undefined);
    for (const key of keys.filter((key) => key.startsWith(FILE) && folderOf(key.slice(FILE.length)))) {
      const contents = this.#local?.getItem(key);
      if (typeof contents === "string") waiting.set(key.slice(FILE.length), contents);
    }
    waiting.forEach((contents, name) => this.#recent.set(name, contents));
    return waiting;
  }

  #drainSoon() {
    if (this.#willDrain) return;
    this.#willDrain = true;
    setTimeout(() => {
      this.#willDrain = false;
      this.drain();
    }, DRAIN_MILLISECONDS);
  }

  /** @param {() => Promise<void>} work */
  #inTurn(work) {
    const done = this.#queue.then(work);
    this.#queue = done.catch(() => {});
    return done;
  }

  /** @param {string[]} written */
  #askToPersist(written) {
    if (this.#hasAskedToPersist || !written.some((name) => PRECIOUS.includes(folderOf(name)))) return;
    this.#hasAskedToPersist = true;
    navigator.storage?.persist?.().catch(() => {});
  }
}
