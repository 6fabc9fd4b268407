// The frame around every demo: its title, its few sentences, and places for panes and controls.
import { element } from '../../debug/dom.ts';
import type { Demo } from './lab.ts';
import './page.css';
import { showShareDialog } from './share.ts';
import { waitingNotices } from './waiting.ts';

export interface Page {
  toolbar: HTMLElement;
  panes: HTMLElement;
  /** Holds the text, and the card of an open tool. */
  notes: HTMLElement;
  controls: HTMLElement;
  /** Is it showing files from this computer, which no link can hold? */
  showsOwnFiles?: () => boolean;
}

export function linkTo({ id, isPlainPage }: Demo): string {
  return `?${isPlainPage ? 'page' : 'demo'}=${id}`;
}

export function showPage(demo: Demo, lesson: readonly Demo[], tools: readonly Demo[]): Page {
  const all = [...lesson, ...tools];
  const place = all.indexOf(demo);
  const number = place < lesson.length ? element('span', { className: 'number' }, `${place}`) : '';
  const neighbour = (other: Demo | undefined, name: string, sign: string): HTMLElement => {
    const label = other ? `${name}: ${other.title}` : 'All demos';
    const href = other ? linkTo(other) : './';
    return element('a', { className: 'button', href, ariaLabel: label, title: label }, sign);
  };
  const page: Page = {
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
      element('button', { onclick: () => showShareDialog(page.showsOwnFiles?.()) }, 'Share'),
    ),
    element('h1', {}, number, demo.title),
    page.toolbar,
  );
  document.title = `${demo.title} · Pivot2D lab`;
  document.body.className = `demo ${demo.id}`;
  document.body.classList.toggle('plain', Boolean(demo.isPlainPage));
  document.body.replaceChildren(header, element('main', {}, page.panes, page.notes, page.controls));
  header.after(...waitingNotices(demo));
  return page;
}

/** Covers the panes with a sign until `load` is done. If that fails, the sign says why. */
export async function whileLoading({ panes }: Page, load: () => Promise<void>): Promise<void> {
  const sign = element('div', { className: 'sign', role: 'status' }, 'Loading…');
  panes.append(sign);
  try {
    await load();
    sign.remove();
  } catch (error) {
    console.error(error);
    sign.role = 'alert';
    sign.replaceChildren(
      element('p', {}, error instanceof Error ? error.message : String(error)),
      element('button', { onclick: () => location.reload() }, 'Try again'),
    );
  }
}
