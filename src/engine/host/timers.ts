// Things that happen later or gradually. They count game time, so they stop when the game does.
import { check, checkOptions } from './arguments.ts';

/** Turns the share of the time that has passed into the share of the way, both from 0 to 1. */
export type Easing = (time: number) => number;

/** The usual ways to speed up and slow down. */
export const ease = {
  linear: (time) => time,
  in: (time) => time * time,
  out: (time) => time * (2 - time),
  inOut: (time) => time * time * (3 - 2 * time),
  /** Goes a little too far and comes back. */
  overshoot: (time) => 1 + (time - 1) ** 2 * (3 * time - 1),
} satisfies Record<string, Easing>;

type Cancel = () => void;
type NumberFields<Target> = { [Key in keyof Target]?: Target[Key] extends number ? number : never };

/** Seconds. Sixty steps of 1/60 add up to a hair less than 1, and must still count as a second. */
const ROUNDING = 1e-9;

/** For each object that is tweened, and each of its fields: the path that the field now follows. */
const newestPaths = new WeakMap<object, Record<string, object>>();

/** Delays, repeats and tweens. Each method returns a function that cancels what it started. */
export class Timers {
  readonly #tasks = new Set<(seconds: number) => void>();

  /** Call once a step. A timer that another one starts begins to count in the next step. */
  update(seconds: number): void {
    for (const task of [...this.#tasks]) {
      if (this.#tasks.has(task)) task(seconds);
    }
  }

  after(seconds: number, action: () => void): Cancel {
    checkTimer(seconds, action);
    const cancel = this.every(seconds, () => {
      cancel();
      action();
    });
    return cancel;
  }

  /** At most once a step. */
  every(seconds: number, action: () => void): Cancel {
    checkTimer(seconds, action);
    let left = seconds;
    return this.#start((step) => {
      left -= step;
      if (left > ROUNDING) return;
      left += seconds;
      action();
    });
  }

  /**
   * Moves number fields of `target` from where they are now to the values in `to`. It takes those
   * fields over from older tweens. One that has lost all its fields stops, without its `onEnd`.
   */
  tween<Target extends object>(
    target: Target,
    to: NumberFields<NoInfer<Target>>,
    seconds: number,
    options: { easing?: Easing; onEnd?: () => void } = {},
  ): Cancel {
    check(isNumber(seconds), 'tween needs a number of seconds', seconds);
    checkOptions(options, 'easing onEnd', 'tween');
    const { easing = ease.inOut, onEnd } = options;
    const fields = target as Record<string, number>;
    const ends = Object.entries(to as Record<string, number>);
    const paths = ends.map(([name, end]) => ({ name, start: fields[name], end }));
    for (const { name, start, end } of paths) {
      check(isNumber(start), `tween needs a target with a number in the field '${name}'`, start);
      check(isNumber(end), `tween needs a number for '${name}' to go to`, end);
    }
    const newest = newestPaths.get(target) ?? {};
    newestPaths.set(target, newest);
    for (const path of paths) newest[path.name] = path;

    let elapsed = 0;
    const cancel = this.#start((step) => {
      elapsed += step;
      const isOver = elapsed >= seconds - ROUNDING;
      const share = isOver ? 1 : easing(elapsed / seconds);
      let lost = 0;
      for (const path of paths) {
        const { name, start, end } = path;
        if (newest[name] !== path) lost++;
        else fields[name] = isOver ? end : start + (end - start) * share;
      }
      const isReplaced = lost > 0 && lost === paths.length;
      if (isOver || isReplaced) cancel();
      if (isOver && !isReplaced) onEnd?.();
    });
    return cancel;
  }

  /** Cancels everything. */
  clear(): void {
    this.#tasks.clear();
  }

  #start(task: (seconds: number) => void): Cancel {
    this.#tasks.add(task);
    return () => void this.#tasks.delete(task);
  }
}

function checkTimer(seconds: number, action: () => void): void {
  check(isNumber(seconds), 'A timer needs its seconds first, as in after(1, action)', seconds);
  check(typeof action === 'function', 'A timer needs a function to call', action);
}

function isNumber(given: unknown): boolean {
  return typeof given === 'number' && !Number.isNaN(given);
}
