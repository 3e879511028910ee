// The log: what a program prints, what the REPL answers, and results. All of it goes in as text.

import { byId, make } from "../../../_web/static/dom.js";
import { button } from "../work/dialogs.js";

/**
 * @typedef {object} Entry as in `entries.py`
 * @property {string} kind
 * @property {string} words
 * @property {string} [detail]
 * @property {string} [file]
 * @property {number} [line]
 * @property {string} [expected]
 * @property {string} [got]
 * @property {[string, number] | null} [example]
 * @property {string} [picture]
 * @property {string} [more]
 */

const MOST_ENTRIES = 400;
const MOST_TEXT = 20_000; // characters, printed with nothing else between

/** @param {string} words in which code stands between backticks */
const withCode = (words) =>
  words.split("`").map((part, at) => (at % 2 ? make("code", "", part) : part));

/** @param {Entry} entry */
const sidesOf = ({ expected, got }) =>
  expected || got
    ? [
        ["Expected", expected || "nothing"],
        ["Got", got || "nothing"],
      ]
    : [];

/** @param {Entry} entry Return as much of it as there is room for under its line. */
export function briefly(entry) {
  const sides = sidesOf(entry)
    .map((side) => side.join(" "))
    .join(".  ");
  if (entry.example && sides) return sides;
  return `${entry.words.replaceAll("`", "")}\n${sides || entry.detail?.split("\n")[0]}`.trim();
}

/** @param {any} error */
export function sentenceFor(error) {
  const text = String(error?.message ?? error).trim();
  const last = text.slice(text.lastIndexOf("\n") + 1);
  const isTooDeep = /call stack|too much recursion/.test(last);
  return isTooDeep ? "Try a smaller value. This one is nested too deeply for a browser." : last;
}

export class Log {
  #element = byId("log");
  #isAtEnd = true;
  #isScrollDue = false;
  #goTo;

  /** @param {(file: string, line: number) => void} goTo */
  constructor(goTo) {
    this.#goTo = goTo;
    const log = this.#element;
    let top = 0;
    log.onscroll = () => {
      const isNearEnd = log.scrollHeight - log.scrollTop - log.clientHeight < 30;
      if (isNearEnd || log.scrollTop < top) this.#isAtEnd = isNearEnd;
      top = log.scrollTop;
    };
    new ResizeObserver(() => this.#scroll()).observe(log);
  }

  clear() {
    this.#element.replaceChildren();
    this.#isAtEnd = true;
  }

  /** Show the first entry, past anything that was printed, and stay there while more come. */
  stayAtTop() {
    const first = /** @type {HTMLElement | null} */ (this.#element.querySelector(".entry"));
    [this.#isAtEnd, this.#element.scrollTop] = [false, (first?.offsetTop ?? 0) - 8];
  }

  /** @param {string} words */
  say(words) {
    this.add({ kind: "info", words });
  }

  /** @param {unknown} error */
  fail(error) {
    this.add({ kind: "error", words: sentenceFor(error) });
  }

  /** @param {string} lines */
  print(lines) {
    const last = this.#element.lastElementChild;
    const block = last?.className === "printed" ? last : this.#append(make("pre", "printed"));
    block.textContent = `${block.textContent}${lines}\n`.slice(-MOST_TEXT);
    this.#scroll();
  }

  /**
   * Show a line that was typed at the prompt.
   * @param {string} source
   * @param {() => void} step
   */
  echo(source, step) {
    this.#isAtEnd = true;
    this.#append(
      make("div", "entry typed", make("pre", "", source), button("quiet", step, "Step through")),
    );
  }

  /**
   * @param {Entry} entry
   * @param {() => void} [step] goes through its example
   */
  add(entry, step) {
    const { kind, words, detail, file, line = 0, picture, more } = entry;
    const parts = [];
    if (file) {
      const place = Object.assign(make("a", "place", `${file}, line ${line}`), { href: "#" });
      place.onclick = () => Boolean(this.#goTo(file, line));
      parts.push(place);
    }
    if (words)
      parts.push(kind === "value" ? make("pre", "", words) : make("p", "", ...withCode(words)));
    const sides = sidesOf(entry).flatMap(([name, text]) => [
      make("dt", "", name),
      make("dd", "", text),
    ]);
    if (sides.length) parts.push(make("dl", "", ...sides));
    if (detail) parts.push(make("pre", "detail", detail));
    if (picture) parts.push(this.#picture(picture, words));
    if (more)
      parts.push(
        make("details", "", make("summary", "", "The calls that led here"), make("pre", "", more)),
      );
    if (step) parts.push(button("quiet", step, "Step through"));
    return this.#append(make("div", `entry ${kind}`, ...parts));
  }

  /** @type {(svg: string, alt: string) => Node} As an image, it can run and fetch nothing. */
  #picture(svg, alt) {
    const src = `data:image/svg+xml,${encodeURIComponent(svg)}`;
    const image = Object.assign(new Image(), { src, alt, onload: () => this.#scroll() });
    const holder = button("picture", () => holder.classList.toggle("whole"), image);
    return Object.assign(holder, { ariaLabel: "Show the picture at its own size" });
  }

  /** @param {HTMLElement} entry */
  #append(entry) {
    this.#element.append(entry);
    if (this.#element.childElementCount > MOST_ENTRIES) this.#element.firstElementChild?.remove();
    this.#scroll();
    return entry;
  }

  #scroll() {
    if (this.#isScrollDue || !this.#isAtEnd) return;
    this.#isScrollDue = true;
    requestAnimationFrame(() => {
      if (this.#isAtEnd) this.#element.scrollTop = this.#element.scrollHeight;
      this.#isScrollDue = false;
    });
  }
}
