// The editor. Each file has a state of its own, with its undo history and its marks.

import { byId } from "../../../_web/static/dom.js";
import { difference } from "../work/project.js";
import { cm, pythonBasics } from "./codemirror.js";
import { IS_EXAMPLE, marking } from "./marks.js";

/** @import { EditorState, TransactionSpec } from "@codemirror/state" */
/** @import { Sources } from "../setting.js" */
/** @import { Mark } from "./marks.js" */

/**
 * @typedef {object} Helpers
 * @property {(name: string, text: string) => void} onEdit
 * @property {(name: string, line: number) => void} step
 * @property {Parameters<typeof pythonBasics>[1]} namesAfter
 * @property {(text: string, name: string) => Promise<Problem[]>} problemsIn
 */
/** @typedef {{line: number, start: number, end: number, words: string, severity: "error"}} Problem */

/** @type {import("@codemirror/view").Command} Enter takes a name only if it was picked out. */
const acceptIfPicked = (view) =>
  Boolean(cm.selectedCompletionIndex(view.state)) && cm.acceptCompletion(view);

// Quotes are not closed for you, since a docstring would end up with five.
const BRACKETS = { closeBrackets: { brackets: ["(", "[", "{"] } };

/** @type {import("@codemirror/view").Command} Tab goes to the next stop, or indents whole lines. */
function tab(view) {
  const { empty, head } = view.state.selection.main;
  if (!empty || view.state.readOnly) return cm.indentMore(view);
  const column = head - view.state.doc.lineAt(head).from;
  view.dispatch(view.state.replaceSelection(" ".repeat(4 - (column % 4))), { userEvent: "input" });
  return true;
}

export class Editor {
  /** @type {Map<string, EditorState>} */
  #states = new Map();
  #name = ""; // of the file in the view
  #view;
  #marking;
  #helpers;

  /** @param {Helpers} helpers */
  constructor(helpers) {
    this.#helpers = helpers;
    this.#marking = marking((line) => helpers.step(this.#name, line));
    this.#view = new cm.EditorView({
      parent: byId("editor"),
      dispatchTransactions: (transactions, view) => {
        view.update(transactions);
        this.#states.set(this.#name, view.state);
        const isEdit = transactions.some((one) => one.docChanged && !one.isUserEvent("elsewhere"));
        if (isEdit) helpers.onEdit(this.#name, view.state.doc.toString());
        this.#sayProblem();
      },
    });
  }

  /** The example that the cursor is in, as its file and its first line, if it is in one. */
  get example() {
    const { doc, selection } = this.#view.state;
    let line = doc.lineAt(selection.main.head);
    while (line.number > 1 && /^\s*\.\.\. /.test(line.text)) line = doc.line(line.number - 1);
    if (!IS_EXAMPLE.test(line.text) && line.number > 1) line = doc.line(line.number - 1); // its answer
    const isShown = !byId("editor").hidden && IS_EXAMPLE.test(line.text);
    return isShown ? /** @type {[string, number]} */ ([this.#name, line.number]) : null;
  }

  focus() {
    this.#view.focus();
  }

  forget() {
    this.#states.clear();
    this.#name = "";
  }

  /**
   * Bring every file's text up to date.
   * @param {Sources} files
   * @param {Sources} given which cannot be edited
   */
  hold(files, given) {
    for (const name of this.#states.keys())
      if (typeof files.get(name) !== "string") this.#states.delete(name);
    for (const [name, text] of files) {
      if (typeof text !== "string") continue;
      const old = this.#states.get(name)?.doc.toString();
      if (old === undefined) this.#states.set(name, this.#stateOf(name, text, given.has(name)));
      else if (old !== text)
        this.#apply(name, {
          changes: difference(old, text),
          userEvent: "elsewhere",
          annotations: cm.Transaction.addToHistory.of(false),
        });
    }
  }

  /** Show a file of text, and perhaps put the cursor on one of its lines. */
  show(/** @type {string} */ name, line = 0) {
    const state = this.#states.get(name);
    if (!state) return;
    this.#name = name;
    if (state !== this.#view.state) this.#view.setState(state);
    const { from, text } = state.doc.line(Math.min(line || 1, state.doc.lines));
    const anchor = line ? from + text.search(/\S|$/) : state.selection.main.anchor;
    this.#view.dispatch({
      selection: line ? { anchor } : undefined,
      effects: cm.EditorView.scrollIntoView(anchor, { y: "center" }),
    });
  }

  /** @type {(name: string, lines: number[], mark: Mark) => void} */
  mark(name, lines, mark) {
    const doc = this.#states.get(name)?.doc;
    const there = lines.filter((line) => line >= 1 && line <= (doc?.lines ?? 0));
    const placed = there.map((line) => ({ ...mark, at: doc?.line(line).from ?? 0 }));
    this.#apply(name, { effects: this.#marking.add.of(placed) });
  }

  /** Take away the marks that something has made. */
  unmark(/** @type {string} */ by) {
    for (const name of this.#states.keys())
      this.#apply(name, { effects: this.#marking.clear.of(by) });
  }

  /** @type {(name: string, change: TransactionSpec) => void} */
  #apply(name, change) {
    const state = this.#states.get(name);
    if (state === this.#view.state) this.#view.dispatch(change);
    else if (state) this.#states.set(name, state.update(change).state);
  }

  /** A finger cannot hover over an underline, so the footer tells of the first. */
  #sayProblem() {
    const { state } = this.#view;
    /** @type {string[]} */
    const all = [];
    cm.forEachDiagnostic(state, ({ message }, from) =>
      all.push(`Line ${state.doc.lineAt(from).number}: ${message}`),
    );
    byId("problem").textContent = byId("problem").title = state.readOnly
      ? "This file is your teacher's, so it cannot be changed."
      : (all[0] ?? "");
  }

  /** @type {(name: string, doc: string, isGiven: boolean) => EditorState} */
  #stateOf(name, doc, isGiven) {
    /** @param {{state: EditorState}} view */
    const lint = async ({ state: { doc } }) =>
      (await this.#helpers.problemsIn(doc.toString(), name)).map(
        ({ line, start, end, words, severity }) => {
          const { from } = doc.line(line);
          return {
            from: from + start,
            to: from + end,
            message: words.replaceAll("`", ""),
            severity,
          };
        },
      );
    const language = name.endsWith(".py")
      ? [
          pythonBasics("Code", this.#helpers.namesAfter),
          cm.linter(lint, { delay: 500 }),
          cm.closeBrackets(),
          cm.Prec.high(cm.EditorState.languageData.of(() => [BRACKETS])),
          cm.indentOnInput(),
        ]
      : [cm.EditorView.lineWrapping, cm.EditorView.contentAttributes.of({ "aria-label": "Code" })];
    const keys = [
      { key: "Enter", run: acceptIfPicked },
      { key: "Tab", run: tab, shift: cm.indentLess },
      ...[
        cm.closeBracketsKeymap,
        cm.searchKeymap,
        cm.defaultKeymap,
        cm.historyKeymap,
        cm.lintKeymap,
      ].flat(),
    ];
    const extensions = [
      ...[
        cm.lineNumbers(),
        this.#marking.extension,
        cm.highlightActiveLine(),
        cm.highlightActiveLineGutter(),
      ],
      ...[
        cm.history(),
        cm.highlightSpecialChars(),
        cm.search({ top: true }),
        cm.highlightSelectionMatches(),
      ],
      ...[language, cm.keymap.of(keys), cm.EditorState.readOnly.of(isGiven)],
    ];
    return cm.EditorState.create({ doc, extensions });
  }
}
