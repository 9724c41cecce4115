// The worker that does the game's searches, one at a time.

/** A search cannot be interrupted, only killed with its tables. So it gets this long to finish. */
const GRACE_MILLISECONDS = 600;
const FAILED = "";

export class Searches {
  #module;
  /** @type {Worker | undefined} */
  #worker;
  #job = "";
  #began = 0;
  #mayRetry = false;
  /** @type {string | undefined} */
  #reply;

  /** @param {WebAssembly.Module} module the game, for the worker to run too */
  constructor(module) {
    this.#module = module;
  }

  /** @param {string} job */
  begin(job) {
    [this.#job, this.#began, this.#mayRetry] = [job, performance.now(), true];
    this.#send();
  }

  hurry() {
    if (performance.now() - this.#began > GRACE_MILLISECONDS) this.#end(FAILED);
  }

  /** @returns {string | undefined} the reply as JSON, or an empty one if the worker failed or was killed */
  takeReply() {
    const reply = this.#reply;
    this.#reply = undefined;
    return reply;
  }

  #send() {
    try {
      if (!this.#worker) {
        this.#worker = new Worker("./worker.js", { type: "module" });
        this.#worker.onmessage = (event) => (this.#reply = event.data);
        this.#worker.onerror = () => this.#fail();
      }
      this.#worker.postMessage({ module: this.#module, job: this.#job });
    } catch {
      this.#fail();
    }
  }

  /** Each job gets a second try with a new worker, and the next job starts afresh. */
  #fail() {
    this.#end(this.#mayRetry ? undefined : FAILED);
    if (!this.#mayRetry) return;
    this.#mayRetry = false;
    this.#send();
  }

  /** @param {string | undefined} reply */
  #end(reply) {
    if (this.#worker) this.#worker.onmessage = this.#worker.onerror = null;
    this.#worker?.terminate();
    this.#worker = undefined;
    this.#reply = reply;
  }
}
