// The dialog that lists the projects in this browser, and the templates for a new one.
import { element } from '../../src/debug/dom.ts';
import { byId, site } from '../page/shell.ts';
import type { Heading, PlaygroundSite, Template } from './project.ts';
import type { Store } from './store.ts';
import { downloadState } from './workspace.ts';

export const TEMPLATES = (site as PlaygroundSite).templates;

/** `go` is given the address of what was chosen. */
export async function showShelf(
  store: Store,
  openId: string,
  go: (hash: string) => void,
  onDelete: (id: string) => void,
): Promise<void> {
  const dialog = byId<HTMLDialogElement>('shelf');
  const choose = (hash: string) => (): void => {
    dialog.close();
    go(hash);
  };

  function row(heading: Heading): HTMLElement {
    const { id, title, changed } = heading;
    const when = new Date(changed).toLocaleString(undefined, {
      dateStyle: 'medium',
      timeStyle: 'short',
    });
    const about = element('small', {}, [when, downloadState(heading)].filter(Boolean).join(' · '));
    const open = element(
      'button',
      { onclick: choose(`#project=${id}`), ariaCurrent: String(id === openId) },
      element('b', {}, title),
      about,
    );
    const remove = element('button', { className: 'remove', ariaLabel: `Delete ${title}` }, '×');
    const item = element('li', {}, open, remove);
    remove.onclick = async () => {
      if (!confirm(`Delete "${title}" from this browser? This cannot be undone.`)) return;
      await store.delete(id);
      item.remove();
      onDelete(id);
    };
    return item;
  }

  function card({ name, title, summary, picture }: Template): HTMLElement {
    const face = picture ? element('img', { src: picture, alt: '' }) : element('i', {}, '+');
    const words = [element('b', {}, title), element('small', {}, summary)];
    return element('button', { onclick: choose(`#example=${name}`) }, face, ...words);
  }

  byId('own-projects').replaceChildren(...(await store.list()).map(row));
  byId('templates').replaceChildren(...TEMPLATES.map(card));
  dialog.showModal();
}
