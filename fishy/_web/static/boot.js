// In the worker: starting Pyodide, from a snapshot of its memory or else so as to make one.
//
// Snapshots are private to Pyodide, which is one reason that its version is pinned.

/** @import { Files } from "./bundle.js" */
/** @import { Snapshot } from "./snapshots.js" */
/** @typedef {import("pyodide").PyodideAPI} Pyodide */

// Python compiles a zipped module twice, first only for its file's name. All of Pyodide's are zipped.
const COMPILE_ONCE = `import functools, zipimport
zipimport._compile_source = functools.lru_cache(1)(zipimport._compile_source)`;

/**
 * @param {Pyodide} pyodide
 * @param {Files} files
 */
export function writeFiles({ FS }, files) {
  const folders = [...files.keys()].map((path) => path.slice(0, path.lastIndexOf("/")));
  for (const folder of new Set(folders)) FS.mkdirTree(folder);
  for (const [path, bytes] of files) FS.writeFile(path, bytes);
}

/** @param {ArrayBuffer[]} buffers */
function sumOf(buffers) {
  let sum = 0;
  for (const buffer of buffers) {
    const words = new Int32Array(buffer, 0, buffer.byteLength >> 2);
    for (let at = 0; at < words.length; at++) sum = (Math.imul(sum, 31) + words[at]) | 0;
  }
  return sum;
}

/**
 * Have Pyodide's two tries at wasm-gc fail, so that it does without. On iOS 18 they pass, and then
 * the tab hangs or crashes (pyodide#5428 and #5670). Pyodide 314.0.8 no longer allows for that.
 */
function refuseWasmGc() {
  WebAssembly.compile = () => Promise.reject(new WebAssembly.CompileError());
  WebAssembly.Module = new Proxy(WebAssembly.Module, {
    construct(Module, [bytes]) {
      if (new TextDecoder().decode(bytes).includes("trampoline_call")) throw new Error("wasm-gc");
      return new Module(bytes);
    },
  });
}

/**
 * @param {Record<string, Blob>} files
 * @param {Promise<ArrayBuffer> | undefined} reading the memory, while the scripts are parsed
 * @returns {Promise<Pyodide>}
 */
async function load(files, reading) {
  /** @type {(name: string, type: string) => string} */
  const urlOf = (name, type) => URL.createObjectURL(new Blob([files[name]], { type }));
  /** @param {string} name */
  const script = (name) => import(urlOf(name, "text/javascript"));
  const [{ loadPyodide }, engine, memory] = await Promise.all([
    script("pyodide.mjs"),
    script("pyodide.asm.mjs"),
    reading,
  ]);
  // If its WebAssembly will not start, Pyodide only warns, and then waits for ever.
  const warn = console.warn;
  const refusal = new Promise((_, reject) => {
    console.warn = (...words) => (words[0] instanceof Error ? reject(words[0]) : warn(...words));
  });
  const pyodide = loadPyodide({
    indexURL: `${urlOf("pyodide.asm.wasm", "application/wasm")}#`, // it adds the file's name
    stdLibURL: urlOf("python_stdlib.zip", "application/zip"),
    lockFileContents: await files["pyodide-lock.json"].text(),
    createPyodideModule: async (/** @type {object} */ settings) => {
      const module = await engine.default(settings);
      if (memory && memory.byteLength > module.HEAP8.length) module.growMemory(memory.byteLength);
      return module;
    },
    /** @type {(FS: Pyodide["FS"], info: {sitePackages: string}) => Promise<void>} */
    async fsInit(FS, { sitePackages }) {
      FS.mkdirTree(sitePackages);
      FS.writeFile(`${sitePackages}/sitecustomize.py`, COMPILE_ONCE);
    },
    _makeSnapshot: !memory,
    _loadSnapshot: memory,
  });
  return Promise.race([pyodide, refusal]);
}

/**
 * Return a warm Pyodide, and the snapshot of it if that is new.
 * @param {Snapshot} snapshot
 * @param {{library: Files, warmUp: string, isIOS: boolean}} setting
 * @returns {Promise<[Pyodide, Snapshot?]>}
 */
export async function boot({ files, sum }, { library, warmUp, isIOS }) {
  if (isIOS) refuseWasmGc();
  const reading = Promise.all(Object.values(files).map((file) => file.arrayBuffer()));
  /** @param {ArrayBuffer[]} buffers */
  const memoryIn = (buffers) => {
    if (sum !== sumOf(buffers)) throw new Error("The snapshot is damaged.");
    return buffers[buffers.length - 1];
  };
  const pyodide = await load(files, files.memory && reading.then(memoryIn));
  writeFiles(pyodide, library); // files are no part of its memory
  if (files.memory) {
    pyodide.runPython("__import__('random').seed()"); // or every visit would throw the same dice
    return [pyodide];
  }
  pyodide.runPython(warmUp);
  const memory = /** @type {any} */ (pyodide).makeMemorySnapshot().buffer;
  files.memory = new Blob([memory]);
  return [pyodide, { files, sum: sumOf([...(await reading), memory]) }];
}
