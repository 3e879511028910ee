// Which project the page opens on, and telling the student whether their work is kept.

import { byId } from "../../../_web/static/dom.js";
import { SETTING } from "../setting.js";
import { isLinked, linkedProject } from "./links.js";
import { Project } from "./project.js";
import { store } from "./store.js";

const NOT_KEPT =
  "Download your work before you close this page. The browser's storage is blocked or full, so it cannot keep it. Deleting old projects may make room.";
const BAD_LINK =
  "Ask for that link again. It is cut off or damaged, so here is your own work instead.";

/** @type {Map<string, string>} */
const warnings = new Map();
/** @type {Project | null} */
let linked = null; // the one that the address holds

/** Show the words of one kind of warning, or with none, take it away. */
export function warn(/** @type {string} */ kind, words = "") {
  if (words) warnings.set(kind, words);
  else if (!warnings.delete(kind)) return;
  byId("warning").textContent = [...warnings.values()].join(" ");
  byId("warning").hidden = !warnings.size;
}

/** Return a link's project, or what this tab had before a reload, or the latest, or the first. */
export async function projectToOpen() {
  const [first] = SETTING.starters;
  const probe = store.probe().catch(() => warn("storage", NOT_KEPT));
  const [all] = await Promise.all([store.listings().catch(() => []), probe]);
  if (isLinked()) {
    linked = await linkedProject().catch(() => null);
    warn("link", linked ? "" : BAD_LINK);
    if (linked) return linked;
  }
  const { id, starter, home } = history.state ?? {};
  const own = all.find((one) => one.id === id);
  const unchanged =
    home === SETTING.home && SETTING.starters.find(({ title }) => title === starter);
  if (!own && unchanged) return Project.from(unchanged, id);
  const latest = (home === SETTING.home && own) || all.find((one) => one.home === SETTING.home);
  // Two tabs that start afresh have the same project, so that each follows the other.
  return latest ? Project.stored(latest) : Project.from(first, SETTING.home);
}

/** @param {Project} project */
export function showKeeping(project) {
  const { id, starter, title } = project.listing;
  document.title = `${title} · Fishy studio`;
  if (project.hasFailed) warn("storage", NOT_KEPT);
  else if (project.isStored && project.isKept) warn("storage");
  if (!project.isKept) warn("link");
  if (document.activeElement !== byId("title")) Object.assign(byId("title"), { value: title });
  const words = project.isStored ? "Kept in this browser" : "";
  byId("kept").textContent = warnings.has("storage") ? "Not kept" : words;
  byId("kept").ariaBusy = String(!project.isKept);
  // A link stays in the address until its project is stored, so that a reload finds it.
  const keepsLink = project === linked && !project.isStored;
  if (history.state?.id !== id || (isLinked() && !keepsLink)) {
    history.replaceState(
      { id, starter, home: SETTING.home },
      "",
      keepsLink ? null : location.href.split("#")[0],
    );
  }
}
