// The list of a project's files, its buttons, and the view of a file that is not text.

import { byId, download, make } from "../../../_web/static/dom.js";
import { GOOD_NAME } from "../setting.js";
import { ask, button } from "./dialogs.js";

/** @import { Project } from "./project.js" */

/** @param {string} name */
const folderOf = (name) => name.slice(0, name.lastIndexOf("/") + 1);

/**
 * List the files, each under its folder, with those that were given last.
 * @param {Project} project
 * @param {(name: string) => void} show
 */
export function listFiles({ all, given, extras }, show) {
  const keyOf = (/** @type {string} */ name) => `${+given.has(name)} ${folderOf(name)} ${name}`;
  const names = [...all.keys()].sort((one, other) => (keyOf(one) < keyOf(other) ? -1 : 1));
  const [list, hadFocus] = [byId("files"), byId("files").contains(document.activeElement)];
  const rows = names.flatMap((name, at) => {
    const [folder, isShown] = [folderOf(name), name === extras.shown];
    const tab = button(given.has(name) ? "given" : "", () => show(name), name.slice(folder.length));
    Object.assign(tab, {
      ariaLabel: name,
      title: name,
      ariaSelected: `${isShown}`,
      tabIndex: isShown ? 0 : -1,
    });
    tab.setAttribute("role", "tab");
    tab.classList.toggle("inside", Boolean(folder));
    tab.onkeydown = (event) => {
      const step = { ArrowUp: -1, ArrowLeft: -1, ArrowDown: 1, ArrowRight: 1 }[event.key];
      if (step) show(names.at((at + step) % names.length) ?? name);
      return !step;
    };
    const isFirst = folder && folder !== folderOf(names[at - 1] ?? "");
    return isFirst ? [Object.assign(make("p", "", folder), { ariaHidden: "true" }), tab] : [tab];
  });
  list.replaceChildren(...rows);
  const shown = rows.find((row) => row.ariaSelected === "true");
  shown?.scrollIntoView({ block: "nearest", inline: "nearest" });
  if (hadFocus) shown?.focus();
  for (const id of ["rename", "remove"])
    byId(id).toggleAttribute("disabled", given.has(extras.shown));
  if (all.size - given.size < 2) byId("remove").toggleAttribute("disabled", true);
}

/**
 * Show a picture or a sound, and how to use it. The browser finds out which it is.
 * @param {string} name
 * @param {Uint8Array<ArrayBuffer>} bytes
 */
export function view(name, bytes) {
  const viewer = byId("viewer");
  URL.revokeObjectURL(viewer.dataset.src ?? "");
  const src = URL.createObjectURL(new Blob([bytes]));
  viewer.dataset.src = src;
  const holder = make("div", "");
  /** @type {(media: HTMLElement, use: string) => () => void} */
  const showing = (media, use) => () =>
    holder.replaceChildren(media, make("pre", "", `${use}(${JSON.stringify(name)})`));
  const [picture, sound] = [new Image(), new Audio()];
  Object.assign(picture, { alt: name, onload: showing(picture, "bitmap"), src });
  Object.assign(sound, { controls: true, onloadedmetadata: showing(sound, "Sound"), src });
  const size = `${name}, ${Math.ceil(bytes.length / 1000).toLocaleString()} kB`;
  viewer.replaceChildren(
    holder,
    make("p", "", size),
    button("", () => download(name, bytes), "Save a copy"),
  );
}

/**
 * Ask for a name that no other file has. With no ending, it is one of Python.
 * @param {Project} project
 * @param {string} words
 * @param {string} old the name of the file that is to be renamed, if one is
 */
export async function askName(project, words, old = "") {
  const whole = (/** @type {string} */ name) => (/\.[^/]*$/.test(name) ? name : `${name}.py`);
  const others = [...project.all.keys()].filter((name) => name !== old);
  /** @param {string} text */
  const complaint = (text) => {
    if (!GOOD_NAME.test(text))
      return 'Give a name with no dot at its start, and none of \\ : * ? " < > |';
    const taken = others.find((other) => clashes(whole(text), other));
    return taken ? `Choose another name. There is already ${taken}.` : "";
  };
  const text =
    old || folderOf(project.extras.shown).repeat(+!project.given.has(project.extras.shown));
  const name = await ask(words, "OK", { text, complaint });
  return name && whole(name);
}

/** @type {(one: string, other: string) => boolean} Could some system not hold both? */
export function clashes(one, other) {
  const [a, b] = [one, other].map((name) => `${name.toLowerCase()}/`);
  return a.startsWith(b) || b.startsWith(a);
}

/**
 * Take whatever files are dropped on the page. The browser would leave it, and show them.
 * @param {Window} target
 * @param {(files: File[]) => void} take
 */
export function acceptDrops(target, take) {
  for (const type of /** @type {const} */ (["dragover", "dragleave", "drop"])) {
    /** @param {DragEvent} event */
    const handle = (event) => {
      if (!event.dataTransfer?.types.includes("Files")) return;
      event.preventDefault();
      event.stopPropagation(); // or the editor would paste them in
      document.body.classList.toggle("dropping", type === "dragover");
      if (type === "drop") take([...event.dataTransfer.files]);
    };
    target.addEventListener(type, handle, true);
  }
}
