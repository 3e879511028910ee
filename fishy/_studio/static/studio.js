// The studio: joining its parts to the project that is open, and to the buttons.

import { byId } from "../../_web/static/dom.js";
import { loadCodeMirror } from "./editor/codemirror.js";
import { Editor } from "./editor/editor.js";
import { Prompt } from "./editor/prompt.js";
import { listenForShortcuts } from "./keys.js";
import { makeMovable } from "./layout.js";
import { Log, sentenceFor } from "./running/log.js";
import { Pythons } from "./running/pythons.js";
import { Runner } from "./running/runner.js";
import { Stage } from "./running/stage.js";
import { GIVEN } from "./setting.js";
import { ask, dialog, showProjects, showSharing, showVersions } from "./work/dialogs.js";
import { FileTabs } from "./work/files.js";
import { projectToOpen, showKeeping, warn } from "./work/keeping.js";
import { isLinked } from "./work/links.js";
import { acceptDrops, addTo, chooseFiles, downloadAs, projectIn } from "./work/transfer.js";

/** @import { Project } from "./work/project.js" */

const MOST_HISTORY = 100; // lines
const WELCOME =
  "Press Run to start the program, or Test to check its examples. Below, try any line of Python: a picture shows as a picture, and an object as its diagram.";
const UNKEPT =
  "Leave this project? The browser has not kept it, so download it first if you want it.";
const NO_STEP =
  "Put the cursor on an example, which starts with `>>>`, or type a line in the REPL.";

/** @type {Pythons} */
let pythons;
/** @type {import("./running/runner.js").Panes} */
let panes;
/** @type {{project: Project, tabs: FileTabs, runner: Runner, closing: AbortController}} */
let now;

/** @param {Project} project */
function openProject(project) {
  const { log, editor, prompt, stage } = panes;
  now?.runner.stop();
  now?.closing.abort();
  const [tabs, closing] = [new FileTabs(project, editor), new AbortController()];
  const runner = new Runner(project, pythons, tabs, panes);
  now = { project, tabs, runner, closing };
  const onChange = () => {
    tabs.refresh();
    runner.onEdit();
    showKeeping(project);
  };
  project.addEventListener("change", onChange, closing);
  project.addEventListener("keeping", () => showKeeping(project), closing);
  project.follow(closing.signal);
  showKeeping(project);
  [stage.task, prompt.history] = [project.task, project.extras.history];
  log.clear();
  log.say(WELCOME);
  editor.focus();
}

/** @param {Project} project */
async function switchTo(project) {
  if (project === now.project) return;
  if (!now.project.hasFailed || (await ask(UNKEPT, "Leave it")) !== null) openProject(project);
}

/** @param {File[]} files A zip opens as a project of its own, and other files join this one. */
async function takeFiles(files) {
  dialog("projects-dialog").close();
  try {
    if (files.length === 1 && /\.zip$/i.test(files[0].name))
      switchTo(await projectIn(files[0], pythons));
    else panes.log.say(await addTo(now.project, files, pythons));
  } catch (error) {
    panes.log.fail(error);
  }
}

/** @param {string} source */
function enterLine(source) {
  const earlier = panes.prompt.history.filter((line) => line !== source);
  panes.prompt.history = [...earlier, source].slice(-MOST_HISTORY);
  now.project.remember({ history: panes.prompt.history });
  now.runner.evaluate(source);
}

/** @param {string} before */
function namesAfter(before) {
  const sources = [...now.project.files].flatMap(([name, text]) =>
    /\.py$/.test(name) ? [text] : [],
  );
  const all = [...sources, ...panes.prompt.history].join("\n");
  return pythons.edit("completions", before, all).catch(() => []);
}

/** @type {Record<string, () => unknown>} by the ids of their buttons */
const ACTIONS = {
  run: () => now.runner.run(),
  stop: () => now.runner.stop() && panes.log.say("Stopped."),
  test: () => now.runner.test(),
  step() {
    const line = panes.prompt.text.trim() || panes.prompt.history.at(-1);
    const example = panes.editor.example;
    const wantsLine = !example || byId("prompt").contains(document.activeElement);
    if (line && wantsLine) now.runner.stepLine(line);
    else if (example) now.runner.stepExample(...example);
    else panes.log.say(NO_STEP);
  },
  projects: () => showProjects(now.project, switchTo),
  versions: () => showVersions(now.project),
  share: () => showSharing(now.project),
  help: () => dialog("help-dialog").showModal(),
  async download() {
    const { project } = now;
    downloadAs(project, ".zip", await pythons.edit("zipped", project.all));
    for (const entry of await pythons.edit("for_desktops", project.all)) panes.log.add(entry);
  },
  async "own-page"() {
    dialog("share-dialog").close();
    const [project, page] = [now.project, await now.runner.ownPage()];
    if (page) downloadAs(project, ".html", page);
  },
  "new-file": () => now.tabs.add(),
  rename: () => now.tabs.rename(),
  remove() {
    panes.log.say(`Removed ${now.tabs.shown}. Versions can bring it back.`);
    now.tabs.remove();
  },
  "add-files": () => chooseFiles("", takeFiles),
  "open-zip": () => chooseFiles(".zip", takeFiles),
};

/** @param {Window} target the page, or the stage's frame */
function listenIn(target) {
  acceptDrops(target, takeFiles);
  listenForShortcuts(target, panes);
}

function makePanes() {
  const editor = new Editor({
    onEdit: (name, text) => now.project.change(new Map(now.project.files).set(name, text)),
    step: (name, line) => now.runner.stepExample(name, line),
    problemsIn: (text, name) => pythons.edit("problems", text, name).catch(() => []),
    namesAfter,
  });
  const log = new Log((file, line) => {
    now.tabs.show(file, line);
    editor.focus();
  });
  return { editor, log, prompt: new Prompt(enterLine, namesAfter), stage: new Stage(listenIn) };
}

function listen() {
  listenIn(window);
  for (const [id, action] of Object.entries(ACTIONS)) {
    byId(id).onclick = () => (async () => action())().catch((error) => panes.log.fail(error));
  }
  byId("step").onmousedown = (event) => event.preventDefault(); // it goes by where the cursor is
  /** @type {HTMLInputElement} */
  const title = byId("title");
  title.oninput = () => now.project.keep(title.value.trim() || "Untitled");
  addEventListener("hashchange", async () => isLinked() && switchTo(await projectToOpen()));
  addEventListener("beforeunload", (event) => now.project.hasFailed && event.preventDefault());
}

async function openStudio() {
  const say = (/** @type {string} */ words) => byId("activity").replaceChildren(words);
  for (const id of ["divider", "log-divider"]) makeMovable(byId(id));
  if (GIVEN.size) byId("download-words").textContent = "Download the hand-in";
  const [project] = await Promise.all([projectToOpen(), loadCodeMirror()]);
  say("Starting Python…");
  pythons = new Pythons((part) =>
    say(part < 1 ? `Loading Python… ${Math.round(100 * part)}%` : "Starting Python…"),
  );
  panes = makePanes();
  openProject(project);
  listen();
  document.body.dataset.state = "editing";
  await pythons.prepare();
  say("Ready");
  document.body.dataset.state = "ready";
}

openStudio().catch((error) => {
  byId("activity").textContent = "";
  warn("loading", sentenceFor(error));
  document.body.dataset.state = "failed";
});
