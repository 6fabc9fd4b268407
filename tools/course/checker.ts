// Checks a project's exercises on this computer: bundles each one, and runs it in another process.
import { createHash } from 'node:crypto';
import type { Outcome } from '../../course/checking/run.ts';
import type { Exercise, Progress, Verdict } from '../../course/exercise.ts';
import { bundleAnswer, bundleCheck, type Bundle } from './bundle.ts';
import { judge } from './judge.ts';
import { runInProcess } from './processes.ts';
import type { Project } from './project.ts';
import { remembering } from './remember.ts';
import { compilerFor } from './type-errors.ts';

export class Checker {
  readonly #own: Project | undefined;
  readonly #checks = new WeakMap<Project, Map<number, Promise<Bundle>>>();
  /** By a hash of all that the check sees. Code that has not changed is not run again. */
  readonly #outcome = remembering<Promise<Outcome>>();

  /** The checks use the engine of `own`. Without it, each uses that of the project that it checks. */
  constructor(own?: Project) {
    this.#own = own;
  }

  /** Each verdict, with the function that it is about. */
  checkEach(exercises: readonly Exercise[], work: Project): Promise<Progress[]> {
    return Promise.all(
      exercises.map(async (exercise) => {
        const { number } = exercise;
        const found = work.functions.get(number);
        const home = work.starters?.functions[number]?.file ?? 'src';
        const place = found ? `${found.file}:${found.line}` : home;
        const [code, isUntouched] = [found?.code ?? '', work.isUntouched(number)];
        return { ...(await this.check(exercise, work)), number, place, code, isUntouched };
      }),
    );
  }

  check(exercise: Exercise, work: Project): Promise<Verdict> {
    return judge(exercise, work, {
      compilerFor,
      run: async (_, found) => {
        const answer = await bundleAnswer(found, work);
        const outcome = await this.#run(exercise, answer, work);
        const places = [...(outcome.stack ?? '').matchAll(/answer\.js:(\d+):(\d+)/g)];
        const place = places
          .map(([, line, column]) => answer.placeOf(+line, +column))
          .find(Boolean);
        return { outcome, place };
      },
    });
  }

  async #run(exercise: Exercise, { script: answer }: Bundle, work: Project): Promise<Outcome> {
    const own = this.#own ?? work;
    const checks = this.#checks.get(own) ?? new Map<number, Promise<Bundle>>();
    this.#checks.set(own, checks);
    const bundled = checks.get(exercise.number) ?? bundleCheck(exercise, own);
    checks.set(exercise.number, bundled);

    const check = (await bundled).script;
    const files = new Map([...work.files].filter(([path]) => exercise.reads?.test(path)));
    const hash = createHash('sha256').update(check).update(answer);
    for (const [path, bytes] of files) hash.update(path).update(bytes);
    return this.#outcome(hash.digest('hex'), () => runInProcess({ check, answer, files }));
  }
}
