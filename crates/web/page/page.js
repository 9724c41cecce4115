// What the browser does for the game: storage, a worker for searches, and files in and out.
// The game's side of these methods is in the gui crate's `web/page.rs`.

const PREFIX = "wiggleroom/";

/** A search cannot be interrupted, only killed with its tables. So it gets this long to finish. */
const GRACE_MILLISECONDS = 600;

export class Page {
  #module;
  #open;
  /** @type {Worker | undefined} */
  #worker;
  /** @type {string | undefined} */
  #reply;
  #began = 0;

  /**
   * @param {WebAssembly.Module} module the game, for the worker to run too
   * @param {(file: File) => void} open what to do with a chosen file
   */
  constructor(module, open) {
    this.#module = module;
    this.#open = open;
  }

  /** @param {string} name */
  stored(name) {
    return localStorage.getItem(PREFIX + name);
  }

  /**
   * @param {string} name
   * @param {string | undefined} contents
   */
  store(name, contents) {
    if (contents === undefined) localStorage.removeItem(PREFIX + name);
    else localStorage.setItem(PREFIX + name, contents);
  }

  storedNames() {
    const ours = Object.keys(localStorage).filter((key) => key.startsWith(PREFIX));
    return ours.map((key) => key.slice(PREFIX.length));
  }

  /** @param {string} job */
  beginJob(job) {
    if (!this.#worker) {
      this.#worker = new Worker("worker.js", { type: "module" });
      this.#worker.onmessage = (event) => (this.#reply = event.data);
      this.#worker.onerror = () => this.#abandonJob();
    }
    this.#began = performance.now();
    this.#worker.postMessage({ module: this.#module, job });
  }

  hurryJob() {
    if (performance.now() - this.#began > GRACE_MILLISECONDS) this.#abandonJob();
  }

  #abandonJob() {
    this.#worker?.terminate();
    this.#worker = undefined;
    this.#reply = "";
  }

  takeReply() {
    const reply = this.#reply;
    this.#reply = undefined;
    return reply;
  }

  /** @param {boolean} picturesOnly */
  chooseFile(picturesOnly) {
    const input = Object.assign(document.createElement("input"), { type: "file", accept: picturesOnly ? "image/*" : "" });
    input.onchange = () => [...(input.files ?? [])].forEach(this.#open);
    input.click();
  }

  /**
   * @param {string} name
   * @param {string} contents
   */
  download(name, contents) {
    const href = URL.createObjectURL(new Blob([contents], { type: "application/octet-stream" }));
    Object.assign(document.createElement("a"), { href, download: name }).click();
    setTimeout(() => URL.revokeObjectURL(href), 60_000);
  }

  address() {
    return location.origin + location.pathname;
  }

  /** @param {string} text */
  announce(text) {
    document.getElementById("speech")?.replaceChildren(text);
  }
}
