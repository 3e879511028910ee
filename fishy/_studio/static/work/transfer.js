// Files that come into the studio from the computer, and go out to it.

import { byId, download } from "../../../_web/static/dom.js";
import { GIVEN } from "../setting.js";
import { clashes } from "./files.js";
import { Project } from "./project.js";

/** @import { Pythons } from "../running/pythons.js" */

/**
 * Take whatever files are dropped on a page. The browser would leave the studio to show them.
 * @param {Window} target
 * @param {(files: File[]) => void} take
 */
export function acceptDrops(target, take) {
  /** @param {DragEvent} event */
  const handle = (event) => {
    if (!event.dataTransfer?.types.includes("Files")) return;
    event.preventDefault();
    event.stopPropagation(); // or the editor would paste them in
    document.body.classList.toggle("dropping", event.type === "dragover");
    if (event.type === "drop") take([...event.dataTransfer.files]);
  };
  for (const type of /** @type {const} */ (["dragover", "dragleave", "drop"])) {
    target.addEventListener(type, handle, true);
  }
}

/** @type {(accept: string, take: (files: File[]) => void) => void} */
export function chooseFiles(accept, take) {
  /** @type {HTMLInputElement} */
  const chooser = byId("chooser");
  const onchange = () => take([...(chooser.files ?? [])]);
  Object.assign(chooser, { accept, value: "", onchange }).click();
}

/** @param {File} file */
async function bytesIn(file) {
  const advice = `Zip ${file.name}, or drop the files inside it. A folder cannot be read.`;
  return file.arrayBuffer().then(
    (bytes) => new Uint8Array(bytes),
    () => Promise.reject(advice),
  );
}

/** @type {(zip: File, pythons: Pythons) => Promise<Project>} */
export async function projectIn(zip, pythons) {
  const files = await pythons.edit("unzipped", zip.name, await bytesIn(zip), [...GIVEN.keys()]);
  const project = Project.of(zip.name.slice(0, -".zip".length), new Map(files));
  project.keep();
  project.endVersion();
  return project;
}

/**
 * Add some files to a project, and return what to say of that.
 * @type {(project: Project, chosen: File[], pythons: Pythons) => Promise<string>}
 */
export async function addTo(project, chosen, pythons) {
  const found = new Map();
  for (const file of chosen) found.set(file.name, await bytesIn(file));
  const names = [...found.keys()];
  const added = await pythons.edit("gathered", found);
  const replaced = [...project.files.keys()].filter((old) =>
    names.some((one) => clashes(one, old)),
  );
  const others = [...project.files].filter(([name]) => !replaced.includes(name));
  project.change(new Map([...others, ...added]));
  const note = replaced.length ? ` Versions has the old ${replaced.join(", ")}.` : "";
  return `Added ${names.join(", ")}.${note}`;
}

/** @type {(project: Project, ending: string, bytes: Uint8Array<ArrayBuffer>) => void} */
export function downloadAs({ listing }, ending, bytes) {
  const words = listing.title.toLowerCase().match(/[\p{L}\d]+/gu) ?? ["project"];
  download(words.join("-") + ending, bytes);
}
