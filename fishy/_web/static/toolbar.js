// All that stands round the game: its buttons, and the terminal.

import { byId, download } from "./dom.js";

/**
 * @typedef {object} Facts
 * @property {string} title
 * @property {boolean} isPaused
 * @property {boolean} canStartAfresh
 * @property {import("./guest.js").Bar | null} guest
 * @property {import("./pad.js").Keys[][]} pad
 * @property {number} tallness the game's height, over its width
 * @property {boolean} isTyping
 * @property {boolean} usesTab
 */
/** @typedef {Facts & import("./panels.js").Open} Status as `status.py` makes it */

const MOST_PRINTED = 50_000; // characters

/**
 * Add some lines to the terminal, whose button shows from then on.
 * @param {string} lines
 */
export function print(lines) {
  const terminal = byId("terminal");
  terminal.textContent = `${terminal.textContent}${lines}\n`.slice(-MOST_PRINTED);
  if (!terminal.hidden) terminal.scrollTop = terminal.scrollHeight;
  byId("show-terminal").hidden = false;
}

/**
 * Turn a button on or off, and return which it is now.
 * @param {string} id
 */
function toggle(id, isOn = byId(id).ariaPressed !== "true") {
  byId(id).ariaPressed = String(isOn);
  return isOn;
}

export class Tools {
  #driver;

  /**
   * @param {import("./driver.js").Driver} driver
   * @param {import("./audio.js").AudioOutput} audio
   * @param {() => void} startAfresh
   */
  constructor(driver, audio, startAfresh) {
    this.#driver = driver;
    for (const id of ["back", "pause", "step", "inspect", "keys"]) this.#actAsKey(id);
    const wake = () => {
      audio.wake(); // and Python hears of it ahead of this key, whose own sound is then in time
      driver.call("hear", byId("mute").ariaPressed !== "true");
    };
    for (const type of ["keydown", "pointerup", "click"]) addEventListener(type, wake);
    byId("mute").onclick = () => toggle("mute");
    byId("download").onclick = () => this.#download();
    byId("afresh").onclick = () => this.#offer(startAfresh);
    byId("show-terminal").onclick = () => {
      byId("terminal").hidden = !toggle("show-terminal");
    };
    byId("enlarge").hidden = !document.fullscreenEnabled;
    byId("enlarge").onclick = () =>
      document.fullscreenElement
        ? document.exitFullscreen()
        : document.documentElement.requestFullscreen();
    // A button that kept the focus would take Space and Enter from the game.
    for (const id of ["tools", "notice"]) byId(id).onmousedown = (event) => event.preventDefault();
    document.addEventListener("visibilitychange", () =>
      driver.call(document.hidden ? "hide" : "unhide"),
    );
  }

  /** @param {Status} status */
  show({ title, isPaused, canStartAfresh, tallness }) {
    document.title = byId("title").textContent = byId("canvas").ariaLabel = title;
    document.body.style.setProperty("--tallness", `${tallness}`);
    toggle("pause", isPaused);
    byId("afresh").hidden = !canStartAfresh;
  }

  /** @param {() => void} startAfresh */
  #offer(startAfresh) {
    /** @type {HTMLDialogElement} */
    const question = byId("question");
    const wasPlaying = byId("pause").ariaPressed !== "true";
    this.#driver.call("hide");
    question.showModal();
    question.onclose = () => {
      if (question.returnValue === "yes") startAfresh();
      else if (wasPlaying) byId("pause").click();
    };
  }

  async #download() {
    const [name, bytes] = await this.#driver.call("replay");
    download(name, bytes);
  }

  /**
   * Let a button be held, as a key can be.
   * @param {string} id
   */
  #actAsKey(id) {
    const button = byId(id);
    const down = () => this.#driver.call("button_down", id);
    const up = () => this.#driver.call("key_up", id);
    Object.assign(button, { onpointerdown: down, onpointerup: up, onpointerleave: up });
    button.oncontextmenu = (event) => event.preventDefault();
    button.onclick = (event) => {
      if (event.detail > 0) return; // the pointer has done it
      down();
      up();
    };
  }
}
