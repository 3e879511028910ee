// Run, Stop, Test, Step and the REPL. What each of them does is decided in `session.py`.

import { byId } from "../../../_web/static/dom.js";
import { sidesOf } from "./log.js";
import { Session } from "./session.js";

/** @import { Entry } from "./log.js" */

/**
 * @typedef {object} Parts
 * @property {import("./pythons.js").Pythons} pythons
 * @property {import("../editor/editor.js").Editor} editor
 * @property {import("../editor/prompt.js").Prompt} prompt
 * @property {import("./log.js").Log} log
 * @property {import("./stage.js").Stage} stage
 * @property {(file: string, line: number) => void} show
 */

const PAUSE = 400; // milliseconds with no typing, after which a game plays again on the new code
const TITLES = { Playing: "Game", Steps: "Steps" };

/** @param {any} error */
export function sentenceFor(error) {
  const last =
    String(error?.message ?? error)
      .trim()
      .split("\n")
      .pop() ?? "";
  return /call stack|too much recursion/.test(last)
    ? "Try a smaller value. This one is nested too deeply for a browser."
    : last;
}

export class Runner {
  /** @type {Session | null} the one that runs the program, and the REPL's lines */
  #live = null;
  /** @type {Set<Session>} */
  #sessions = new Set();
  /** @type {Map<object, string>} what is under way */
  #doings = new Map();
  /** @type {Element[]} errors in code that may be only half typed. The next edit takes them away */
  #passing = [];
  /** @type {unknown} the files at the last Run or Test, until its first error has been shown */
  #unedited = null;
  #isFollowing = false;
  #timer = 0;
  #project;
  #parts;

  /**
   * @param {import("../work/project.js").Project} project
   * @param {Parts} parts
   */
  constructor(project, parts) {
    this.#project = project;
    this.#parts = parts;
  }

  /** End all that is under way, and say whether anything was. */
  stop() {
    const wasBusy = this.#doings.size > 0 || Boolean(this.#parts.stage.game);
    for (const session of this.#sessions) this.#end(session);
    this.#parts.pythons.prepare().catch(console.warn);
    return wasBusy;
  }

  run(isFresh = false) {
    this.stop();
    this.#begin("run");
    return this.#perform("Running…", ["run"], isFresh);
  }

  /** @param {string} source */
  evaluate(source) {
    this.#parts.log.echo(source, () => this.stepLine(source));
    return this.#perform("Working…", ["evaluate", source]);
  }

  /** @param {string} source */
  stepLine(source) {
    return this.#perform("Stepping…", ["step_line", source]);
  }

  /** @type {(file: string, line: number) => Promise<unknown>} */
  stepExample(file, line) {
    return this.#perform("Stepping…", ["step_example", file, line]);
  }

  /** Have any game follow the project, once the typing pauses. */
  onEdit() {
    clearTimeout(this.#timer);
    this.#timer = setTimeout(() => this.#follow(), PAUSE);
  }

  /** The examples' results come first. The contract and the review take longer. */
  async test() {
    for (const other of this.#sessions) if (other !== this.#live) this.#end(other);
    this.#begin("test");
    const session = this.#start("test");
    const found = await this.#doing("Testing…", session, () => session.ask("test", "examples"));
    if (found) {
      for (const [file, line, passed] of found.verdicts) {
        this.#mark(session, file, [line], { by: "test", kind: passed ? "passed" : "failed" });
      }
      this.#project.remember({ points: found.points });
      this.showPoints();
      this.#parts.log.stayAtTop();
    }
    if (found?.has_loaded) {
      await this.#doing("Playing at random…", session, () => session.call("test", "contract"));
      const unrun = await this.#doing("Reviewing…", session, () => session.call("test", "review"));
      for (const file in unrun)
        this.#mark(session, file, unrun[file], { by: "test", kind: "unrun" });
    }
    this.#end(session);
  }

  /** @returns {Promise<Uint8Array<ArrayBuffer> | undefined>} the game as a page of its own */
  async ownPage() {
    const session = this.#start("run");
    const page = await this.#doing("Making the page…", session, () => session.ask("share"));
    this.#end(session);
    return page;
  }

  showPoints() {
    const { points } = this.#project.extras;
    byId("points").hidden = !points && !this.#project.given.size;
    byId("points").textContent = points ? `${points} points so far` : "Test to see your points";
  }

  /** @param {string} by */
  #begin(by) {
    this.#project.endVersion();
    this.#unedited = this.#project.files;
    this.#parts.log.clear();
    for (const maker of new Set([by, "run"])) this.#parts.editor.unmark(maker);
  }

  /** @param {string} by what its marks are known by */
  #start(by) {
    const { pythons, log, prompt } = this.#parts;
    const session = new Session(this.#project, pythons, {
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
    this.#say(session, "");
    if (session !== this.#live) return;
    this.#live = null;
    this.#parts.stage.close();
    this.#parts.prompt.cancel();
  }

  /** @type {(session: Session, error: unknown) => void} */
  #fail(session, error) {
    if (!session.hasEnded) this.#parts.log.add({ kind: "error", words: sentenceFor(error) });
    this.#end(session);
  }

  /**
   * Do some work in a session, and say so meanwhile. The next Python is started only afterwards,
   * since it would slow this one down.
   * @param {string} words
   * @param {Session} session
   * @param {() => Promise<any>} work
   */
  async #doing(words, session, work) {
    this.#say(session, words);
    try {
      return await work();
    } catch (error) {
      this.#fail(session, error);
    } finally {
      this.#say(session, "");
      this.#parts.pythons.prepare().catch(console.warn);
    }
  }

  /** @type {(session: Session, words: string) => void} */
  #say(session, words) {
    if (words) this.#doings.set(session, words);
    else if (!this.#doings.delete(session)) return;
    const latest = [...this.#doings.values()].pop() ?? "";
    byId("activity").dataset.doing = latest;
    byId("log").ariaBusy = String(Boolean(latest));
  }

  /** @type {(words: string, job: [string, ...unknown[]], isFresh?: boolean) => Promise<unknown>} */
  #perform(words, job, isFresh = false) {
    const { stage, log } = this.#parts;
    this.#live ??= this.#start("run");
    const [session, focused, files] = [this.#live, document.activeElement, this.#project.files];
    return this.#doing(words, session, async () => {
      const title = Object(TITLES)[await session.ask("perform", ...job)];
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

  async #follow() {
    const { stage, editor } = this.#parts;
    const [session, game] = [this.#live, stage.game];
    if (this.#isFollowing || (session && this.#doings.has(session))) return this.onEdit();
    if (!session || !game) return;
    for (const entry of this.#passing.splice(0)) entry.remove();
    editor.unmark("run");
    const known = new Map(session.sounds);
    this.#isFollowing = true;
    await session.update().catch((error) => this.#fail(session, error));
    this.#isFollowing = false;
    if (game !== stage.game) return;
    game.learn(new Map([...session.sounds].filter(([path, one]) => known.get(path) !== one)));
    game.redraw();
  }

  /** @type {(entry: Entry, session: Session, by: string) => void} */
  #report(entry, session, by) {
    const { kind, file = "", line = 0, example } = entry;
    const isOwn = this.#project.all.has(file);
    const step = example ? () => this.stepExample(...example) : undefined;
    const element = this.#parts.log.add(isOwn ? entry : { ...entry, file: "" }, step);
    if (!isOwn) return;
    const sides = sidesOf(entry).map((side) => side.join(" "));
    const more = sides.length ? [sides.join(".  ")] : (entry.detail ?? "").split("\n").slice(0, 1);
    const words = [...(example && sides.length ? [] : [entry.words.replaceAll("`", "")]), ...more]
      .join("\n")
      .trim();
    this.#mark(session, file, [line], { by, kind: kind === "note" ? "note" : "error", words });
    if (this.#isFollowing && by === "run") this.#passing.push(element);
    // Whoever has typed since they asked for this must not have the cursor moved.
    if (kind === "error" && this.#project.files === this.#unedited) {
      this.#unedited = null;
      this.#parts.show(file, line);
    }
  }

  /** A mark is for the text that was run, and has no place in any other. */
  #mark(
    /** @type {Session} */ session,
    /** @type {Parameters<Parts["editor"]["mark"]>} */ ...mark
  ) {
    const [file] = mark;
    if (session.sent.get(file) === this.#project.all.get(file)) this.#parts.editor.mark(...mark);
  }
}
