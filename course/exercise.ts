// What the course knows about one exercise. Each has a folder here:
//   exercise.ts  its starter, its hints, and how the running game shows it
//   check.ts     what `npm run check` runs
//   answers.ts   wrong and right answers that the check is tested with (not in the handout)
// Only check.ts loads the engine, so that a mistake in the engine cannot stop the course's tools.
import type { SpeedUps } from '../src/engine/index.ts';

export interface Exercise {
  number: number;
  title: string;
  folder: string;
  /** The function whose doc comment ends in `@exercise` and this number. */
  name: string;
  /** What to do, in a sentence or two. It becomes the TODO comment. */
  task: string;
  /** The body that the student starts from, or how to make it from the finished body. */
  starter: string | ((finished: string) => string);
  /** A map that is part of the exercise, and what the student adds to it. */
  mapObject?: { file: string; pattern: RegExp };
  /** From a nudge to a plan. None is code. */
  hints: string[];
  /** An exercise whose function this one calls. The check answers those calls itself. */
  calls?: number;
  /** The files, besides code, that the check reads. */
  reads?: RegExp;
  show: Show;
}

/** How the running game makes an exercise's effect plain. */
export interface Show {
  map: string;
  /** What to look for. */
  look: string;
  /** The speed-ups that would mask it. */
  off: Exclude<keyof SpeedUps, 'setAll'>[];
  /** Names from course/checklist/counters.ts. */
  counters: CounterName[];
  /** A debug overlay, by its label. */
  overlay?: string;
  /** Where the player starts: this far from the object of that name. */
  start?: { near: string; x: number; y: number };
  /** The class of layers that would only get in the way. */
  hiddenLayers?: string;
  minimap?: boolean;
  /** A baseline drawn in Tiled overrides the heights that are found from pixels. */
  withoutBaselines?: boolean;
}

export type CounterName =
  | 'Things on camera'
  | 'Tiles drawn'
  | 'Entities drawn'
  | 'Cells visited'
  | 'Entities visited'
  | 'Layers sorted from scratch'
  | 'Level of the player'
  | 'Strips drawn'
  | 'Writes a pixel'
  | 'Pixels in opaque boxes';

/** Part one builds up on one large map, with every later speed-up out of the way. */
export const PART_ONE = {
  map: 'meadow',
  off: ['chunks', 'occlusion', 'spans', 'cellRange', 'grid', 'insertionSort'],
  counters: ['Tiles drawn', 'Entities drawn'],
} satisfies Partial<Show>;

/** The outcome of a check. `stuck` is a failure that would also freeze the game. */
export interface Verdict {
  state: 'solved' | 'failed' | 'stuck';
  /** Why it is not solved, in the student's terms. */
  message: string;
  /** What the student's code printed. */
  printed: string[];
}

/** Bodies of an exercise's function, with which its check is tested. */
export interface Answers {
  /** Each with a part of the message that it must get. */
  wrong: { body: string; says: string }[];
  right: string[];
}

/** A verdict, with the function that it is about. */
export interface Progress extends Verdict {
  number: number;
  /** File and line. */
  place: string;
  code: string;
}
