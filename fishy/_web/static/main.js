// Loading the game, and handing it the page.

import { AudioOutput } from "./audio.js";
import { openBundle } from "./bundle.js";
import { Surface } from "./canvas.js";
import { byId } from "./dom.js";
import { Driver } from "./driver.js";
import { Guest, Wire } from "./guest.js";
import { keepSharp, listenToKeys, listenToMouse, listenToTyping } from "./input.js";
import { Pad } from "./pad.js";
import { startPython, Trouble } from "./runtime.js";
import { shelf } from "./storage.js";
import { print, Tools } from "./toolbar.js";

const DOWNLOAD_SHARE = 0.7; // of the loading bar

/**
 * @param {string} words
 * @param {number} part
 */
function showProgress(words, part) {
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
  for (const id of ["progress", "join", "tools", "canvas"]) byId(id).hidden = true;
  byId("door").hidden = false;
  byId("terminal").hidden = !byId("terminal").textContent;
  byId("terminal").scrollTop = byId("terminal").scrollHeight;
  document.body.dataset.state = "failed";
}

/**
 * Unpack the page's own files, and have the browser learn the fonts and the sounds among them.
 * @param {AudioOutput} audio
 */
async function unpack(audio) {
  const { index, files } = await openBundle(byId("bundle").textContent ?? "");
  /** @param {string} path */
  const bytesOf = (path) => files.get(path) ?? new Uint8Array();
  const guest = JSON.parse(index.plan).joins ? new Guest() : null;
  /** @param {[string, string]} font */
  const loadFont = async ([family, path]) => {
    const font = new FontFace(family, bytesOf(path));
    document.fonts.add(font);
    await font.loaded.catch(() => print(`This browser cannot use ${path.split("/").pop()}.`));
  };
  await Promise.all([
    ...Object.entries(index.fonts).map(loadFont),
    ...index.sounds.map((path) => audio.learn(path, bytesOf(path), print)),
  ]);
  return { index, files, guest };
}

/** @param {string} question */
const ask = (question) => prompt(question) ?? "";

async function play() {
  const audio = new AudioOutput();
  /** @param {number} part */
  const onProgress = (part) =>
    showProgress(part < 1 ? "Fetching Python…" : "Starting…", DOWNLOAD_SHARE * part);
  const runtime = JSON.parse(byId("bundle").dataset.runtime ?? "");
  const [python, { index, files, guest }] = await Promise.all([
    startPython(runtime, onProgress, print),
    unpack(audio),
  ]);
  showProgress("Starting…", 0.9);
  await new Promise((resolve) => setTimeout(resolve)); // so that the bar shows it
  for (const [path, bytes] of files) {
    python.FS.mkdirTree(path.slice(0, path.lastIndexOf("/")));
    python.FS.writeFile(path, bytes);
  }

  /** @type {HTMLCanvasElement} */
  const canvas = byId("canvas");
  const driver = new Driver(python, (error) => {
    audio.hush();
    showFailure(error);
  });
  const [tools, pad] = [new Tools(driver, audio), new Pad(driver)];
  const launcher = python.pyimport("fishy._launch.in_page");
  const surface = new Surface(canvas);
  let usesTab = false;
  /** @param {string} json */
  const tell = (json) => {
    /** @type {import("./toolbar.js").Status} */
    const status = JSON.parse(json);
    tools.show(status);
    pad.show(status.pad, status.isTyping);
    guest?.show(Boolean(status.notice || status.crash));
    usesTab = status.usesTab;
  };
  const start = () => {
    const host = { surface, audio, shelf, ask, tell, wire: new Wire(driver) };
    const page = driver.watched(() => launcher.start(host, index.plan, guest?.name ?? ""));
    if (typeof page === "string") throw new Trouble(page);
    driver.page = page;
    return host.wire;
  };
  await new Promise((resolve) => setTimeout(resolve)); // for any touches while it was starting
  await guest?.ready();
  let wire = start();
  const joinAgain = () => {
    driver.call("hide");
    wire.close();
    wire = start();
    fit();
  };
  [byId("door").hidden, byId("tools").hidden, document.body.dataset.state] = [
    true,
    false,
    "playing",
  ];
  listenToKeys(driver, () => usesTab);
  listenToTyping(driver);
  listenToMouse(driver, canvas);
  const fit = keepSharp(driver, canvas);
  if (guest) guest.onNamed = joinAgain;
  driver.start();
}

play().catch(showFailure);
