// In the worker: the socket of one visit to a universe. `fishy/_net` speaks the protocol.

const ABANDONED = 4000; // any code but those that mean "I quit" or "my page has gone"

/** Python's `Line` sends by it, and hears from it. */
export class Wire {
  /** @type {WebSocket | null} */
  #socket = null;
  /** @type {any} */
  #line;
  #address;
  #onMail;

  /**
   * @param {string} address
   * @param {string} key
   * @param {() => void} onMail
   */
  constructor(address, key, onMail) {
    this.key = key;
    this.#address = address;
    this.#onMail = onMail;
  }

  /** @param {any} lent */
  open(lent) {
    this.#line = lent.copy(); // Python takes back what it has lent, once this call returns
    this.redial();
  }

  redial() {
    const line = this.#line;
    if (this.#socket) {
      Object.assign(this.#socket, { onopen: null, onclose: null, onmessage: null });
      this.#socket.close(ABANDONED);
    }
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
