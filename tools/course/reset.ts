// Puts one exercise of a student's project back to its starter, and touches nothing else.
import type { Exercise } from '../../course/exercise.ts';
import { UserError } from '../project/command.ts';
import { setText, type Files } from '../project/files.ts';
import { staleCaller, whyTooOld } from './mistakes.ts';
import type { Project } from './project.ts';
import { replaceFunction } from './source.ts';
import { removeMapObject } from './starters.ts';
import { STARTERS_FILE } from './work.ts';

export function withStarter(work: Project, exercise: Exercise): Files {
  if (work.predates(exercise.number)) throw new UserError(whyTooOld(exercise));
  const starter = work.starters?.functions[exercise.number];
  const found = work.functions.get(exercise.number);
  const file = starter ? (found ?? starter).file : STARTERS_FILE;
  const text = work.sources.get(file);
  if (!starter || text === undefined) {
    throw new UserError(
      `${file} is missing or damaged. Copy it from the handout, or run: git restore ${file}`,
    );
  }
  const files = new Map(work.files);
  // If its callers know it by a new name, it keeps that name.
  const name = found && !staleCaller(exercise, found, work.sources) ? found.name : exercise.name;
  const code = starter.code.replace(exercise.name, () => name);
  setText(files, file, found ? replaceFunction(text, found, code) : `${text}\n${code}\n`);
  removeMapObject(files, exercise);
  return files;
}
