// The browser's storage of projects.
//
// A tab only ever writes over a version that it began itself, so no tab can lose another's work.
// Nothing is read in order to write, so a change is on its way to the disk as soon as it is made.

import { answerTo, forgetSnapshots } from "../../../_web/static/snapshots.js";

/** @import { Sources } from "../setting.js" */

/**
 * @typedef {object} Listing
 * @property {string} id
 * @property {string} title
 * @property {string} home of the page that it was begun in
 * @property {string} starter the title of the one that it began as
 * @property {string} head its latest version
 * @property {string} stamp differs after each change
 * @property {number} changedAt
 */

const STORES = ["projects", "versions", "parts"];
const FORMAT = 1;
const MOST_WAIT = 5000; // milliseconds. Some browsers never answer

/** @type {Promise<IDBDatabase> | null} */
let database = null;
/** @type {WeakMap<Uint8Array, string>} */
const partNames = new WeakMap(); // pictures and sounds are stored once, whichever versions have them

export const newName = () => crypto.getRandomValues(new BigUint64Array(1))[0].toString(36);

/** @param {string} id */
const allOf = (id) => IDBKeyRange.bound([id], [id, []]);

async function connected() {
  const opening = indexedDB.open("fishy-studio", FORMAT);
  opening.onupgradeneeded = () => {
    opening.result.createObjectStore("projects", { keyPath: "id" });
    opening.result.createObjectStore("parts");
    const versions = opening.result.createObjectStore("versions", { keyPath: ["id", "version"] });
    versions.createIndex("when", ["id", "at"]);
  };
  /** @type {Promise<never>} */
  const tooLate = new Promise((_, reject) => setTimeout(reject, MOST_WAIT));
  const opened = await Promise.race([answerTo(opening), tooLate]);
  opened.onversionchange = () => opened.close();
  return opened;
}

/** @param {IDBTransactionMode} mode */
async function begin(mode) {
  try {
    database ??= connected();
    return (await database).transaction(STORES, mode);
  } catch (error) {
    database = null; // so that the next change tries again
    throw error;
  }
}

/** @param {string} store */
const reading = async (store) => (await begin("readonly")).objectStore(store);

/**
 * Make all of some changes, or none. If there is no room, warm Pythons give way to them.
 * @param {(...stores: IDBObjectStore[]) => void} change
 * @returns {Promise<void>}
 */
async function writing(change, mayClear = true) {
  const transaction = await begin("readwrite");
  try {
    change(...STORES.map((name) => transaction.objectStore(name)));
    transaction.commit();
    await new Promise((resolve, reject) => {
      transaction.oncomplete = resolve;
      transaction.onabort = () => reject(transaction.error);
    });
  } catch (/** @type {any} */ error) {
    if (!mayClear || error?.name !== "QuotaExceededError") throw error;
    await forgetSnapshots();
    await writing(change, false);
  }
}

export const store = {
  /** Fail unless there is room for a little work. */
  async probe() {
    const ballast = crypto.getRandomValues(new Uint8Array(60_000));
    await writing((_, __, parts) => parts.put(ballast, "probe"));
    await writing((_, __, parts) => parts.delete("probe"));
  },

  /** @returns {Promise<Listing[]>} the latest first */
  async listings() {
    const all = await answerTo((await reading("projects")).getAll());
    return all.sort((one, other) => other.changedAt - one.changedAt);
  },

  /** @type {(id: string) => Promise<Listing | undefined>} */
  listing: async (id) => answerTo((await reading("projects")).get(id)),

  /**
   * Store some files as a project's head.
   * @param {Listing} listing
   * @param {Sources} files
   * @param {WeakSet<Uint8Array>} kept the parts that are stored already. It gains the others
   */
  async write(listing, files, kept) {
    const { id, head: version, changedAt: at } = listing;
    const media = [...files.values()].filter((one) => typeof one !== "string");
    for (const bytes of media) partNames.set(bytes, partNames.get(bytes) ?? newName());
    const named = [...files].map(([name, one]) => [
      name,
      typeof one === "string" ? one : { part: partNames.get(one) },
    ]);
    await writing((projects, versions, parts) => {
      for (const one of media) if (!kept.has(one)) parts.put(one, [id, partNames.get(one) ?? ""]);
      versions.put({ id, version, at, files: named });
      projects.put(listing);
    });
    for (const bytes of media) kept.add(bytes);
  },

  /** @type {(id: string, version: string) => Promise<Sources>} */
  async read(id, version) {
    const { files } = await answerTo((await reading("versions")).get([id, version]));
    for (const file of files) {
      const { part } = file[1];
      if (!part) continue;
      file[1] = await answerTo((await reading("parts")).get([id, part]));
      partNames.set(file[1], part);
    }
    return new Map(files);
  },

  /** @type {(id: string) => Promise<{version: string, at: number}[]>} the latest first */
  async versions(id) {
    const walk = (await reading("versions")).index("when").openKeyCursor(allOf(id), "prev");
    const found = [];
    for (let cursor = await answerTo(walk); cursor; cursor = await answerTo(walk)) {
      found.push({ version: Object(cursor.primaryKey)[1], at: Object(cursor.key)[1] });
      cursor.continue();
    }
    return found;
  },

  /** @type {(id: string) => Promise<object>} what has no versions, such as best scores */
  async extras(id) {
    const range = IDBKeyRange.bound([id, "extra"], [id, "extra", []]);
    return Object.fromEntries(await answerTo((await reading("parts")).getAll(range)));
  },

  /** @type {(id: string, extras: object) => Promise<void>} Any others stay as they are. */
  writeExtras: (id, extras) =>
    writing((_, __, parts) => {
      for (const pair of Object.entries(extras)) parts.put(pair, [id, "extra", pair[0]]);
    }),

  /** @param {string} id */
  remove: (id) =>
    writing((projects, versions, parts) => {
      projects.delete(id);
      versions.delete(allOf(id));
      parts.delete(allOf(id));
    }),
};
