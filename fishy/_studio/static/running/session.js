// A fresh Python that has one project's files, and is told of each change to them.

import { ENTRY } from "./pythons.js";

/** @import { Listeners, Python } from "../../../_web/static/python.js" */
/** @import { Sources } from "../setting.js" */

/** @type {WeakMap<Uint8Array, Promise<[number, number, Uint8ClampedArray] | null>>} */
const decodings = new WeakMap();

/**
 * A page has no Pillow, so the browser decodes pictures.
 * @param {Uint8Array<ArrayBuffer>} bytes
 */
function pixelsOf(bytes) {
  /** @returns {Promise<[number, number, Uint8ClampedArray]>} */
  const decode = async () => {
    const picture = await createImageBitmap(new Blob([bytes]), { premultiplyAlpha: "none" });
    const { width, height } = picture;
    const context = /** @type {OffscreenCanvasRenderingContext2D} */ (
      new OffscreenCanvas(width, height).getContext("2d")
    );
    context.drawImage(picture, 0, 0);
    return [width, height, context.getImageData(0, 0, width, height).data];
  };
  if (!decodings.has(bytes))
    decodings.set(
      bytes,
      decode().catch(() => null),
    );
  return decodings.get(bytes);
}

export class Session {
  /** @type {import("../../../_web/static/bundle.js").Files} by their paths in Python */
  sounds = new Map();
  /** @type {Sources} */
  sent = new Map();
  #ending = new AbortController();
  /** @type {Promise<unknown>} */
  #last = Promise.resolve();
  /** @type {unknown} */
  #files = null;
  #project;

  /**
   * @param {import("../work/project.js").Project} project
   * @param {import("./pythons.js").Pythons} pythons
   * @param {Listeners} listeners
   */
  constructor(project, pythons, listeners) {
    this.#project = project;
    this.python = pythons.take(this.#ending.signal).then((python) => {
      Object.assign(python.listeners, listeners);
      return python;
    });
  }

  get hasEnded() {
    return this.#ending.signal.aborted;
  }

  end() {
    this.#ending.abort();
  }

  /** Has the project changed since the last update? */
  get isBehind() {
    return this.#files !== this.#project.files;
  }

  /** @param {() => unknown} work which starts once there is a Python, and all before it is done */
  inTurn(work) {
    const done = this.#last.then(() => this.python).then(work);
    this.#last = done.catch(() => {});
    return done;
  }

  /**
   * Do one of the jobs of `in_page.py`, on the files as they last were.
   * @param {string} job
   * @param {...unknown} values
   */
  async call(job, ...values) {
    return (await this.python).call(`${ENTRY}.answer`, job, ...values);
  }

  /** Bring its files up to date, and return the sounds among those that have changed. */
  async update() {
    this.#files = this.#project.files;
    const [before, now] = [this.sent, this.#project.all];
    const gone = [...before.keys()].filter((name) => !now.has(name)).map((name) => [name, false]);
    const changed = [...now].filter(([name, one]) => before.get(name) !== one);
    /** @type {Map<string, unknown>} */
    const pictures = new Map();
    for (const [name, one] of changed) {
      const pixels = typeof one !== "string" && (await pixelsOf(one));
      if (pixels) pictures.set(name, pixels);
    }
    this.sent = now;
    const changes = new Map(/** @type {any[]} */ ([...gone, ...changed]));
    const found = await this.call("write", changes, pictures, this.#project.extras.shown);
    const sounds = new Map(Object.keys(found).map((path) => [path, Object(now.get(found[path]))]));
    for (const sound of sounds) this.sounds.set(...sound);
    return sounds;
  }
}
