// Takes the editor's texts out of a project that was worked on somewhere else.
import { importLine } from '../../tools/course/bundle.ts';
import { slicesOf, writtenFor } from '../../tools/course/helpers.ts';
import { declaredBy } from '../../tools/course/names.ts';
import { Outline } from '../../tools/course/outline.ts';
import type { Project } from '../../tools/course/project.ts';
import type { Found } from '../../tools/course/source.ts';
import type { Statement } from '../../tools/course/statements.ts';
import type { Codes, Slot } from '../site.ts';

/** Each function that is no longer its starter, with the helpers and imports that were added for it. */
export function extractCodes(slots: readonly Slot[], handout: Project, work: Project): Codes {
  const codes: Codes = {};
  for (const { number, file } of slots) {
    const found = work.functions.get(number);
    if (!found || work.isUntouched(number)) continue;
    codes[number] = textOf(found, work, Outline.of(file, handout));
  }
  return codes;
}

/** `home` is the handout's file for the exercise. What that has already is not repeated. */
function textOf(found: Found, work: Project, home: Outline): string {
  const slices = slicesOf(found, work);
  const [own, ...helpers] = writtenFor(found, work, home.work);
  const isNew = (name: string): boolean => !home.declarationOf(name);
  const written = [own, ...helpers.filter((it) => declaredBy(it).every(isNew))];
  const names = written.flatMap(declaredBy);

  const imports = [...slices[0].imports.values()]
    .filter(({ ours }) => isNew(ours) && !names.includes(ours))
    .map((it) => `${importLine(it)};`);
  // Helpers from other files come first, because constants must be set before they are used.
  const texts = slices
    .toReversed()
    .flatMap(({ outline, statements }) =>
      outline.statements
        .filter((it) => statements.has(it) && written.includes(it))
        .map((it) => withComments(it, outline)),
    );
  return [...imports, ...texts].join('\n\n');
}

function withComments(statement: Statement, { statements, path, work }: Outline): string {
  const before = statements[statements.indexOf(statement) - 1];
  const comments = work.sources.get(path)?.slice(before?.end ?? 0, statement.start) ?? '';
  return comments.includes('@exercise') ? statement.code : (comments + statement.code).trim();
}
