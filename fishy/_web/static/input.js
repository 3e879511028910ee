// Passing on the keyboard, the mouse and the size of the canvas.

import { byId } from "./dom.js";

/** @import { Driver } from "./driver.js" */

const BROWSERS_OWN = ["F5", "F11", "F12"];
const MODIFIERS = ["Control", "Alt", "Meta", "AltGraph"];
const SHORTCUTS_EDITS = /^(history|deleteByCut|delete(Word|Soft|Hard))/;
const IS_PHONE = matchMedia("(pointer: coarse)");
const PIXELS_PER = [1, 37, 400]; // for a wheel that counts in pixels, lines or pages
const FILLER = "    "; // so that Backspace always has something to delete

/** @type {(event: Event, kinds: string) => boolean} */
const isIn = ({ target }, kinds) => target instanceof Element && target.closest(kinds) !== null;

/**
 * Is a key for one of the page's own controls, or for the browser?
 * @param {KeyboardEvent} event
 */
function isForPage(event) {
  const { key, shiftKey } = event;
  if (isIn(event, "button") && [" ", "Enter"].includes(key)) return true;
  if (isIn(event, "#moment, aside") && /^(Arrow|Page|Home|End)/.test(key)) return true;
  const isBrowsers = BROWSERS_OWN.includes(key) || (shiftKey && key === "Insert");
  return isBrowsers || isIn(event, "#name, dialog");
}

/** @type {(event: KeyboardEvent) => boolean} */
const isComposed = (event) => event.isComposing || event.keyCode === 229;

/**
 * Keys go straight to the game. But dead keys, input methods and a phone's own keyboard can only
 * edit a text field, so a game that takes text has a hidden one, and each change to it is typed.
 */
export class Keyboard {
  /** @type {HTMLInputElement} */
  #field = byId("typing");
  #before = [...FILLER];
  #wants = { isTyping: false, usesTab: false };
  #driver;

  /** @param {Driver} driver */
  constructor(driver) {
    this.#driver = driver;
    this.#reset();
  }

  /** @param {{isTyping: boolean, usesTab: boolean}} wants */
  show(wants) {
    this.#wants = wants;
    if (!wants.isTyping) this.#field.blur();
    else if (!IS_PHONE.matches && document.activeElement === document.body) this.#focus();
  }

  listen() {
    const [driver, field] = [this.#driver, this.#field];
    addEventListener("keydown", (event) => this.#press(event));
    addEventListener("keyup", (event) => {
      if (!isComposed(event) && event.key !== "Dead") this.#reset(); // a shortcut may move the caret
      if (event.key === "Meta")
        driver.call("let_go"); // a Mac hides what came up under Cmd
      else driver.call("key_up", event.code || event.key);
    });
    addEventListener("blur", () => driver.call("let_go"));
    document.addEventListener("paste", (event) => {
      if (event.target === byId("name")) return;
      event.preventDefault();
      driver.call("paste", event.clipboardData?.getData("text/plain") ?? "");
    });
    field.addEventListener("focus", () => this.#reset());
    field.addEventListener("beforeinput", (event) => {
      if (SHORTCUTS_EDITS.test(event.inputType)) event.preventDefault();
    });
    // A phone composes whole words, which must show as they grow. Elsewhere the field shows them.
    field.addEventListener("input", (event) => {
      const isUnfinished = /** @type {InputEvent} */ (event).isComposing && !IS_PHONE.matches;
      field.classList.toggle("composing", isUnfinished);
      if (!isUnfinished) this.#type();
    });
    field.addEventListener("compositionend", () => {
      field.classList.remove("composing");
      this.#type();
    });
    // A phone opens its keyboard only for a tap, and closes it if a tap takes the focus.
    addEventListener(
      "click",
      (event) => isIn(event, "canvas, [data-key=keyboard]") && this.#focus(),
    );
    addEventListener("mousedown", (event) => {
      const isElsewhere = isIn(event, "input, aside, dialog, #terminal, #notices");
      if (document.activeElement === field && !isElsewhere) event.preventDefault();
    });
    visualViewport?.addEventListener("resize", () => {
      const { height, scale } = /** @type {VisualViewport} */ (visualViewport);
      document.body.style.setProperty("--above-keyboard", `${height * scale}px`);
    });
  }

  /** @param {KeyboardEvent} event */
  #press(event) {
    if (isForPage(event) || isComposed(event)) return;
    if (event.key === "Tab" && !this.#wants.usesTab) return;
    const held = MODIFIERS.filter((name) => event.getModifierState(name)).join(" ");
    const isShortcut = event.metaKey || held === "Control";
    if (!isShortcut && /^(.|Dead)$/.test(event.key)) this.#focus();
    if (event.key === "Dead" && this.#wants.isTyping) return;
    if (!isShortcut) event.preventDefault();
    if (!event.repeat) this.#driver.call("key_down", event.code || event.key, event.key, held);
  }

  #focus() {
    if (this.#wants.isTyping) this.#field.focus({ preventScroll: true });
  }

  #reset() {
    [this.#field.value, this.#before] = [FILLER, [...FILLER]];
    this.#field.selectionStart = FILLER.length;
  }

  #type() {
    const [before, after] = [this.#before, [...this.#field.value]];
    let same = 0;
    while (same < before.length && before[same] === after[same]) same++;
    for (const key of [..."\b".repeat(before.length - same), ...after.slice(same)]) {
      this.#driver.call("pad_down", key);
      this.#driver.call("key_up", key);
    }
    this.#before = after;
    if (after.length < FILLER.length) this.#reset();
  }
}

/**
 * A touch is the mouse, with its left button down.
 * @param {Driver} driver
 * @param {HTMLCanvasElement} canvas
 */
export function listenToMouse(driver, canvas) {
  let held = 0; // a bit for each button
  /** @param {MouseEvent} event */
  const placeOf = (event) => {
    const { left, top, width, height } = canvas.getBoundingClientRect();
    return [
      ((event.clientX - left) * canvas.width) / width,
      ((event.clientY - top) * canvas.height) / height,
    ];
  };
  /** @type {(event: PointerEvent, name: string, isRight?: boolean) => void} */
  const send = (event, name, isRight = false) =>
    driver.call("mouse", name, ...placeOf(event), isRight);
  /**
   * A second button sends no event of its own, only a move with other `buttons`.
   * @param {PointerEvent} event
   */
  const follow = (event) => {
    const now = event.type === "pointercancel" ? 0 : event.buttons;
    if (now === held && event.type === "pointermove")
      send(event, held ? "drag" : "move", held === 2);
    for (const bit of [1, 2, 4]) {
      const isNew = now & bit && event.button >= 0; // and not a drag that began elsewhere
      if (held & bit ? !(now & bit) : isNew) {
        held ^= bit;
        send(event, held & bit ? "button-down" : "button-up", bit === 2);
      }
    }
  };
  /** @type {number | null} */
  let pointer = null; // the one finger that is the mouse, while others may be on the pad
  for (const type of /** @type {const} */ ([
    "pointerdown",
    "pointermove",
    "pointerup",
    "pointercancel",
  ])) {
    canvas.addEventListener(type, (event) => {
      if (held && event.pointerId !== pointer) return;
      pointer = event.pointerId;
      if (type === "pointerdown") {
        canvas.setPointerCapture(pointer);
        if (event.pointerType === "touch") send(event, "move");
      }
      follow(event);
    });
  }
  for (const name of /** @type {const} */ (["enter", "leave"])) {
    canvas.addEventListener(
      `pointer${name}`,
      (event) => event.pointerType === "touch" || send(event, name),
    );
  }
  canvas.addEventListener("contextmenu", (event) => event.preventDefault());
  const onWheel = (/** @type {WheelEvent} */ event) => {
    if (event.ctrlKey) return; // that is the browser's zoom
    event.preventDefault();
    driver.call("wheel", ...placeOf(event), PIXELS_PER[event.deltaMode] * event.deltaY);
  };
  canvas.addEventListener("wheel", onWheel, { passive: false });
}

/**
 * Give the canvas a pixel for each of the screen's, at any zoom. Return what does that once.
 * @param {Driver} driver
 * @param {HTMLCanvasElement} canvas
 */
export function keepSharp(driver, canvas) {
  const fit = () => {
    const { left, top, right, bottom } = canvas.getBoundingClientRect();
    const ratio = devicePixelRatio * Math.min(visualViewport?.scale ?? 1, 2);
    const width = Math.round(right * ratio) - Math.round(left * ratio);
    const height = Math.round(bottom * ratio) - Math.round(top * ratio);
    driver.call("resize", width, height);
    driver.call("frame");
  };
  const watchRatio = () => {
    const query = matchMedia(`(resolution: ${devicePixelRatio}dppx)`);
    query.addEventListener("change", watchRatio, { once: true });
    fit();
  };
  watchRatio();
  new ResizeObserver(fit).observe(canvas);
  visualViewport?.addEventListener("resize", fit);
  return fit;
}
