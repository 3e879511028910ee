// The worker of a game: the `Host` of `host.py`, and the `Page` that plays on it.
//
// `display.js` starts a second copy, and asks that only to learn fonts and to draw.

import { Surface } from "./canvas.js";
import { afterPrinted, copyOf, note, pythonsOwn, questions, run, serve } from "./interpreter.js";
import { written } from "./shapes.js";
import { Wire } from "./wire.js";

/** @import { Context } from "./shapes.js" */
/** @typedef {import("pyodide/ffi").PyBuffer} Buffer */
/** @typedef {[keyof Surface, ...unknown[]]} Order a method, and what to call it with */

/**
 * Lend a function the bytes of one of Python's buffers.
 * @template T
 * @param {Buffer} buffer
 * @param {(data: any) => T} use
 */
function withData(buffer, use) {
  const view = buffer.getBuffer();
  try {
    return use(view.data);
  } finally {
    view.release();
  }
}

/** @param {Buffer} buffer */
const bytesIn = (buffer) => withData(buffer, (data) => data.slice());

/** @type {Order[]} */
const orders = [];

/** Python's surface only lists its orders, and sends them to the display with each frame. */
const surface = {
  /** @type {(pieces: string, figures: Buffer) => unknown} */
  define: (pieces, figures) => orders.push(["define", pieces, bytesIn(figures)]),
  /** @type {(number: number, width: number, height: number, bytes: Buffer) => unknown} */
  bitmap: (number, width, height, bytes) =>
    orders.push(["bitmap", number, width, height, bytesIn(bytes)]),
  forget: () => orders.push(["forget"]),
  /** @param {Buffer} steps */
  paint: (steps) => note("draw", [...orders.splice(0), ["paint", bytesIn(steps)]]),
  /** @type {(text: string, side: number, samples: Buffer) => void} */
  ink(text, side, samples) {
    const [words, matrix] = JSON.parse(text);
    const scrap = new OffscreenCanvas(side, side).getContext("2d", { willReadFrequently: true });
    const context = /** @type {Context} */ (scrap);
    written(words)(context, matrix, false);
    withData(samples, (data) => data.set(context.getImageData(0, 0, side, side).data));
  },
};

const audio = {
  /** @type {(number: number, samples: Buffer) => void} */
  tone: (number, samples) => note("tone", number, bytesIn(samples)),
  sound: (/** @type {unknown[]} */ ...details) => note("sound", ...details),
  stop: (/** @type {number} */ number) => note("stop", number),
};

/** A copy of what is stored, which comes with each request that may use it. */
const shelf = {
  address: "",
  /** @type {Record<string, string | undefined>} */
  texts: {},
  read: () => JSON.stringify(shelf.texts),
  /** @param {string} changes */
  write(changes) {
    for (const [name, text] of Object.entries(JSON.parse(changes))) {
      shelf.texts[name] = text ?? undefined;
    }
    note("store", JSON.parse(changes));
  },
};

/** @type {Record<string, unknown>} */
let page;
/** @type {Map<string, unknown>} */
const methods = new Map(); // of the page, since Python must be told when each is done with

/** @type {(method: string, ...values: unknown[]) => Promise<unknown>} */
async function callPage(method, ...values) {
  if (!methods.has(method)) methods.set(method, page[method]);
  return copyOf(await run(methods.get(method), ...values));
}

const host = {
  ...{ surface, audio, shelf },
  /** @type {Wire | undefined} */
  wire: undefined,
  ask: (/** @type {string} */ question) => questions.ask(question),
  tell: (/** @type {string} */ status) => note("tell", JSON.parse(status)),
  report: (/** @type {string} */ entry) => afterPrinted("report", JSON.parse(entry)),
  give_up: (/** @type {string} */ why) => note("giveUp", why),
};

/** @type {[string, Uint8Array][]} */
const learnt = []; // fonts
/** @type {any} */
let drawn; // the display's `Surface`

serve({
  /** Hand the host to a Python function, ahead of any game. */
  lend: (name) => run(pythonsOwn(name), host),

  /** @type {(family: string, bytes: Uint8Array<ArrayBuffer>) => Promise<void>} */
  async learnFont(family, bytes) {
    /** @type {any} */ (globalThis).fonts.add(await new FontFace(family, bytes).load());
    learnt.push([family, bytes]);
  },

  fonts: () => learnt,

  /** @param {Order[]} orders */
  draw(orders) {
    drawn ??= new Surface((frame) => note("show", frame));
    for (const [method, ...values] of orders) drawn[method](...values);
  },

  /** Start the game, or start it again. Return a sentence if that cannot be done. */
  async start(plan, guest, { entry, address, socket, key }, texts) {
    Object.assign(shelf, { address, texts });
    host.wire?.close();
    host.wire = new Wire(socket, key, () => note("mail"));
    const started = await run(pythonsOwn(entry), host, plan, guest);
    if (typeof started === "string") return started;
    page = started;
    methods.clear();
  },

  save(texts) {
    shelf.texts = texts;
    return callPage("save");
  },

  resize(width, height) {
    orders.push(["resize", width, height]);
    return callPage("resize", width, height);
  },

  page: callPage,
});
