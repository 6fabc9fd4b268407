// The lab's front page: a card with a picture for each demo.
import { element } from '../debug/dom.ts';
import './gallery.css';
import type { Demo } from './kit/lab.ts';
import { linkTo } from './kit/page.ts';
import { waitingNotices } from './kit/waiting.ts';

const PICTURES = import.meta.glob<string>('./pictures/*.webp', { eager: true, import: 'default' });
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
    element('a', { className: 'button', href: '../' }, 'Play the game'),
  );
  document.body.className = 'gallery';
  document.body.replaceChildren(header, element('main', {}, ...demos.map(cardFor)));
}

function cardFor(demo: Demo, place: number): HTMLElement {
  return element(
    'a',
    { href: linkTo(demo) },
    element('img', { src: PICTURES[`./pictures/${demo.id}.webp`] ?? '', alt: '' }),
    element('h2', {}, element('span', { className: 'number' }, `${place + 1}`), demo.title),
    element('p', {}, demo.summary),
    ...waitingNotices(demo),
  );
}
