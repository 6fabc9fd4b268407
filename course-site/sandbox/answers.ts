// Puts the student's functions into a running game.
import { loadAnswer, SCRIPT_NAME, type AnswerScript } from '../../course/checking/load.ts';
import { guardGame, type Trust } from '../../course/checklist/guard.ts';
import type { AnyFunction, Hooks } from '../../course/exercise.ts';

/** By exercise number. One that is missing runs as its starter. */
export type Answers = Partial<Record<number, { script: string; trust: Trust }>>;

export const evaluate = (script: string): AnswerScript =>
  (0, eval)(`${script}\n//# sourceURL=${SCRIPT_NAME}`);

/** From now on, the game's calls of each exercise go to `answers`. It may be called again. */
export function useAnswers(
  answers: Answers,
  onTrouble: (number: number, message: string) => void,
): void {
  guardGame((number) => answers[number]?.trust ?? 'starter', onTrouble);
  const guard: Hooks = Reflect.get(globalThis, 'pivot2dCourse');
  const functions: AnyFunction[] = [];
  const hooks: Hooks = {
    step: guard.step,
    call: (number, given, finished, starter) =>
      guard.call(number, given, starter ? functions[number] : finished, starter),
  };
  Object.assign(globalThis, { pivot2dCourse: hooks });

  for (const [key, { script = '' } = {}] of Object.entries(answers)) {
    const number = Number(key);
    let loaded: AnyFunction | undefined;
    // It is loaded by its first call, under the guard, since code outside a function can fail too.
    functions[number] = (...given) =>
      (loaded ??= loadAnswer(evaluate(script), number, hooks))(...given);
  }
}
