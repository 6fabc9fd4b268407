// Checks a project's exercises on this computer: bundles each one, and runs it in another process.
import { createHash } from 'node:crypto';
import type { Job } from '../../course/checking/run.ts';
import type { Outcome } from '../../course/checking/verdict.ts';
import type { Exercise, Progress, Verdict } from '../../course/exercise.ts';
import { bundleCheck } from './bundle-check.ts';
import { codeOf } from './helpers.ts';
import { judge, STUDENT_SEED } from './judge.ts';
import { runInProcess } from './processes.ts';
import type { Project } from './project.ts';
import { remembering } from './remember.ts';
import { compilerFor } from './type-errors.ts';

export class Checker {
  readonly #course: Project | undefined;
  readonly #seed: number;
  readonly #checks = new WeakMap<Project, Map<number, Promise<string>>>();
  /** By a hash of all that the check sees. Code that has not changed is not run again. */
  readonly #outcome = remembering<Promise<Outcome>>();

  /**
   * The checks use the engine of `course`. Without it, each uses that of the project that it checks.
   * A `seed` that the students do not know gives random cases that they have not seen.
   */
  constructor(course?: Project, seed = STUDENT_SEED) {
    this.#course = course;
    this.#seed = seed;
  }

  /** Each verdict, with the function that it is about. */
  checkEach(exercises: readonly Exercise[], work: Project): Promise<Progress[]> {
    return Promise.all(
      exercises.map(async (exercise) => {
        const { number } = exercise;
        const found = work.functions.get(number);
        const home = work.starters?.functions[number]?.file ?? 'src';
        return {
          notes: [],
          ...(await this.check(exercise, work)),
          number,
          place: found ? `${found.file}:${found.line}` : home,
          code: found ? codeOf(found, work, this.#course ?? work) : '',
          isUntouched: work.isUntouched(number),
        };
      }),
    );
  }

  check(exercise: Exercise, work: Project): Promise<Verdict> {
    const course = this.#course ?? work;
    const run = (job: Job): Promise<Outcome> => this.#run(exercise, course, job);
    return judge(exercise, work, { seed: this.#seed, run, compilerFor });
  }

  async #run(exercise: Exercise, course: Project, job: Job): Promise<Outcome> {
    const checks = this.#checks.get(course) ?? new Map<number, Promise<string>>();
    const bundled = checks.get(exercise.number) ?? bundleCheck(exercise, course);
    this.#checks.set(course, checks.set(exercise.number, bundled));

    const check = await bundled;
    const hash = createHash('sha256').update(check).update(JSON.stringify(job)).digest('hex');
    return this.#outcome(hash, () => runInProcess(check, job));
  }
}
