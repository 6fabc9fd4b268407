// The last few seconds of a measurement. One frame's time is too jumpy, and too coarse, to show.

export class History {
  /** The oldest first. */
  readonly values: number[] = [];

  constructor(readonly length = 30) {}

  add(value: number): void {
    if (this.values.push(value) > this.length) this.values.shift();
  }

  /** Of the last `count` values. */
  mean(count = this.length): number {
    const last = this.values.slice(-count);
    return last.reduce((sum, value) => sum + value, 0) / (last.length || 1);
  }
}
