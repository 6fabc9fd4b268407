// The dialog that brings back code and answers which a reset, a zip or another tab has replaced.
import type { Exercise } from '../../course/exercise.ts';
import { wordingsOf } from '../../course/written.ts';
import { element } from '../../src/debug/dom.ts';
import { codeOf } from './checker.ts';
import { byId, storage } from './shell.ts';
import { earlierTexts, replaceAnswer, replaceCode } from './work.ts';

interface Version {
  title: string;
  text: string;
  bringBack(): void;
}

export function earlierVersions(exercise: Exercise): Version[] {
  const { number } = exercise;
  const codes = earlierTexts(number)
    .filter((text) => text !== codeOf(number))
    .map((text) => ({ title: 'Code', text, bringBack: () => replaceCode(number, text) }));
  const answers = wordingsOf(exercise).flatMap(({ id }) =>
    earlierTexts(id)
      .filter((text) => text !== storage.get(`written ${id}`))
      .map((text) => ({ title: `Answer ${id}`, text, bringBack: () => replaceAnswer(id, text) })),
  );
  return [...codes, ...answers];
}

export function offerEarlier(exercise: Exercise, onChange: () => void): void {
  const dialog = byId<HTMLDialogElement>('versions');
  const rows = earlierVersions(exercise).map(({ title, text, bringBack }) => {
    const button = element('button', {}, 'Bring it back');
    button.onclick = () => {
      dialog.close();
      bringBack();
      onChange();
    };
    return element('li', {}, element('b', {}, title), button, element('pre', {}, text));
  });
  dialog.querySelector('ol')?.replaceChildren(...rows);
  dialog.showModal();
}
