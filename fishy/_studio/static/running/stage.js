// What is beside the code: the task, and the stage on which a game or the stepper plays.

import { byId } from "../../../_web/static/dom.js";
import { SETTING } from "../setting.js";
import { ENTRY } from "./pythons.js";

/** @import { Visit, play } from "../../../_web/static/game.js" */

const MOST_SHELVED = 1_000_000; // characters, so that no program can fill the browser's storage

export class Stage {
  /** @type {HTMLIFrameElement | null} */
  #frame = null;
  /** @type {Awaited<ReturnType<typeof play>> | null} */
  game = null;
  #listenIn;

  /** @param {(frame: Window) => void} listenIn lets the studio's own keys work in a frame */
  constructor(listenIn) {
    this.#listenIn = listenIn;
    for (const view of ["task", "stage"]) byId(`${view}-tab`).onclick = () => this.#show(view);
  }

  /** @param {string} html from the page's own setting, and never from a project */
  set task(html) {
    byId("task").innerHTML = html;
    byId("task").scrollTop = 0;
    this.#show("task");
  }

  /** Give it the keys, and say whether there was anything to take them. */
  focus() {
    if (!this.#frame) return false;
    this.#show("stage");
    this.#frame.contentWindow?.focus();
    return true;
  }

  close() {
    this.#frame?.remove();
    this.#frame = this.game = null;
    this.#show("task");
  }

  /**
   * Show a session's latest act, and return once its first frame is there.
   * @param {string} title
   * @param {import("./session.js").Session} session
   * @param {import("../work/project.js").Project} project
   * @param {Pick<Visit, "plan" | "print" | "onFailure" | "startAfresh">} visit
   */
  async open(title, session, project, visit) {
    this.#frame?.remove();
    const frame = Object.assign(document.createElement("iframe"), {
      title,
      srcdoc: SETTING.stage,
      allow: "fullscreen",
    });
    [this.#frame, this.game] = [frame, null];
    byId("stage-tab").textContent = document.body.dataset.stage = title;
    byId("stage").append(frame);
    this.#show("stage");
    await new Promise((onload) => Object.assign(frame, { onload }));
    const inside = /** @type {Window & {play: typeof play}} */ (frame.contentWindow);
    inside.document.body.dataset.stage = title;
    this.#listenIn(inside);
    const python = await session.python;
    const game = await inside.play({
      ...visit,
      entry: `${ENTRY}.start`,
      sounds: session.sounds,
      shelf: {
        read: () => project.extras.shelf,
        write(changes) {
          const texts = Object.entries({ ...project.extras.shelf, ...changes });
          const shelf = Object.fromEntries(texts.filter(([, text]) => typeof text === "string"));
          if (JSON.stringify(shelf).length < MOST_SHELVED) project.remember({ shelf });
          else visit.print("The game has too much to save, so it lasts only until the next Run.");
        },
      },
      async connect(listeners) {
        Object.assign(python.listeners, listeners);
        return python;
      },
    });
    if (frame === this.#frame) this.game = game;
  }

  /** @param {string} wanted */
  #show(wanted) {
    const has = { task: byId("task").hasChildNodes(), stage: Boolean(this.#frame) };
    const view = has.stage && (wanted === "stage" || !has.task) ? "stage" : "task";
    for (const name of ["task", "stage"]) {
      byId(name).classList.toggle("behind", name !== view);
      byId(`${name}-tab`).ariaSelected = String(name === view);
    }
    byId("view-tabs").hidden = !(has.task && has.stage);
    byId("views").hidden = byId("log-divider").hidden = !(has.task || has.stage);
    if (!has.stage) delete document.body.dataset.stage;
  }
}
