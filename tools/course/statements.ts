// Splits a file into its top-level statements, even if it has syntax errors or prose in it. After a
// missing brace, a parser takes the rest of the file for part of one function. So a file with errors
// is cut up where declarations begin, and each piece is parsed alone.
import ts from 'typescript';
import { remembering } from './remember.ts';

export interface Statement {
  /** Its positions count from `offset` in the file. */
  node: ts.Statement;
  offset: number;
  /** In the file, without the comments before it. A broken one includes its debris. */
  start: number;
  end: number;
  /** Counted from 1. */
  line: number;
  lastLine: number;
  /** Its text, with spaces in place of fences and invisible characters. */
  code: string;
  /** Does it fail to parse? */
  isBroken: boolean;
}

type Span = Pick<Statement, 'node' | 'offset' | 'start' | 'end' | 'isBroken'>;

/** What comes along when code is copied from a web page or a chat. Both count as spaces. */
export const FENCE = /^[ \t]*(?:`{3,}|~{3,})\w*[ \t]*$/gm;
export const INVISIBLE = /[\u00ad\u200b-\u200f\u2060\ufeff]/g;

/** At the left margin, these begin a declaration. `const` might be a line that is not indented. */
const OPENERS = new Set(['export', 'import', 'function', 'async', 'class', 'interface']);
const LESSER_OPENER = /(?<=\n)(?:const|let|type) /g;
/** A bad line like this begins a block of code. Any other is taken to be prose, one line long. */
const BLOCK_START = /^(export|function) |[{([]\s*$/;
/** Each error costs one more parse of its piece. After this many, the rest counts as one error. */
const MOST_ERRORS = 50;

const remember = remembering<Statement[]>();

/** Invisible characters go too. All become spaces, so everything else keeps its place. */
export const withoutFences = (text: string): string =>
  text.replace(FENCE, (it) => ' '.repeat(it.length)).replace(INVISIBLE, ' ');

export function statementsOf(original: string): Statement[] {
  return remember(original, () => {
    const text = withoutFences(original);
    const lineAt = lineCounter(text);
    return spansIn(text).map((span) => {
      const { start, end } = span;
      return { ...span, code: text.slice(start, end), line: lineAt(start), lastLine: lineAt(end) };
    });
  });
}

/** Gives a function from places in `text`, which must come in order, to their lines. */
export function lineCounter(text: string): (place: number) => number {
  let [line, counted] = [1, 0];
  return (place) => {
    for (; counted < place; counted++) if (text[counted] === '\n') line++;
    return line;
  };
}

/** A file of some statements, in which each keeps its line. */
export function joinAtLines(statements: readonly { line: number; code: string }[]): string {
  let [text, lastLine] = ['', 1];
  for (const { line, code } of statements.toSorted((a, b) => a.line - b.line)) {
    text += `${'\n'.repeat(Math.max(0, line - lastLine))}${code};`;
    lastLine = Math.max(line, lastLine) + code.split('\n').length - 1;
  }
  return text;
}

function spansIn(text: string): Span[] {
  const whole = parse(text, 0, text.length);
  if (!whole.bad) return whole.good;
  const cuts = [0, ...cutsIn(text), text.length];
  return cuts.slice(1).flatMap((end, at) => spansInPiece(text, cuts[at], end));
}

/** The statements before the first error, and the one that has the error. */
function parse(text: string, from: number, to: number): { good: Span[]; bad?: Span } {
  const file: ts.SourceFile & { parseDiagnostics?: { start: number }[] } = ts.createSourceFile(
    'file.ts',
    text.slice(from, to),
    ts.ScriptTarget.Latest,
    true,
  );
  const spans = file.statements.map((node) => {
    const [start, end] = [from + node.getStart(), from + node.end];
    return { node, offset: from, start, end, isBroken: false };
  });
  // A heading such as "Solution:" parses as a label, and takes the declaration after it along.
  const label = spans.find(({ node }) => ts.isLabeledStatement(node));
  const starts = (file.parseDiagnostics ?? []).map(({ start }) => from + start);
  const error = starts.reduce((a, b) => Math.min(a, b), label?.start ?? Infinity);
  if (error === Infinity) return { good: spans };

  // A statement that lacks its end is blamed only at the next word, so each is also parsed alone.
  const count = spans.findIndex(
    ({ start, end }) => !text.slice(end, error).includes('\n') || hasErrors(text.slice(start, end)),
  );
  const good = count < 0 ? spans : spans.slice(0, count);
  const start = Math.min(spans[count]?.start ?? error, error);
  const node = ts.factory.createEmptyStatement();
  return { good, bad: { node, offset: from, start, end: to, isBroken: true } };
}

function hasErrors(code: string): boolean {
  const file = ts.createSourceFile('file.ts', code, ts.ScriptTarget.Latest);
  return Reflect.get(file, 'parseDiagnostics').length > 0;
}

/** A piece is at most one declaration from `OPENERS`, and what follows it. */
function spansInPiece(text: string, from: number, to: number): Span[] {
  const spans: Span[] = [];
  for (let errors = 1; from < to; errors++) {
    const { good, bad } = parse(text, from, to);
    for (const span of good) spans.push(span);
    if (!bad) break;
    const rest = text.slice(bad.start, to);
    const [line] = rest.split('\n', 1);
    // A brace that closes nothing shows that the function before it was closed too early.
    const early = line.startsWith('}') ? spans.findLastIndex(isFunction) : -1;
    const [first = bad] = early < 0 ? [] : spans.splice(early);
    if (errors === MOST_ERRORS) from = to;
    else if (BLOCK_START.test(line)) from = endOfBlock(text, bad.start, to);
    else from = bad.start + Math.max(1, line.length);
    const end = first.start + text.slice(first.start, from).trimEnd().length;
    spans.push({ ...first, end, isBroken: true });
  }
  return spans;
}

const isFunction = ({ node }: Span): boolean => ts.isFunctionDeclaration(node);

/** Constants after a broken block are spared if they parse. */
function endOfBlock(text: string, from: number, to: number): number {
  const later = [...text.slice(from, to).matchAll(LESSER_OPENER)].slice(0, MOST_ERRORS);
  return later.map(({ index }) => from + index).find((at) => !hasErrors(text.slice(at, to))) ?? to;
}

/** Where each declaration begins, with its doc comment. Code inside a comment does not count. */
function cutsIn(text: string): number[] {
  const scanner = ts.createScanner(ts.ScriptTarget.Latest, false, undefined, text);
  const cuts: number[] = [];
  let isAfterDoc = false;
  for (let kind = scanner.scan(); kind !== ts.SyntaxKind.EndOfFileToken; kind = scanner.scan()) {
    const [start, token] = [scanner.getTokenStart(), scanner.getTokenText()];
    const isDoc = token.startsWith('/**');
    const isAtMargin = start === 0 || text[start - 1] === '\n';
    if (isAtMargin && !isAfterDoc && (isDoc || OPENERS.has(token))) cuts.push(start);
    const isTrivia = kind <= ts.SyntaxKind.LastTriviaToken;
    isAfterDoc = (isDoc && isAtMargin) || (isAfterDoc && isTrivia);

    const overrun = overrunIn(token);
    if (overrun >= 0) scanner.resetTokenState(start + overrun);
  }
  return cuts;
}

/** Where a token runs on into the next declaration, or -1. A comment may hold an old attempt. */
function overrunIn(token: string): number {
  if (token.startsWith('/*')) return token.indexOf('\n/**');
  // A template that is never closed does, and so does a marker that git leaves in a conflict.
  return /^(`|={7}|\|{7})/.test(token) ? token.search(/\n(\/\*\*|export )/) : -1;
}
