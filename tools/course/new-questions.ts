// An update of the handout never changes ANSWERS.md, because a pull would then conflict with the
// student's answers. So the commands add the questions that were set later.
import { appendFileSync, existsSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { EXERCISES } from '../../course/index.ts';
import { ANSWERS_FILE, missingSections } from '../../course/written.ts';
import { PROJECT_FOLDER } from '../project/command.ts';
import { decode, encodingOf } from './work.ts';

/** It only ever adds to the end of the file. */
export function addNewQuestions(): void {
  const path = join(PROJECT_FOLDER, ANSWERS_FILE);
  if (!existsSync(path)) return;
  const bytes = readFileSync(path);
  const sections = missingSections(decode(bytes), EXERCISES);
  if (!sections) return;
  appendFileSync(path, sections, encodingOf(bytes));
  console.log(`New questions were added at the end of ${ANSWERS_FILE}.\n`);
}
