// The sentence under the game. It says only what is true of the code that is running.
import { listOf } from '../../tools/course/words.ts';
import type { Exercise, Progress } from '../exercise.ts';

const STARTER_RUNS = 'Until your function is mended, the game runs the starter in its place.';

/** `unsolved` has the numbers of the exercises that are set and not solved. */
export function captionFor(
  { show }: Exercise,
  { state, inGame, isUntouched }: Pick<Progress, 'state' | 'inGame' | 'isUntouched'>,
  unsolved: readonly number[],
): string {
  const missing = show.needs?.filter((number) => unsolved.includes(number)) ?? [];
  const waits = `Waits for exercise${missing.length > 1 ? 's' : ''} ${listOf(missing)}.`;
  if (state === 'solved') return missing.length > 0 ? `${waits} Then: ${show.look}` : show.look;
  if (isUntouched) return missing.length > 0 ? `${waits} ${show.before}` : show.before;
  if (inGame !== 'mine') return STARTER_RUNS;
  return `${missing.length > 0 ? `${waits} ` : ''}Your function is running. The goal: ${show.look}`;
}
