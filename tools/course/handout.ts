// Makes what a student gets out of the finished project. Nothing in it may hold a solution, so a
// file is left out unless a rule here lets it in.
import { isUtf8 } from 'node:buffer';
import { posix } from 'node:path';
import type { Exercise } from '../../course/exercise.ts';
import { EXERCISES } from '../../course/index.ts';
import settings from '../../course/settings.ts';
import { ANSWERS_FILE, writeAnswers } from '../../course/written.ts';
import { neededByJam } from '../create/new-project.ts';
import { UserError } from '../project/command.ts';
import { neededBy, setText, textOf, type Files } from '../project/files.ts';
import { lessonsFor, linksIn } from './lessons.ts';
import { findFunctions, functionsIn, replaceFunction } from './source.ts';
import { removeMapObject, starterOf } from './starters.ts';
import { sourcesOf, STARTERS_FILE, type Starters } from './work.ts';

/** The files here are a handout's own. They go to the same paths from its top. */
const OWN_FILES = 'course/handout/';
const KEPT = [
  /^(src|public|tiled|course|\.vscode)\//,
  /^(\.(git|prettier|npm|editor)\w+|LICENSE|TODO\.md|index\.html|package(-lock)?\.json|tsconfig\.json|\w+\.config\.[jt]s)$/,
  /^docs\/final-project\.md$/,
  // GitHub offers to run only the workflows of the default branch, which `exercises` may be.
  /^\.github\/workflows\/(exercises|course)\.yml$/,
];
const GIVE_AWAYS = /^course\/.*\/answers\.ts$/;
const REPORT_STYLE = 'tools/course/grading/report.css';
const KEPT_SCRIPTS =
  /^(pre|post)?(start|test|format|typecheck|build|zip|sheets|jam|course|check|hint|solution|reset|submit|grade)$/;
const OWN_SCRIPTS = {
  test: 'node tools/run.js tools/course/commands/check.ts junit',
  // An unsolved exercise does not use all its parameters and imports yet.
  lint: 'node tools/run.js eslint . --rule @typescript-eslint/no-unused-vars:off && prettier --check .',
};

const isKept = (path: string): boolean => KEPT.some((rule) => rule.test(path));

/** Every file that `makeHandout` could want. */
export function isMaterial(path: string): boolean {
  return isKept(path) || /^(tools|tests|starters|docs|\.github)\//.test(path);
}

/** The handout for `exercises`, with the `solved` ones left as they are in `finished`. */
export function makeHandout(
  finished: Files,
  solved: readonly number[] = [],
  exercises: readonly Exercise[] = EXERCISES,
): Files {
  const files = chooseFiles(finished);
  removeOtherMarkers(files, exercises);
  const starters = putInStarters(files, exercises, solved);
  setJson(files, STARTERS_FILE, starters);
  setText(files, ANSWERS_FILE, writeAnswers(exercises));
  setText(files, 'README.md', `# ${settings.title}\n\n${textOf(files, 'README.md')}`);
  const read = (path: string): string => textOf(files, path);
  setText(files, 'TODO.md', lessonsFor(read('TODO.md'), exercises, read));
  addPictures(files, finished);
  return files;
}

function chooseFiles(finished: Files): Files {
  const manifest = JSON.parse(textOf(finished, 'package.json'));
  const scripts = Object.entries<string>(manifest.scripts).filter(([name]) =>
    KEPT_SCRIPTS.test(name),
  );
  // Tools and tests come along only if something that is kept needs them.
  const wordsOfScripts = scripts.flatMap(([, script]) => script.split(' '));
  const kept = [...[...finished.keys()].filter(isKept), ...neededByJam(finished)];
  const needed = neededBy(finished, [...kept, ...wordsOfScripts, REPORT_STYLE]);
  const files: Files = new Map();
  for (const [path, bytes] of finished) {
    if (!needed.has(path) || GIVE_AWAYS.test(path)) continue;
    const to = path.startsWith(OWN_FILES) ? path.slice(OWN_FILES.length) : path;
    if (isUtf8(bytes)) setText(files, to, textOf(finished, path));
    else files.set(to, bytes);
  }
  setJson(files, 'package.json', {
    ...{ ...manifest, private: true, bin: undefined, files: undefined },
    scripts: { ...Object.fromEntries(scripts), ...OWN_SCRIPTS },
  });
  return files;
}

/** An exercise that is not set is finished code like any other. */
function removeOtherMarkers(files: Files, exercises: readonly Exercise[]): void {
  const isOthers = (line: string): boolean => {
    const [star, tag, marked] = line.trim().split(' ');
    return (
      `${star} ${tag}` === '* @exercise' && !exercises.some(({ number }) => number === +marked)
    );
  };
  for (const [path, text] of sourcesOf(files)) {
    if (!text.includes('@exercise')) continue;
    const lines = text.split('\n');
    setText(files, path, lines.filter((line) => !isOthers(line)).join('\n'));
  }
}

function putInStarters(
  files: Files,
  exercises: readonly Exercise[],
  solved: readonly number[],
): Starters {
  const starters: Starters = { version: 2, functions: {} };
  const functions = findFunctions(sourcesOf(files));
  for (const exercise of exercises) {
    const { number, name } = exercise;
    const file = functions.get(number)?.file ?? '';
    const text = textOf(files, file);
    // Found again, because an earlier starter in the same file has moved it.
    const found = functionsIn(file, text).get(number);
    if (!found) {
      throw new UserError(
        `No function in src/ is marked "@exercise ${number}". It should be ${name}.`,
      );
    }
    const code = starterOf(exercise, found);
    starters.functions[number] = { file, code };
    if (solved.includes(number)) continue;
    setText(files, file, replaceFunction(text, found, code));
    removeMapObject(files, exercise);
  }
  return starters;
}

/** Those that the handout's pages show. */
function addPictures(files: Files, finished: Files): void {
  for (const page of [...files.keys()].filter((path) => path.endsWith('.md'))) {
    for (const link of linksIn(textOf(files, page))) {
      const path = posix.join(posix.dirname(page), link);
      const picture = path.startsWith('docs/images/') && finished.get(path);
      if (!picture) continue;
      if (isUtf8(picture)) setText(files, path, textOf(finished, path));
      else files.set(path, picture);
    }
  }
}

function setJson(files: Files, path: string, value: unknown): void {
  setText(files, path, `${JSON.stringify(value, null, 2)}\n`);
}
