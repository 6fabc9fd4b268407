// Runs one check on one function. It uses nothing of Node, so that a browser comes to the same
// verdict as the command line.
import { Random } from '../../src/engine/math/random.ts';
import type { AnyFunction, Bench, Check, Hooks } from '../exercise.ts';
import { tryCases } from './dice.ts';
import { printedLine, refuse, show } from './expect.ts';
import { loadAnswer, type AnswerScript } from './load.ts';
import type { Outcome } from './verdict.ts';

/** For any one loop or function, in one call of the answer. No right answer comes near it. */
const MOST_STEPS = 1_000_000;
/** A site is a place in a file. The few of one answer seldom share a counter, which is far quicker than a Map. */
const COUNTERS = 4096;
const MOST_PRINTED_LINES = 8;
const OUT_OF_STEPS = new Error('out of steps');

export interface Job {
  number: number;
  /** Its value is an `AnswerScript`. */
  script: string;
  files: Bench['files'];
  seed: number;
}

type Setup = Omit<Job, 'script'> & Pick<Bench, 'pictures'>;

export function runCheck(check: Check, answers: AnswerScript, job: Setup): Outcome {
  const printed: string[] = [];
  const print = (...values: unknown[]): void => {
    if (printed.length < MOST_PRINTED_LINES) printed.push(printedLine(values));
  };
  const realConsole = { ...console };
  Object.assign(console, { log: print, info: print, warn: print, error: print });
  const { hooks, bench, steps } = watch(job);

  let atLoad = true;
  try {
    const answer = loadAnswer(answers, job.number, hooks);
    atLoad = false;
    const counted: AnyFunction = (...given) => {
      steps.fill(0);
      return answer(...given);
    };
    check(counted as never, bench);
    return { solved: true, printed };
  } catch (error) {
    if (error === OUT_OF_STEPS) return { stuck: true, atLoad, printed };
    return { ...describeThrown(error), atLoad, printed };
  } finally {
    Object.assign(console, realConsole);
  }
}

/** An answer may throw anything, even an object that throws when it is read. */
function describeThrown(error: unknown): Partial<Error> {
  try {
    const { name, message, stack } = error instanceof Error ? error : new Error(show(error));
    return {
      name: `${name}`,
      message: `${message}`.slice(0, 1500),
      stack: `${stack}`.slice(0, 5000),
    };
  } catch {
    return { message: 'it threw something that is not an Error' };
  }
}

/** `steps` counts how often each loop and function has run. */
function watch({ files, pictures, seed }: Setup): {
  hooks: Hooks;
  bench: Bench;
  steps: Int32Array;
} {
  const standIns = new Map<number, AnyFunction>();
  const steps = new Int32Array(COUNTERS);
  const random = new Random(seed);
  let limit = MOST_STEPS;
  const hooks: Hooks = {
    step(site) {
      if (++steps[site % COUNTERS] > limit) throw OUT_OF_STEPS;
    },
    call(number, given, mine) {
      const answer = standIns.get(number) ?? mine;
      if (!answer)
        throw new Error(`it needs exercise ${number}, which is missing or does not compile`);
      return answer(...given);
    },
  };
  const bench: Bench = {
    files,
    pictures,
    standIn: (number, answer) => void standIns.set(number, answer),
    forAll: (count, test) => tryCases(count, random, test, (error) => error === OUT_OF_STEPS),
    within(most, work, otherwise) {
      limit = most;
      try {
        return work();
      } catch (error) {
        if (error === OUT_OF_STEPS) refuse(otherwise);
        throw error;
      } finally {
        limit = MOST_STEPS;
      }
    },
  };
  return { hooks, bench, steps };
}
