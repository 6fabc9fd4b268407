// Which exercise the game shows: the one last edited or clicked, and at first the next unsolved.
// It is kept in the page's address, as ?exercise=5, so that it lasts through the reload on a save.
import type { Progress, SetExercise } from '../exercise.ts';
import { EXERCISES } from '../index.ts';

const STORAGE_KEY = 'pivot2d-course-seen';

export function firstUnsolved(progress: Progress[]): SetExercise | undefined {
  return EXERCISES.find((_, at) => progress[at].state !== 'solved');
}

/** The exercise whose code has changed since the last call, or else whose verdict has, if just one. */
export function noteChanges(progress: Progress[]): SetExercise | undefined {
  const now = progress.map(({ state, code }) => ({ state, code }));
  const before: typeof now = JSON.parse(sessionStorage.getItem(STORAGE_KEY) ?? 'null') ?? now;
  sessionStorage.setItem(STORAGE_KEY, JSON.stringify(now));
  const [edited, judged] = (['code', 'state'] as const).map((field) =>
    EXERCISES.filter((_, at) => now[at][field] !== before[at]?.[field]),
  );
  return [edited, judged].find((changed) => changed.length === 1)?.[0];
}

/** Also names the exercise's map in the address, where the game looks for it. */
export function chooseFocus(progress: Progress[]): SetExercise | undefined {
  const query = new URLSearchParams(location.search);
  const named = EXERCISES.find(({ number }) => String(number) === query.get('exercise'));
  const changed = noteChanges(progress);
  const culprit = EXERCISES.find((_, at) => progress[at].inGame === 'nothing');
  const focus = changed ?? named ?? culprit ?? firstUnsolved(progress);
  if (!focus) return undefined;

  if (!query.has('map') || (named && named !== focus)) query.set('map', focus.show.map);
  query.set('exercise', String(focus.number));
  // The state holds the place that a save comes back to.
  history.replaceState(history.state, '', `?${query}`);
  return focus;
}
