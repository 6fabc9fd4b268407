// Recognizes a copy of the exercises among what a class has handed in.
import { isWork } from '../work.ts';
import { readFiles, type Entry } from './class/entries.ts';
import type { Contents } from './class/submissions.ts';
import { sourceOfGameZip } from './gallery/game-projects.ts';

const FINAL_PROJECT = 'This is a final project. It is marked in gallery.html.';
export const NO_PROJECT =
  'No project was found. Hand in the zip from "npm run submit" or from "Download my work".';
const BUILT_GAME =
  'This is the built game that "npm run zip" makes, with no source in it. Hand in the zip from "npm run submit".';

export function recognizeExercises(entries: Entry[]): Contents | undefined {
  if (sourceOfGameZip(entries)) return { problem: FINAL_PROJECT };
  const has = (some: Entry[], ...names: string[]): boolean =>
    names.every((wanted) => some.some(({ name }) => name === wanted));
  const source = entries.find(({ name }) => name === 'src')?.inside?.() ?? [];
  if (has(source, 'engine')) return { read: () => readFiles(entries, isWork) };
  // Somebody has zipped only what is inside src.
  if (has(entries, 'engine', 'main.ts')) return { read: () => readFiles(entries, isWork, 'src/') };
  return has(entries, 'index.html', 'assets') ? { problem: BUILT_GAME } : undefined;
}
