// The checklist's own part of the page: the list, and a card for the exercise in focus.
import { element } from '../../src/debug/dom.ts';
import type { Exercise, Progress } from '../exercise.ts';
import { EXERCISES, LAST_OF_PART_ONE } from '../index.ts';
import { firstUnsolved } from './focus.ts';
import './panel.css';

const linkTo = ({ number, title }: Exercise, className: string, before = ''): HTMLElement =>
  element('a', { href: `?exercise=${number}`, className }, `${before}${number}. ${title}`);

/** Shows `names` as code. */
function prose(className: string, text: string): HTMLElement {
  const parts = text
    .split('`')
    .map((part, at) => (at % 2 === 1 ? element('code', {}, part) : part));
  return element('p', { className }, ...parts);
}

export class Panel {
  /** For the counters, which change with every frame. */
  readonly live = element('div', { className: 'live' });
  readonly #root = element('details', { id: 'checklist', open: true });
  readonly #focus: Exercise | undefined;

  constructor(focus: Exercise | undefined) {
    this.#focus = focus;
    document.body.append(this.#root);
  }

  show(progress: Progress[]): void {
    const solved = progress.filter(({ state }) => state === 'solved').length;
    const rows = EXERCISES.map((exercise, at) => {
      const row = linkTo(exercise, progress[at].state);
      if (exercise === this.#focus) row.ariaCurrent = 'step';
      return row;
    });
    const partOne = rows.splice(0, LAST_OF_PART_ONE);
    this.#root.replaceChildren(
      element('summary', {}, `Exercises: ${solved} of ${progress.length} solved`),
      this.#card(progress),
      element(
        'nav',
        {},
        element('h3', {}, 'Part one'),
        ...partOne,
        element('h3', {}, 'Part two, in any order'),
        ...rows,
      ),
    );
  }

  #card(progress: Progress[]): HTMLElement {
    const focus = this.#focus;
    if (!focus)
      return element('section', {}, prose('passed', 'All solved. This is the finished game.'));
    const { number, title, name, task, show } = focus;
    const { state, message, place } = progress[EXERCISES.indexOf(focus)];
    const card = element('section', {}, element('h2', {}, `${number}. ${title}`));
    if (state === 'solved') {
      const next = firstUnsolved(progress);
      card.append(prose('passed', `Solved. ${show.look}`), this.live);
      card.append(
        next
          ? linkTo(next, 'next', 'Next: ')
          : element('a', { href: '?', className: 'next' }, 'Play the finished game'),
      );
      return card;
    }
    card.append(
      prose('place', `\`${name}\` in ${place}`),
      prose('', task),
      prose('problem', message),
    );
    if (state === 'stuck')
      card.append(
        prose('', 'The game waits until that is mended, so that this tab does not freeze.'),
      );
    card.append(this.live, prose('place', `Stuck? \`npm run hint ${number}\``));
    return card;
  }
}
