// Run, Stop, Test, Step and the REPL. What each does is decided in `session.py` and `testing.py`.

import { byId } from "../../../_web/static/dom.js";
import { briefly } from "./log.js";
import { Session } from "./session.js";

/** @import { Mark } from "../editor/marks.js" */
/** @import { Entry } from "./log.js" */

/**
 * @typedef {object} Panes
 * @property {import("../editor/editor.js").Editor} editor
 * @property {import("../editor/prompt.js").Prompt} prompt
 * @property {import("./log.js").Log} log
 * @property {import("./stage.js").Stage} stage
 */

const PAUSE = 400; // milliseconds with no typing, after which a game plays again on the new code

export class Runner {
  /** @type {Session | null} the one that runs the program, and the REPL's lines */
  #live = null;
  /** @type {Set<Session>} */
  #sessions = new Set();
  /** @type {Set<{session: Session, words: string}>} what is under way */
  #doings = new Set();
  /** @type {Element[]} errors in the running program, which an edit may mend */
  #errors = [];
  /** @type {unknown} the files at the last Run or Test, until its first error has been shown */
  #unedited = null;
  #timer = 0;
  #project;
  #pythons;
  #tabs;
  #panes;

  /**
   * @param {import("../work/project.js").Project} project
   * @param {import("./pythons.js").Pythons} pythons
   * @param {import("../work/files.js").FileTabs} tabs
   * @param {Panes} panes
   */
  constructor(project, pythons, tabs, panes) {
    this.#project = project;
    this.#pythons = pythons;
    this.#tabs = tabs;
    this.#panes = panes;
    this.#showPoints();
  }

  /** End all that is under way, and say whether anything was. */
  stop() {
    const wasBusy = this.#doings.size > 0 || Boolean(this.#panes.stage.game);
    for (const session of this.#sessions) this.#end(session);
    return wasBusy;
  }

  run(isFresh = false) {
    this.stop();
    this.#begin("run");
    this.#perform("Running…", ["run"], isFresh);
  }

  /** @param {string} source */
  evaluate(source) {
    this.#panes.log.echo(source, () => this.stepLine(source));
    this.#perform("Working…", ["evaluate", source]);
  }

  /** @param {string} source */
  stepLine(source) {
    this.#perform("Stepping…", ["step_line", source]);
  }

  /** @type {(file: string, line: number) => void} */
  stepExample(file, line) {
    this.#perform("Stepping…", ["step_example", file, line]);
  }

  /** Have any game follow the project, once the typing pauses. */
  onEdit() {
    clearTimeout(this.#timer);
    this.#timer = setTimeout(() => {
      const session = this.#live;
      if (session) this.#doing("", session, () => this.#panes.stage.game && this.#update(session));
    }, PAUSE);
  }

  /** The examples' results come first. The contract and the review take longer. */
  async test() {
    for (const other of this.#sessions) if (other !== this.#live) this.#end(other);
    this.#begin("test");
    const session = this.#start("test");
    const found = await this.#doing("Testing…", session, async () => {
      await session.update();
      const { verdicts, points, has_loaded } = await session.call("test", "examples");
      for (const [file, line, passed] of verdicts) {
        this.#mark(session, file, [line], { by: "test", kind: passed ? "passed" : "failed" });
      }
      this.#project.remember({ points });
      this.#showPoints();
      this.#panes.log.stayAtTop();
      return has_loaded;
    });
    if (found) {
      /** @type {(words: string, job: string) => Promise<any>} */
      const next = (words, job) => this.#doing(words, session, () => session.call("test", job));
      await next("Playing at random…", "contract");
      const unrun = await next("Reviewing…", "design");
      for (const file in unrun) {
        this.#mark(session, file, unrun[file], { by: "test", kind: "unrun" });
      }
      await next("Trying slips on your examples…", "strength");
    }
    this.#end(session);
  }

  /** @returns {Promise<Uint8Array<ArrayBuffer> | undefined>} the game as a page of its own */
  async ownPage() {
    const session = this.#start("run");
    const making = () => session.update().then(() => session.call("share"));
    return this.#doing("Making the page…", session, making).finally(() => this.#end(session));
  }

  /** @param {string} by */
  #begin(by) {
    this.#project.endVersion();
    this.#unedited = this.#project.files;
    this.#panes.log.clear();
    for (const maker of ["run", by]) this.#panes.editor.unmark(maker);
  }

  /** @param {string} by what its marks are known by */
  #start(by) {
    const { log, prompt } = this.#panes;
    const session = new Session(this.#project, this.#pythons, {
      print: (lines) => log.print(lines),
      report: (entry) => this.#report(entry, session, by),
      async ask(question) {
        if (question) log.print(question);
        const answer = await prompt.ask();
        log.print(answer);
        return answer;
      },
    });
    this.#sessions.add(session);
    return session;
  }

  /** @param {Session} session */
  #end(session) {
    session.end();
    this.#sessions.delete(session);
    for (const doing of this.#doings) if (doing.session === session) this.#doings.delete(doing);
    this.#showDoings();
    this.#pythons.prepare().catch(console.warn);
    if (session !== this.#live) return;
    this.#live = null;
    this.#panes.stage.close();
    this.#panes.prompt.cancel();
  }

  /** @type {(session: Session, error: unknown) => void} */
  #fail(session, error) {
    if (!session.hasEnded) this.#panes.log.fail(error);
    this.#end(session);
  }

  /**
   * Do some work in a session, and say so meanwhile. The next Python is started only afterwards,
   * since it would slow this one down.
   * @type {(words: string, session: Session, work: () => unknown) => Promise<any>}
   */
  async #doing(words, session, work) {
    const doing = { session, words };
    if (words && !session.hasEnded) this.#doings.add(doing);
    this.#showDoings();
    const result = await session.inTurn(work).catch((error) => this.#fail(session, error));
    this.#doings.delete(doing);
    this.#showDoings();
    this.#pythons.prepare().catch(console.warn);
    return result;
  }

  /** @type {(words: string, job: [string, ...unknown[]], isFresh?: boolean) => void} */
  #perform(words, job, isFresh = false) {
    const { stage, log } = this.#panes;
    this.#live ??= this.#start("run");
    const [session, focused, files] = [this.#live, document.activeElement, this.#project.files];
    this.#doing(words, session, async () => {
      await this.#update(session);
      const title = await session.call("perform", ...job);
      if (!title || session.hasEnded) return;
      await stage.open(title, session, this.#project, {
        plan: { fresh: isFresh },
        print: (line) => log.print(line),
        onFailure: (error) => this.#fail(session, error),
        startAfresh: () => this.run(true),
      });
      const hasMovedOn = document.activeElement !== focused || this.#project.files !== files;
      if (!hasMovedOn || document.activeElement === document.body) stage.focus();
    });
  }

  /** @param {Session} session the live one, whose game then plays again */
  async #update(session) {
    const { stage, editor } = this.#panes;
    if (stage.game && session.isBehind) {
      for (const entry of this.#errors.splice(0)) entry.remove();
      editor.unmark("run");
    }
    const sounds = await session.update();
    stage.game?.learn(sounds);
    stage.game?.redraw();
  }

  /** @type {(entry: Entry, session: Session, by: string) => void} */
  #report(entry, session, by) {
    const { kind, file = "", line = 0, example } = entry;
    const isOwn = this.#project.all.has(file);
    const step = example ? () => this.stepExample(...example) : undefined;
    const element = this.#panes.log.add(isOwn ? entry : { ...entry, file: "" }, step);
    if (!isOwn) return;
    if (session === this.#live) this.#errors.push(element);
    const words = briefly(entry);
    this.#mark(session, file, [line], { by, kind: kind === "note" ? "note" : "error", words });
    // Whoever has typed since they asked for this must not have the cursor moved.
    const { files } = this.#project;
    if (kind === "error" && files === this.#unedited && files.has(file)) {
      this.#unedited = null;
      this.#tabs.show(file, line);
    }
  }

  /**
   * A mark is for the text that was run, and has no place in any other.
   * @type {(session: Session, file: string, lines: number[], mark: Mark) => void}
   */
  #mark({ sent }, file, lines, mark) {
    if (sent.get(file) === this.#project.all.get(file)) this.#panes.editor.mark(file, lines, mark);
  }

  #showDoings() {
    const words = [...this.#doings].pop()?.words ?? "";
    byId("doing").textContent = words;
    byId("log").classList.toggle("busy", Boolean(words));
  }

  #showPoints() {
    const { points } = this.#project.extras;
    byId("points").hidden = !points && !this.#project.given.size;
    byId("points").textContent = points ? `${points} points so far` : "Test to see your points";
  }
}
