// An update of the handout never changes what a student writes in, because a pull would then
// conflict. So the student's own commands make those changes, where that loses nothing.
import { appendFileSync, existsSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { EXERCISES } from '../../course/index.ts';
import { ANSWERS_FILE, missingSections } from '../../course/written.ts';
import { PROJECT_FOLDER } from '../project/command.ts';
import { decode, encodingOf, STARTERS_FILE, startersOf } from './work.ts';

export function catchUp(): void {
  addNewQuestions();
  finishWithdrawn();
}

/** It only ever adds to the end of the file. */
function addNewQuestions(): void {
  const path = join(PROJECT_FOLDER, ANSWERS_FILE);
  if (!existsSync(path)) return;
  const bytes = readFileSync(path);
  const sections = missingSections(decode(bytes), EXERCISES);
  if (!sections) return;
  appendFileSync(path, sections, encodingOf(bytes));
  console.log(`New questions were added at the end of ${ANSWERS_FILE}.\n`);
}

/** An exercise that is no longer set becomes finished code, unless the student has written in it. */
function finishWithdrawn(): void {
  const listPath = join(PROJECT_FOLDER, STARTERS_FILE);
  if (!existsSync(listPath)) return;
  const starters = startersOf(new Map([[STARTERS_FILE, readFileSync(listPath)]]));
  for (const [key, finished] of Object.entries(starters?.withdrawn ?? {})) {
    const number = Number(key);
    const { file = '', code = '' } = starters?.functions[number] ?? {};
    const path = join(PROJECT_FOLDER, file);
    if (!finished || !existsSync(path)) continue;
    const bytes = readFileSync(path);
    const text = decode(bytes);
    if (!text.includes(code)) continue;
    // Without its marker it earns nothing, should the teacher set it again.
    const lines = text.replace(code, () => finished).split('\n');
    const kept = lines.filter((line) => line.trim() !== `* @exercise ${number}`);
    writeFileSync(path, kept.join(bytes.includes('\r\n') ? '\r\n' : '\n'));
    console.log(`Exercise ${number} is no longer set, so ${file} now has its finished code.\n`);
  }
}
