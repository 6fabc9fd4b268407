// Refuses a slip in course/settings.ts, which would otherwise change everybody's marks in silence.
import type { Settings } from '../../../course/exercise.ts';
import { ALL_EXERCISES } from '../../../course/index.ts';
import { ALL_QUESTIONS } from '../../../course/written.ts';
import { UserError } from '../../project/command.ts';

export function checkSettings(settings: Settings): void {
  const [mistake] = mistakesIn(settings);
  if (mistake) throw new UserError(`Mend course/settings.ts: ${mistake}`);
}

function* mistakesIn({
  weights,
  questions = 'all',
  pointsPerQuestion = 0,
  finishedEngine = false,
}: Settings): Generator<string> {
  if (typeof finishedEngine !== 'boolean')
    yield 'finishedEngine must be true or false, with no quotes.';
  for (const [name, points] of Object.entries({ ...weights, pointsPerQuestion })) {
    if (!Number.isFinite(points) || points < 0)
      yield `the points after "${name}:" must be a number, 0 or more.`;
  }
  for (const name of Object.keys(weights)) {
    if (!ALL_EXERCISES.some(({ number }) => String(number) === name))
      yield `there is no exercise ${name}.`;
  }
  if (questions === 'all') return;
  if (!Array.isArray(questions))
    return yield `questions must be 'all', or a list such as ['1a', '5b'].`;
  for (const label of questions) {
    if (!ALL_QUESTIONS.some((it) => it.label === label))
      yield `there is no question '${label}'. Write it as in '5b'.`;
    else if (!(parseInt(label) in weights))
      yield `question ${label} is asked, but its exercise has no line in weights.`;
  }
}
