// The final project's rubric. It is read from the brief, so students and the gallery see the same one.
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { lexer, type Tokens } from 'marked';
import { PROJECT_FOLDER, UserError } from '../../../project/command.ts';
import type { Criterion } from './score.ts';

const BRIEF = 'docs/final-project.md';

/** The table whose second heading is "Points". Each further column describes one level of work. */
export function readRubric(brief = readFileSync(join(PROJECT_FOLDER, BRIEF), 'utf8')): Criterion[] {
  const table = lexer(brief)
    .filter((token): token is Tokens.Table => token.type === 'table')
    .find(({ header }) => header[1]?.text === 'Points');
  if (!table)
    throw new UserError(`Mend ${BRIEF}: it needs a table whose second heading is "Points".`);
  const names = new Set<string>();
  return table.rows.map(([{ text: name }, { text: points }, ...cells]) => {
    if (!(Number(points) > 0) || names.has(name)) {
      throw new UserError(
        `Mend ${BRIEF}: "${name}" must be in the rubric once, with more than 0 points.`,
      );
    }
    names.add(name);
    const levels = cells.map(({ text }, at) => ({ title: table.header[at + 2].text, text }));
    return { name, points: Number(points), levels };
  });
}
