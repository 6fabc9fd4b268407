// Where a student stands: each exercise's verdict, with the place of its function.
import type { Exercise, Progress } from '../../course/exercise.ts';
import type { Files } from '../project/files.ts';
import type { Checker } from './checker.ts';
import { findFunction } from './source.ts';

export async function progressOf(
  exercises: readonly Exercise[],
  work: Files,
  checker: Checker,
): Promise<Progress[]> {
  const verdicts = await checker.checkEach(exercises, work);
  return exercises.map((exercise, at) => {
    const found = findFunction(work, exercise);
    const place = found ? `${found.file}:${found.line}` : 'src';
    return { ...verdicts[at], number: exercise.number, place, code: found?.code ?? '' };
  });
}
