// What `export/site.py` tells the page.

import { byId } from "../../_web/static/dom.js";

/** @typedef {string | Uint8Array<ArrayBuffer>} Contents of a file */
/** @typedef {Map<string, Contents>} Sources a project's files, by their names */
/** @typedef {Record<string, string | [string]>} Written files in JSON, with bytes in Base64 */

/**
 * @typedef {object} Starter
 * @property {string} heading
 * @property {string} title
 * @property {string} summary
 * @property {string} task in HTML
 * @property {string} shown the name of a file
 * @property {Written} files
 */

/**
 * @type {{
 *   home: string, starters: Starter[], given: Written, goodName: string, stage: string,
 *   editor: import("../../_web/static/runtime.js").Runtime
 * }}
 */
export const SETTING = JSON.parse(byId("setting").textContent ?? "");

export const GOOD_NAME = new RegExp(SETTING.goodName);

/** @type {(files: Written) => Sources} */
export const sourcesIn = (files) =>
  new Map(
    Object.entries(files).map(([name, one]) => [
      name,
      typeof one === "string" ? one : Uint8Array.from(atob(one[0]), (byte) => byte.charCodeAt(0)),
    ]),
  );

/** An assignment's own files. They are part of its projects, but cannot be changed. */
export const GIVEN = sourcesIn(SETTING.given);
