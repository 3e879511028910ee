// A page that a server handed out joins that server's universe.

import { byId } from "./dom.js";

const REMEMBERED = "fishy-name";

/**
 * The bar that asks a guest's name, and offers to join again once the connection has ended.
 *
 * It shows while the game loads, because to take a name after joining is to leave and come back.
 */
export class Guest {
  /** @type {HTMLInputElement} */
  #field = byId("name");
  name = "";
  onNamed = () => {};

  constructor() {
    try {
      this.name = decodeURIComponent(location.hash.slice(1)).slice(0, this.#field.maxLength);
      this.name ||= sessionStorage.getItem(REMEMBERED) ?? "";
    } catch {
      // With storage blocked, a guest is asked again after a reload.
    }
    this.#field.value = this.name;
    this.#say(!this.name, "Who is playing?", "Use this name");
    byId("join").onsubmit = (event) => {
      event.preventDefault();
      this.name = this.#field.value.trim() || "Guest";
      /** @type {HTMLElement} */ (document.activeElement).blur(); // so that keys go to the game
      byId("join").hidden = true;
      this.onNamed();
      try {
        sessionStorage.setItem(REMEMBERED, this.name);
      } catch {
        // As above.
      }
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

  /** @param {boolean} hasLeft */
  show(hasLeft) {
    if (hasLeft) this.#say(true, "You are out of the game.", "Join again");
    else this.#say(!this.name, "You are here as Guest.", "Use this name");
  }

  /** @type {(isShown: boolean, words: string, offer: string) => void} */
  #say(isShown, words, offer) {
    byId("join").hidden = !isShown;
    [byId("join-words").textContent, byId("join-button").textContent] = [words, offer];
  }
}
