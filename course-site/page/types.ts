// TypeScript's help in the editor: errors, completion, hovers, and the way to a declaration.
import { acceptCompletion, autocompletion, closeCompletion } from '@codemirror/autocomplete';
import { currentCompletions, selectedCompletionIndex } from '@codemirror/autocomplete';
import type { CompletionContext, CompletionResult } from '@codemirror/autocomplete';
import { linter, lintKeymap } from '@codemirror/lint';
import { Prec, type EditorState, type Extension } from '@codemirror/state';
import { EditorView, hoverTooltip, keymap } from '@codemirror/view';
import { element, prose } from '../../src/debug/dom.ts';
import type { Explanation, Problem, Suggestion } from '../compiler/language.ts';

/** A compiler in its worker. An `Attempt` tells it the editor's text, and where that belongs. */
interface Adviser<Attempt> {
  problems(attempt: Attempt): Promise<Problem[]>;
  suggestions(attempt: Attempt, at: number, isAskedFor: boolean): Promise<Suggestion[]>;
  explain(attempt: Attempt, at: number, suggestion?: string): Promise<Explanation | undefined>;
  declaration(attempt: Attempt, at: number): Promise<{ file: string; line: number } | undefined>;
}

export function typeHelp<Attempt>(
  compiler: Promise<Adviser<Attempt>>,
  attemptWith: (text: string) => Attempt,
  open: (file: string, line: number) => void,
): Extension {
  const attemptIn = ({ doc }: EditorState): Attempt => attemptWith(doc.toString());

  async function complete(context: CompletionContext): Promise<CompletionResult | null> {
    const { state, pos, explicit } = context;
    if (!explicit && !context.matchBefore(/(?<![\w$])[a-z_$][\w$]*|(?<!\b\d+)\./i)) return null;
    const ready = await compiler;
    if (context.aborted) return null;
    const attempt = attemptIn(state);
    const options = (await ready.suggestions(attempt, pos, explicit)).map(({ label, isNear }) => ({
      label,
      boost: Number(isNear),
      info: async () => explanationOf(await ready.explain(attempt, pos, label)),
    }));
    return { from: context.matchBefore(/[\w$]*/)?.from ?? pos, options, validFor: /^[\w$]*$/ };
  }

  function openDeclaration(state: EditorState, at: number): true {
    void compiler
      .then((ready) => ready.declaration(attemptIn(state), at))
      .then((place) => place && open(place.file, place.line));
    return true;
  }

  return [
    linter(async ({ state }) => (await compiler).problems(attemptIn(state)), { delay: 600 }),
    Prec.highest(keymap.of([{ key: 'Enter', run: leaveWholeName }])),
    autocompletion({ override: [complete], icons: false }),
    hoverTooltip(
      async ({ state }, at) => {
        const word = state.wordAt(at);
        const dom = word && explanationOf(await (await compiler).explain(attemptIn(state), at));
        return dom && { pos: word.from, end: word.to, above: true, create: () => ({ dom }) };
      },
      { hideOnChange: true },
    ),
    keymap.of([
      { key: 'Tab', run: acceptCompletion },
      { key: 'F12', run: ({ state }) => openDeclaration(state, state.selection.main.head) },
      ...lintKeymap,
    ]),
    EditorView.domEventHandlers({
      mousedown: (event, view) =>
        (event.ctrlKey || event.metaKey) &&
        openDeclaration(view.state, view.posAtCoords(event, false)),
    }),
  ];
}

/** A name that is typed in full needs no completion, so Enter goes on to start a new line. */
function leaveWholeName(view: EditorView): false {
  const { state } = view;
  const word = state.wordAt(state.selection.main.head);
  const typed = word && state.sliceDoc(word.from, word.to);
  const isWhole = currentCompletions(state).some(({ label }) => label === typed);
  if (isWhole && selectedCompletionIndex(state) === 0) closeCompletion(view);
  return false;
}

function explanationOf(explanation: Explanation | undefined): HTMLElement | null {
  if (!explanation) return null;
  const { signature, text } = explanation;
  const about = text ? element('p', {}, ...prose(text)) : '';
  return element('div', { className: 'explanation' }, element('pre', {}, signature), about);
}
