// Results at their lines: a sign in the gutter, words under the line, or a tint.

import { make } from "../../../_web/static/dom.js";
import { cm } from "./codemirror.js";

/** @import { EditorState } from "@codemirror/state" */

/**
 * @typedef {object} Mark
 * @property {"passed" | "failed" | "error" | "note" | "unrun"} kind
 * @property {string} by what made it, such as "test"
 * @property {string} [words]
 */
/** @typedef {Mark & {at: number}} Placed `at` the start of a line */

export const IS_EXAMPLE = /^\s*>>> /;

const SIGNS = { error: "✕", failed: "✕", note: "●", passed: "✓" }; // the one that shows is the first

/**
 * Return the extension that shows marks, and the effects that add them and clear them.
 * @param {(line: number) => void} step goes through the example on a line
 */
export function marking(step) {
  /** @type {import("@codemirror/state").StateEffectType<Placed[]>} */
  const add = cm.StateEffect.define();
  /** @type {import("@codemirror/state").StateEffectType<string>} */
  const clear = cm.StateEffect.define();

  // A mark moves with its line, and goes once that is edited.
  const marks = cm.StateField.define({
    create: () => /** @type {Placed[]} */ ([]),
    update(all, { docChanged, changes, startState, newDoc, effects }) {
      let now = all;
      if (docChanged) {
        now = all.flatMap((mark) => {
          const line = newDoc.lineAt(changes.mapPos(mark.at, 1));
          return line.text === startState.doc.lineAt(mark.at).text
            ? [{ ...mark, at: line.from }]
            : [];
        });
      }
      for (const effect of effects) {
        if (effect.is(add)) now = [...now, ...effect.value];
        else if (effect.is(clear)) now = now.filter(({ by }) => by !== effect.value);
      }
      return now;
    },
  });

  class Sign extends cm.GutterMarker {
    constructor(kind = "", isExample = false) {
      super();
      this.kind = kind;
      this.isExample = isExample;
    }
    eq(/** @type {Sign} */ other) {
      return other.kind === this.kind && other.isExample === this.isExample;
    }
    toDOM() {
      const sign = make("span", `sign ${this.kind}`, Object(SIGNS)[this.kind] ?? "");
      const stepper = Object.assign(make("span", "stepper"), {
        title: "Step through this example",
      });
      return make("span", "", sign, this.isExample ? stepper : "");
    }
  }

  /**
   * A style draws the words, which the log has too. As elements among the lines, they would lose
   * a line break whenever the editor reads its text back from the page.
   * @param {EditorState} state
   */
  const decorationsOf = (state) =>
    state.field(marks).map(({ at, kind }, _, all) => {
      const said = all.filter((one) => one.at === at && one.words).map((one) => one.words);
      const attributes = said.length ? { "data-words": [...new Set(said)].join("\n") } : undefined;
      return cm.Decoration.line({ class: `line-${kind}`, attributes }).range(at);
    });

  const gutter = cm.gutter({
    class: "signs",
    lineMarker({ state }, { from }) {
      const kinds = state.field(marks).flatMap(({ at, kind }) => (at === from ? [`${kind}`] : []));
      const kind = Object.keys(SIGNS).find((one) => kinds.includes(one));
      const isExample = IS_EXAMPLE.test(state.doc.lineAt(from).text);
      return kind || isExample ? new Sign(kind, isExample) : null;
    },
    lineMarkerChange: ({ state, startState }) => state.field(marks) !== startState.field(marks),
    domEventHandlers: {
      click({ state }, { from }) {
        const line = state.doc.lineAt(from);
        if (IS_EXAMPLE.test(line.text)) step(line.number);
        return true;
      },
    },
  });
  const decorations = cm.EditorView.decorations.compute([marks], (state) =>
    cm.Decoration.set(decorationsOf(state), true),
  );
  return { extension: [marks, decorations, gutter], add, clear };
}
