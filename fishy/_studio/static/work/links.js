// A small project in a link, after the #, which a browser sends to no server.

import { unpacked } from "../../../_web/static/bundle.js";
import { GOOD_NAME } from "../setting.js";
import { Project } from "./project.js";

const MARK = "#program=";
const LONGEST_LINK = 8000; // characters. Mail and chat cut off longer ones

/**
 * Return a link to a project, if it is all text and small enough.
 * @param {Project} project
 */
export async function linkTo({ listing, files, extras }) {
  if ([...files.values()].some((one) => typeof one !== "string")) return "";
  const json = new Blob([JSON.stringify([listing.title, extras.shown, [...files]])]);
  const zipped = new Response(json.stream().pipeThrough(new CompressionStream("gzip")));
  const bytes = new Uint8Array(await zipped.arrayBuffer());
  if (bytes.length * (4 / 3) > LONGEST_LINK) return "";
  const letters = btoa(String.fromCharCode(...bytes));
  const safe = letters.replaceAll("+", "-").replaceAll("/", "_").replaceAll("=", "");
  return location.href.split("#")[0] + MARK + safe;
}

export const isLinked = () => location.hash.startsWith(MARK);

/** Return the project in the page's address, as a new one. Throw if it is damaged. */
export async function linkedProject() {
  const letters = location.hash.slice(MARK.length).replaceAll("-", "+").replaceAll("_", "/");
  const [title, shown, pairs] = JSON.parse(new TextDecoder().decode(await unpacked(letters)));
  /** @type {Map<string, string>} */
  const files = new Map(pairs);
  const isText = [title, shown, ...files.keys(), ...files.values()].every(
    (one) => typeof one === "string",
  );
  if (!isText || !files.size || ![...files.keys()].every((name) => GOOD_NAME.test(name)))
    throw new TypeError();
  const project = Project.of(`${title.slice(0, 45)} (from a link)`, files);
  project.extras.shown = shown;
  return project;
}
