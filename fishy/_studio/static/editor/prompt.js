// The REPL's text box, with its history. It also takes the answers to a program's `input`.

import { byId } from "../../../_web/static/dom.js";
import { cm, pythonBasics } from "./codemirror.js";

const HINT = "Try some Python here";

/** Does more have to follow? A block goes on until a blank line, and a bracket until it is closed. */
function isUnfinished(/** @type {string} */ text) {
  const bare = text.replace(/""".*?"""|"[^"\n]*"|'[^'\n]*'|#[^\n]*/gs, "''");
  const isOpen = bare.split(/[([{]/).length > bare.split(/[)\]}]/).length;
  const last = bare.slice(bare.lastIndexOf("\n") + 1);
  const isInBlock = /:\s*\n/.test(bare) && /^\s/.test(last);
  return last.trim() !== "" && (isOpen || isInBlock || /^@|[:\\]\s*$/.test(last));
}

export class Prompt {
  /** @type {string[]} the lines that have been entered, the latest last */
  history = [];
  /** @type {((answer: string) => void) | null} */
  #onAnswer = null;
  #back = 0; // how far into the history it is
  #draft = "";
  #view;

  /**
   * @param {(source: string) => void} enter
   * @param {Parameters<typeof pythonBasics>[1]} namesAfter
   */
  constructor(enter, namesAfter) {
    const submit = () => {
      const [text, onAnswer] = [this.text, this.#onAnswer];
      if (!onAnswer && isUnfinished(text)) return false;
      [this.text, this.#back] = ["", 0];
      this.cancel();
      if (onAnswer) onAnswer(text);
      else if (text.trim()) enter(text.trimEnd());
      return true;
    };
    const keys = [
      { key: "Enter", run: submit },
      { key: "ArrowUp", run: () => this.#recall(1) },
      { key: "ArrowDown", run: () => this.#recall(-1) },
      ...cm.defaultKeymap,
      ...cm.historyKeymap,
    ];
    const basics = pythonBasics("REPL", async (before) =>
      this.#onAnswer ? [] : namesAfter(before),
    );
    this.#view = new cm.EditorView({
      parent: byId("prompt"),
      extensions: [
        basics,
        cm.keymap.of(keys),
        cm.history(),
        cm.EditorView.lineWrapping,
        cm.tooltips({ parent: document.body }),
      ],
    });
    this.cancel();
  }

  get text() {
    return this.#view.state.doc.toString();
  }

  set text(insert) {
    this.#view.dispatch({
      changes: { from: 0, to: this.text.length, insert },
      selection: { anchor: insert.length },
    });
  }

  focus() {
    this.#view.focus();
  }

  /** @returns {Promise<string>} the next line, which is then not Python */
  ask() {
    this.#hint("?", "Type your answer to the program");
    this.focus();
    return new Promise((resolve) => {
      this.#onAnswer = resolve;
    });
  }

  /** Wait for no answer. */
  cancel() {
    this.#onAnswer = null;
    this.#hint(">>>", HINT);
  }

  /** @type {(sign: string, words: string) => void} */
  #hint(sign, words) {
    byId("prompt-sign").textContent = sign;
    byId("prompt").style.setProperty("--hint", `"${words}"`);
  }

  /** @param {number} step */
  #recall(step) {
    const { doc, selection } = this.#view.state;
    const isAtEdge = doc.lineAt(selection.main.head).number === (step > 0 ? 1 : doc.lines);
    const back = this.#back + step;
    if (!isAtEdge || back < 0 || back > this.history.length) return false;
    if (!this.#back) this.#draft = this.text;
    [this.#back, this.text] = [back, back ? this.history[this.history.length - back] : this.#draft];
    return true;
  }
}
