// Says where a file is broken, and what most likely broke it.
import { placed, Problem, RESTORE } from './errors.ts';

export function xmlProblem(text: string, detail: string, line: number): unknown {
  return syntaxProblem(text, detail, text.includes(`</${/<(\w+)/.exec(text)?.[1]}>`), line);
}

/** An error that did not come from `JSON.parse` is given back as it is. */
export function jsonProblem(text: string, error: unknown): unknown {
  if (!(error instanceof SyntaxError)) return error;
  if (!/\S/.test(text)) return new Problem('the file is empty. Save it again from Tiled.');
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
    problem =
      'the file is cut short. Save it again from Tiled, or restore it from version control.';
  }
  return line ? placed(new Problem(problem), `line ${line}`) : new Problem(problem);
}

export function wrongKind(found: string, wanted: string): Problem {
  return new Problem(
    found === 'world'
      ? 'this is a world, and .world files are not supported yet. Load one of its maps.'
      : `this is not a Tiled ${wanted}${found && ` but a ${found}`}. Name a ${wanted} saved by Tiled.`,
  );
}
