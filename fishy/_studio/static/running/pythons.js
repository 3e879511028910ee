// The studio's Pythons. One does the editing, and never runs a program. Another is always being
// kept warm, so that Run and Test can each have a fresh one at once.

import { openBundle } from "../../../_web/static/bundle.js";
import { byId } from "../../../_web/static/dom.js";
import { Python } from "../../../_web/static/python.js";
import { Trouble } from "../../../_web/static/runtime.js";

export const ENTRY = "fishy._studio.in_page";

export class Pythons {
  /** @type {Promise<Python> | null} */
  #spare = null;
  #bundle = openBundle(byId("bundle").textContent ?? "");
  #editor;

  /** @param {(part: number) => void} progress of the download */
  constructor(progress) {
    const listeners = { progress, print: console.log };
    this.#editor = this.#bundle.then(({ index, files }) =>
      Python.start(index.recipe, files, listeners),
    );
  }

  /**
   * Do one of the jobs that run no program.
   * @param {string} job
   * @param {...unknown} values
   */
  async edit(job, ...values) {
    const python = await this.#editor;
    const { result, refusal } = await python
      .call(`${ENTRY}.edit`, job, ...values)
      .catch((error) => {
        if (!error.type && !python.hasEnded) python.terminate(); // it is past raising an exception
        if (python.hasEnded) this.#editor = python.another();
        throw error;
      });
    if (refusal) throw new Trouble(refusal);
    return result;
  }

  /** Return the spare, once there is one. */
  prepare() {
    this.#spare ??= this.#editor.then(async (editor) => {
      const [python, { index, files }] = await Promise.all([editor.another(), this.#bundle]);
      await python.learnFonts(index.fonts, files);
      await python.request("lend", `${ENTRY}.begin`);
      return python;
    });
    return this.#spare.catch((error) => {
      this.#spare = null;
      throw error;
    });
  }

  /**
   * Return a fresh Python, unless a signal comes first. The caller must `prepare` the next.
   * @param {AbortSignal} signal
   * @returns {Promise<Python>}
   */
  async take(signal) {
    const [coming, spare] = [this.prepare(), this.#spare];
    const python = await coming;
    signal.throwIfAborted();
    if (spare !== this.#spare) return this.take(signal); // another has had it
    this.#spare = null;
    signal.addEventListener("abort", () => python.terminate());
    return python;
  }
}
