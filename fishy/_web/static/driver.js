// Calling the `Page` of `page.py`: with input as it comes, and for a frame when one is due.

import { Trouble } from "./runtime.js";

const SIGINT = 2;
const LOOK_EVERY = 50; // milliseconds, as in `_usercode/timeout.py`
const EARLY = 0.008; // seconds. A frame that is due so soon is nearer to this one than to the next

export class Driver {
  /** @type {any} */
  page = null;
  #due = 0;
  #lookAt = Number.POSITIVE_INFINITY;
  #onFailure;

  /**
   * @param {import("pyodide").PyodideAPI} python
   * @param {(error: unknown) => void} onFailure
   */
  constructor(python, onFailure) {
    this.#onFailure = onFailure;
    // Python reads this often, even in an endless loop, and takes a number for a signal.
    const signals = Object.defineProperty({}, 0, { get: () => this.#signal(), set() {} });
    python.setInterruptBuffer(/** @type {Int32Array} */ (signals));
  }

  /**
   * Call into Python, which gets signals while it stays away, so that a timeout can look at it.
   * @template T
   * @param {() => T} work
   */
  watched(work) {
    this.#lookAt = performance.now() + LOOK_EVERY;
    return work();
  }

  /**
   * Call a method of the page, and bring on a frame. What it has not caught ends the game.
   * @param {string} method
   * @param {...unknown} values
   */
  call(method, ...values) {
    this.#due = 0;
    try {
      return this.watched(() => this.page?.[method](...values));
    } catch (error) {
      const hasQuit = /** @type {any} */ (error).type === "SystemExit";
      if (hasQuit) this.page.save();
      this.page = null;
      this.#onFailure(
        hasQuit ? new Trouble("The game has ended. To play, load the page again.") : error,
      );
    }
  }

  start() {
    const frame = () => {
      requestAnimationFrame(frame);
      if (performance.now() < this.#due) return;
      const wait = this.call("frame") ?? 1;
      this.#due = performance.now() + 1000 * (wait - EARLY);
    };
    frame();
    setInterval(() => this.call("save"), 1000);
  }

  #signal() {
    if (performance.now() < this.#lookAt) return 0;
    this.#lookAt = performance.now() + LOOK_EVERY;
    return SIGINT;
  }
}
