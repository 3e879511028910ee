// The project that is open. It is stored from its first change on, and follows other tabs.

import { GIVEN, SETTING, sourcesIn } from "../setting.js";
import { newName, store } from "./store.js";

/** @import { Sources, Starter } from "../setting.js" */
/** @import { Listing } from "./store.js" */

const LONGEST_VERSION = 60_000; // milliseconds of typing
const MUCH = 40; // characters. What is there before so many are deleted is kept as a version

const otherTabs = new BroadcastChannel("fishy-studio");

/** @type {(before: string, after: string) => {from: number, to: number, insert: string}} */
export function difference(before, after) {
  let [from, to, end] = [0, before.length, after.length];
  while (from < Math.min(to, end) && before[from] === after[from]) from++;
  while (from < Math.min(to, end) && before[to - 1] === after[end - 1])
    [to, end] = [to - 1, end - 1];
  return { from, to, insert: after.slice(from, end) };
}

/** @type {(before: Sources, after: Sources) => boolean} */
const losesMuch = (before, after) =>
  [...before].some(([name, old]) => {
    const now = after.get(name);
    if (old === now || typeof old !== "string" || typeof now !== "string") return old !== now;
    const { from, to } = difference(old, now);
    return to - from > Math.min(MUCH, old.length / 2);
  });

/** It sends "change" when its files do, and "keeping" when `isKept` or `hasFailed` may have. */
export class Project extends EventTarget {
  isStored = false;
  hasFailed = false;
  extras = {
    shown: "",
    points: "",
    /** @type {string[]} */
    history: [],
    /** @type {Record<string, string | null>} its game's saves and best scores */
    shelf: {},
  };
  #kept = new WeakSet();
  #writes = 0; // that are under way
  #versionEnds = 0;

  /**
   * @param {Listing} listing
   * @param {Sources} files
   */
  constructor(listing, files) {
    super();
    this.listing = listing;
    this.files = files;
  }

  /** @type {(title: string, files: Sources, id?: string) => Project} */
  static of = (title, files, id = newName()) =>
    new Project(
      { id, title, home: SETTING.home, starter: "", head: "", stamp: "", changedAt: 0 },
      files,
    );

  /** @type {(starter: Starter, id?: string) => Project} */
  static from(starter, id) {
    const project = Project.of(starter.title, sourcesIn(starter.files), id);
    [project.listing.starter, project.extras.shown] = [starter.title, starter.shown];
    return project;
  }

  /** @param {Listing} listing */
  static async stored(listing) {
    const project = new Project(listing, new Map());
    project.#adopt(listing, await store.read(listing.id, listing.head));
    Object.assign(project.extras, await store.extras(listing.id));
    return project;
  }

  /** Those of the page's own files that belong to it. */
  get given() {
    return this.listing.home === SETTING.home ? GIVEN : new Map();
  }

  /** @returns {Sources} its files, and those that it is given */
  get all() {
    return new Map([...this.files, ...this.given]);
  }

  get task() {
    const { starters } = SETTING;
    const starter = this.given.size
      ? starters[0]
      : starters.find((one) => one.title === this.listing.starter);
    return starter?.task ?? "";
  }

  get isKept() {
    return !this.#writes && !this.hasFailed;
  }

  /** @param {Sources} files all that it has from now on */
  change(files) {
    const isFirst = !this.isStored;
    if (isFirst) this.keep(); // as it began, so that this can be brought back too
    if (isFirst || losesMuch(this.files, files)) this.endVersion();
    this.files = files;
    this.keep();
    this.dispatchEvent(new Event("change"));
  }

  /** Have the next change start a new version. */
  endVersion() {
    this.#versionEnds = 0;
  }

  /** Store it as it is now. */
  async keep(title = this.listing.title) {
    const changedAt = Math.max(Date.now(), this.listing.changedAt + 1);
    const isNew = changedAt > this.#versionEnds;
    if (isNew) this.#versionEnds = changedAt + LONGEST_VERSION;
    const head = isNew ? newName() : this.listing.head;
    this.listing = { ...this.listing, title, head, changedAt, stamp: newName() };
    const writing = store.write(this.listing, this.files, this.#kept);
    if (!this.isStored) {
      this.isStored = true;
      this.remember(this.extras);
      navigator.storage?.persist?.(); // or a browser that is short of room may clear it
    }
    this.#count(1);
    this.hasFailed = await writing.then(
      () => false,
      () => true,
    );
    this.#count(-1);
    if (!this.hasFailed) otherTabs.postMessage("changed");
  }

  /** @param {Partial<Project["extras"]>} extras */
  remember(extras) {
    Object.assign(this.extras, extras);
    if (this.isStored) store.writeExtras(this.listing.id, extras).catch(console.warn);
  }

  /** Keep up with other tabs, until a signal comes. A tab that is asleep misses their news. */
  follow(/** @type {AbortSignal} */ signal) {
    const catchUp = () => this.#catchUp(signal).catch(console.warn);
    otherTabs.addEventListener("message", catchUp, { signal });
    for (const type of ["focus", "pageshow", "visibilitychange"])
      addEventListener(type, catchUp, { signal });
  }

  /** @param {AbortSignal} signal */
  async #catchUp(signal) {
    const { id, stamp } = this.listing;
    const latest = await store.listing(id);
    const isStill = () => this.listing.stamp === stamp && this.isKept && !signal.aborted;
    if (!latest && this.isStored && isStill()) {
      [this.isStored, this.#kept] = [false, new WeakSet()]; // it was deleted. A change brings it back
    } else if (latest && latest.stamp !== stamp) {
      const files = await store.read(id, latest.head);
      if (!isStill()) return;
      this.#adopt(latest, files);
      this.dispatchEvent(new Event("change"));
    }
  }

  /** @type {(listing: Listing, files: Sources) => void} */
  #adopt(listing, files) {
    [this.listing, this.files, this.isStored] = [listing, files, true];
    for (const one of files.values()) if (typeof one !== "string") this.#kept.add(one);
    this.endVersion();
  }

  /** @param {number} more */
  #count(more) {
    this.#writes += more;
    this.dispatchEvent(new Event("keeping"));
  }
}
