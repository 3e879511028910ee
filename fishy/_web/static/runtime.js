// Fetching Pyodide and starting it.

import { unpacked } from "./bundle.js";

/**
 * @typedef {object} Runtime
 * @property {string} address where its files are
 * @property {boolean} isBeside are they beside the page, each wrapped in a script?
 * @property {Record<string, number>} sizes in bytes, by name
 */

/** An error whose message is a sentence for the player. */
export class Trouble extends Error {}

/**
 * @param {string} url
 * @param {(bytes: number) => void} onBytes
 */
async function fetched(url, onBytes) {
  const response = await fetch(url);
  if (!response.ok || !response.body) throw new Error(`status ${response.status}`);
  const counter = new TransformStream({
    transform(chunk, output) {
      onBytes(chunk.length);
      output.enqueue(chunk);
    },
  });
  return new Response(response.body.pipeThrough(counter)).blob();
}

/**
 * A page that was opened from a file cannot fetch the files beside it, but it can run scripts.
 * @param {string} url
 * @param {(bytes: number) => void} onBytes
 */
async function unwrapped(url, onBytes) {
  const script = Object.assign(document.createElement("script"), { src: `${url}.js` });
  await new Promise((onload, onerror) =>
    document.head.append(Object.assign(script, { onload, onerror })),
  );
  const bytes = await unpacked(script.dataset.contents ?? "missing!");
  script.remove();
  onBytes(bytes.length);
  return new Blob([bytes]);
}

/**
 * @param {Runtime} runtime
 * @param {(part: number) => void} onProgress
 */
async function downloadAll({ address, isBeside, sizes }, onProgress) {
  const total = Object.values(sizes).reduce((sum, size) => sum + size);
  let done = 0;
  /** @param {number} bytes */
  const onBytes = (bytes) => {
    done += bytes;
    onProgress(done / total);
  };
  const get = isBeside ? unwrapped : fetched;
  try {
    const names = Object.keys(sizes);
    const blobs = await Promise.all(names.map((name) => get(address + name, onBytes)));
    return Object.fromEntries(names.map((name, at) => [name, blobs[at]]));
  } catch {
    throw new Trouble(
      isBeside
        ? `This page needs the whole folder ${address} beside it, which holds Python.`
        : `Python could not be fetched from ${new URL(address).host}. Check the connection, and load the page again.`,
    );
  }
}

/**
 * @param {Runtime} runtime
 * @param {(part: number) => void} onProgress
 * @param {(line: string) => void} print
 * @returns {Promise<import("pyodide").PyodideAPI>}
 */
export async function startPython(runtime, onProgress, print) {
  if (!globalThis.WebAssembly) {
    throw new Trouble("This game needs WebAssembly, which is turned off in this browser.");
  }
  const blobs = await downloadAll(runtime, onProgress);
  /** @type {(name: string, type: string) => string} */
  const urlOf = (name, type) => URL.createObjectURL(new Blob([blobs[name]], { type }));
  const [{ loadPyodide }, engine] = await Promise.all(
    ["pyodide.mjs", "pyodide.asm.mjs"].map((name) => import(urlOf(name, "text/javascript"))),
  );
  // If its WebAssembly will not start, Pyodide only warns, and then waits for ever.
  const warn = console.warn;
  const refusal = new Promise((_, reject) => {
    console.warn = (...words) => (words[0] instanceof Error ? reject(words[0]) : warn(...words));
  });
  const python = loadPyodide({
    indexURL: `${urlOf("pyodide.asm.wasm", "application/wasm")}#`, // it adds the file's name
    stdLibURL: urlOf("python_stdlib.zip", "application/zip"),
    lockFileContents: await blobs["pyodide-lock.json"].text(),
    createPyodideModule: engine.default,
    stdout: print,
    stderr: print,
  });
  try {
    return await Promise.race([python, refusal]);
  } finally {
    console.warn = warn;
  }
}
