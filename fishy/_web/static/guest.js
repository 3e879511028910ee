// A page that a server handed out joins that server's universe.

import { byId } from "./dom.js";

/** @typedef {{words: string, offer: string, key: string}} Bar as `guest.py` makes it */

/**
 * Return what this tab has kept under some name, after keeping any new text there.
 * @type {(name: string, text?: string) => string}
 */
function kept(name, text) {
  try {
    if (text) sessionStorage.setItem(name, text);
    return sessionStorage.getItem(name) ?? "";
  } catch {
    return ""; // with storage blocked, a guest is a new one after a reload
  }
}

/** The bar that asks a guest's name, even while the game loads, and says how the connection is. */
export class Guest {
  /** @type {HTMLInputElement} */
  #field = byId("name");
  name = kept("fishy-name");
  key = kept("fishy-key");
  onNamed = () => {};

  constructor() {
    try {
      const linked = decodeURIComponent(location.hash.slice(1));
      this.name = linked.slice(0, this.#field.maxLength) || this.name;
    } catch {
      // What follows the # is no name.
    }
    this.#field.value = this.name;
    this.show({ words: this.name ? "" : "Who is playing?", offer: "Use this name", key: this.key });
    byId("join").onsubmit = (event) => {
      event.preventDefault();
      this.name = this.#field.value.trim() || "Guest";
      kept("fishy-name", this.name);
      /** @type {HTMLElement} */ (document.activeElement).blur(); // so that keys go to the game
      byId("join").hidden = true;
      this.onNamed();
    };
  }

  /** Wait for a guest who has begun to give a name, but for no other. */
  async ready() {
    if (!this.name && (this.#field.value || document.activeElement === this.#field)) {
      byId("door-words").textContent = "Ready when you are.";
      await new Promise((resolve) => {
        this.onNamed = () => resolve(null);
      });
    }
  }

  /** @param {Bar} bar */
  show({ words, offer, key }) {
    this.key = key;
    kept("fishy-key", key);
    byId("join").hidden = !words;
    this.#field.hidden = byId("join-button").hidden = !offer;
    [byId("join-words").textContent, byId("join-button").textContent] = [words, offer];
  }
}
