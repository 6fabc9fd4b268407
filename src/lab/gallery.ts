// The lab's front page: a card with a picture for each demo, each tool and each sample game.
import { element } from '../debug/dom.ts';
import './gallery.css';
import type { Demo } from './kit/lab.ts';
import { linkTo } from './kit/page.ts';
import { isStudentsCopy, waitingNotices } from './kit/waiting.ts';

const PICTURES = import.meta.glob<string>('./pictures/*.webp', { eager: true, import: 'default' });
const STARTERS = Object.keys(import.meta.glob('../../starters/*/starter.json', { eager: true }));
const STAGES = ['Scene', 'Cull', 'Sort', 'Occlude', 'Paint'];

const GAME = { id: 'game', title: 'Play the adventure', summary: 'All of it, working together.' };
const EXAMPLES = { id: 'examples', title: 'Examples', summary: 'Short games, with their source.' };
const OTHER_GAMES = [
  { id: 'platformer', title: 'Play the platformer', summary: 'Seen from the side, with parallax.' },
  { id: 'shooter', title: 'Play the shooter', summary: 'Crowds, sparks and lights.' },
];

export function showGallery(lesson: readonly Demo[], tools: readonly Demo[]): void {
  const header = element(
    'header',
    {},
    element('h1', {}, element('small', {}, 'Pivot2D lab'), 'How a frame is made'),
    element(
      'ol',
      { ariaLabel: 'The stages of a frame' },
      ...STAGES.map((name) => element('li', {}, name)),
    ),
  );
  const cardOf = (demo: Demo, badge?: string): HTMLElement =>
    card(demo, linkTo(demo), badge, waitingNotices(demo));
  // A student's copy is for the exercises, which are all in the adventure.
  const others = OTHER_GAMES.filter(
    ({ id }) => !isStudentsCopy && STARTERS.some((path) => path.includes(`/${id}/`)),
  );
  const main = element(
    'main',
    {},
    ...lesson.map((demo, place) => cardOf(demo, `${place}`)),
    element('h2', {}, 'Tools'),
    ...tools.map((tool) => cardOf(tool)),
    element('h2', {}, 'Games'),
    card(GAME, '../', '▶'),
    ...others.map((game) => card(game, `../${game.id}.html`, '▶')),
    ...(isStudentsCopy ? [] : [card(EXAMPLES, '../examples/', '▶')]),
  );
  document.body.className = 'gallery';
  document.body.replaceChildren(header, main);
}

function card(
  { id, title, summary }: typeof GAME,
  href: string,
  badge?: string,
  notices: HTMLElement[] = [],
): HTMLElement {
  return element(
    'a',
    { href },
    element('img', { src: PICTURES[`./pictures/${id}.webp`] ?? '', alt: '' }),
    element('h3', {}, badge ? element('span', { className: 'number' }, badge) : '', title),
    element('p', {}, summary),
    ...notices,
  );
}
