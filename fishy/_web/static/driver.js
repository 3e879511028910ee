// Calling the `Page` of `page.py`: with input as it comes, and for a frame when one is due.
//
// The worker gets one call at a time, so that those which wait can be merged or dropped.

import { Trouble } from "./runtime.js";

const EARLY = 0.008; // seconds. A frame that is due so soon is nearer to this one than to the next
const STUCK = 8000; // milliseconds, as in `_launch/in_page.py`
const SAVING_SHARE = 0.02; // of the time, at most, for the saves that follow frames

/** @typedef {{method: string, values: unknown[], resolve?: (result: any) => void}} Call */

/** @param {Call} call */
const isMove = ({ method, values }) =>
  method === "seek" || (method === "mouse" && /move|drag/.test(`${values[0]}`));

/** @param {Call} call */
const isPress = ({ method, values }) =>
  /_down|wheel|paste/.test(method) || (method === "mouse" && values[0] === "button-down");

export class Driver {
  /** @type {Call[]} */
  #queue = [];
  #isBusy = false;
  #frameDue = 0;
  #saveDue = 0;
  #python;
  #display;
  #shelf;
  #onFailure;

  /**
   * @param {import("./python.js").Python} python
   * @param {import("./display.js").Display} display
   * @param {import("./game.js").Visit["shelf"]} shelf
   * @param {(error: unknown) => void} onFailure
   */
  constructor(python, display, shelf, onFailure) {
    this.#python = python;
    this.#display = display;
    this.#shelf = shelf;
    this.#onFailure = onFailure;
  }

  /**
   * Call a method of the page, and bring on a frame. What it has not caught ends the game.
   * @param {string} method
   * @param {...unknown} values
   * @returns {Promise<any>} once what it drew is on show, or never if the call is dropped
   */
  call(method, ...values) {
    return new Promise((resolve) => {
      const call = { method, values, resolve };
      if (method === "frame" && this.#queue.some((one) => one.method === method)) return;
      const last = this.#queue.at(-1);
      if (last?.method === method && isMove(last) && isMove(call)) this.#queue.pop();
      this.#queue.push(call);
      if (!this.#isBusy) this.#work();
    });
  }

  /** Ask for frames from now on. */
  start() {
    const frame = () => {
      requestAnimationFrame(frame);
      if (performance.now() >= this.#frameDue) this.call("frame");
    };
    frame();
  }

  async #work() {
    this.#isBusy = true; // and so it stays, after a failure
    try {
      for (let call = this.#queue.shift(); call; call = this.#queue.shift()) await this.#make(call);
      this.#isBusy = false;
    } catch (error) {
      const hasQuit = /** @type {any} */ (error).type === "SystemExit";
      if (hasQuit) await this.#save().catch(console.warn);
      this.#python.terminate();
      this.#display.terminate();
      this.#onFailure(hasQuit ? new Trouble("The game has ended.") : error);
    }
  }

  /** @param {Call} call */
  async #make(call) {
    const [{ method, values }, began, earlier] = [call, performance.now(), this.#display.shown];
    const result = await this.#request(method, values);
    const now = performance.now();
    this.#frameDue = method === "frame" ? now + 1000 * (result - EARLY) : 0;
    // Whoever pressed again, while the game was stuck, does not want to wait as long again.
    if (now - began > STUCK) this.#queue = this.#queue.filter((one) => !isPress(one));
    // A page that is closed or ended has no time to save, so it must have done so already.
    if (now >= this.#saveDue || isPress(call) || /key_up|hide/.test(method)) await this.#save();
    this.#display.shown.then(
      () => call.resolve?.(result),
      () => {},
    );
    await earlier; // so Python is never more than a frame ahead of the display
  }

  /** @type {(method: string, values: unknown[]) => Promise<any>} */
  async #request(method, values) {
    if (method === "resize") return this.#python.request(method, ...values);
    if (method !== "start") return this.#python.request("page", method, ...values);
    const refusal = await this.#python.request(method, ...values, this.#shelf.read());
    if (refusal) throw new Trouble(refusal);
  }

  async #save() {
    const began = performance.now();
    await this.#python.request("save", this.#shelf.read());
    const now = performance.now();
    this.#saveDue = now + Math.min((now - began) / SAVING_SHARE, 1000);
  }
}
