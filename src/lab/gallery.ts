// The lab's front page: a card with a picture for each demo.
import { element } from '../debug/dom.ts';
import './gallery.css';
import type { Demo } from './kit/lab.ts';
import { linkTo } from './kit/page.ts';
import { waitingNotices } from './kit/waiting.ts';

const PICTURES = import.meta.glob<string>('./pictures/*.webp', { eager: true, import: 'default' });
const GAME = { id: 'game', title: 'Play the game', summary: 'All of it, working together.' };
const STAGES = ['Scene', 'Cull', 'Sort', 'Occlude', 'Paint'];

export function showGallery(demos: readonly Demo[]): void {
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
  const cards = demos.map((demo, place) =>
    card(demo, linkTo(demo), `${place + 1}`, waitingNotices(demo)),
  );
  document.body.className = 'gallery';
  document.body.replaceChildren(header, element('main', {}, ...cards, card(GAME, '../', '▶', [])));
}

function card(
  { id, title, summary }: typeof GAME,
  href: string,
  badge: string,
  notices: HTMLElement[],
): HTMLElement {
  return element(
    'a',
    { href },
    element('img', { src: PICTURES[`./pictures/${id}.webp`] ?? '', alt: '' }),
    element('h2', {}, element('span', { className: 'number' }, badge), title),
    element('p', {}, summary),
    ...notices,
  );
}
