// The editor, which shows one file of the project, or one of the engine's to read.
import { defaultKeymap, history, historyKeymap, indentWithTab } from '@codemirror/commands';
import { indentOnInput } from '@codemirror/language';
import { EditorState, type Extension } from '@codemirror/state';
import { EditorView, keymap, lineNumbers, tooltips } from '@codemirror/view';
import { REPORT_FILE } from '../../tools/project/game-zip.ts';
import { CODE_VIEW, TEXT_VIEW } from '../page/code-view.ts';
import { byId } from '../page/shell.ts';
import { isText, LIMITS } from './project.ts';

export class Editor {
  path = '';
  onEdit: (path: string, text: string) => void = () => {};
  onTooLong = (): void => {};

  /** It joins the page with its first text, since what is typed before that would be lost. */
  readonly #view = new EditorView();
  /** Those that have been open, each with its cursor and what it can undo. */
  readonly #states = new Map<string, EditorState>();
  readonly #helpFor: (path: string) => Extension;

  constructor(helpFor: (path: string) => Extension) {
    this.#helpFor = helpFor;
  }

  /** Call before showing another project. */
  forget(): void {
    this.#states.clear();
    this.path = '';
  }

  show(path: string, text: string): void {
    if (!this.#view.dom.isConnected) byId('editor').append(this.#view.dom);
    if (path === this.path && text === this.#view.state.doc.toString()) return;
    this.#states.set(this.path, this.#view.state);
    this.path = path;
    const known = this.#states.get(path);
    this.#view.setState(known?.doc.toString() === text ? known : this.#stateFor(path, text));
    this.#view.dispatch({ scrollIntoView: true });
  }

  goTo(line: number): void {
    const { doc } = this.#view.state;
    const anchor = doc.line(Math.max(1, Math.min(line, doc.lines))).from;
    const effects = EditorView.scrollIntoView(anchor, { y: 'center' });
    this.#view.dispatch({ selection: { anchor }, effects });
    this.focus();
  }

  insert(text: string): void {
    const { state } = this.#view;
    if (!state.readOnly)
      this.#view.dispatch(state.replaceSelection(text), { userEvent: 'input.complete' });
    this.focus();
  }

  focus(): void {
    this.#view.focus();
  }

  #stateFor(path: string, doc: string): EditorState {
    const extensions: Extension = [
      lineNumbers(),
      path === REPORT_FILE ? TEXT_VIEW : CODE_VIEW,
      history(),
      indentOnInput(),
      /\.[jt]s$/.test(path) && isText(path) ? this.#helpFor(path) : [],
      tooltips({ parent: document.body }),
      keymap.of([...defaultKeymap, ...historyKeymap, indentWithTab]),
      EditorState.readOnly.of(!isText(path)),
      EditorView.contentAttributes.of({ 'aria-label': path }),
      // The page takes a dropped file, so the editor must not also paste its text.
      EditorView.domEventHandlers({
        drop: ({ dataTransfer }) => Boolean(dataTransfer?.files.length),
      }),
      EditorState.changeFilter.of(({ newDoc, startState }) => {
        const fits = newDoc.length <= Math.max(LIMITS.codeBytes, startState.doc.length);
        if (!fits) this.onTooLong();
        return fits;
      }),
      EditorView.updateListener.of(({ docChanged, state }) => {
        if (docChanged) this.onEdit(path, state.doc.toString());
      }),
    ];
    return EditorState.create({ doc, extensions });
  }
}
