// How code looks, in the editor and in the reader. The rest of its style is in code.css.
import { typescriptLanguage } from '@codemirror/lang-javascript';
import { bracketMatching, syntaxHighlighting } from '@codemirror/language';
import { searchKeymap } from '@codemirror/search';
import type { Extension } from '@codemirror/state';
import { Decoration, drawSelection, EditorView, highlightActiveLine } from '@codemirror/view';
import { highlightSpecialChars, keymap } from '@codemirror/view';
import { classHighlighter } from '@lezer/highlight';

/** A line that is too long for a narrow column goes on below, indented further than it began. */
const hangingIndent = EditorView.decorations.compute(['doc'], ({ doc }) => {
  const lines = Array.from({ length: doc.lines }, (_, at) => doc.line(at + 1));
  const indents = lines.map(({ from, text }) => {
    const style = `--indent: ${text.length - text.trimStart().length + 3}ch`;
    return Decoration.line({ attributes: { style } }).range(from);
  });
  return Decoration.set(indents);
});

export const TEXT_VIEW: Extension = [
  drawSelection(),
  highlightSpecialChars(),
  highlightActiveLine(),
  EditorView.lineWrapping,
  hangingIndent,
  EditorView.darkTheme.of(true),
  keymap.of(searchKeymap),
];

export const CODE_VIEW: Extension = [
  typescriptLanguage,
  syntaxHighlighting(classHighlighter),
  bracketMatching(),
  TEXT_VIEW,
];
