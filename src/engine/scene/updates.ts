// The callbacks that a scene runs in each step: its own, and those of its entities.
import { keepOnly } from '../math/arrays.ts';

/** Game code that runs once a step. */
export type Update = (seconds: number) => void;

/** One call of `onUpdate`. To stop it, clear its callback. */
export interface Task {
  callback: Update | undefined;
}

export class Updates {
  readonly #tasks: Task[] = [];

  add(callback: Update): Task {
    checkCallback(callback, 'onUpdate');
    const task = { callback };
    this.#tasks.push(task);
    return task;
  }

  /** In the order in which they were added. One that is added meanwhile first runs in the next step. */
  run(seconds: number): void {
    const tasks = keepOnly(this.#tasks, ({ callback }) => callback !== undefined);
    const count = tasks.length;
    for (let at = 0; at < count; at++) {
      const { callback } = tasks[at];
      callback?.(seconds);
    }
  }
}

/** Refuses a wrong value now, while the stack still shows the game's line. */
export function checkCallback(given: unknown, method: string): void {
  if (typeof given === 'function') return;
  throw new TypeError(
    `${method} needs a function, but it was given ${String(given)}. ` +
      'Pass the function itself, with no () after its name.',
  );
}
