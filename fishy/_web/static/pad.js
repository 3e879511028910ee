// The keys on a touch screen. `touch_keys.py` chooses them.

import { byId, make } from "./dom.js";

/** @typedef {{does: string, keys: ([string, string] | null)[], is_cross: boolean}} Keys */

const WAYS = ["left", "up", "down", "right"];
const SLANT = Math.sin(Math.PI / 8); // so that each of a cross's eight ways gets an equal slice
const STILL = 0.2; // the part of a cross, from its middle, that presses nothing

/** @param {Keys} group */
function figureOf({ does, keys, is_cross }) {
  const box = make("div", is_cross ? "cross" : "row");
  for (const [at, key] of keys.entries()) {
    const element = box.appendChild(make("div", key ? "key" : "gap", key?.[1] ?? ""));
    if (is_cross) element.style.gridArea = WAYS[at];
    if (!key) continue;
    element.role = "button";
    element.classList.toggle("word", key[1].length > 2);
    Object.assign(element.dataset, { key: key[0] }, is_cross && { way: WAYS[at] });
  }
  return make("figure", "", box, make("figcaption", "", does));
}

/**
 * Return the keys under a finger. Between two arms of a cross, that is both.
 * @param {number} x
 * @param {number} y
 * @returns {HTMLElement[]}
 */
function keysAt(x, y) {
  const under = document.elementFromPoint(x, y);
  const cross = under?.closest(".cross");
  if (!cross) return under instanceof HTMLElement && under.dataset.key ? [under] : [];
  const { left, top, width, height } = cross.getBoundingClientRect();
  const [across, down] = [(2 * (x - left)) / width - 1, (2 * (y - top)) / height - 1];
  const reach = Math.hypot(across, down);
  const ways = WAYS.filter(
    (_, at) => reach > STILL && [-across, -down, down, across][at] > SLANT * reach,
  );
  return [...cross.querySelectorAll("div")].filter((key) => ways.includes(key.dataset.way ?? ""));
}

export class Pad {
  #sides = [byId("left-pad"), byId("right-pad")];
  /** @type {Map<number, string[]>} */
  #fingers = new Map();
  /** @type {Set<string>} */
  #held = new Set();
  #isWanted = matchMedia("(pointer: coarse)").matches;
  #shown = "";
  #driver;

  /** @param {import("./driver.js").Driver} driver */
  constructor(driver) {
    this.#driver = driver;
    // The sides follow the fingers, so a key stays held when the next phase brings another pad.
    for (const side of this.#sides) {
      side.addEventListener("pointerdown", (event) => {
        if (event.target === document.querySelector("[data-key=keyboard]")) return;
        side.setPointerCapture(event.pointerId);
        this.#touch(event);
      });
      side.addEventListener(
        "pointermove",
        (event) => this.#fingers.has(event.pointerId) && this.#touch(event),
      );
      side.addEventListener("pointerup", (event) => this.#lift(event));
      side.addEventListener("pointercancel", (event) => this.#lift(event));
      side.addEventListener("contextmenu", (event) => event.preventDefault());
    }
    addEventListener("touchend", () => {
      this.#isWanted = true; // a laptop's screen may take touches too
      this.#reveal();
    });
  }

  /** @param {Keys[][]} sides */
  show(sides) {
    if (JSON.stringify(sides) === this.#shown) return;
    this.#shown = JSON.stringify(sides);
    for (const [at, side] of this.#sides.entries())
      side.replaceChildren(...sides[at].map(figureOf));
    this.#reveal();
    this.#light();
  }

  #reveal() {
    if (this.#isWanted && document.querySelector(".key")) document.body.classList.add("has-pad");
  }

  /** @param {PointerEvent} event */
  #touch(event) {
    const keys = keysAt(event.clientX, event.clientY);
    this.#fingers.set(
      event.pointerId,
      keys.map((key) => key.dataset.key ?? "").filter((name) => name !== "keyboard"),
    );
    this.#send();
  }

  /** @param {PointerEvent} event */
  #lift(event) {
    this.#fingers.delete(event.pointerId);
    this.#send();
  }

  #send() {
    const [before, now] = [this.#held, new Set([...this.#fingers.values()].flat())];
    this.#held = now;
    for (const key of before) if (!now.has(key)) this.#driver.call("key_up", key);
    for (const key of now) if (!before.has(key)) this.#driver.call("pad_down", key);
    this.#light();
  }

  #light() {
    for (const key of this.#sides.flatMap((side) => [...side.querySelectorAll("div")])) {
      key.classList.toggle("held", this.#held.has(key.dataset.key ?? ""));
    }
  }
}
