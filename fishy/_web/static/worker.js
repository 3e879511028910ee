// The worker of a game: the `Host` of `host.py`, and the `Page` that plays on it.

import { Surface, withData } from "./canvas.js";
import { afterPrinted, copyOf, note, pythonsOwn, questions, run, serve } from "./interpreter.js";
import { Wire } from "./wire.js";

/** @import { Buffer } from "./canvas.js" */

const surface = new Surface((frame) => note("show", frame));

/** @param {Buffer} buffer */
const bytesIn = (buffer) => withData(buffer, (data) => data.slice());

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

serve({
  /** Hand the host to a Python function, ahead of any game. */
  lend: (name) => run(pythonsOwn(name), host),

  /** @type {(family: string, bytes: Uint8Array<ArrayBuffer>) => Promise<void>} */
  async learnFont(family, bytes) {
    /** @type {any} */ (globalThis).fonts.add(await new FontFace(family, bytes).load());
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
    surface.resize(width, height);
    return callPage("resize", width, height);
  },

  page: callPage,
});
