// In the worker: the socket of one visit to a universe. `fishy/_net` speaks the protocol.

/** Python's `Line` sends by it, and hears from it. */
export class Wire {
  /** @type {WebSocket | null} */
  #socket = null;
  #address;
  #onMail;

  /**
   * @param {string} address
   * @param {() => void} onMail
   */
  constructor(address, onMail) {
    this.#address = address;
    this.#onMail = onMail;
  }

  /** @param {any} lent */
  open(lent) {
    const line = lent.copy(); // Python takes back what it has lent, once this call returns
    this.#socket = new WebSocket(this.#address);
    this.#socket.onopen = () => line.opened();
    this.#socket.onclose = () => line.closed();
    this.#socket.onmessage = ({ data }) => {
      line.arrived(String(data));
      this.#onMail();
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
