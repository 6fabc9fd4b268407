// Runs checks, each in a process of its own, and puts what happened into words.
import { fork } from 'node:child_process';
import { createHash } from 'node:crypto';
import { availableParallelism } from 'node:os';
import type { Exercise, Verdict } from '../../course/exercise.ts';
import { UserError } from '../project/command.ts';
import type { Files } from '../project/files.ts';
import { bundleCheck, type Bundle } from './bundle.ts';

/** Processor seconds. A right answer needs about a tenth of this; reading a map takes longer. */
const SECONDS = { forCode: 1.5, withFiles: 8 };
/** On the clock, for code that waits for ever without working. */
const LONGEST_WAIT_MS = 30_000;
const MEGABYTES = 256;

/** What check-process.js reports. If it is neither solved nor stuck, it is what was thrown. */
interface Outcome extends Partial<Error> {
  solved?: boolean;
  stuck?: boolean;
  printed: string[];
}

export class Checker {
  /** By a hash of all that the check sees. Code that has not changed is not run again. */
  readonly #outcomes = new Map<string, Promise<Outcome>>();

  async check(exercise: Exercise, work: Files): Promise<Verdict> {
    try {
      const bundle = await bundleCheck(exercise, work);
      const files = new Map([...work].filter(([path]) => exercise.reads?.test(path)));
      const hash = createHash('sha256').update(bundle.script);
      for (const [path, bytes] of files) hash.update(path).update(bytes);
      const key = hash.digest('hex');
      const outcome = this.#outcomes.get(key) ?? run(bundle.script, files);
      this.#outcomes.set(key, outcome);
      return verdictOn(await outcome, exercise, bundle);
    } catch (error) {
      if (!(error instanceof UserError)) throw error;
      return { state: 'failed', message: error.message, printed: [] };
    }
  }

  /** As many at once as there are processors. */
  async checkEach(exercises: readonly Exercise[], work: Files): Promise<Verdict[]> {
    const verdicts: Verdict[] = [];
    const waiting = exercises.entries();
    const takeTurns = async (): Promise<void> => {
      for (const [at, exercise] of waiting) verdicts[at] = await this.check(exercise, work);
    };
    await Promise.all(Array.from({ length: availableParallelism() }, takeTurns));
    return verdicts;
  }
}

function run(script: string, files: Files): Promise<Outcome> {
  const child = fork(new URL('./check-process.js', import.meta.url), {
    execArgv: [`--max-old-space-size=${MEGABYTES}`],
    env: {},
    stdio: ['ignore', 'ignore', 'ignore', 'ipc'],
    serialization: 'advanced',
    timeout: LONGEST_WAIT_MS,
    killSignal: 'SIGKILL',
  });
  child.send({ script, files, seconds: files.size > 0 ? SECONDS.withFiles : SECONDS.forCode });
  const printed: string[] = [];
  return new Promise((resolve, reject) => {
    child.on('message', (message: { printed: string } | { outcome: Outcome }) => {
      if ('printed' in message) printed.push(message.printed);
      else resolve({ ...message.outcome, printed });
    });
    // With no outcome, it ran out of memory or time.
    child.on('close', () => resolve({ stuck: true, printed }));
    child.on('error', reject);
  });
}

function verdictOn(outcome: Outcome, { name }: Exercise, bundle: Bundle): Verdict {
  const { printed, message = '', stack = '' } = outcome;
  if (outcome.solved) return { state: 'solved', message: '', printed };
  if (outcome.stuck) {
    const advice =
      'Look for a loop that never ends: does its counter change, and in the right direction?';
    return { state: 'stuck', message: `${name} did not finish. ${advice}`, printed };
  }
  if (outcome.name === 'WrongAnswer') return { state: 'failed', message, printed };

  const places = [...stack.matchAll(/check\.js:(\d+):(\d+)/g)];
  const place = places
    .map(([, line, column]) => bundle.placeOf(Number(line), Number(column)))
    .find(Boolean);
  const problem = /read only property|not extensible/.test(message)
    ? 'it changes something that it was given, which the engine still needs. Work on a copy'
    : message;
  return {
    state: 'failed',
    message: `${name} stopped${place ? ` at ${place}` : ''}: ${problem}.`,
    printed,
  };
}
