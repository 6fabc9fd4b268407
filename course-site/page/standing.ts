// Shows how things stand: the list of exercises, and the verdict on the one in the editor.
import { captionFor } from '../../course/checklist/caption.ts';
import type { Exercise, SetExercise } from '../../course/exercise.ts';
import { EXERCISES, PARTS } from '../../course/index.ts';
import { pointsSoFar } from '../../course/points.ts';
import { questionsOf } from '../../course/written.ts';
import { element, prose, showIfChanged } from '../../src/debug/dom.ts';
import { POST } from '../assemble.ts';
import { isFresh, isSolved, isTouched, resultOf } from './checker.ts';
import { earlierVersions } from './earlier.ts';
import { byId, site, storage } from './shell.ts';
import { whyDownload } from './work.ts';

const MOST_PRINTED_LINES = 120;

const links = site.lessons.map(({ id, label }) =>
  element('a', { href: `#${id}`, className: label ? 'word' : '' }, label ?? id),
);
const parts = PARTS.map(({ title, exercises }) => {
  const own = links.filter(({ hash }) => exercises.some(({ number }) => hash === `#${number}`));
  return element('span', { role: 'group', ariaLabel: title }, element('small', {}, title), ...own);
});
byId('list').append(links[0], ...parts, links[links.length - 1]);

/** The first unsolved exercise, looking onward from `after` and then from the start. */
export function nextUnsolved(after?: Exercise): SetExercise | undefined {
  const later = EXERCISES.slice(EXERCISES.findIndex((it) => it === after) + 1);
  return [...later, ...EXERCISES].find(({ number }) => !isSolved(number));
}

export function showStanding(exercise: Exercise, lessonId: string): void {
  site.lessons.forEach(({ id, title, label }, at) => {
    const state = label ? '' : isSolved(+id) ? 'solved' : isTouched(+id) ? 'begun' : '';
    const name = state ? `${title} (${state})` : title;
    Object.assign(links[at], { title: name, ariaLabel: name });
    links[at].ariaCurrent = id === lessonId ? 'page' : null;
    links[at].dataset.state = state;
  });
  const done = EXERCISES.map(({ number }) => number).filter(isSolved);
  const solved = done.length;
  byId('points').textContent = pointsSoFar(done);
  showIfChanged(byId('progress'), [element('b', {}, `${solved} of ${EXERCISES.length} solved`)]);
  byId('progress').style.setProperty('--solved', `${(100 * solved) / EXERCISES.length}%`);
  showVerdict(exercise);
  showTools(exercise);
}

function showVerdict(exercise: Exercise): void {
  const { number } = exercise;
  const result = resultOf(number);
  const state = !result ? 'waiting' : isTouched(number) ? result.state : 'untouched';
  Object.assign(byId('verdict').dataset, { state, fresh: isFresh(number), exercise: number });
  const notes = result?.notes?.map((it) => element('p', { className: 'note' }, ...prose(it)));
  showIfChanged(byId('outcome'), [...outcomeOf(exercise), ...(notes ?? [])]);
  const unsolved = EXERCISES.map((it) => it.number).filter((it) => !isSolved(it));
  const own = { state: 'failed', inGame: 'mine', ...result } as const;
  const look = captionFor(exercise, { ...own, isUntouched: !isTouched(number) }, unsolved);
  showIfChanged(byId('look'), [element('span', {}, ...prose(look))]);
}

function outcomeOf(exercise: Exercise): HTMLElement[] {
  const { number } = exercise;
  const result = resultOf(number);
  const heading = (text: string): HTMLElement => element('h2', {}, text);
  if (!result)
    return [heading('Getting the check ready…'), element('p', {}, 'You can type already.')];
  if (result.state !== 'solved') {
    const title = isTouched(number) ? 'Not yet' : 'Your turn. The starter fails like this:';
    return [heading(title), element('p', { id: 'message' }, ...prose(result.message))];
  }
  const next = nextUnsolved(exercise);
  const label = next ? `Next: ${next.number}. ${next.title}` : 'All solved! What comes next';
  const onward = element(
    'a',
    { className: 'button main', href: `#${next?.number ?? 'end'}` },
    label,
  );
  const questions = element('button', { id: 'to-questions' }, 'Go to the questions');
  questions.hidden = questionsOf(exercise).length === 0;
  return [heading('Solved!'), element('p', { className: 'onward' }, questions, onward)];
}

function showTools(exercise: Exercise): void {
  const { number } = exercise;
  byId('earlier').hidden = earlierVersions(exercise).length === 0;
  byId('undownloaded').textContent = whyDownload();
  byId<HTMLButtonElement>('reset').disabled = !isTouched(number);

  const post = storage.get('post');
  const placing = byId('placing');
  placing.hidden = number !== POST.exercise;
  placing.children[0].textContent = post
    ? `The post is at x=${post.x}, y=${post.y}. Click to move it.`
    : 'Click on the map to place the post.';
}

/** `from` says where the code was running. */
export function showPrinted(from: 'check' | 'game', lines: string[]): void {
  const printed = byId('printed');
  if (from === 'check') printed.replaceChildren();
  const room = Math.max(MOST_PRINTED_LINES - printed.children.length, 0);
  printed.append(...lines.slice(0, room).map((line) => element('samp', { className: from }, line)));
}
