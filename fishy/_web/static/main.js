// A page of its own: its game is in its bundle, and its saves are in the browser's storage.

import { openBundle } from "./bundle.js";
import { byId } from "./dom.js";
import { play, showFailure } from "./game.js";
import { Python } from "./python.js";
import { Trouble } from "./runtime.js";
import { Shelf } from "./storage.js";
import { print } from "./toolbar.js";

const AFRESH = "afresh"; // in the history's state, which outlasts a reload
const MOST_CANCELS = 3; // in a row, or `input` in a loop would hold the page for ever

/** @type {(index: import("./bundle.js").Index, files: import("./bundle.js").Files) => import("./game.js").Visit["connect"]} */
const connection = (index, files) => async (listeners) => {
  let cancels = 0;
  /** @param {string} question */
  const ask = (question) => {
    const answer = prompt(question);
    cancels = answer === null ? cancels + 1 : 0;
    if (cancels === MOST_CANCELS)
      python.terminate(new Trouble("The game has ended, since its questions were cancelled."));
    return answer ?? "";
  };
  const python = await Python.start(index.recipe, files, { ...listeners, print, ask });
  await python.learnFonts(index.fonts, files);
  if (history.state === AFRESH) history.replaceState(null, "");
  return python;
};

async function visit() {
  const { index, files } = await openBundle(byId("bundle").textContent ?? "");
  await play({
    entry: "fishy._launch.in_page.start",
    plan: { ...JSON.parse(index.plan), fresh: history.state === AFRESH },
    sounds: new Map([...files].filter(([path]) => index.sounds.includes(path))),
    shelf: new Shelf(index.stems, print),
    connect: connection(index, files),
    print,
    onFailure: showFailure,
    // The page loads again, since a program may keep things in its modules too.
    startAfresh() {
      history.replaceState(AFRESH, "");
      location.reload();
    },
  });
}

visit().catch(showFailure);
