// Asks whose work it is, for the teacher's list of marks.
import { PROMPTS } from '../../tools/project/student.ts';
import { element } from '../../src/debug/dom.ts';
import { storage } from './shell.ts';

/** False if the student has cancelled. */
export function askForName(): Promise<boolean> {
  const known = storage.get('student');
  const name = element('input', { name: 'name', value: known?.name ?? '', required: true });
  const id = element('input', { name: 'id', value: known?.id ?? '' });
  const cancel = element('button', { type: 'button', onclick: () => dialog.close() }, 'Cancel');
  const form = element(
    'form',
    { method: 'dialog' },
    element('h3', {}, 'Whose work is this?'),
    element('label', {}, PROMPTS.name, name),
    element('label', {}, PROMPTS.id, id),
    element('p', {}, element('button', { className: 'main', value: 'yes' }, 'Download'), cancel),
  );
  const dialog: HTMLDialogElement = element(
    'dialog',
    { id: 'signature', ariaLabel: 'Whose work is this?' },
    form,
  );
  document.body.appendChild(dialog).showModal();
  return new Promise((resolve) => {
    dialog.onclose = () => {
      dialog.remove();
      if (dialog.returnValue) storage.set('student', { name: name.value, id: id.value });
      resolve(dialog.returnValue !== '');
    };
  });
}
