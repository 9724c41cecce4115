// Plays the game's sounds with Web Audio, which is awake only while the player is.

/** Which of these lets a page start its sound depends on the browser and on the pointer. */
const GESTURES = ["keydown", "pointerdown", "touchend", "click"];
/** Waking takes a moment, so it stays awake through a pause. No sound is half this long. */
const REST_MILLISECONDS = 4000;
/** A sound that has waited this long would no longer belong to its move. */
const TOO_LATE_MILLISECONDS = 300;

export class Speaker {
  /** @type {AudioContext | undefined} */
  #context;
  #restTimer = 0;

  /** @param {() => boolean} isWanted whether sound is switched on */
  constructor(isWanted) {
    // Sounds are asked for in a frame, but Safari wakes only during a gesture: at first, and again
    // after a call or a locked screen.
    for (const gesture of GESTURES) addEventListener(gesture, () => isWanted() && this.#wake(), { capture: true, passive: true });
  }

  /**
   * @param {Float32Array} samples of one channel, which are the game's again after this call
   * @param {number} sampleRate
   */
  async play(samples, sampleRate) {
    const [asked, copy] = [performance.now(), samples.slice()];
    const context = await this.#wake();
    if (!context || performance.now() - asked > TOO_LATE_MILLISECONDS) return;
    const buffer = new AudioBuffer({ length: copy.length, sampleRate });
    buffer.copyToChannel(copy, 0);
    const source = new AudioBufferSourceNode(context, { buffer });
    source.connect(context.destination);
    source.start();
  }

  /** @returns {Promise<AudioContext | undefined>} the context once it runs, if it can */
  async #wake() {
    // Before the first gesture a browser would refuse, with a warning.
    if (navigator.userActivation?.hasBeenActive === false) return;
    try {
      const context = (this.#context ??= new AudioContext());
      clearTimeout(this.#restTimer);
      this.#restTimer = setTimeout(() => context.suspend().catch(() => {}), REST_MILLISECONDS);
      await context.resume();
      return context;
    } catch {
      // With no Web Audio or no device, the game is silent.
    }
  }
}
