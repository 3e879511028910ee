// The studio's shortcuts, which work in the stage's frame too.

import { byId } from "../../_web/static/dom.js";

const IS_APPLE = /Mac|iP/.test(navigator.platform);

/** @type {Record<string, string>} the id of the button that each presses */
const BUTTONS = {
  "Mod+Enter": "run",
  "Mod+.": "stop",
  "Mod+Shift+Enter": "test",
  "Shift+Alt+Enter": "step",
};

/** @param {KeyboardEvent} event */
function nameOf({ key, ctrlKey, metaKey, shiftKey, altKey }) {
  const held = { Mod: IS_APPLE ? metaKey : ctrlKey, Shift: shiftKey, Alt: altKey };
  return [...Object.entries(held).flatMap(([name, isHeld]) => (isHeld ? [name] : [])), key].join(
    "+",
  );
}

/**
 * @param {Window} target
 * @param {Record<"editor" | "prompt" | "stage", {focus: () => unknown}>} panes
 */
export function listenForShortcuts(target, { editor, prompt, stage }) {
  const isIn = (/** @type {string} */ id) => byId(id).contains(document.activeElement);
  const focusNext = () => {
    if (isIn("editor") || (byId("editor").hidden && !isIn("prompt"))) prompt.focus();
    else if (!(isIn("prompt") && stage.focus())) editor.focus();
  };
  /** @param {KeyboardEvent} event */
  const press = (event) => {
    const name = nameOf(event);
    const isOurs = name in BUTTONS || ["Mod+e", "Mod+s"].includes(name); // all is saved already
    if (!isOurs || document.querySelector("dialog[open]")) return;
    event.preventDefault();
    event.stopPropagation();
    if (name === "Mod+e") focusNext();
    if (!(name in BUTTONS)) return;
    if (target !== window) editor.focus(); // since the frame may be about to go
    byId(BUTTONS[name]).click();
  };
  target.addEventListener("keydown", press, true);
}
