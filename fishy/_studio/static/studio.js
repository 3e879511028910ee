// The studio: joining its parts to the project that is open, and to the buttons and keys.

import { byId, download } from "../../_web/static/dom.js";
import { loadCodeMirror } from "./editor/codemirror.js";
import { Editor } from "./editor/editor.js";
import { Prompt } from "./editor/prompt.js";
import { makeMovable } from "./layout.js";
import { Log } from "./running/log.js";
import { Pythons } from "./running/pythons.js";
import { Runner, sentenceFor } from "./running/runner.js";
import { Stage } from "./running/stage.js";
import { GIVEN } from "./setting.js";
import { ask, dialog, showProjects, showSharing, showVersions } from "./work/dialogs.js";
import { acceptDrops, askName, clashes, listFiles, view } from "./work/files.js";
import { projectToOpen, showKeeping, warn } from "./work/keeping.js";
import { isLinked } from "./work/links.js";
import { Project } from "./work/project.js";

const MOST_HISTORY = 100; // lines
const WELCOME =
  "Press Run to start the program, or Test to check its examples. Below, try any line of Python: a picture shows as a picture, and an object as its diagram.";

class Studio {
  #closing = new AbortController(); // of the project that is open
  #log = new Log((file, line) => {
    this.#show(file, line);
    this.#editor.focus();
  });
  #stage = new Stage((frame) => this.#listenIn(frame));
  #prompt = new Prompt(
    (source) => this.#enter(source),
    (before) => this.#namesAfter(before),
  );
  #editor = new Editor({
    onEdit: (name, text) => this.#project.change(new Map(this.#project.files).set(name, text)),
    step: (name, line) => this.#runner.stepExample(name, line),
    namesAfter: (before) => this.#namesAfter(before),
    problemsIn: (text, name) => this.#pythons.edit("problems", text, name).catch(() => []),
  });
  #listed = ""; // the names of the files, as they were last shown
  #pythons;
  #project;
  #runner;

  /**
   * @param {Pythons} pythons
   * @param {Project} project
   */
  constructor(pythons, project) {
    this.#pythons = pythons;
    this.#project = project;
    this.#runner = this.#runnerFor(project);
    this.#open(project);
    this.#listenIn(window);
    this.#bind({
      run: () => this.#runner.run(),
      stop: () => this.#runner.stop() && this.#log.add({ kind: "info", words: "Stopped." }),
      test: () => this.#runner.test(),
      step: () => this.#step(),
      projects: () => showProjects(this.#project, (chosen) => this.#switchTo(chosen)),
      versions: () => showVersions(this.#project),
      share: () => showSharing(this.#project),
      help: () => dialog("help-dialog").showModal(),
      download: () => this.#download(),
      "own-page": () => this.#downloadPage(),
      "new-file": async () =>
        this.#move("", await askName(this.#project, "What is the new file called?")),
      rename: async () =>
        this.#move(this.#shown, await askName(this.#project, "What is its new name?", this.#shown)),
      remove: () => this.#move(this.#shown, ""),
      "add-files": () => this.#choose(""),
      "open-zip": () => this.#choose(".zip"),
    });
    /** @type {HTMLInputElement} */
    const title = byId("title");
    title.oninput = () => this.#project.keep(title.value.trim() || "Untitled");
    addEventListener("hashchange", async () => isLinked() && this.#switchTo(await projectToOpen()));
    addEventListener("beforeunload", (event) => this.#project.hasFailed && event.preventDefault());
    this.#editor.focus();
  }

  get #shown() {
    return this.#project.extras.shown;
  }

  /** @param {Record<string, () => unknown>} actions by the ids of their buttons */
  #bind(actions) {
    for (const id in actions) byId(id).onclick = () => this.#attempt(actions[id]);
  }

  /** @param {() => unknown} action */
  async #attempt(action) {
    try {
      await action();
    } catch (error) {
      this.#log.add({ kind: "error", words: sentenceFor(error) });
    }
  }

  /** @param {Window} target the page, or the stage's frame */
  #listenIn(target) {
    acceptDrops(target, (files) => this.#attempt(() => this.#take(files)));
    /** @param {KeyboardEvent} event */
    const press = (event) => {
      const { key, ctrlKey, metaKey, shiftKey, altKey } = event;
      const isCommand = (/Mac|iP/.test(navigator.platform) ? metaKey : ctrlKey) && !altKey;
      const id = isCommand
        ? { Enter: shiftKey ? "test" : "run", ".": "stop" }[key]
        : key === "Enter" && shiftKey && altKey && "step";
      if (document.querySelector("dialog[open]") || !(id || (isCommand && /^[es]$/.test(key))))
        return;
      event.preventDefault(); // Ctrl+S has nothing to do, since all is kept
      event.stopPropagation();
      if (id && target !== window) this.#editor.focus(); // as the frame may be about to go
      if (id) byId(id).click();
      else if (key === "e") this.#focusNext();
    };
    target.addEventListener("keydown", press, true);
  }

  #focusNext() {
    const isIn = (/** @type {string} */ id) => byId(id).contains(document.activeElement);
    if (isIn("editor") || (byId("editor").hidden && !isIn("prompt"))) this.#prompt.focus();
    else if (!(isIn("prompt") && this.#stage.focus())) this.#editor.focus();
  }

  /** @param {Project} project */
  #runnerFor(project) {
    const [pythons, editor, prompt, log, stage] = [
      this.#pythons,
      this.#editor,
      this.#prompt,
      this.#log,
      this.#stage,
    ];
    return new Runner(project, {
      pythons,
      editor,
      prompt,
      log,
      stage,
      show: (file, line) => this.#show(file, line),
    });
  }

  /** @param {Project} project */
  async #switchTo(project) {
    if (project === this.#project) return;
    const words =
      "Leave this project? The browser has not kept it, so download it first if you want it.";
    if (this.#project.hasFailed && (await ask(words, "Leave it")) === null) return;
    this.#runner.stop();
    [this.#project, this.#runner] = [project, this.#runnerFor(project)];
    this.#open(project);
    this.#editor.focus();
  }

  /** @param {Project} project */
  #open(project) {
    this.#closing.abort();
    this.#closing = new AbortController();
    const { signal } = this.#closing;
    project.follow(signal);
    project.addEventListener("keeping", () => showKeeping(project), { signal });
    const onChange = () => {
      this.#refresh();
      this.#runner.onEdit();
    };
    project.addEventListener("change", onChange, { signal });
    [this.#stage.task, this.#prompt.history, this.#listed] = [
      project.task,
      project.extras.history,
      "",
    ];
    this.#editor.forget();
    this.#log.clear();
    this.#log.add({ kind: "info", words: WELCOME });
    this.#runner.showPoints();
    this.#refresh();
    showKeeping(project);
  }

  /** Bring the editor and the list of files up to date. */
  #refresh() {
    const { all, given, listing } = this.#project;
    this.#editor.hold(all, given);
    if (document.activeElement !== byId("title"))
      Object.assign(byId("title"), { value: listing.title });
    const names = [...all.keys()];
    if (
      names.join("\n") === this.#listed &&
      typeof all.get(this.#shown) === "string" &&
      byId("viewer").hidden
    )
      return;
    this.#listed = names.join("\n");
    this.#show(
      all.has(this.#shown) ? this.#shown : (names.find((name) => name.endsWith(".py")) ?? names[0]),
    );
  }

  #show(/** @type {string} */ name, line = 0) {
    const contents = this.#project.all.get(name);
    if (contents === undefined) return;
    if (name !== this.#shown) this.#project.remember({ shown: name });
    const isText = typeof contents === "string";
    [byId("editor").hidden, byId("viewer").hidden] = [!isText, isText];
    if (isText) this.#editor.show(name, line);
    else view(name, contents);
    listFiles(this.#project, (other) => this.#show(other));
  }

  /**
   * Make a file, rename one, or remove one.
   * @param {string} old
   * @param {string | null} name
   */
  #move(old, name) {
    if (name === null) return;
    const files = new Map(this.#project.files);
    const contents = files.get(old) ?? "";
    files.delete(old);
    this.#project.change(name ? files.set(name, contents) : files);
    if (!name)
      this.#log.add({ kind: "info", words: `Removed ${old}. Versions can bring it back.` });
    this.#show(name);
    this.#editor.focus();
  }

  /** @param {string} accept */
  #choose(accept) {
    /** @type {HTMLInputElement} */
    const chooser = byId("chooser");
    const onchange = () => this.#attempt(() => this.#take([...(chooser.files ?? [])]));
    Object.assign(chooser, { accept, value: "", onchange }).click();
  }

  /** @param {File[]} chosen A zip opens as a project of its own, and other files join this one. */
  async #take(chosen) {
    dialog("projects-dialog").close();
    const project = this.#project;
    const found = new Map();
    for (const file of chosen) {
      const unread = () =>
        Promise.reject(`Zip ${file.name}, or drop the files inside it. A folder cannot be read.`);
      found.set(file.name, new Uint8Array(await file.arrayBuffer().catch(unread)));
    }
    if (found.size === 1 && /\.zip$/i.test(chosen[0].name)) {
      const [[name, data]] = found;
      const files = await this.#pythons.edit("unzipped", name, data, [...GIVEN.keys()]);
      const opened = Project.of(name.slice(0, -4), new Map(files));
      opened.keep();
      opened.endVersion();
      return this.#switchTo(opened);
    }
    const files = new Map(await this.#pythons.edit("gathered", found));
    const replaced = [...project.files.keys()].filter((old) =>
      [...files.keys()].some((name) => clashes(name, old)),
    );
    project.endVersion();
    project.change(
      new Map([...[...project.files].filter(([name]) => !replaced.includes(name)), ...files]),
    );
    const note = replaced.length ? ` Versions has the old ${replaced.join(", ")}.` : "";
    this.#log.add({ kind: "info", words: `Added ${[...files.keys()].join(", ")}.${note}` });
  }

  /** @param {string} ending */
  #nameFor(ending) {
    return `${
      this.#project.listing.title
        .toLowerCase()
        .replace(/[^\p{L}\d]+/gu, "-")
        .replace(/^-|-$/g, "") || "project"
    }${ending}`;
  }

  async #download() {
    const [name, { all }] = [this.#nameFor(".zip"), this.#project];
    download(name, await this.#pythons.edit("zipped", all));
    for (const entry of await this.#pythons.edit("for_desktops", all)) this.#log.add(entry);
  }

  async #downloadPage() {
    dialog("share-dialog").close();
    const [name, page] = [this.#nameFor(".html"), await this.#runner.ownPage()];
    if (page) download(name, page);
  }

  /** @param {string} source */
  #enter(source) {
    const earlier = this.#prompt.history.filter((line) => line !== source);
    this.#prompt.history = [...earlier, source].slice(-MOST_HISTORY);
    this.#project.remember({ history: this.#prompt.history });
    this.#runner.evaluate(source);
  }

  #step() {
    const line = this.#prompt.text.trim() || this.#prompt.history.at(-1);
    const example =
      line && byId("prompt").contains(document.activeElement) ? null : this.#editor.example;
    if (example) return this.#runner.stepExample(...example);
    if (line) return this.#runner.stepLine(line);
    const words =
      "Put the cursor on an example, which starts with `>>>`, or type a line in the REPL.";
    this.#log.add({ kind: "info", words });
  }

  /** @param {string} before */
  #namesAfter(before) {
    const sources = [...this.#project.files]
      .filter(([name]) => name.endsWith(".py"))
      .map(([, text]) => text);
    return this.#pythons
      .edit("completions", before, [...sources, ...this.#prompt.history].join("\n"))
      .catch(() => []);
  }
}

async function openStudio() {
  const say = (/** @type {string} */ words) => byId("activity").replaceChildren(words);
  for (const id of ["divider", "log-divider"]) makeMovable(byId(id));
  byId("step").onmousedown = (event) => event.preventDefault(); // it goes by where the cursor is
  if (GIVEN.size) byId("download-words").textContent = "Download the hand-in";
  const [project] = await Promise.all([projectToOpen(), loadCodeMirror()]);
  say("Loading Python…");
  const pythons = new Pythons((part) =>
    say(part < 1 ? `Loading Python… ${Math.round(100 * part)}%` : "Starting Python…"),
  );
  new Studio(pythons, project);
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
