// From the bytes of a JSON or XML file to its fields. If the file is broken, this says where, and
// what most likely broke it.
import { loadLibrary } from '../host/network.ts';
import { locate, placed, Problem, RESTORE } from './errors.ts';
import { asFields, LIMITS, type Fields } from './fields.ts';

export function decodeText(bytes: Uint8Array): string {
  if (bytes.length > LIMITS.fileBytes) {
    throw new Problem(`the file is over the limit of ${LIMITS.fileBytes >> 20} MB. Split it up.`);
  }
  try {
    return new TextDecoder('utf-8', { fatal: true }).decode(bytes);
  } catch {
    throw new Problem('the file is not UTF-8 text. Save it again, as UTF-8.');
  }
}

/** For a file that can only be JSON. It throws a MapError, and the functions below a Problem. */
export function readJson(bytes: Uint8Array, url: string): Fields {
  try {
    return parseJson(decodeText(bytes));
  } catch (error) {
    throw locate(error, url);
  }
}

export function parseJson(text: string): Fields {
  try {
    return asFields(JSON.parse(text), 'the file');
  } catch (error) {
    throw jsonProblem(text, error);
  }
}

export function isXml(text: string): boolean {
  return /^\s*</.test(text);
}

export async function parseXml(text: string): Promise<Fields> {
  // The XML library is large, and a build turns maps into JSON, so it loads on demand.
  const { findFault, xmlToFields } = await loadLibrary(import('./xml.ts'));
  const fault = findFault(text);
  if (fault) throw xmlProblem(text, fault.msg, fault.line);
  return xmlToFields(text);
}

function xmlProblem(text: string, detail: string, line: number): unknown {
  return syntaxProblem(text, detail, text.includes(`</${/<(\w+)/.exec(text)?.[1]}>`), line);
}

/** An error that did not come from `JSON.parse` is given back as it is. */
function jsonProblem(text: string, error: unknown): unknown {
  if (!(error instanceof SyntaxError)) return error;
  if (!/\S/.test(text)) return new Problem('the file is empty. Save it again.');
  const count = (bracket: string): number => text.split(bracket).length;
  return syntaxProblem(text, error.message, count('{') <= count('}'), lineIn(error, text));
}

/** Browsers give a line, a position, ten characters either side of the fault, or no place (0). */
function lineIn({ message }: SyntaxError, text: string): number {
  const position = /position (\d+)/.exec(message)?.[1];
  if (position) return lineAt(text, Number(position));
  const excerpt = /\.\.\."(.+)"/s.exec(message)?.[1];
  if (excerpt) return lineAt(text, text.indexOf(excerpt) + 10);
  return Number(/line (\d+)/.exec(message)?.[1] ?? 0);
}

function lineAt(text: string, index: number): number {
  return text.slice(0, index).split('\n').length;
}

/** Names the likely cause, since a parser's own words seldom do. */
function syntaxProblem(text: string, detail: string, isWhole: boolean, line: number): unknown {
  const conflict = text.search(/^(<{7}|={7}|>{7})/m);
  let problem = `the file is not valid XML or JSON (${detail.slice(0, 160).replace(/\s+/g, ' ')}). ${RESTORE}`;
  if (conflict >= 0) {
    line = lineAt(text, conflict);
    problem =
      'the file has git merge conflict markers. Keep one side of each conflict, and delete the ' +
      '<<<<<<<, ======= and >>>>>>> lines.';
  } else if (!isWhole) {
    line = lineAt(text, text.trimEnd().length);
    problem = 'the file is cut short. Save it again, or restore it from version control.';
  }
  return line ? placed(new Problem(problem), `line ${line}`) : new Problem(problem);
}
