// Which exercise the game shows: the one last edited or clicked, and at first the next unsolved.
// It is kept in the page's address, as ?exercise=5, so that it lasts through the reload on a save.
import type { Exercise, Progress } from '../exercise.ts';
import { EXERCISES } from '../index.ts';

const STORAGE_KEY = 'pivot2d-course-seen';

export function firstUnsolved(progress: Progress[]): Exercise | undefined {
  return EXERCISES.find((_, at) => progress[at].state !== 'solved');
}

/** The exercise whose code or verdict has changed since the last call, if just one has. */
export function noteChanges(progress: Progress[]): Exercise | undefined {
  const now = progress.map(({ state, code }) => state + code);
  const before = JSON.parse(sessionStorage.getItem(STORAGE_KEY) ?? 'null') ?? now;
  sessionStorage.setItem(STORAGE_KEY, JSON.stringify(now));
  const changed = EXERCISES.filter((_, at) => now[at] !== before[at]);
  return changed.length === 1 ? changed[0] : undefined;
}

/** Also names the exercise's map in the address, where the game looks for it. */
export function chooseFocus(progress: Progress[]): Exercise | undefined {
  const query = new URLSearchParams(location.search);
  const named = EXERCISES.find(({ number }) => String(number) === query.get('exercise'));
  const changed = noteChanges(progress);
  const stuck = EXERCISES.find((_, at) => progress[at].state === 'stuck');
  const focus = stuck ?? changed ?? named ?? firstUnsolved(progress);
  if (!focus) return undefined;

  if (!query.has('map') || (named && named !== focus)) query.set('map', focus.show.map);
  query.set('exercise', String(focus.number));
  history.replaceState(null, '', `?${query}`);
  return focus;
}
