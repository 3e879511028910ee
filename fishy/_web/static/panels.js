// The notice, the bar of time, the help and the inspector. `status.py` says what is in them.

import { byId, make } from "./dom.js";

/**
 * @typedef {object} Open
 * @property {{words: string, more?: string, offer?: string, presses?: string} | null} notice
 * @property {{min: number, max: number, value: number, words: string} | null} bar
 * @property {[string, [string, string][]][]} help
 * @property {Row[]} rows
 */
/** @typedef {{depth: number, label: string, value: string, is_changed: boolean, is_open: boolean | null}} Row */

/** @param {Open["notice"]} notice */
function showNotice(notice) {
  byId("notice").hidden = !notice;
  if (!notice) return;
  const { words, more = "", offer = "", presses = "" } = notice;
  const parts = more ? [words] : words.split("`"); // an error's words are the program's own
  byId("notice").classList.toggle("bad", Boolean(more));
  byId("notice-words").replaceChildren(
    ...parts.map((part, at) => (at % 2 ? make("code", "", part) : part)),
  );
  byId("notice-more").textContent = more;
  Object.assign(byId("notice-button"), {
    textContent: offer,
    onclick: () => byId(presses).click(),
  });
}

/** @param {Open["bar"]} bar */
function showBar(bar) {
  byId("time").hidden = !bar;
  if (!bar) return;
  const { min, max, value, words } = bar;
  const slider = Object.assign(byId("moment"), { min, max, ariaValueText: words });
  if (!slider.matches(":active")) Object.assign(slider, { value });
  byId("time-words").textContent = words;
}

/** @type {(kind: string, heading: string, pairs: [Node | string, string][]) => HTMLElement} */
function section(kind, heading, pairs) {
  const items = pairs.flatMap(([keys, does]) => [make("dt", "", keys), make("dd", "", does)]);
  return make("section", kind, make("h2", "", heading), make("dl", "", ...items));
}

/**
 * After the world's own keys come the debugger's, or on a phone the buttons that stand for them.
 * @param {Open["help"]} help
 */
function showHelp(help) {
  const buttons = [...byId("tools").querySelectorAll("button")].filter((one) => one.offsetWidth);
  /** @type {[Node, string][]} */
  const uses = buttons.map((one) => [one.children[0].cloneNode(true), one.title]);
  byId("help").hidden = !help.length;
  byId("keys").ariaPressed = String(help.length > 0);
  byId("help").replaceChildren(
    ...help.map(([heading, pairs], at) => section(at ? "for-keys" : "", heading, pairs)),
    section("for-touch", "The buttons", uses),
  );
}

export class Panels {
  /** @type {Record<string, string>} */
  #shown = {};
  #driver;

  /** @param {import("./driver.js").Driver} driver */
  constructor(driver) {
    this.#driver = driver;
    /** @type {HTMLInputElement} */
    const slider = byId("moment");
    slider.oninput = () => driver.call("seek", slider.valueAsNumber);
    slider.onpointerup = () => slider.blur(); // so that the arrows go to the game
    byId("notice-close").onclick = () => showNotice(null);
  }

  /** @param {Open} open */
  show({ notice, bar, help, rows }) {
    if (this.#isNew("notice", notice)) showNotice(notice);
    if (this.#isNew("help", help)) showHelp(help);
    if (this.#isNew("rows", rows)) this.#showRows(rows);
    showBar(bar);
  }

  /** @type {(name: string, part: unknown) => boolean} */
  #isNew(name, part) {
    const before = this.#shown[name];
    this.#shown[name] = JSON.stringify(part);
    return before !== this.#shown[name];
  }

  /** @param {Row[]} rows */
  #showRows(rows) {
    const list = byId("fields");
    const focused = [...list.children].indexOf(/** @type {Element} */ (document.activeElement));
    const lines = rows.map(({ depth, label, value, is_changed, is_open }, at) => {
      const words = [make("span", "", label), " ", make(is_changed ? "mark" : "b", "", value)];
      const line = make(is_open === null ? "div" : "button", "", ...words);
      line.style.setProperty("--depth", `${depth}`);
      if (is_open !== null) line.ariaExpanded = String(is_open);
      line.onclick = () => this.#driver.call("toggle_row", at);
      line.onmousedown = (event) => is_open === null || event.preventDefault();
      return line;
    });
    list.replaceChildren(...lines);
    lines[focused]?.focus();
    list.hidden = !rows.length;
    byId("inspect").ariaPressed = String(rows.length > 0);
  }
}
