// Recognizes a final project among what a class has handed in, and tells which kinds of work are there.
import { ABOUT_FILE, SOURCE_FOLDER } from '../../../project/game-zip.ts';
import { readFiles, type Entry } from '../class/entries.ts';
import { findSubmissions, type Contents } from '../class/submissions.ts';

export const NO_GAME =
  'No game was found. Hand in the zip from "Hand in" in the playground, or from "npm run submit".';
const EXERCISES = 'These are the exercises. They are marked in report.html.';

const named = (entries: Entry[], wanted: string): Entry | undefined =>
  entries.find(({ name }) => name === wanted);

/** What is in the source folder of a game's zip. */
export function sourceOfGameZip(entries: Entry[]): Entry[] | undefined {
  const source = named(entries, SOURCE_FOLDER.slice(0, -1))?.inside?.() ?? entries;
  return named(source, ABOUT_FILE) && named(source, 'src') ? source : undefined;
}

const areExercises = (entries: Entry[]): boolean =>
  Boolean(named(entries, 'src') && named(entries, 'course'));

/** A student may also have zipped a whole project. */
export function recognizeGame(entries: Entry[]): Contents | undefined {
  if (areExercises(entries)) return { problem: EXERCISES };
  const source = sourceOfGameZip(entries) ?? (named(entries, 'src') && entries);
  if (source)
    return { read: () => readFiles(source, (path) => !/^(dist|tools|tests)\//.test(path)) };
  return named(entries, 'index.html') && named(entries, 'assets')
    ? { problem: NO_GAME }
    : undefined;
}

export function kindsOfWorkIn(path: string): { hasGames: boolean; hasExercises: boolean } {
  const kinds = { hasGames: false, hasExercises: false };
  const note = (entries: Entry[]): Contents | undefined => {
    kinds.hasGames ||= sourceOfGameZip(entries) !== undefined;
    kinds.hasExercises ||= areExercises(entries);
    return recognizeGame(entries);
  };
  Array.from(findSubmissions(path, note), ({ path }) => path);
  return kinds;
}
