// Keeping warm Pythons for the next visit. Any trouble here only means a cold start.
//
// They are in IndexedDB, since a guest's page, on plain HTTP, is allowed no `caches`.

/**
 * @typedef {object} Snapshot
 * @property {Record<string, Blob>} files Pyodide's, and once it has run, its `memory`
 * @property {number} [sum] of all those, by which damage shows
 */

const MOST_SNAPSHOTS = 3; // for a whole site, at about 45 MB each
const LONGEST_OPENING = 3000; // milliseconds. Some browsers never answer

/** @type {<T>(request: IDBRequest<T>) => Promise<T>} */
export const answerTo = (request) =>
  new Promise((resolve, reject) => {
    request.onsuccess = () => resolve(request.result);
    request.onerror = () => reject(request.error);
  });

/** @param {IDBTransactionMode} mode */
async function snapshotStore(mode) {
  const opening = indexedDB.open("fishy-snapshots", 1);
  opening.onupgradeneeded = () =>
    opening.result.createObjectStore("all", { keyPath: "key" }).createIndex("age", "madeAt");
  /** @type {Promise<never>} */
  const tooLate = new Promise((_, reject) => setTimeout(reject, LONGEST_OPENING));
  const database = await Promise.race([answerTo(opening), tooLate]);
  const store = database.transaction("all", mode).objectStore("all");
  database.close(); // once that transaction is over
  return store;
}

/**
 * @param {string} key
 * @returns {Promise<Snapshot | undefined>}
 */
export async function snapshotFor(key) {
  try {
    return await answerTo((await snapshotStore("readonly")).get(key));
  } catch {
    return undefined;
  }
}

/** Make room for something that matters more. */
export async function forgetSnapshots() {
  await snapshotStore("readwrite").then((store) => answerTo(store.clear()), console.warn);
}

/**
 * Store a snapshot, in place of the oldest if there are enough.
 * @param {string} key
 * @param {Snapshot} snapshot
 */
export async function keepSnapshot(key, snapshot) {
  try {
    const store = await snapshotStore("readwrite");
    const others = (await answerTo(store.index("age").getAllKeys())).filter((one) => one !== key);
    for (const old of others.slice(0, 1 - MOST_SNAPSHOTS)) store.delete(old);
    store.put({ ...snapshot, key, madeAt: Date.now() });
  } catch {
    // The next visit starts cold too.
  }
}
