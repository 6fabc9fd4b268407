// The left column: a lesson, and under an exercise's lesson its hints and questions.
import type { Exercise, SetExercise } from '../../course/exercise.ts';
import { EXERCISES, PARTS } from '../../course/index.ts';
import { inPoints } from '../../course/points.ts';
import { questionsOf } from '../../course/written.ts';
import { element, prose } from '../../src/debug/dom.ts';
import type { Lesson } from '../site.ts';
import { isSolved } from './checker.ts';
import { assembler, byId, storage } from './shell.ts';

const column = byId('lesson');
const hints = element('section', { id: 'hints', ariaLive: 'polite' });

/** `current` is the exercise in the editor, which stays while the tour or the end is read. */
export function showLesson({ id, html }: Lesson, current: SetExercise): void {
  const text = element('article', { innerHTML: html });
  const isExercise = id === String(current.number);
  const part = PARTS.find(({ exercises }) => exercises.some((it) => it.number === current.number));
  const label = `Go to exercise ${current.number}: ${current.title}`;
  const back = element('a', { className: 'button main', href: `#${current.number}` }, label);
  const isNew = !EXERCISES.some(({ number }) => isSolved(number));
  column.replaceChildren(
    isExercise && !isNew ? '' : banner(isExercise),
    isExercise
      ? element('p', { className: 'part' }, `${part?.title} · ${inPoints(current.weight)}`)
      : '',
    text,
    ...(isExercise ? [hints, questions(current)] : [back]),
  );
  column.scrollTop = 0;
  showHints(current);
}

function banner(isWelcome: boolean): HTMLElement {
  const tour = element('a', { href: '#tour' }, 'take the tour of a frame');
  const welcome = element(
    'p',
    {},
    element('b', {}, 'Welcome! '),
    'Read here, type in the middle, and watch the game change. If you are new, first ',
    tour,
    '.',
  );
  return element('div', { className: 'banner' }, isWelcome ? welcome : '');
}

function showHints(exercise: Exercise): void {
  const { solution } = assembler.slotOf(exercise.number);
  const all: HTMLElement[] = exercise.hints.map((hint, at) => {
    return element('p', {}, element('b', {}, `Hint ${at + 1}. `), ...prose(hint));
  });
  if (solution) all.push(element('pre', {}, solution));
  const shown = all.slice(0, storage.get(`hints ${exercise.number}`) ?? 0);
  const isHint = shown.length < exercise.hints.length;
  const label = isHint
    ? `Show hint ${shown.length + 1} of ${exercise.hints.length}`
    : 'Show an answer';
  const more = element('button', { onclick: () => revealHint(exercise, true) }, label);
  hints.replaceChildren(
    element('h4', {}, 'Stuck?'),
    ...shown,
    shown.length < all.length ? more : '',
  );
}

/** Only the button under the hints goes on to the answer, so that nobody sees it by accident. */
export function revealHint(exercise: Exercise, mayAnswer = false): void {
  const key = `hints ${exercise.number}` as const;
  const shown = storage.get(key) ?? 0;
  if (mayAnswer || shown < exercise.hints.length) storage.set(key, shown + 1);
  showHints(exercise);
  hints.scrollIntoView({ block: 'center' });
  if (mayAnswer) (hints.querySelector('button') ?? column).focus({ preventScroll: true });
}

function questions(exercise: Exercise): HTMLElement {
  const hasText = (id: string): boolean => Boolean(storage.get(`written ${id}`)?.trim());
  const fields = questionsOf(exercise, hasText).map(({ id, label, text, weight }) => {
    const answer = element('textarea', {
      name: id,
      rows: 3,
      placeholder: 'Two or three sentences',
    });
    answer.value = storage.get(`written ${id}`) ?? '';
    const title = element('b', {}, weight ? `${label} (${inPoints(weight)}). ` : `${label}. `);
    answer.oninput = () => storage.set(`written ${id}`, answer.value);
    return element('label', {}, title, ...prose(text), answer);
  });
  const heading = element('h4', {}, 'Questions');
  return element('section', { id: 'questions', hidden: fields.length === 0 }, heading, ...fields);
}

/** Takes in what a zip or another tab has stored. */
export function followAnswers(): void {
  for (const answer of column.querySelectorAll('textarea')) {
    const stored = storage.get(`written ${answer.name}`) ?? '';
    if (answer.value !== stored) answer.value = stored;
  }
}

export function goToQuestions(): void {
  byId('questions').scrollIntoView();
  column.querySelector('textarea')?.focus({ preventScroll: true });
}
