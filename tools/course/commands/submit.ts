// `npm run submit` packs a student's work as the zip that `npm run grade` reads.
import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { createInterface } from 'node:readline/promises';
import { zipSync } from 'fflate';
import { EXERCISES } from '../../../course/index.ts';
import {
  PROMPTS,
  readStudent,
  STUDENT_FILE,
  writeStudent,
  type Signature,
} from '../../project/student.ts';
import { PROJECT_FOLDER, UserError } from '../../project/command.ts';
import { isHandout, ON_MAIN, runOrHelp } from '../asking.ts';
import { Checker } from '../checker.ts';
import { addNewQuestions } from '../new-questions.ts';
import { readProject } from '../own-project.ts';
import { summaryOf } from '../results.ts';
import { listOf } from '../words.ts';
import { decode } from '../work.ts';

const USAGE = `npm run submit                  asks for your name once, and writes submission.zip,
                                with your code, map and written answers
npm run submit Ana Muñoz 12345  gives or changes your name and student number,
                                and writes submission-Ana-Muñoz-12345.zip`;

/** The words that were typed after the command. The last is an id if it has a digit or an "@". */
function signatureIn(typed: string, earlier?: Signature): Signature | undefined {
  const [, name, id] = /^(.+?)(?: (\S*[\d@]\S*))?$/.exec(typed.trim()) ?? [];
  return name ? { name, id: id ?? earlier?.id ?? '' } : undefined;
}

/** Undefined if there is nobody to ask, as in a script. */
async function askForSignature(): Promise<Signature | undefined> {
  if (!process.stdin.isTTY) return undefined;
  const terminal = createInterface({ input: process.stdin, output: process.stdout });
  try {
    let name = '';
    while (!name) name = (await terminal.question(`${PROMPTS.name}: `)).trim();
    return { name, id: await terminal.question(`${PROMPTS.id}: `) };
  } catch {
    throw new UserError('\nNo zip was written.');
  } finally {
    terminal.close();
  }
}

await runOrHelp(USAGE, async (...words) => {
  if (!isHandout()) throw new UserError(ON_MAIN);
  addNewQuestions();
  const typed = words.join(' ');
  const earlier = readStudent(decode(readProject().files.get(STUDENT_FILE)));
  const signature = signatureIn(typed, earlier) ?? earlier ?? (await askForSignature());
  if (signature) writeFileSync(join(PROJECT_FOLDER, STUDENT_FILE), writeStudent(signature));

  const work = readProject();
  const progress = await new Checker().checkEach(EXERCISES, work);
  const zip = zipSync(Object.fromEntries(work.files));
  const name = ['submission', ...(typed.match(/[\p{L}\p{M}\d]+/gu) ?? [])].join('-');
  const path = join(PROJECT_FOLDER, `${name}.zip`);
  writeFileSync(path, zip);

  console.log(summaryOf(progress, work));
  const unsolved = progress.filter(({ state }) => state !== 'solved').map(({ number }) => number);
  if (unsolved.length > 0) console.log(`Not solved: ${listOf(unsolved)}.`);
  const whose = signature
    ? `It is the work of ${`${signature.name} ${signature.id}`.trim()}. To change that`
    : 'It has no name in it. To add yours';
  console.log(`\nHand in this file (${Math.ceil(zip.length / 1000)} kB):\n\n  ${path}\n`);
  console.log(`${whose}: npm run submit NAME NUMBER`);
  console.log('If you change anything, save it and run this again.');
});
