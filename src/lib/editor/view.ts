import {
  defaultKeymap,
  history,
  historyKeymap,
  indentLess,
  indentMore,
} from '@codemirror/commands';
import { pythonLanguage } from '@codemirror/lang-python';
import {
  bracketMatching,
  indentOnInput,
  indentUnit,
  syntaxHighlighting,
} from '@codemirror/language';
import { EditorState, StateEffect, StateField, type Extension } from '@codemirror/state';
import {
  Decoration,
  EditorView,
  highlightActiveLineGutter,
  highlightSpecialChars,
  keymap,
  lineNumbers,
  type DecorationSet,
} from '@codemirror/view';
import { classHighlighter } from '@lezer/highlight';
import { indenting } from './indenting';
import { theme } from './theme';
import { wrapping } from './wrapping';

export interface EditorSetUp {
  text: string;
  label: string;
  /** The id of the element that says how to leave the editor by keyboard. */
  describedBy: string;
  onedit(text: string): void;
  onrun(): void;
  /** A line's number was clicked. */
  online(line: number): void;
}

/** The line that failed, or that is about to run. */
export interface Mark {
  line: number;
  kind: 'error' | 'step';
}

const setMark = StateEffect.define<Mark | undefined>();

/** A mark lasts until the next edit, after which it may no longer be true. */
const markedLine = StateField.define<DecorationSet>({
  create: () => Decoration.none,
  update(marks, { effects, docChanged, newDoc }) {
    const effect = effects.find((each) => each.is(setMark));
    if (!effect) return docChanged ? Decoration.none : marks;
    if (!effect.value) return Decoration.none;
    const { line, kind } = effect.value;
    return Decoration.set(
      Decoration.line({ class: `cm-${kind}Line` }).range(newDoc.line(line).from),
    );
  },
  provide: (field) => EditorView.decorations.from(field),
});

function extensionsFor({ label, describedBy, onedit, onrun, online }: EditorSetUp): Extension {
  return [
    pythonLanguage,
    syntaxHighlighting(classHighlighter),
    indentUnit.of('    '),
    indenting,
    indentOnInput(),
    bracketMatching(),
    lineNumbers({
      domEventHandlers: {
        click: ({ state }, { from }) => (online(state.doc.lineAt(from).number), true),
      },
    }),
    highlightActiveLineGutter(),
    highlightSpecialChars(),
    history(),
    markedLine,
    wrapping,
    theme,
    keymap.of([
      { key: 'Mod-Enter', run: () => (onrun(), true) },
      // CodeMirror lets Tab move the focus when it follows Escape.
      { key: 'Tab', run: indentMore, shift: indentLess },
      ...defaultKeymap,
      ...historyKeymap,
    ]),
    EditorView.contentAttributes.of({
      'aria-label': label,
      'aria-describedby': describedBy,
      tabindex: '0',
    }),
    EditorView.updateListener.of(({ docChanged, state }) => {
      if (docChanged) onedit(state.doc.toString());
    }),
  ];
}

const turn = (): Promise<void> => new Promise((resolve) => setTimeout(resolve));

/** CodeMirror, set up for a beginner's Python. */
export class PythonView {
  readonly #view: EditorView;
  readonly #extensions: Extension;

  /** Reading the text and drawing it are both slow, so the page gets a turn before each. */
  static async open(parent: Element, setUp: EditorSetUp): Promise<PythonView> {
    await turn();
    const extensions = extensionsFor(setUp);
    const state = EditorState.create({ doc: setUp.text, extensions });
    await turn();
    return new PythonView(new EditorView({ parent, state }), extensions);
  }

  private constructor(view: EditorView, extensions: Extension) {
    this.#view = view;
    this.#extensions = extensions;
  }

  /** Another text is another document: Undo does not go back to the last one. */
  show(text: string): void {
    if (text === this.#view.state.doc.toString()) return;
    this.#view.setState(EditorState.create({ doc: text, extensions: this.#extensions }));
  }

  mark(wanted: Mark | undefined): void {
    const { scrollDOM, state } = this.#view;
    // Python can blame the line after the last.
    const mark = wanted && { ...wanted, line: Math.min(wanted.line, state.doc.lines) };
    this.#view.dispatch({ effects: setMark.of(mark) });
    if (!mark) return;
    // Only the editor scrolls: the page stays on the message or the controls in use.
    const { top, bottom } = this.#view.lineBlockAt(state.doc.line(mark.line).from);
    const { scrollTop, clientHeight } = scrollDOM;
    const isInView =
      top >= scrollTop && bottom + this.#view.defaultLineHeight <= scrollTop + clientHeight;
    if (!isInView) scrollDOM.scrollTop = top - clientHeight / 2;
  }

  focus(): void {
    this.#view.focus();
  }

  destroy(): void {
    this.#view.destroy();
  }
}
