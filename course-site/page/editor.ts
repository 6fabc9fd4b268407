// The editor, which holds one exercise's function. Each edit is stored as it is made.
import { defaultKeymap, history, historyKeymap, indentWithTab } from '@codemirror/commands';
import { isolateHistory } from '@codemirror/commands';
import { indentOnInput } from '@codemirror/language';
import { Compartment, EditorState, type Extension } from '@codemirror/state';
import { EditorView, keymap, lineNumbers, showPanel, tooltips } from '@codemirror/view';
import { element, prose } from '../../src/debug/dom.ts';
import { adviser, attemptAt, codeOf, solvedCodes } from './checker.ts';
import { CODE_VIEW } from './code-view.ts';
import { assembler, byId, storage } from './shell.ts';
import { typeHelp } from './types.ts';
import { keepEarlier } from './work.ts';

const gutter = new Compartment();

/** Where the cursor waits: before the line of the function's last brace. */
const endOfBody = (code: string): { anchor: number } => ({
  anchor: Math.max(code.trimEnd().lastIndexOf('\n'), 0),
});

export class Editor {
  onEdit = (): void => {};
  onOpen: (file: string, line: number) => void = () => {};

  /** It joins the page with its first text, since what is typed before that would be lost. */
  readonly #view = new EditorView();
  /** Those that have been open, each with its cursor and what it can undo. */
  readonly #states = new Map<number, EditorState>();
  #number = 0;
  #isFollowing = false;

  show(number: number): void {
    if (!this.#view.dom.isConnected) byId('editor').append(this.#view.dom);
    this.#states.set(this.#number, this.#view.state);
    this.#number = number;
    this.#view.setState(this.#states.get(number) ?? this.#stateFor(number));
    this.follow();
    // Messages give lines of the whole file, so the editor counts those too.
    const { file, line } = assembler.slotOf(number);
    const above = assembler.line(file, line, solvedCodes()) - 1;
    const numbers = lineNumbers({ formatNumber: (inEditor) => String(above + inEditor) });
    this.#view.dispatch({ effects: gutter.reconfigure(numbers) });
  }

  /** Takes in what a reset, a zip or another tab has stored. Ctrl+Z undoes that too. */
  follow(): void {
    const { doc } = this.#view.state;
    const insert = codeOf(this.#number);
    if (insert === doc.toString()) return;
    this.#isFollowing = true;
    const annotations = isolateHistory.of('full');
    const changes = { from: 0, to: doc.length, insert };
    this.#view.dispatch({ changes, selection: endOfBody(insert), annotations });
    this.#isFollowing = false;
  }

  focus(): void {
    this.#view.focus();
  }

  #stateFor(number: number): EditorState {
    const { about } = assembler.slotOf(number);
    const doc = codeOf(number);
    const extensions: Extension = [
      gutter.of([]),
      CODE_VIEW,
      history(),
      indentOnInput(),
      typeHelp(
        adviser,
        (text) => attemptAt(number, text),
        (file, line) => this.onOpen(file, line),
      ),
      tooltips({ parent: document.body }),
      keymap.of([...defaultKeymap, ...historyKeymap, indentWithTab]),
      showPanel.of(() => ({ top: true, dom: element('p', { id: 'about' }, ...prose(about)) })),
      EditorView.contentAttributes.of({ 'aria-label': `Your code for exercise ${number}` }),
      EditorView.updateListener.of(({ docChanged, startState, state }) => {
        if (!docChanged || this.#isFollowing) return;
        // Another tab has written, and this one has not heard yet. Neither's work may be lost.
        const stored = codeOf(number);
        if (stored !== startState.doc.toString()) keepEarlier(number, stored);
        storage.set(`code ${number}`, state.doc.toString());
        this.onEdit();
      }),
    ];
    return EditorState.create({ doc, extensions, selection: endOfBody(doc) });
  }
}
