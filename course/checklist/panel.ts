// The checklist's own part of the page: the list, and a card for the exercise in focus.
import { element, prose } from '../../src/debug/dom.ts';
import { listOf } from '../../tools/course/words.ts';
import type { Exercise, Progress, SetExercise } from '../exercise.ts';
import { EXERCISES, PARTS } from '../index.ts';
import { inPoints, pointsSoFar } from '../points.ts';
import { ANSWERS_FILE, questionsOf } from '../written.ts';
import { captionFor } from './caption.ts';
import { firstUnsolved } from './focus.ts';
import './panel.css';

const FOLDED_KEY = 'pivot2d-course-folded';

const GAME_WAITS = 'The game waits until that is mended. It starts again when you save.';
const AT_THE_END = 'Hand in with `npm run submit`. The end of TODO.md says what comes next.';

const linkTo = ({ number, title }: Exercise, className: string, before = ''): HTMLElement =>
  element('a', { href: `?exercise=${number}`, className }, `${before}${number}. ${title}`);

const paragraph = (className: string, text: string): HTMLElement =>
  element('p', { className }, ...prose(text));

export class Panel {
  /** For the counters, which change with every frame. */
  readonly live = element('div', { className: 'live' });
  readonly #root = element('details', { id: 'checklist' });
  readonly #troubles = element('div', { role: 'alert' });
  readonly #focus: SetExercise | undefined;

  constructor(focus: SetExercise | undefined, progress: Progress[]) {
    this.#focus = focus;
    const root = this.#root;
    root.open = !localStorage.getItem(FOLDED_KEY);
    root.addEventListener('toggle', () => localStorage.setItem(FOLDED_KEY, root.open ? '' : 'yes'));
    // Beside the body, which is the game's alone: see panel.css.
    document.documentElement.append(root);
    this.show(progress);
  }

  show(progress: Progress[]): void {
    const solved = progress.filter(({ state }) => state === 'solved').map((it) => it.number);
    const list = PARTS.flatMap(({ title, exercises }) => [
      element('h3', {}, title),
      ...exercises.map((exercise) => {
        const row = linkTo(exercise, progress[EXERCISES.indexOf(exercise)].state);
        if (exercise === this.#focus) row.ariaCurrent = 'step';
        return row;
      }),
    ]);
    const nav = element('nav', {}, ...list);
    const card = element('section', {}, ...this.#card(progress));
    this.#root.replaceChildren(
      element(
        'summary',
        {},
        `${solved.length} of ${progress.length} solved · ${pointsSoFar(solved)}`,
      ),
      element('div', { className: 'pages' }, card, element('aside', {}, this.live, nav)),
    );
    // The counters above the list take their room later, so this is done at each change of size.
    new ResizeObserver(() =>
      nav.querySelector('[aria-current]')?.scrollIntoView({ block: 'nearest' }),
    ).observe(nav);
  }

  /** Something has gone wrong in the game itself, which no check has caught. */
  showTrouble(text: string): void {
    if (!this.#troubles.textContent.includes(text))
      this.#troubles.append(paragraph('problem', text));
  }

  #card(progress: Progress[]): (HTMLElement | string)[] {
    const focus = this.#focus;
    if (!focus) return [paragraph('passed', `All solved. ${AT_THE_END}`), this.#troubles];
    const own = progress[EXERCISES.findIndex(({ number }) => number === focus.number)];
    const culprit = progress.find(({ inGame }) => inGame === 'nothing');
    const heading = element(
      'h2',
      {},
      `${focus.number}. ${focus.title} (${inPoints(focus.weight)})`,
    );
    if (culprit)
      return [
        heading,
        this.#troubles,
        paragraph('problem', culprit.message),
        paragraph('', GAME_WAITS),
      ];
    const unsolved = progress.filter(({ state }) => state !== 'solved').map((it) => it.number);
    const caption = captionFor(focus, own, unsolved);
    const body =
      own.state === 'solved'
        ? this.#solved(focus, caption, progress)
        : this.#unsolved(focus, caption, own);
    return [heading, this.#troubles, ...body];
  }

  #solved(exercise: Exercise, caption: string, progress: Progress[]): HTMLElement[] {
    const next = firstUnsolved(progress);
    const labels = questionsOf(exercise).map(({ label }) => label);
    return [
      paragraph('passed', `Solved. ${caption}`),
      paragraph(
        'place',
        labels.length > 0 ? `Now answer ${listOf(labels)} in ${ANSWERS_FILE}.` : '',
      ),
      next
        ? linkTo(next, 'next', 'Next: ')
        : element('a', { href: '?', className: 'next' }, 'Play the finished game'),
    ];
  }

  /** What is short comes first, so that a long message pushes nothing else out of a small window. */
  #unsolved({ number, name, task }: Exercise, caption: string, own: Progress): HTMLElement[] {
    const help = `TODO.md has the lesson. Stuck? \`npm run hint ${number}\``;
    return [
      paragraph('place', `Edit \`${name}\` in ${own.place}, and save. ${help}`),
      paragraph('look', `Walk with WASD or the arrows. ${caption}`),
      ...(own.isUntouched ? [paragraph('', task)] : []),
      paragraph('problem', own.message),
    ];
  }
}
