// In a student's starter, says which exercises a demo waits for.
import { element } from '../../debug/dom.ts';
import type { Demo } from './lab.ts';

const unsolved: Promise<{ number: number; title: string }[]> = Promise.resolve([]);

/** Calls `place` with a notice, if there is anything to wait for. */
export async function showWaiting(demo: Demo, place: (notice: Element) => void): Promise<void> {
  const waited = (await unsolved).filter(({ number }) => demo.exercises.includes(number));
  if (waited.length === 0) return;
  const names = waited.map(({ number, title }) => `exercise ${number} (${title})`);
  const text = `Waits for ${new Intl.ListFormat('en').format(names)}.`;
  place(element('p', { className: 'waiting', role: 'status' }, text));
}
