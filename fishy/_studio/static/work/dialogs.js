// The dialogs: a question, the projects, the versions and sharing.

import { byId, make } from "../../../_web/static/dom.js";
import { SETTING } from "../setting.js";
import { linkTo } from "./links.js";
import { Project } from "./project.js";
import { store } from "./store.js";

/** @type {(id: string) => HTMLDialogElement} */
export const dialog = byId;

/** @type {(at: number, timeStyle?: "short" | "medium") => string} */
const when = (at, timeStyle = "short") =>
  new Date(at).toLocaleString([], { dateStyle: "medium", timeStyle });

/** @type {(kind: string, onclick: () => void, ...children: (Node | string)[]) => HTMLElement} */
export const button = (kind, onclick, ...children) =>
  Object.assign(make("button", kind, ...children), { type: "button", onclick });

/**
 * Put a question, and return the answer, or null if it is cancelled.
 * @param {string} words
 * @param {string} offer what the button says
 * @param {{text: string, complaint: (text: string) => string}} [field] if the answer is typed
 * @returns {Promise<string | null>}
 */
export function ask(words, offer, field) {
  /** @type {HTMLInputElement} */
  const answer = byId("answer");
  [byId("question-words").textContent, byId("agree").textContent] = [words, offer];
  const check = () => answer.setCustomValidity(field?.complaint(answer.value.trim()) ?? "");
  Object.assign(answer, { hidden: !field, value: field?.text ?? "", oninput: check });
  check();
  const question = Object.assign(dialog("question"), { returnValue: "" });
  question.showModal();
  if (field) answer.setSelectionRange(0, answer.value.replace(/\.\w+$/, "").length);
  else byId("decline").focus();
  return new Promise((resolve) => {
    question.onclose = () => resolve(question.returnValue ? answer.value.trim() : null);
  });
}

/**
 * Offer the stored projects, and the starters of new ones.
 * @param {Project} current
 * @param {(project: Project) => void} open
 */
export async function showProjects(current, open) {
  /** @type {(title: string, summary: string, project: () => Promise<Project> | Project) => Node} */
  const card = (title, summary, project) => {
    const choose = async () => {
      dialog("projects-dialog").close();
      open(await project());
    };
    return button("card", choose, make("b", "", title), " ", make("span", "", summary));
  };
  /** @type {Record<string, Node[]>} */
  const groups = { "Your work": [] };
  for (const listing of await store.listings().catch(() => [])) {
    const { id, title, changedAt } = listing;
    const remove = async () => {
      const words = `Delete “${title}”, with all its versions? This cannot be undone.`;
      if ((await ask(words, "Delete")) === null) return;
      await store.remove(id);
      if (current.hasFailed) current.keep(); // there may be room now
      showProjects(current, open);
    };
    const bin = Object.assign(button("bin", remove, "✕"), { ariaLabel: `Delete ${title}` });
    const parts =
      id === current.listing.id
        ? [card(title, "Open now", () => current)]
        : [
            card(title, when(changedAt), async () =>
              Project.stored((await store.listing(id)) ?? listing),
            ),
            bin,
          ];
    groups["Your work"].push(make("div", "own", ...parts));
  }
  for (const starter of SETTING.starters) {
    groups[starter.heading] ??= [];
    groups[starter.heading].push(card(starter.title, starter.summary, () => Project.from(starter)));
  }
  const sections = Object.entries(groups).filter(([, cards]) => cards.length);
  byId("menu").replaceChildren(
    ...sections.flatMap(([heading, cards]) => [
      make("h3", "", heading),
      make("div", "cards", ...cards),
    ]),
  );
  if (!dialog("projects-dialog").open) dialog("projects-dialog").showModal();
}

/** @type {(name: string, then: unknown, now: unknown) => Node[]} */
function changeIn(name, then, now) {
  if (then === undefined) return [make("h3", "", `${name} was not there yet`)];
  if (typeof then !== "string") return now ? [] : [make("h3", "", `${name} was there`)];
  if (then === now) return [];
  const kept = new Set(typeof now === "string" ? now.split("\n") : []);
  const parts = then
    .split("\n")
    .flatMap((line) => [kept.has(line) ? line : make("mark", "", line), "\n"]);
  return [make("h3", "", name), make("pre", "", ...parts)];
}

/**
 * Offer a project's earlier versions. What is there now stays among them.
 * @param {Project} project
 */
export async function showVersions(project) {
  const { id, head } = project.listing;
  const earlier = (await store.versions(id).catch(() => [])).filter((one) => one.version !== head);
  /** @type {HTMLSelectElement} */
  const moments = byId("moments");
  moments.replaceChildren(
    ...earlier.map(({ at, version }) => new Option(when(at, "medium"), version)),
  );
  moments.hidden = byId("restore").hidden = !earlier.length;
  moments.selectedIndex = 0;
  const preview = async () => {
    const files = await store.read(id, moments.value);
    const names = [...new Set([...files.keys(), ...project.files.keys()])];
    const changes = names.flatMap((name) =>
      changeIn(name, files.get(name), project.files.get(name)),
    );
    byId("preview").replaceChildren(
      ...(changes.length ? changes : [make("p", "", "It is just as it is now.")]),
    );
    byId("preview").querySelector("mark")?.scrollIntoView({ block: "center" });
  };
  moments.onchange = preview;
  byId("restore").onclick = async () => {
    const files = await store.read(id, moments.value);
    project.endVersion();
    project.change(files);
    project.endVersion();
    dialog("versions-dialog").close();
  };
  const none =
    "There is none yet. One is kept for each minute of typing, at each Run and Test, and before much is deleted.";
  byId("preview").replaceChildren(make("p", "", earlier.length ? "" : none));
  dialog("versions-dialog").showModal();
  if (earlier.length) await preview();
}

/** @param {Project} project */
export async function showSharing(project) {
  /** @type {HTMLInputElement} */
  const field = byId("link");
  field.value = await linkTo(project);
  const where =
    location.protocol === "file:"
      ? " It works only where this page has the same place on the disk."
      : "";
  byId("link-words").textContent = field.value
    ? `The link holds your program itself, so no server has a copy.${where}`
    : "Send a download instead. A link can hold only a small project, with no pictures or sounds.";
  byId("link-row").hidden = !field.value;
  byId("copy").textContent = "Copy";
  byId("copy").onclick = () => {
    field.select();
    if (document.execCommand("copy")) byId("copy").textContent = "Copied"; // even on plain HTTP
  };
  dialog("share-dialog").showModal();
}
