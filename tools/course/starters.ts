// Turns a finished exercise into its starter.
import type { Exercise } from '../../course/exercise.ts';
import { UserError } from '../project/command.ts';
import { setText, textOf, type Files } from '../project/files.ts';
import { bodyOf, withBody, type Found } from './source.ts';
import { indent, wrap } from './words.ts';

export function starterOf({ number, task, starter }: Exercise, finished: Found): string {
  const body = bodyOf(finished);
  const start = typeof starter === 'string' ? indent(starter) : starter(body);
  if (start === body) {
    throw new UserError(`The starter of exercise ${number} is the same as its solution.`);
  }
  return withBody(finished, `${indent(wrap(`TODO ${number}: ${task}`, 95), '  // ')}\n${start}`);
}

export function removeMapObject(files: Files, { mapObject }: Exercise): void {
  if (!mapObject || !files.has(mapObject.file)) return;
  setText(files, mapObject.file, textOf(files, mapObject.file).replace(mapObject.pattern, ''));
}
