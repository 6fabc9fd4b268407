// Things that happen later or gradually. They count game time, so they stop when the game does.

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
    const cancel = this.every(seconds, () => {
      cancel();
      action();
    });
    return cancel;
  }

  /** At most once a step. */
  every(seconds: number, action: () => void): Cancel {
    let left = seconds;
    return this.#start((step) => {
      left -= step;
      if (left > ROUNDING) return;
      left += seconds;
      action();
    });
  }

  /** Moves number fields of `target` from where they are now to the values in `to`. */
  tween<Target extends object>(
    target: Target,
    to: NumberFields<NoInfer<Target>>,
    seconds: number,
    { easing = ease.inOut, onEnd }: { easing?: Easing; onEnd?: () => void } = {},
  ): Cancel {
    const fields = target as Record<string, number>;
    const ends = Object.entries(to as Record<string, number>);
    const paths = ends.map(([name, end]) => ({ name, start: fields[name], end }));
    let elapsed = 0;
    const cancel = this.#start((step) => {
      elapsed += step;
      if (elapsed < seconds - ROUNDING) {
        const share = easing(elapsed / seconds);
        for (const { name, start, end } of paths) fields[name] = start + (end - start) * share;
        return;
      }
      Object.assign(target, to);
      cancel();
      onEnd?.();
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
