// A list of frames, each shown for its own time, in a loop.
import type { Frame } from '../pictures/frame.ts';

/** In milliseconds, for frames that are given no time. It is Aseprite's default too. */
export const DEFAULT_DURATION = 100;

export class Animation {
  /** Of one pass through all frames, in milliseconds. */
  readonly duration: number;
  readonly frames: readonly Frame[];
  /** How long each frame shows, in milliseconds. */
  readonly durations: readonly number[];
  /** When each frame ends, from the start of the pass. */
  readonly #ends: number[];

  constructor(frames: readonly Frame[], durationsMs: readonly number[]) {
    if (frames.length === 0 || frames.length !== durationsMs.length) {
      throw new RangeError('An animation needs at least one frame, and one duration for each.');
    }
    let end = 0;
    this.frames = frames;
    this.durations = durationsMs;
    this.#ends = durationsMs.map((duration) => (end += Math.max(0, duration)));
    this.duration = end;
  }

  frameAt(ms: number): Frame {
    return this.frames[this.#indexAt(ms - this.#passStart(ms))];
  }

  /** The first time after `ms` at which another frame shows; Infinity if none ever does. */
  nextChange(ms: number): number {
    const [frames, ends] = [this.frames, this.#ends];
    let start = this.#passStart(ms);
    let index = this.#indexAt(ms - start);
    const showing = frames[index];
    for (let step = 0; step < frames.length; step++) {
      const time = start + ends[index];
      index = (index + 1) % frames.length;
      if (index === 0) start += this.duration;
      const lasts = start + ends[index] > time;
      if (lasts && frames[index] !== showing) return time;
    }
    return Infinity;
  }

  #passStart(ms: number): number {
    return this.duration > 0 ? Math.floor(ms / this.duration) * this.duration : 0;
  }

  #indexAt(msIntoPass: number): number {
    for (let index = 0; index < this.#ends.length; index++) {
      if (msIntoPass < this.#ends[index]) return index;
    }
    return 0;
  }
}
