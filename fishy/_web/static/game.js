// Handing the page to a game, wherever its Python comes from.

import { AudioOutput } from "./audio.js";
import { Display } from "./display.js";
import { byId } from "./dom.js";
import { Driver } from "./driver.js";
import { Guest } from "./guest.js";
import { Keyboard, keepSharp, listenToMouse } from "./input.js";
import { Pad } from "./pad.js";
import { Panels } from "./panels.js";
import { Trouble } from "./runtime.js";
import { print, Tools } from "./toolbar.js";

/** @import { Files } from "./bundle.js" */
/** @import { Listeners, Python } from "./python.js" */

/**
 * @typedef {object} Visit
 * @property {string} entry the Python function that makes a `Page` of the `plan`
 * @property {{joins?: boolean, fresh: boolean}} plan
 * @property {Files} sounds
 * @property {Pick<import("./storage.js").Shelf, "read" | "write">} shelf
 * @property {(listeners: Listeners) => Promise<Python>} connect
 * @property {(line: string) => void} print
 * @property {(error: unknown) => void} onFailure
 * @property {() => void} startAfresh
 */

const DOWNLOAD_SHARE = 0.7; // of the loading bar

/**
 * @param {string} words
 * @param {number} part
 */
function showProgress(words, part) {
  if (document.body.dataset.state) return; // one file has failed, and the others still come in
  byId("door-words").textContent = words;
  /** @type {HTMLProgressElement} */ (byId("progress")).value = part;
}

/** @param {unknown} error */
function sentenceFor(error) {
  if (error instanceof Trouble) return error.message;
  const cause = String(error).trim().split("\n").pop() ?? "";
  if (/call stack|too much recursion/.test(cause)) {
    return "The game has stopped, because its data is nested too deeply for a browser.";
  }
  if (document.body.dataset.state) return `The game has stopped.\n${cause}`;
  return `This game cannot start. An up-to-date Chrome, Edge, Firefox or Safari may do better.\n${cause}`;
}

/** @param {unknown} error */
export function showFailure(error) {
  byId("door-words").textContent = sentenceFor(error);
  if (!(error instanceof Trouble)) print(String(error));
  for (const id of ["progress", "join", "tools", "notice", "canvas", "help", "fields", "time"])
    byId(id).hidden = true;
  byId("door").hidden = byId("again").hidden = false;
  byId("again").onclick = () => location.reload();
  byId("terminal").hidden = !byId("terminal").textContent;
  byId("terminal").scrollTop = byId("terminal").scrollHeight;
  document.body.dataset.state = "failed";
}

/**
 * Hand the page to a game. Return once its first frame is on show.
 * @param {Visit} visit
 */
export async function play({ entry, plan, sounds, shelf, connect, print, onFailure, startAfresh }) {
  const audio = new AudioOutput();
  const guest = plan.joins ? new Guest() : null;
  /** @type {HTMLCanvasElement} */
  const canvas = byId("canvas");
  const frameIfHidden = () => document.hidden && driver.call("frame");
  /** @param {Files} more */
  const learn = (more) => Promise.all([...more].map((sound) => audio.learn(...sound, print)));
  const learning = learn(sounds);
  const python = await connect({
    progress: (part) =>
      showProgress(part < 1 ? "Fetching Python…" : "Starting…", DOWNLOAD_SHARE * part),
    tell(/** @type {import("./toolbar.js").Status} */ status) {
      tools.show(status);
      panels.show(status);
      pad.show(status.pad);
      if (status.guest) guest?.show(status.guest);
      keyboard.show(status);
    },
    tone: audio.tone.bind(audio),
    sound: audio.sound.bind(audio),
    stop: audio.stop.bind(audio),
    store: shelf.write.bind(shelf),
    mail: frameIfHidden, // or else it would pile up
  });
  await learning;
  showProgress("Starting…", 0.9);
  const driver = new Driver(python, await Display.of(python, canvas), shelf, (error) => {
    audio.hush();
    onFailure(error);
  });
  const place = {
    entry,
    address: location.pathname.replace(/\/index\.html?$/, "/"),
    socket: `${location.origin.replace("http", "ws")}${location.pathname}`,
  };
  const start = () =>
    driver.call("start", JSON.stringify(plan), guest?.name ?? "", {
      ...place,
      key: guest?.key ?? "",
    });
  await guest?.ready();
  start();
  const [tools, pad] = [new Tools(driver, audio, startAfresh), new Pad(driver)];
  const [panels, keyboard] = [new Panels(driver), new Keyboard(driver)];
  const fit = keepSharp(driver, canvas);
  if (guest) {
    guest.onNamed = async () => {
      if (!(await driver.call("take_name", guest.name))) return;
      driver.call("hide");
      start();
      fit();
    };
    setInterval(frameIfHidden, 1000); // no mail comes while it has to reconnect
  }
  await driver.call("let_go"); // which returns once the first frame is on show
  [byId("door").hidden, byId("tools").hidden] = [true, false];
  document.body.dataset.state = "playing";
  keyboard.listen();
  listenToMouse(driver, canvas);
  driver.start();
  return { learn, redraw: () => driver.call("frame") };
}
