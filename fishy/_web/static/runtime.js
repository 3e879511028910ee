// Fetching Pyodide, or the studio's editor.

import { unpacked } from "./bundle.js";

/**
 * @typedef {object} Runtime
 * @property {string} name what its files make, such as Python
 * @property {string} address where its files are
 * @property {boolean} isBeside are they beside the page, each wrapped in a script?
 * @property {Record<string, [number, string]>} files the size and the hash of each, by name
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
 * Is a file the one that has some hash? A guest's page, on plain HTTP, has no `crypto.subtle`.
 * @param {Blob} file
 * @param {string} integrity
 */
async function isIntact(file, integrity) {
  const url = URL.createObjectURL(file);
  const response = await fetch(url, { integrity }).catch(() => null);
  URL.revokeObjectURL(url);
  return Boolean(response);
}

/**
 * @param {Runtime} runtime
 * @param {(part: number) => void} [onProgress]
 */
export async function downloadRuntime({ name: what, address, isBeside, files }, onProgress) {
  const total = Object.values(files).reduce((sum, [size]) => sum + size, 0);
  let done = 0;
  /** @param {number} bytes */
  const onBytes = (bytes) => {
    done += bytes;
    onProgress?.(done / total);
  };
  /** @param {string} name */
  const get = async (name) => {
    const file = await (isBeside ? unwrapped : fetched)(address + name, onBytes).catch(() => {
      throw new Trouble(
        isBeside
          ? `This page needs the whole folder ${address} beside it, which holds ${what}.`
          : `${what} could not be fetched from ${new URL(address).host}. Check the connection, and load the page again.`,
      );
    });
    if (isBeside || (await isIntact(file, files[name][1]))) return [name, file];
    throw new Trouble(`Try another network. ${what}'s ${name} was changed on its way here.`);
  };
  return { files: Object.fromEntries(await Promise.all(Object.keys(files).map(get))) };
}
