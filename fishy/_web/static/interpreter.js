// In the worker: answering the requests of `python.js`, one at a time.

import { boot, writeFiles } from "./boot.js";

/** @import { Files } from "./bundle.js" */

const SIGINT = 2;
const LOOK_EVERY = 50; // milliseconds, as in `_usercode/timeout.py`
const LINES_AT_ONCE = 20; // between pulses. The rest wait, so that printing cannot flood the page
const MOST_UNSENT = 50_000; // characters
const CAN_WAIT = "Suspending" in WebAssembly; // for a promise, in the middle of a call

/** @type {import("./boot.js").Pyodide} */
let pyodide;
let [pulseAt, lines, unsent] = [0, 0, ""];

/**
 * Tell one of the page's listeners.
 * @param {string} name
 * @param {...unknown} values
 */
export function note(name, ...values) {
  postMessage([name, ...values], { transfer: values.filter((one) => one instanceof ImageBitmap) });
}

function sendPrinted() {
  if (unsent) note("print", unsent.slice(-MOST_UNSENT, -1));
  unsent = "";
}

/** @type {typeof note} */
export function afterPrinted(name, ...values) {
  sendPrinted();
  note(name, ...values);
}

/** @param {string} line */
function printLine(line) {
  unsent += `${line}\n`;
  if (++lines <= LINES_AT_ONCE) sendPrinted();
}

/** Python calls this often, even in an endless loop. The signal lets a `Timeout` look at it. */
function pulse() {
  if (performance.now() < pulseAt) return 0;
  [pulseAt, lines] = [performance.now() + LOOK_EVERY, 0];
  afterPrinted("pulse");
  return SIGINT;
}

/** What `input` is answered by. Where Python cannot wait, it is called again with the answers. */
export const questions = {
  /** @type {string[]} */
  answers: [],
  asked: 0,
  /** @type {Promise<string> | null} */
  open: null,
  onAnswer: (/** @type {string} */ _) => {},

  /** @param {string} question */
  ask(question) {
    if (this.asked < this.answers.length) return this.answers[this.asked++];
    if (this.open) return undefined;
    afterPrinted("ask", question);
    const answer = new Promise((resolve) => {
      this.onAnswer = resolve;
    });
    if (CAN_WAIT) return answer;
    this.open = answer;
  },
};

/**
 * Call a Python function.
 * @param {any} work
 * @param {...unknown} values
 * @returns {Promise<any>}
 */
export async function run(work, ...values) {
  [pulseAt, questions.asked] = [performance.now() + LOOK_EVERY, 0];
  try {
    const result = CAN_WAIT ? await work.callPromising(...values) : work(...values);
    if (!questions.open) return result;
  } catch (error) {
    if (!questions.open) throw error;
  } finally {
    if (questions.asked && !questions.open) questions.answers = [];
  }
  questions.answers.push(await questions.open);
  questions.open = null;
  return run(work, ...values);
}

/** @param {string} name dotted */
export const pythonsOwn = (name) => pyodide.pyimport(name);

/** @param {any} result */
export function copyOf(result) {
  if (!(result instanceof pyodide.ffi.PyProxy)) return result;
  const copy = result.toJs({ create_pyproxies: false });
  result.destroy();
  return copy;
}

/** A program can reach all that the worker can, through `js`. Some browsers give that an origin. */
function hideStorage() {
  const ways =
    /^(indexedDB|caches|storage(Buckets)?|Worker|BroadcastChannel|webkit.*FileSystem.*)$/;
  for (const start of [globalThis, navigator]) {
    for (let holder = start; holder; holder = Object.getPrototypeOf(holder)) {
      for (const name of Object.getOwnPropertyNames(holder)) {
        if (ways.test(name)) Reflect.deleteProperty(holder, name);
      }
    }
  }
}

/** @type {Record<string, (...values: any[]) => unknown>} */
const METHODS = {
  async boot(snapshot, setting) {
    hideStorage();
    const [warm, made] = await boot(snapshot, setting);
    pyodide = warm;
    pyodide.setStdout({ batched: printLine });
    pyodide.setStderr({ batched: printLine });
    const signals = Object.defineProperty({}, 0, { get: pulse, set() {} });
    pyodide.runPython("import signal; signal.signal(signal.SIGINT, signal.SIG_IGN); del signal");
    pyodide.setInterruptBuffer(/** @type {Int32Array} */ (signals));
    return made;
  },
  put: (/** @type {Files} */ files) => writeFiles(pyodide, files),
  call: async (name, ...values) => copyOf(await run(pythonsOwn(name), ...values)),
};

/**
 * Take requests from now on, for the usual methods and for some of the worker's own.
 * @param {typeof METHODS} own
 */
export function serve(own = {}) {
  /** @type {(method: string, values: unknown[]) => Promise<void>} */
  const reply = async (method, values) => {
    try {
      afterPrinted("result", await (own[method] ?? METHODS[method])(...values));
    } catch (/** @type {any} */ error) {
      afterPrinted("error", { name: error.name, message: error.message, type: error.type });
    }
  };
  let last = Promise.resolve();
  globalThis.onmessage = ({ data: [method, ...values] }) => {
    if (method === "answer") questions.onAnswer(values[0]);
    else last = last.then(() => reply(method, values));
  };
}
