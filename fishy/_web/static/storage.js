// The browser's storage, which may be blocked or full. `storage.py` keeps the data folder there.

const PREFIX = "fishy/";

/** @typedef {Record<string, string | null>} Texts by name. Null is for one that is not there */

/** @param {Texts} texts */
function setAll(texts) {
  for (const [name, text] of Object.entries(texts)) {
    if (text === null) localStorage.removeItem(PREFIX + name);
    else localStorage.setItem(PREFIX + name, text);
  }
}

/** One game's part of the storage. Other games, and other sites' pages, may have the rest. */
export class Shelf {
  /** @type {Texts} */
  #unwritten = {};
  #hasWarned = false;
  #isOwn;
  #print;

  /**
   * @param {string[]} stems how its names start
   * @param {(line: string) => void} print
   */
  constructor(stems, print) {
    this.#isOwn = (/** @type {[string, unknown]} */ [name]) =>
      stems.some((stem) => name.startsWith(stem));
    this.#print = print;
  }

  /** Return what is stored, or would be if it could, having tried again to store that. */
  read() {
    this.write({});
    const texts = Object.entries({ ...this.#stored(), ...this.#unwritten });
    return Object.fromEntries(texts.filter(([, text]) => text !== null));
  }

  /**
   * Make all the changes or none, so that no file is replaced unless its copy has been kept.
   * @param {Texts} changes
   */
  write(changes) {
    Object.assign(this.#unwritten, Object.fromEntries(Object.entries(changes).filter(this.#isOwn)));
    /** @type {Texts[]} */
    const undoing = [];
    try {
      for (const [name, text] of Object.entries(this.#unwritten)) {
        const before = localStorage.getItem(PREFIX + name);
        setAll({ [name]: text });
        undoing.unshift({ [name]: before });
      }
      this.#unwritten = {};
    } catch {
      undoing.forEach(setAll);
      const cause = "This browser's storage is blocked or full";
      if (!this.#hasWarned) this.#print(`${cause}, so scores and saves last only for this visit.`);
      this.#hasWarned = true;
    }
  }

  #stored() {
    try {
      const ours = Object.keys(localStorage).filter((key) => key.startsWith(PREFIX));
      /** @type {[string, string | null][]} */
      const texts = ours.map((key) => [key.slice(PREFIX.length), localStorage.getItem(key)]);
      return Object.fromEntries(texts.filter(this.#isOwn));
    } catch {
      return {};
    }
  }
}
