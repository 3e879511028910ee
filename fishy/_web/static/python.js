// A Python in a worker, started warm. It knows nothing of games. `interpreter.js` is its other half.
//
//     const python = await Python.start(recipe, files, { print, ask });
//     await python.put(new Map([["/home/pyodide/sums.py", bytes]]));
//     const total = await python.call("sums.total", 1, 2);
//     python.terminate();

import { downloadRuntime, Trouble } from "./runtime.js";
import { keepSnapshot, snapshotFor } from "./snapshots.js";

/** @import { Files } from "./bundle.js" */
/** @import { Snapshot } from "./snapshots.js" */

/**
 * @typedef {object} Recipe how to make a warm Python. `export/runtime.py` writes it
 * @property {import("./runtime.js").Runtime} runtime
 * @property {string} script the worker's
 * @property {string} warmUp Python code that imports what is worth a snapshot
 * @property {string[]} library the files that the warm-up can see, of which none is a user's
 * @property {string} key differs wherever any of those do
 */

/** @typedef {Record<string, (...values: any[]) => unknown>} Listeners by the name of a note */

const MOST_SILENCE = 12; // seconds

const IS_SAFARI = navigator.vendor.startsWith("Apple"); // as is every browser on iOS
const IS_IOS = IS_SAFARI && navigator.maxTouchPoints > 1; // which a worker cannot tell of an iPad

export class Python {
  /** @type {{resolve: (result: any) => void, reject: (error: Error) => void}[]} */
  #waiting = [];
  /** @type {Error | null} */
  #ending = null;
  #silence = 0;
  #isAsking = false;
  #watch = 0;
  #worker;
  /** @type {() => Promise<Python>} Start a fresh one, from the snapshot of this one's warm-up. */
  another = () => Promise.reject();

  /**
   * Return a Python that has some files and has run the warm-up, now or on an earlier visit.
   * @param {Recipe} recipe
   * @param {Files} files by their full paths
   * @param {Listeners} listeners `print` and `ask`, and perhaps `progress` of the download
   */
  static async start(recipe, files, listeners) {
    if (!globalThis.WebAssembly) {
      throw new Trouble("This page needs WebAssembly, which is turned off in this browser.");
    }
    // Python's memory also holds what it found out about the browser and the time zone.
    const key = [recipe.key, navigator.userAgent, IS_IOS, new Date().getTimezoneOffset()].join();
    const library = new Map([...files].filter(([path]) => recipe.library.includes(path)));
    const setting = { library, warmUp: recipe.warmUp, isIOS: IS_IOS };
    /** @param {Snapshot | Promise<Snapshot>} from */
    const boot = async (from) => {
      const python = new Python(recipe.script, listeners);
      try {
        /** @type {Snapshot | undefined} */
        const made = await python.request("boot", await from, setting);
        if (made) keepSnapshot(key, made);
        python.another = () => boot(made ?? from);
        await python.put(new Map([...files].filter(([path]) => !library.has(path))));
      } catch (error) {
        python.terminate();
        throw error;
      }
      python.#endIfSilent();
      return python;
    };
    const snapshot = await snapshotFor(key);
    const restored = snapshot && (await boot(snapshot).catch(console.warn));
    return restored || boot(downloadRuntime(recipe.runtime, listeners.progress));
  }

  /**
   * @param {string} script
   * @param {Listeners} listeners
   */
  constructor(script, listeners) {
    // From a data: address, a worker has no origin, and so none of the site's storage. It is also
    // the only kind that Chrome lets a file: page start. Pyodide is not known to run so in Safari.
    const type = "text/javascript";
    const address = IS_SAFARI
      ? URL.createObjectURL(new Blob([script], { type }))
      : `data:${type};charset=utf-8,${encodeURIComponent(script)}`;
    this.script = script;
    this.listeners = { ...listeners };
    /** @type {Listeners} */
    const own = {
      result: (result) => this.#waiting.shift()?.resolve(result),
      error: (error) => this.#waiting.shift()?.reject(Object.assign(new Error(), error)),
      ask: async (question) => {
        this.#isAsking = true;
        this.#worker.postMessage(["answer", await this.listeners.ask(question)]);
        this.#isAsking = false;
      },
      giveUp: (why) => this.terminate(new Trouble(why)),
    };
    this.#worker = new Worker(address, { type: "module" });
    this.#worker.onerror = (event) => this.terminate(new Error(event.message));
    this.#worker.onmessage = ({ data: [name, ...values] }) => {
      this.#silence = 0;
      if (!this.#ending) (own[name] ?? this.listeners[name])?.(...values);
    };
  }

  get hasEnded() {
    return Boolean(this.#ending);
  }

  /** @param {Files} files by their full paths */
  put(files) {
    return this.request("put", files);
  }

  /**
   * Let its canvas write in some fonts. If this browser cannot, the rest goes on without them.
   * @param {Record<string, string>} fonts the paths of some `files`, by family
   * @param {Files} files
   */
  async learnFonts(fonts, files) {
    for (const [family, path] of Object.entries(fonts)) {
      await this.request("learnFont", family, files.get(path)?.slice()).catch(() =>
        this.listeners.print(`This browser cannot use ${path.split("/").pop()}.`),
      );
    }
  }

  /**
   * Call a function by its dotted name. What goes in and what comes out are copied.
   * @param {string} name
   * @param {...unknown} values
   */
  call(name, ...values) {
    return this.request("call", name, ...values);
  }

  /**
   * Call one of the worker's methods, once those before it have returned.
   * @param {string} method
   * @param {...unknown} values
   * @returns {Promise<any>}
   */
  request(method, ...values) {
    if (this.#ending) return Promise.reject(this.#ending);
    this.#worker.postMessage([method, ...values]);
    return new Promise((resolve, reject) => this.#waiting.push({ resolve, reject }));
  }

  /** End it, whatever it is doing. Every request fails, from the one that it is working on. */
  terminate(why = new Error("Python was stopped.")) {
    this.#ending ??= why;
    this.#worker.terminate();
    clearInterval(this.#watch);
    for (const { reject } of this.#waiting.splice(0)) reject(this.#ending);
  }

  /** Python has a pulse, except inside one call to C. A sleeping laptop counts no seconds. */
  #endIfSilent() {
    this.#watch = setInterval(() => {
      if (!this.#waiting.length || this.#isAsking || ++this.#silence <= MOST_SILENCE) return;
      const advice = "Look for one huge sum, range or list.";
      this.terminate(new Trouble(`${advice} The program stopped answering, so it was ended.`));
    }, 1000);
  }
}
