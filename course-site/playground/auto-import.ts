// Adds the import for a name of the engine that a completion or the art browser has put in.
import type { Extension } from '@codemirror/state';
import { EditorView } from '@codemirror/view';

/** The end of the last name in an import from the engine. */
const END_OF_NAMES = /^import \{[^}]*[\w$](?=,?\s*\} from ['"]pivot2d['"])/m;
/** In "await loadTile(…)", or alone. */
const NAME = /^(?:await )?([\w$]+)/;

export function autoImport(
  needsImport: (text: string, at: number, name: string) => Promise<boolean>,
): Extension {
  async function add(view: EditorView, from: number, inserted: string): Promise<void> {
    const [words = '', name] = NAME.exec(inserted) ?? [];
    const file = view.contentDOM.ariaLabel;
    if (!name || !(await needsImport(view.state.doc.toString(), from + words.length, name))) return;
    // The editor may show another file by now.
    if (view.contentDOM.ariaLabel !== file) return;
    const found = END_OF_NAMES.exec(view.state.doc.toString());
    const changes = found
      ? { from: found.index + found[0].length, insert: `, ${name}` }
      : { from: 0, insert: `import { ${name} } from 'pivot2d';\n` };
    view.dispatch({ changes });
  }

  return EditorView.updateListener.of(({ transactions, changes, view }) => {
    if (!transactions.some((it) => it.isUserEvent('input.complete'))) return;
    changes.iterChanges((_from, _to, from, _end, text) => void add(view, from, text.toString()));
  });
}
