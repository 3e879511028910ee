// The list of a project's files, its buttons, and the view of a file that is not text.

import { byId, download, make } from "../../../_web/static/dom.js";
import { GOOD_NAME } from "../setting.js";
import { ask, button } from "./dialogs.js";

const STEPS_OF_KEYS = { ArrowUp: -1, ArrowLeft: -1, ArrowDown: 1, ArrowRight: 1 };

/** @param {string} name */
const folderOf = (name) => name.slice(0, name.lastIndexOf("/") + 1);

/** @type {(one: string, other: string) => boolean} Could some system not hold both? */
export function clashes(one, other) {
  const [a, b] = [one, other].map((name) => `${name.toLowerCase()}/`);
  return a.startsWith(b) || b.startsWith(a);
}

/**
 * Show a picture or a sound, and how to use it. The browser finds out which it is.
 * @param {string} name
 * @param {Uint8Array<ArrayBuffer>} bytes
 */
function view(name, bytes) {
  const [viewer, holder] = [byId("viewer"), make("div", "")];
  URL.revokeObjectURL(viewer.dataset.src ?? "");
  const src = URL.createObjectURL(new Blob([bytes]));
  viewer.dataset.src = src;
  /** @type {(media: HTMLElement, use: string) => () => void} */
  const showing = (media, use) => () =>
    holder.replaceChildren(media, make("pre", "", `${use}("${name}")`));
  const [picture, sound] = [new Image(), new Audio()];
  Object.assign(picture, { alt: name, onload: showing(picture, "bitmap"), src });
  Object.assign(sound, { controls: true, onloadedmetadata: showing(sound, "Sound"), src });
  const size = make("p", "", `${name}, ${Math.ceil(bytes.length / 1000).toLocaleString()} kB`);
  const save = button("", () => download(name, bytes), "Save a copy");
  viewer.replaceChildren(holder, size, save);
}

export class FileTabs {
  #listed = ""; // the names, as they were last shown
  #project;
  #editor;

  /**
   * @param {import("./project.js").Project} project
   * @param {import("../editor/editor.js").Editor} editor
   */
  constructor(project, editor) {
    this.#project = project;
    this.#editor = editor;
    editor.forget();
    this.refresh();
  }

  get shown() {
    return this.#project.extras.shown;
  }

  /** Bring the list and the editor up to date. */
  refresh() {
    const { all, given } = this.#project;
    const names = [...all.keys()];
    this.#editor.hold(all, given);
    const isEditing = typeof all.get(this.shown) === "string" && byId("viewer").hidden;
    if (isEditing && names.join("\n") === this.#listed) return;
    this.#listed = names.join("\n");
    const first = names.find((name) => name.endsWith(".py")) ?? names[0];
    this.show(all.has(this.shown) ? this.shown : first);
  }

  /** Show a file, and perhaps put the cursor on one of its lines. */
  show(/** @type {string} */ name, line = 0) {
    const contents = this.#project.all.get(name);
    if (contents === undefined) return;
    if (name !== this.shown) this.#project.remember({ shown: name });
    const isText = typeof contents === "string";
    [byId("editor").hidden, byId("viewer").hidden] = [!isText, isText];
    if (isText) this.#editor.show(name, line);
    else view(name, contents);
    this.#list();
  }

  async add() {
    const folder = this.#project.given.has(this.shown) ? "" : folderOf(this.shown);
    this.#move("", await this.#askName("What is the new file called?", folder));
  }

  async rename() {
    this.#move(this.shown, await this.#askName("What is its new name?", this.shown));
  }

  remove() {
    this.#move(this.shown, "");
  }

  /** @type {(old: string, name: string | null) => void} Either may be "", for no file. */
  #move(old, name) {
    if (name === null) return;
    const files = new Map(this.#project.files);
    const contents = files.get(old) ?? "";
    files.delete(old);
    this.#project.change(name ? files.set(name, contents) : files);
    this.show(name);
    this.#editor.focus();
  }

  /** @type {(words: string, text: string) => Promise<string | null>} With no ending, it gets the old one. */
  async #askName(words, text) {
    const ending = /\.[^./]+$/.exec(text)?.[0] ?? ".py";
    const whole = (/** @type {string} */ name) => (/\.[^/]*$/.test(name) ? name : name + ending);
    const others = [...this.#project.all.keys()].filter((name) => name !== text);
    /** @param {string} name */
    const complaint = (name) => {
      if (!GOOD_NAME.test(name)) return 'Use no dot at the start, and none of \\ : * ? " < > |';
      const taken = others.find((other) => clashes(whole(name), other));
      return taken ? `Choose another name. There is already ${taken}.` : "";
    };
    const name = await ask(words, "OK", { text, complaint });
    return name && whole(name);
  }

  /** Each file stands under its folder, and those that were given come last. */
  #list() {
    const { all, given, files } = this.#project;
    const keyOf = (/** @type {string} */ name) => `${+given.has(name)} ${folderOf(name)} ${name}`;
    const names = [...all.keys()].sort((one, other) => (keyOf(one) < keyOf(other) ? -1 : 1));
    const [list, hadFocus] = [byId("files"), byId("files").contains(document.activeElement)];
    list.replaceChildren();
    for (const [at, name] of names.entries()) {
      const [folder, isShown] = [folderOf(name), name === this.shown];
      if (folder && folder !== folderOf(names[at - 1] ?? "")) {
        list.append(Object.assign(make("p", "", folder), { ariaHidden: "true" }));
      }
      const kind = `${given.has(name) ? "given" : ""} ${folder && "inside"}`;
      const tab = button(kind, () => this.show(name), name.slice(folder.length));
      Object.assign(tab, { role: "tab", ariaLabel: name, title: name, ariaSelected: isShown });
      tab.tabIndex = isShown ? 0 : -1;
      tab.onkeydown = ({ key }) => {
        const step = Object(STEPS_OF_KEYS)[key];
        if (step) this.show(names.at((at + step) % names.length) ?? name);
        return !step;
      };
      list.append(tab);
    }
    const chosen = /** @type {HTMLElement} */ (list.querySelector("[aria-selected=true]"));
    chosen.scrollIntoView({ block: "nearest", inline: "nearest" });
    if (hadFocus) chosen.focus();
    byId("rename").toggleAttribute("disabled", given.has(this.shown));
    byId("remove").toggleAttribute("disabled", given.has(this.shown) || files.size < 2);
  }
}
