// Comes to the verdict on one exercise, for `check`, `grade` and the course's site alike. It uses
// nothing of Node: what differs between the command line and a browser is handed to it.
import type { Job } from '../../course/checking/run.ts';
import { describeMistake, verdictOn, type Outcome } from '../../course/checking/verdict.ts';
import type { Exercise, Verdict } from '../../course/exercise.ts';
import { bundleAnswer, CompileError, placesIn } from './bundle.ts';
import type { CompilerFor } from './diagnostics.ts';
import { mistakeNear, whyMissing, whyTooOld, whyUnusable } from './mistakes.ts';
import type { Project } from './project.ts';
import { notesOn } from './slips.ts';
import type { Found } from './source.ts';
import { decode } from './work.ts';

/** A student's own check always has the same cases, so that a failure stays until it is mended. */
export const STUDENT_SEED = 0;

export interface Tools {
  /** It chooses the random cases. */
  seed: number;
  /** Runs a check where it can do no harm. */
  run(job: Job): Promise<Outcome>;
  compilerFor: CompilerFor;
}

export async function judge(exercise: Exercise, work: Project, tools: Tools): Promise<Verdict> {
  const found = work.functions.get(exercise.number);
  if (!found) return failure(whyMissing(exercise, work));
  const problem = whyUnusable(exercise, found, work);
  const verdict = problem ? failure(problem) : await tryOut(exercise, found, work, tools);
  if (work.predates(exercise.number))
    return { ...verdict, state: 'failed', message: whyTooOld(exercise) };
  return { ...verdict, notes: notesOn(found, work) };
}

async function tryOut(
  exercise: Exercise,
  found: Found,
  work: Project,
  tools: Tools,
): Promise<Verdict> {
  const { number } = exercise;
  try {
    const script = bundleAnswer(number, work);
    const files = filesFor(exercise, work);
    const outcome = await tools.run({ number, script, files, seed: tools.seed });
    if (outcome.solved || work.isUntouched(number)) return verdictOn(outcome, exercise);
    const places = placesIn(outcome.stack ?? '', script);
    const place = places.find((it) => it.startsWith(found.file)) ?? places[0];
    const typeError = mistakeNear(found, work, tools.compilerFor);
    return verdictOn(outcome, exercise, { place, typeError });
  } catch (error) {
    if (!(error instanceof CompileError)) throw error;
    // TypeScript knows the exact line.
    return failure(describeMistake(mistakeNear(found, work, tools.compilerFor) ?? error.mistake));
  }
}

export function filesFor({ reads }: Exercise, { files }: Project): Job['files'] {
  const texts = [...files].filter(([path]) => reads?.test(path) && !path.endsWith('.png'));
  return Object.fromEntries(texts.map(([path, bytes]) => [path, decode(bytes)]));
}

function failure(message: string): Verdict {
  return { state: 'failed', message, printed: [], inGame: 'starter' };
}
