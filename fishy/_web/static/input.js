// Passing on the keyboard, the mouse and the size of the canvas.

import { byId } from "./dom.js";

/** @import { Driver } from "./driver.js" */

const BROWSERS_OWN = ["F5", "F11", "F12"];
const PIXELS_PER = [1, 37, 400]; // for a wheel that counts in pixels, lines or pages
const FILLER = "    "; // so that Backspace always has something to delete

/**
 * @param {Driver} driver
 * @param {() => boolean} usesTab
 */
export function listenToKeys(driver, usesTab) {
  addEventListener("keydown", (event) => {
    const isAltGr = event.getModifierState("AltGraph");
    const isOnButton =
      event.target instanceof HTMLButtonElement && [" ", "Enter"].includes(event.key);
    const isText = event.isComposing || event.keyCode === 229; // which the hidden field takes
    if (isOnButton || isText || event.target === byId("name") || BROWSERS_OWN.includes(event.key))
      return;
    if (event.key === "Tab" && !usesTab()) return;
    if (isAltGr || !(event.ctrlKey || event.metaKey)) event.preventDefault();
    if (!event.repeat) driver.call("key_down", event.code || event.key, event.key);
  });
  addEventListener("keyup", (event) => {
    if (event.key === "Meta")
      driver.call("let_go"); // a Mac hides what came up under Cmd
    else driver.call("key_up", event.code || event.key);
  });
  addEventListener("blur", () => driver.call("let_go"));
}

/**
 * A phone's own keyboard sends no keys. It edits a hidden field, and each change is typed.
 * @param {Driver} driver
 */
export function listenToTyping(driver) {
  /** @type {HTMLInputElement} */
  const field = byId("typing");
  let before = [...FILLER];
  const reset = () => {
    [field.value, before] = [FILLER, [...FILLER]];
  };
  field.addEventListener("focus", reset);
  field.addEventListener("input", () => {
    const after = [...field.value];
    let same = 0;
    while (same < before.length && before[same] === after[same]) same++;
    for (const key of [..."\b".repeat(before.length - same), ...after.slice(same)]) {
      driver.call("pad_down", key);
      driver.call("key_up", key);
    }
    before = after;
    if (after.length < FILLER.length) reset();
  });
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
    driver.call("resize", width, height, ratio);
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
