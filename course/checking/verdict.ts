// Puts what happened in a check into words.
import type { Exercise, Verdict } from '../exercise.ts';
import { WRONG_ANSWER, WRONG_KIND } from './expect.ts';

/** If it is neither solved nor stuck, it is what was thrown. */
export interface Outcome extends Partial<Error> {
  solved?: boolean;
  stuck?: boolean;
  isOutOfMemory?: boolean;
  /** Did it happen as a helper was loaded, outside any function? */
  atLoad?: boolean;
  printed: string[];
}

/** What the compiler has against some code. `source` is the line itself. */
export interface Mistake {
  file: string;
  line: number;
  text: string;
  source: string;
}

/** `place` is the student's file and line at which it threw. A type error explains most failures best. */
export function verdictOn(
  outcome: Outcome,
  { name }: Exercise,
  { place, typeError }: { place?: string; typeError?: Mistake } = {},
): Verdict {
  const { printed, stuck, atLoad } = outcome;
  if (outcome.solved) return { state: 'solved', message: '', printed, inGame: 'mine' };
  const mistake = typeError && describeMistake(typeError);
  // Of these two, the check's own words tell a student more than the compiler's do.
  const isPlain = stuck || outcome.name === WRONG_KIND;
  const failure = (isPlain || !mistake) && describeFailure(outcome, name, place);
  return {
    state: stuck ? 'stuck' : 'failed',
    message: [failure, mistake].filter(Boolean).join('\n'),
    printed,
    inGame: atLoad ? 'nothing' : outcome.name === WRONG_ANSWER ? 'mine' : 'starter',
  };
}

export function describeMistake({ file, line, text, source }: Mistake): string {
  return `There is a mistake at ${file}:${line}: ${text}\n  ${source.trim().slice(0, 100)}`;
}

function describeFailure(outcome: Outcome, name: string, place?: string): string {
  const { message = '' } = outcome;
  if (outcome.isOutOfMemory) {
    return `${name} uses a huge amount of memory. Look at the sizes of its arrays, and for a loop that never ends.`;
  }
  if (outcome.stuck) {
    const where = outcome.atLoad ? `The code that sets up a constant for ${name}` : name;
    return `${where} did not finish. Look for a loop that never ends: does its counter change, and in the right direction?`;
  }
  if (outcome.name === WRONG_ANSWER || outcome.name === WRONG_KIND) return message;
  // Each browser has its own words for a write to a frozen object, and none is a student's.
  const problem = /read.?only|not extensible/.test(message)
    ? 'it changes something that it was given, which the engine still needs. Work on a copy'
    : message;
  return `${name} stopped${place ? ` at ${place}` : ''}: ${problem}.`;
}
