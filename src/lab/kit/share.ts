// "Share": the link to this very scene, and how phones in the room can reach it.
import { element } from '../../debug/dom.ts';
import { currentLink } from './settings.ts';

/** Names by which a computer means itself, and which no other can use. */
const ONLY_HERE = /^(localhost|127\.[\d.]+|\[::1\])$/;

export function showShareDialog(showsOwnFiles = false): void {
  const dialog = element('dialog', { className: 'share', onclose: () => dialog.remove() });
  dialog.append(
    ...(showsOwnFiles ? whyNoLink() : linkToScene()),
    element('button', { onclick: () => dialog.close() }, 'Close'),
  );
  document.body.append(dialog);
  dialog.showModal();
}

function linkToScene(): HTMLElement[] {
  return [
    element('h2', {}, 'A link to this scene'),
    copyableText(currentLink(), 'Link', 4),
    ...(ONLY_HERE.test(location.hostname) ? howToReachPhones() : []),
  ];
}

function whyNoLink(): HTMLElement[] {
  return [
    element('h2', {}, 'Files cannot go in a link'),
    element('p', {}, 'They stay in your browser. Send the files, to be dropped on this page.'),
  ];
}

function howToReachPhones(): HTMLElement[] {
  const code = (text: string): HTMLElement => element('code', {}, text);
  // Never the dev server, which would hand out the source of the solutions.
  return [
    element('h2', {}, 'For phones'),
    element(
      'p',
      {},
      'This link works on this computer only. Stop the server, and run ',
      code('npm run build:lab'),
      ' and then ',
      code('npx vite preview --host'),
      " in the project's folder. Phones on the same network can open the address that it marks ",
      code('Network'),
      ', with ',
      code('lab/'),
      ' after it. If the network keeps devices apart, put the folder ',
      code('dist'),
      ' on any web site.',
    ),
  ];
}

/** A box of text with a button that copies it. */
export function copyableText(value: string, ariaLabel: string, rows: number): HTMLElement {
  const box = element('textarea', { value, ariaLabel, rows, readOnly: true });
  const button = element('button', {}, 'Copy');
  button.onclick = async () => {
    box.select();
    try {
      await navigator.clipboard.writeText(value);
      button.textContent = 'Copied';
    } catch {
      // A page that is served to the room over plain HTTP has no clipboard.
      button.textContent = 'Selected: now copy it';
    }
  };
  return element('div', { className: 'copyable' }, box, button);
}
