// The stored files that outgrow local storage: in IndexedDB, and mirrored in memory so that the
// game can read them at once.
//
// IndexedDB is slow for each row, so `buckets` holds a folder's files in at most 256 maps, chosen
// by a hash of the name. `revisions` counts each bucket's changes, so a tab catches up by reading
// the buckets whose count is not the one that it knows, however many messages it has missed.

const DATABASE = "wiggleroom";
const VERSION = 1;
const STORES = ["buckets", "revisions"];
/** Safari has been known never to answer. */
const OPENING_MILLISECONDS = 15_000;

/** @typedef {Map<string, string | undefined>} Changes files by name; one that is removed has no contents */
/** @typedef {{revision: number, files: Map<string, string>}} Bucket */

/**
 * @param {string} name
 * @returns {string} the folder, or "" for a file that is in none
 */
export function folderOf(name) {
  return name.slice(0, Math.max(0, name.indexOf("/")));
}

/**
 * @template T
 * @param {IDBRequest<T>} request
 * @returns {Promise<T>}
 */
function resultOf(request) {
  return new Promise((resolve, reject) => {
    request.onsuccess = () => resolve(request.result);
    request.onerror = () => reject(request.error);
  });
}

/**
 * Stored files are found by this, so it must never change. The hash is FNV-1a's highest byte.
 * @param {string} name
 */
function bucketOf(name) {
  let hash = 0x811c9dc5;
  for (let at = 0; at < name.length; at++) hash = Math.imul(hash ^ name.charCodeAt(at), 0x01000193);
  return `${folderOf(name)}/${hash >>> 24}`;
}

export class Archive {
  /** @type {IDBDatabase | undefined} */
  #database;
  /** @type {Map<string, Bucket>} */
  #mirror = new Map();

  /** @param {string} name */
  read(name) {
    return this.#mirror.get(bucketOf(name))?.files.get(name);
  }

  /** @param {string} folder */
  list(folder) {
    return [...this.#mirror].flatMap(([key, { files }]) => (folderOf(key) === folder ? [...files.keys()] : []));
  }

  /** Brings the mirror up to date. */
  async catchUp() {
    const transaction = (await this.#connect()).transaction(STORES);
    const [buckets, revisions] = STORES.map((name) => transaction.objectStore(name));
    const [keys, counts] = await Promise.all([resultOf(revisions.getAllKeys()), resultOf(revisions.getAll())]);
    /** @returns {Promise<[string, Bucket]>} */
    const latest = async (/** @type {string} */ key, /** @type {number} */ revision) => {
      const known = this.#mirror.get(key);
      return [key, known?.revision === revision ? known : { revision, files: await resultOf(buckets.get(key)) }];
    };
    this.#mirror = new Map(await Promise.all(keys.map((key, at) => latest(String(key), counts[at]))));
  }

  /**
   * Makes all the changes or none, and resolves once they are on the disk.
   * @param {() => Changes} gather called when every earlier commit of any tab is over
   */
  async commit(gather) {
    const transaction = (await this.#connect()).transaction(STORES, "readwrite", { durability: "strict" });
    const ended = new Promise((resolve) => (transaction.oncomplete = transaction.onabort = (event) => resolve(event.type)));
    const [buckets, revisions] = STORES.map((name) => transaction.objectStore(name));
    // The first answer comes when it is this transaction's turn.
    await resultOf(revisions.count());
    const changes = [...gather()].map(([name, contents]) => ({ key: bucketOf(name), name, contents }));

    /** @returns {Promise<[string, Bucket]>} */
    const next = async (/** @type {string} */ key) => {
      const [revision = 0, files = new Map()] = await Promise.all([resultOf(revisions.get(key)), resultOf(buckets.get(key))]);
      return [key, { revision: revision + 1, files }];
    };
    const changed = new Map(await Promise.all([...new Set(changes.map(({ key }) => key))].map(next)));
    for (const { key, name, contents } of changes) {
      if (contents === undefined) changed.get(key)?.files.delete(name);
      else changed.get(key)?.files.set(name, contents);
    }
    for (const [key, { revision, files }] of changed) {
      buckets.put(files, key);
      revisions.put(revision, key);
    }
    // A tab that is frozen from here on holds up no other.
    transaction.commit();
    if ((await ended) === "abort") throw transaction.error;
    changed.forEach((bucket, key) => this.#mirror.set(key, bucket));
  }

  /** @returns {Promise<IDBDatabase>} */
  async #connect() {
    if (this.#database) return this.#database;
    const request = indexedDB.open(DATABASE, VERSION);
    request.onupgradeneeded = () => STORES.forEach((name) => request.result.createObjectStore(name));
    /** @type {Promise<never>} */
    const timeout = new Promise((_, reject) => setTimeout(reject, OPENING_MILLISECONDS, new Error("no answer")));
    const database = await Promise.race([resultOf(request), timeout]);
    // The browser may close it, or a later release may want to change it. Either may empty it.
    database.onclose = database.onversionchange = () => {
      database.close();
      this.#database = undefined;
      for (const bucket of this.#mirror.values()) bucket.revision = 0;
    };
    return (this.#database = database);
  }
}
