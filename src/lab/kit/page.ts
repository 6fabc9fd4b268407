// The frame round every demo: its title, its few sentences, and places for panes and controls.
import { element } from '../../debug/dom.ts';
import type { Demo } from './lab.ts';
import './page.css';
import { waitingNotices } from './waiting.ts';

export interface Page {
  toolbar: HTMLElement;
  panes: HTMLElement;
  /** Holds the text, and the card of an open tool. */
  notes: HTMLElement;
  controls: HTMLElement;
}

export function linkTo(demo: Demo): string {
  return `?demo=${demo.id}`;
}

export function showPage(demo: Demo, all: readonly Demo[]): Page {
  const place = all.indexOf(demo);
  const neighbour = (other: Demo | undefined, name: string, sign: string): HTMLElement => {
    const label = other ? `${name}: ${other.title}` : 'All demos';
    const href = other ? linkTo(other) : './';
    return element('a', { className: 'button', href, ariaLabel: label, title: label }, sign);
  };
  const page = {
    toolbar: element('div', { className: 'toolbar' }),
    panes: element('div', { className: 'panes' }),
    notes: element('div', { className: 'notes' }, element('p', {}, demo.text)),
    controls: element('div', { className: 'controls' }),
  };
  const header = element(
    'header',
    {},
    element(
      'nav',
      {},
      element('a', { className: 'button', href: './' }, 'Lab'),
      neighbour(all[place - 1], 'Previous', '‹'),
      neighbour(all[place + 1], 'Next', '›'),
    ),
    element('h1', {}, element('span', { className: 'number' }, `${place + 1}`), demo.title),
    page.toolbar,
  );
  document.title = `${demo.title} · Pivot2D lab`;
  document.body.className = `demo ${demo.id}`;
  document.body.replaceChildren(header, element('main', {}, page.panes, page.notes, page.controls));
  header.after(...waitingNotices(demo));
  return page;
}
