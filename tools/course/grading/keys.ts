// The teacher's side of each exercise: our own code, and the key to its questions.
import type { Answers } from '../../../course/exercise.ts';
import { EXERCISES } from '../../../course/index.ts';
import { wordingsOf } from '../../../course/written.ts';
import { codeOf } from '../helpers.ts';
import type { Project } from '../project.ts';
import { withBody } from '../source.ts';
import { starterOf } from '../starters.ts';

export interface Key {
  code: string;
  starter: string;
  /** Other right answers, as whole functions. */
  others: string[];
  /** What a good answer says, by the question's id. */
  answers: Record<string, string | undefined>;
}

/** By exercise number. `ours` is the finished project. */
export async function readKeys(ours: Project): Promise<Record<number, Key>> {
  const keys: Record<number, Key> = {};
  for (const exercise of EXERCISES) {
    const file = new URL(`../../../course/${exercise.folder}/answers.ts`, import.meta.url);
    const { key, earlierKey, right }: Answers = (await import(/* @vite-ignore */ file.href))
      .default;
    const answers = wordingsOf(exercise).map(({ id, letter, wording, isLatest }) => [
      id,
      isLatest ? key[letter === 'a' ? 0 : 1] : earlierKey?.[letter]?.[wording],
    ]);
    const found = ours.functions.get(exercise.number);
    keys[exercise.number] = {
      code: found ? codeOf(found, ours, ours) : '',
      starter: found ? starterOf(exercise, found) : '',
      others: found ? right.map((body) => withBody(found, body)) : [],
      answers: Object.fromEntries(answers),
    };
  }
  return keys;
}
