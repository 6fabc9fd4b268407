// The callbacks that a scene runs in each step: its own, and those of its entities.
import { checkFunction } from '../host/arguments.ts';
import { keepOnly } from '../math/arrays.ts';
import type { EntityRecord } from './records.ts';

/** Game code that runs once a step. */
export type Update = (seconds: number) => void;

/** One call of `onUpdate`. It runs until it is stopped, or its entity is removed. */
export interface Task {
  update: Update;
  owner: EntityRecord | undefined;
  isStopped: boolean;
}

const isRunning = (task: Task): boolean => !task.isStopped && !task.owner?.isRemoved;

export class Updates {
  readonly #tasks: Task[] = [];

  /** Returns a function that stops it. An entity that is running this function already runs it only once. */
  add(update: Update, owner?: EntityRecord): () => void {
    checkFunction(update, 'onUpdate');
    const running = owner?.tasks.filter(isRunning) ?? [];
    const known = running.find((task) => task.update === update);
    const task = known ?? { update, owner, isStopped: false };
    if (!known) this.#tasks.push(task);
    if (!known && owner) owner.tasks = running.concat(task);
    return () => void (task.isStopped = true);
  }

  /** In the order in which they were added. One that is added meanwhile first runs in the next step. */
  run(seconds: number): void {
    const tasks = keepOnly(this.#tasks, isRunning);
    const count = tasks.length;
    for (let at = 0; at < count; at++) if (isRunning(tasks[at])) tasks[at].update(seconds);
  }
}
