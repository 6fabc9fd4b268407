// Makes what a student gets out of the finished project. Nothing in it may hold a solution, so a
// file is left out unless a rule here lets it in.
import { isUtf8 } from 'node:buffer';
import type { Exercise } from '../../course/exercise.ts';
import { EXERCISES } from '../../course/index.ts';
import { UserError } from '../project/command.ts';
import { neededBy, setText, textOf, type Files } from '../project/files.ts';
import { findFunction, indent, partsOf, replaceFunction, wrap, type Found } from './source.ts';

/** Only a handout has this file. It is what `npm run reset` goes back to. */
export const STARTERS_FILE = 'course/starters.json';

export interface Starters {
  version: 1;
  /** By exercise number. */
  functions: Record<number, { file: string; code: string }>;
}

const KEPT_FOLDERS = /^(src|public|tiled|course|\.vscode|docs\/images\/course)\//;
const KEPT_AT_THE_TOP =
  /^(\.(git|prettier|npm|editor)\w+|LICENSE|TODO\.md|index\.html|package(-lock)?\.json|tsconfig\.json|\w+\.config\.[jt]s)$/;
const KEPT_SCRIPTS =
  /^(pre)?(start|test|lint|format|typecheck|build|zip|course|check|hint|solution|reset|grade)$/;
const STUDENTS_TEST = 'tests/course/every-map.test.ts';
const STUDENTS_README = 'course/handout-readme.md';
const isAnswers = (path: string): boolean => path.endsWith('/answers.ts');

/** The numbers from 1 to `last`. */
export const upTo = (last: number): number[] => Array.from({ length: last }, (_, at) => at + 1);

/** Every file that `makeHandout` could want. */
export function isMaterial(path: string): boolean {
  return KEPT_FOLDERS.test(path) || KEPT_AT_THE_TOP.test(path) || /^(tools|tests)\//.test(path);
}

/** The handout, with the `solved` exercises left as they are in `finished`. */
export function makeHandout(finished: Files, solved: number[] = []): Files {
  const files = chooseFiles(finished);
  const starters: Starters = { version: 1, functions: {} };
  const writeTo = new Set<string>();
  for (const exercise of EXERCISES) {
    const found = findFunction(files, exercise);
    if (!found) {
      throw new UserError(
        `No function in src/ is marked "@exercise ${exercise.number}". It should be ${exercise.name}.`,
      );
    }
    const code = starterOf(exercise, found);
    starters.functions[exercise.number] = { file: found.file, code };
    writeTo.add(found.file);
    if (solved.includes(exercise.number)) continue;
    replaceFunction(files, found, code);
    removeMapObject(files, exercise);
  }
  setText(files, STARTERS_FILE, `${JSON.stringify(starters, null, 2)}\n`);
  allowUnusedNames(files, [...writeTo]);
  return files;
}

export function removeMapObject(files: Files, { mapObject }: Exercise): void {
  if (!mapObject || !files.has(mapObject.file)) return;
  setText(files, mapObject.file, textOf(files, mapObject.file).replace(mapObject.pattern, ''));
}

function starterOf({ number, task, starter }: Exercise, { code }: Found): string {
  const { signature, body } = partsOf(code);
  const todo = indent(wrap(`TODO ${number}: ${task}`, 95), '  // ');
  const start = typeof starter === 'string' ? indent(starter) : starter(body);
  if (start === body)
    throw new UserError(`The starter of exercise ${number} is the same as its solution.`);
  return `${signature}${todo}\n${start}\n}`;
}

function chooseFiles(finished: Files): Files {
  const manifest = JSON.parse(textOf(finished, 'package.json'));
  const scripts = Object.entries<string>(manifest.scripts).filter(([name]) =>
    KEPT_SCRIPTS.test(name),
  );
  const kept = [...finished.keys()].filter(
    (path) => (KEPT_FOLDERS.test(path) || KEPT_AT_THE_TOP.test(path)) && !isAnswers(path),
  );
  // Tools and tests come along only if something that is kept needs them.
  const wordsOfScripts = scripts.flatMap(([, script]) => script.split(' '));
  const needed = neededBy(finished, [...kept, ...wordsOfScripts, STUDENTS_TEST]);
  const files = new Map([...finished].filter(([path]) => needed.has(path)));
  for (const [path, bytes] of files) if (isUtf8(bytes)) setText(files, path, textOf(files, path));

  setText(files, 'README.md', textOf(files, STUDENTS_README));
  files.delete(STUDENTS_README);
  setText(
    files,
    'TODO.md',
    textOf(files, 'TODO.md').replace(/<!-- main only -->[^]*?<!-- end -->\n+/g, ''),
  );
  const forStudents = { ...manifest, private: true, scripts: Object.fromEntries(scripts) };
  setText(
    files,
    'package.json',
    `${JSON.stringify({ ...forStudents, bin: undefined, files: undefined }, null, 2)}\n`,
  );
  return files;
}

/** A starter keeps the parameters and imports that its solution will need. */
function allowUnusedNames(files: Files, paths: string[]): void {
  const exception = `  // An unsolved exercise does not use all its parameters and imports yet.
  {
    files: [
${paths.map((path) => `      '${path}',\n`).join('')}    ],
    rules: { '@typescript-eslint/no-unused-vars': 'off' },
  },
`;
  setText(
    files,
    'eslint.config.js',
    textOf(files, 'eslint.config.js').replace(/\);\n$/, `${exception});\n`),
  );
}
