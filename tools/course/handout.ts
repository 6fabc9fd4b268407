// Makes what a student gets out of the finished project. template/handout.ts lists what goes in.
import { isUtf8 } from 'node:buffer';
import type { Exercise } from '../../course/exercise.ts';
import { EXERCISES } from '../../course/index.ts';
import settings from '../../course/settings.ts';
import { ANSWERS_FILE, writeAnswers } from '../../course/written.ts';
import { HANDOUT, HANDOUT_STARTERS } from '../../template/handout.ts';
import { addWhatIsNeeded, inside, isListed, only } from '../create/contents.ts';
import { GAME_FOLDER, isOurs, neededForGames, removeMarkers } from '../create/new-project.ts';
import { PACKAGE_FILES, writePackage } from '../create/package.ts';
import { isOthersArt, startersIn } from '../create/starters.ts';
import { UserError } from '../project/command.ts';
import { setJson, setText, textOf, type Files } from '../project/files.ts';
import { lessonsFor } from './lessons.ts';
import { findFunctions, functionsIn, replaceFunction } from './source.ts';
import { removeMapObject, starterOf } from './starters.ts';
import { sourcesOf, STARTERS_FILE, startersOf, type Starters } from './work.ts';

const OWN_FILES = 'template/handout/';

/** Every file that `makeHandout` could want. The teacher's own, such as students' work, are not. */
export function isMaterial(path: string): boolean {
  if (isListed(['bench/', 'backups/', '*.zip', '*.tgz'], path)) return false;
  return isOurs(path) || isListed([...HANDOUT.files, 'tools/'], path);
}

/**
 * The handout for `exercises`, with the `solved` ones left as they are in `finished`. The `withdrawn`
 * ones have no lesson, but keep their starters, since students may have written over those.
 */
export function makeHandout(
  finished: Files,
  solved: readonly number[] = [],
  exercises: readonly Exercise[] = EXERCISES,
  withdrawn: readonly Exercise[] = [],
): Files {
  const source = only(finished, isMaterial);
  const files = courseFiles(source, solved, exercises, withdrawn);
  addWhatIsNeeded(files, source, HANDOUT.scripts);
  writePackage(files, source, settings.title, HANDOUT.scripts);
  const homes = Object.values(startersOf(files)?.functions ?? {}).flatMap((it) => it?.file ?? []);
  addGameFolder(files, source, settings.finishedEngine ? homes : []);
  return withPlainLineEnds(files);
}

/** The same as `makeHandout(finished, solved)`, and much quicker, given one of its handouts. */
export function withSolved(handout: Files, finished: Files, solved: readonly number[]): Files {
  const files = courseFiles(only(finished, isMaterial), solved, EXERCISES, []);
  return new Map([...handout, ...withPlainLineEnds(files)]);
}

/** The handout is the same whether or not git gave the teacher Windows' line ends. */
function withPlainLineEnds(files: Files): Files {
  for (const [path, bytes] of files) if (isUtf8(bytes)) setText(files, path, textOf(files, path));
  return files;
}

/** The listed files, with the starters, the lessons and the questions. */
function courseFiles(
  source: Files,
  solved: readonly number[],
  exercises: readonly Exercise[],
  withdrawn: readonly Exercise[],
): Files {
  const files = listedFiles(source);
  const read = (path: string): string => textOf(files, path);

  // An exercise that is not set is finished code like any other.
  const open = [...exercises, ...withdrawn];
  removeMarkers(
    files,
    open.map(({ number }) => number),
  );
  const solutions = findFunctions(sourcesOf(files));
  const starters = putInStarters(files, open, solved);
  for (const { number } of withdrawn) {
    (starters.withdrawn ??= {})[number] = solutions.get(number)?.code;
  }
  setJson(files, STARTERS_FILE, starters);
  setText(files, ANSWERS_FILE, writeAnswers(exercises));
  setText(files, 'README.md', `# ${settings.title}\n\n${read('README.md')}`);
  setText(files, 'TODO.md', lessonsFor(read('TODO.md'), exercises, read));
  return files;
}

function listedFiles(source: Files): Files {
  const starters = startersIn(source);
  const offered = starters.filter(({ name }) => HANDOUT_STARTERS.includes(name));
  const isWanted = (path: string): boolean =>
    isListed(HANDOUT.files, path) &&
    !path.endsWith('.test.ts') &&
    !isOthersArt(starters, offered, path);
  return new Map([...only(source, isWanted), ...inside(source, OWN_FILES)]);
}

/**
 * What only `npm run jam` needs waits in one folder, out of the student's way. So do the `finished`
 * files, which a game then gets in place of the student's own.
 */
function addGameFolder(files: Files, source: Files, finished: string[]): void {
  for (const [path, bytes] of neededForGames(source, HANDOUT_STARTERS)) {
    const isGamesOwn = source.has(GAME_FOLDER + path) || PACKAGE_FILES.includes(path);
    if (isGamesOwn || finished.includes(path) || !files.has(path))
      files.set(GAME_FOLDER + path, bytes);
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
