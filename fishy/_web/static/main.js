// Loading the game, and handing it the page.

import { AudioOutput } from "./audio.js";
import { openBundle } from "./bundle.js";
import { byId } from "./dom.js";
import { Driver } from "./driver.js";
import { Guest } from "./guest.js";
import { Keyboard, keepSharp, listenToMouse } from "./input.js";
import { Pad } from "./pad.js";
import { Panels } from "./panels.js";
import { Python } from "./python.js";
import { Trouble } from "./runtime.js";
import { Shelf } from "./storage.js";
import { AFRESH, print, Tools } from "./toolbar.js";

const DOWNLOAD_SHARE = 0.7; // of the loading bar
const MOST_CANCELS = 3; // in a row, or `input` in a loop would hold the page for ever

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
function showFailure(error) {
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
 * Return a Python that has the page's files, with the fonts and the sounds among them learnt.
 * @param {Awaited<ReturnType<typeof openBundle>>} bundle
 * @param {AudioOutput} audio
 * @param {import("./python.js").Listeners} listeners
 */
async function prepare({ index, files }, audio, listeners) {
  /** @param {string} path */
  const bytesOf = (path) => files.get(path)?.slice() ?? new Uint8Array();
  const [python] = await Promise.all([
    Python.start(index.recipe, files, listeners),
    ...index.sounds.map((path) => audio.learn(path, bytesOf(path), print)),
  ]);
  showProgress("Starting…", 0.9);
  for (const [family, path] of Object.entries(index.fonts)) {
    await python
      .request("learnFont", family, bytesOf(path))
      .catch(() => print(`This browser cannot use ${path.split("/").pop()}.`));
  }
  return python;
}

async function play() {
  const bundle = await openBundle(byId("bundle").textContent ?? "");
  const plan = { ...JSON.parse(bundle.index.plan), fresh: history.state === AFRESH };
  const [audio, shelf] = [new AudioOutput(), new Shelf(bundle.index.stems, print)];
  const guest = plan.joins ? new Guest() : null;
  /** @type {HTMLCanvasElement} */
  const canvas = byId("canvas");
  let cancels = 0;
  const frameIfHidden = () => document.hidden && driver.call("frame");
  const python = await prepare(bundle, audio, {
    print,
    ask(question) {
      const answer = prompt(question);
      cancels = answer === null ? cancels + 1 : 0;
      if (cancels === MOST_CANCELS)
        python.terminate(new Trouble("The game has ended, since its questions were cancelled."));
      return answer ?? "";
    },
    progress: (part) =>
      showProgress(part < 1 ? "Fetching Python…" : "Starting…", DOWNLOAD_SHARE * part),
    show(/** @type {ImageBitmap} */ frame) {
      if (canvas.width !== frame.width || canvas.height !== frame.height) {
        [canvas.width, canvas.height] = [frame.width, frame.height];
      }
      canvas.getContext("bitmaprenderer")?.transferFromImageBitmap(frame);
    },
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
  const driver = new Driver(python, shelf, (error) => {
    audio.hush();
    showFailure(error);
  });
  const place = {
    address: location.pathname.replace(/\/index\.html?$/, "/"),
    socket: `${location.origin.replace("http", "ws")}${location.pathname}`,
  };
  const start = () =>
    driver.call("start", JSON.stringify(plan), guest?.name ?? "", {
      ...place,
      key: guest?.key ?? "",
    });
  await guest?.ready();
  if (plan.fresh) history.replaceState(null, "");
  start();
  const [tools, pad] = [new Tools(driver, audio), new Pad(driver)];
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
}

play().catch(showFailure);
