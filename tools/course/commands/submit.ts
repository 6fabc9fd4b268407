// `npm run submit` packs a student's work as the zip that `npm run grade` reads.
import { zipSync } from 'fflate';
import { EXERCISES } from '../../../course/index.ts';
import { UserError } from '../../project/command.ts';
import { sign, writeSubmission } from '../../project/signature.ts';
import { isHandout, ON_MAIN, runOrHelp } from '../asking.ts';
import { Checker } from '../checker.ts';
import { catchUp } from '../catch-up.ts';
import { readProject } from '../own-project.ts';
import { summaryOf } from '../results.ts';
import { slipsIn } from '../slips.ts';
import { exercisesCalled } from '../words.ts';

const USAGE = `npm run submit                  asks for your name once, and writes submission.zip,
                                with your code, map and written answers
npm run submit Ana Muñoz 12345  gives or changes your name and student number,
                                and writes submission-Ana-Muñoz-12345.zip`;

await runOrHelp(USAGE, async (...words) => {
  if (!isHandout()) throw new UserError(ON_MAIN);
  catchUp();
  const typed = words.join(' ');
  const signature = await sign(typed);

  const work = readProject();
  const progress = await new Checker().checkEach(EXERCISES, work);
  console.log(summaryOf(progress, work));
  const unsolved = progress.filter(({ state }) => state !== 'solved').map(({ number }) => number);
  if (unsolved.length > 0) console.log(`Not solved: ${exercisesCalled(unsolved)}.`);
  const broken = progress.filter(({ number }) => work.functions.get(number)?.isBroken);
  for (const { number, message } of broken) {
    console.log(`\nExercise ${number} cannot run, so it earns nothing. ${message}`);
  }
  for (const { message } of slipsIn(work)) console.log(`\nNote: ${message}`);
  writeSubmission(zipSync(Object.fromEntries(work.files)), 'submission', typed, signature);
});
