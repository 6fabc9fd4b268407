// The finished project and its handout as files in memory, and ways to change them.
import { EXERCISES } from '../../course/index.ts';
import { isMaterial, makeHandout } from '../../tools/course/handout.ts';
import { findFunction, partsOf, replaceFunction } from '../../tools/course/source.ts';
import { PROJECT_FOLDER } from '../../tools/project/command.ts';
import { readFolder, setText, textOf } from '../../tools/project/files.ts';

export const finished = readFolder(PROJECT_FOLDER, isMaterial);
export const starter = makeHandout(finished);

export const exercise = (number) => EXERCISES[number - 1];
export const solutionOf = (number) => partsOf(findFunction(finished, exercise(number)).code).body;

/** A copy of `files` in which an exercise's function has this body, and its map is as finished. */
export function withAnswer(files, number, body = solutionOf(number)) {
  const copy = new Map(files);
  const { mapObject } = exercise(number);
  const found = findFunction(copy, exercise(number));
  replaceFunction(copy, found, `${partsOf(found.code).signature}${body}\n}`);
  if (mapObject) copy.set(mapObject.file, finished.get(mapObject.file));
  return copy;
}

export function edited(files, path, change) {
  const copy = new Map(files);
  setText(copy, path, change(textOf(copy, path)));
  return copy;
}

/** The paths whose bytes differ, or that only one of the two has. */
export function differences(some, others) {
  const paths = [...new Set([...some.keys(), ...others.keys()])];
  return paths.filter(
    (path) =>
      !some.has(path) ||
      !others.has(path) ||
      Buffer.compare(some.get(path), others.get(path)) !== 0,
  );
}
