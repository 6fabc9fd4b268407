// A worker that runs one check and is then thrown away, with whatever the student's code did to it.
import { expose } from 'comlink';
import type { closeRealm } from '../../course/checking/realm.ts';
import type { Job } from '../../course/checking/run.ts';
import type { Outcome } from '../../course/checking/verdict.ts';
import { evaluate } from './answers.ts';
import { limitMemory } from './memory.ts';

export interface Checks {
  isReady(): true;
  run(job: Job): Outcome;
}

/** The build calls this. By exercise number, each function runs a script from `bundleCheck`. */
export function serve(checks: Record<number, () => ReturnType<typeof closeRealm>>): void {
  const served: Checks = {
    isReady: () => true,
    run({ script, ...job }) {
      limitMemory();
      return JSON.parse(checks[job.number]()(evaluate(script), JSON.stringify(job)));
    },
  };
  addEventListener('message', ({ ports }) => expose(served, ports[0]), { once: true });
}
