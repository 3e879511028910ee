// Unpacking the files that the page holds. `export/bundle.py` packs them.

/**
 * @typedef {object} Index
 * @property {[string, number][]} files each one's path and size
 * @property {Record<string, string>} fonts paths, by family
 * @property {string[]} sounds paths
 * @property {string} plan for Python
 * @property {import("./python.js").Recipe} recipe
 * @property {string[]} stems how the game's names in the browser's storage start
 */

/** @typedef {Map<string, Uint8Array<ArrayBuffer>>} Files */

/**
 * Return the bytes that were gzipped and then written in Base64.
 * @param {string} packed
 */
export async function unpacked(packed) {
  // Newer browsers have a way that is many times quicker.
  const bytes =
    Uint8Array.fromBase64?.(packed) ?? Uint8Array.from(atob(packed), (one) => one.charCodeAt(0));
  const stream = new Blob([bytes]).stream().pipeThrough(new DecompressionStream("gzip"));
  return new Uint8Array(await new Response(stream).arrayBuffer());
}

/**
 * A bundle is its index, as a line of JSON, and then the contents of each file.
 * @param {string} packed
 */
export async function openBundle(packed) {
  const bytes = await unpacked(packed);
  let at = bytes.indexOf(10) + 1;
  /** @type {Index} */
  const index = JSON.parse(new TextDecoder().decode(bytes.subarray(0, at)));
  /** @type {Files} */
  const files = new Map();
  for (const [path, size] of index.files) {
    files.set(path, bytes.subarray(at, at + size));
    at += size;
  }
  return { index, files };
}
