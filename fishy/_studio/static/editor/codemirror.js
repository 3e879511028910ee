// Loading CodeMirror, whose packages are modules that import each other by name.

import { downloadRuntime } from "../../../_web/static/runtime.js";
import { SETTING } from "../setting.js";

/**
 * All that the packages export.
 * @type {typeof import("@codemirror/state") & typeof import("@codemirror/view") &
 *   typeof import("@codemirror/language") & typeof import("@codemirror/commands") &
 *   typeof import("@codemirror/search") & typeof import("@codemirror/autocomplete") &
 *   typeof import("@codemirror/lint") & typeof import("@codemirror/lang-python") &
 *   typeof import("@lezer/highlight")}
 */
export let cm;

export async function loadCodeMirror() {
  const { files } = await downloadRuntime(SETTING.editor);
  /** @type {Map<string, string>[]} */
  const [sources, addresses] = [new Map(), new Map()];
  for (const name in files) sources.set(name.replace(/(?!^)@.*/, ""), await files[name].text());
  /** @type {(name: string) => string} */
  const addressOf = (name) => {
    if (!addresses.has(name)) {
      const code = `${sources.get(name)}`.replace(
        /^((?:import|export) .* from )['"](.*)['"]/gm,
        (_, start, other) => `${start}"${addressOf(other)}"`,
      );
      addresses.set(name, URL.createObjectURL(new Blob([code], { type: "text/javascript" })));
    }
    return `${addresses.get(name)}`;
  };
  const wanted = [...sources.keys()].filter((name) => /^@codemirror|highlight/.test(name));
  cm = Object.assign({}, ...(await Promise.all(wanted.map((name) => import(addressOf(name))))));
}

/**
 * Return what the editor and the REPL both do with Python.
 * @param {string} label
 * @param {(before: string) => Promise<import("@codemirror/autocomplete").Completion[]>} namesAfter
 */
export function pythonBasics(label, namesAfter) {
  /** @param {import("@codemirror/autocomplete").CompletionContext} context */
  const complete = async ({ state, pos, explicit }) => {
    const line = state.doc.lineAt(pos);
    const [, before, word] =
      /^(.*?)([\p{L}\d_]*)$/u.exec(line.text.slice(0, pos - line.from)) ?? [];
    const isProse = /Comment|String/.test(cm.syntaxTree(state).resolveInner(pos, -1).name);
    const isWanted = explicit || /^\D/.test(word) || (!word && /[^\d\s.]\.$/.test(before));
    if (!isWanted || (isProse && !/^\s*>>> [^"'#]*$/.test(before))) return null;
    return { from: pos - word.length, options: await namesAfter(before), validFor: /^\w*$/ };
  };
  const { tags } = cm;
  return [
    cm.python(),
    cm.indentUnit.of("    "),
    cm.syntaxHighlighting(cm.classHighlighter),
    cm.syntaxHighlighting(
      cm.tagHighlighter([
        { tag: tags.function(tags.definition(tags.variableName)), class: "tok-def" },
      ]),
    ),
    cm.bracketMatching(),
    cm.autocompletion({ override: [complete], defaultKeymap: false, icons: false }),
    cm.Prec.highest(
      cm.keymap.of([
        { key: "Tab", run: cm.acceptCompletion },
        ...cm.completionKeymap.filter(({ key }) => key !== "Enter"),
      ]),
    ),
    cm.EditorView.contentAttributes.of({ "aria-label": label }),
  ];
}
