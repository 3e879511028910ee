// A page that a server handed out joins that server's universe. `fishy/_net` speaks the protocol.

import { byId } from "./dom.js";

const REMEMBERED = "fishy-name";

/** The socket of one visit to the universe. Python's `Line` sends by it, and hears from it. */
export class Wire {
  /** @type {WebSocket | null} */
  #socket = null;
  #driver;

  /** @param {import("./driver.js").Driver} driver */
  constructor(driver) {
    this.#driver = driver;
  }

  /** @param {any} lent */
  open(lent) {
    const line = lent.copy(); // Python takes back what it has lent, once this call returns
    this.#socket = new WebSocket(`${location.origin.replace("http", "ws")}${location.pathname}`);
    this.#socket.onopen = () => this.#driver.watched(() => line.opened());
    this.#socket.onclose = () => this.#driver.watched(() => line.closed());
    this.#socket.onmessage = ({ data }) => {
      this.#driver.watched(() => line.arrived(String(data)));
      if (document.hidden) this.#driver.call("frame"); // it gets no frames, and mail would pile up
    };
  }

  /** @param {string} text */
  send(text) {
    this.#socket?.send(text);
  }

  close() {
    this.#socket?.close();
  }
}

/** The bar that asks a guest's name, and offers to join again once the connection has ended. */
export class Guest {
  /** @type {HTMLInputElement} */
  #field = byId("name");
  name = "";

  /** @param {() => void} joinAgain */
  constructor(joinAgain) {
    try {
      this.name = this.#field.value = sessionStorage.getItem(REMEMBERED) ?? "";
    } catch {
      // With storage blocked, a guest is asked again after a reload.
    }
    byId("join").onsubmit = (event) => {
      event.preventDefault();
      this.name = this.#field.value.trim() || "Guest";
      /** @type {HTMLElement} */ (document.activeElement).blur(); // so that keys go to the game
      joinAgain();
      try {
        sessionStorage.setItem(REMEMBERED, this.name);
      } catch {
        // As above.
      }
    };
  }

  /** @param {boolean} hasLeft */
  show(hasLeft) {
    byId("join").hidden = Boolean(this.name) && !hasLeft;
    byId("join-words").textContent = hasLeft
      ? "You are out of the game."
      : "You are here as Guest.";
    byId("join-button").textContent = hasLeft ? "Join again" : "Use this name";
  }
}
