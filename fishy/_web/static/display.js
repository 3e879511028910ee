// Showing frames. A worker of its own draws each one, while Python works on the next.

import { Python } from "./python.js";

export class Display {
  /** Settles once every frame so far is on show. */
  shown = Promise.resolve();
  #worker;

  /**
   * Return a display for all that a Python draws, once it has done with any earlier game.
   * @param {Python} python
   * @param {HTMLCanvasElement} canvas
   */
  static async of(python, canvas) {
    const display = new Display(python.script, canvas);
    for (const font of await python.request("fonts")) {
      display.#worker.request("learnFont", ...font).catch(console.warn);
    }
    python.listeners.draw = (orders) => {
      display.shown = display.#worker.request("draw", orders);
      display.shown.catch(console.warn);
    };
    return display;
  }

  /**
   * @param {string} script that of `worker.js`. This copy is never booted, so it has no Pyodide
   * @param {HTMLCanvasElement} canvas
   */
  constructor(script, canvas) {
    this.#worker = new Python(script, {
      show(/** @type {ImageBitmap} */ frame) {
        if (canvas.width !== frame.width || canvas.height !== frame.height) {
          [canvas.width, canvas.height] = [frame.width, frame.height];
        }
        canvas.getContext("bitmaprenderer")?.transferFromImageBitmap(frame);
      },
    });
  }

  terminate() {
    this.#worker.terminate();
  }
}
