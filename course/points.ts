// The points that settings.ts gives, in the words in which students see them.
import { EXERCISES } from './index.ts';
import { questionsOf } from './written.ts';

/** It is rounded, because 0.1 + 0.2 is not exactly 0.3 in floating point. */
export const sum = (points: readonly number[]): number =>
  Number(points.reduce((total, each) => total + each, 0).toFixed(4));

export const OUT_OF = {
  exercises: sum(EXERCISES.map(({ weight }) => weight)),
  questions: sum(EXERCISES.flatMap((it) => questionsOf(it)).map(({ weight }) => weight)),
};

/** As in "1 point", "0.5 points" or "no points". */
export const inPoints = (weight: number): string =>
  weight === 1 ? '1 point' : `${weight || 'no'} points`;

/** As in "6 of 18 points", given the numbers of the exercises that are solved. */
export function pointsSoFar(solved: readonly number[]): string {
  const earned = EXERCISES.filter(({ number }) => solved.includes(number));
  return `${sum(earned.map(({ weight }) => weight))} of ${OUT_OF.exercises} points`;
}
