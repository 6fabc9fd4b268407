// What the course knows about one exercise. Each has a folder here:
//   exercise.ts  its starter, hints and questions, and how the running game shows it
//   check.ts     what `npm run check` runs
//   answers.ts   the key to its questions, and answers to test the check with (not in the handout)
// Only check.ts loads the engine, so that a mistake in the engine cannot stop the course's tools.
import type { SpeedUps } from '../src/engine/index.ts';
import type { Dice } from './checking/dice.ts';

export interface Exercise {
  number: number;
  part: 1 | 2;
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
  /** Functions that would do the exercise for the student. */
  without?: { names: string[]; why: string };
  /** From a nudge to a plan. None is code. */
  hints: string[];
  /** One asks for a prediction, and one for the explanation of a wrong answer. */
  questions: [predict: string, explain: string];
  /** How a question was worded before, oldest first. Answers to those wordings stay with them. */
  earlierQuestions?: { a?: string[]; b?: string[] };
  /** The files, besides code, that the check reads. */
  reads?: RegExp;
  show: Show;
}

export interface Settings {
  title: string;
  weights: Partial<Record<number, number>>;
  questions?: 'all' | string[];
  pointsPerQuestion?: number;
  finishedEngine?: boolean;
}

/** An exercise that the teacher has set. */
export interface SetExercise extends Exercise {
  weight: number;
}

/** How the running game makes an exercise's effect plain. */
export interface Show {
  map: string;
  /** What to look at while it is unsolved, and once it is solved. */
  before: string;
  look: string;
  /** The exercises without which its effect does not show. */
  needs?: number[];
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
  /** A picture to go with the counters. */
  exhibit?: 'minimap' | 'frames' | 'outlines';
  /** A baseline drawn in Tiled overrides the heights that are found from pixels. */
  withoutBaselines?: boolean;
}

export type CounterName =
  | 'Things on camera'
  | 'Tiles drawn'
  | 'Entities drawn'
  | 'Overlaps in the wrong order'
  | 'Cells visited'
  | 'Entities visited'
  | 'Layers sorted from scratch'
  | 'Level of the player'
  | 'Strips drawn'
  | 'Halves drawn'
  | 'Pixels in pictures'
  | 'Writes a pixel'
  | 'Pixels in opaque boxes';

/** Part one builds up on one large map, with every later speed-up out of the way. */
export const PART_ONE = {
  map: 'meadow',
  off: ['chunks', 'occlusion', 'cellRange', 'grid', 'insertionSort'],
  counters: ['Tiles drawn', 'Entities drawn'],
} satisfies Partial<Show>;

/** The outcome of a check. `stuck` means that the code did not finish. */
export interface Verdict {
  state: 'solved' | 'failed' | 'stuck';
  /** Why it is not solved, in the student's terms. */
  message: string;
  /** What the student's code printed. */
  printed: string[];
  /** What the game can safely run: the student's function, only its starter, or none of its code. */
  inGame: 'mine' | 'starter' | 'nothing';
  /** Slips around the function, such as stray lines. They cost nothing. */
  notes?: string[];
}

export interface Answers {
  /** For the teacher: what a good answer to each question says. */
  key: [predict: string, explain: string];
  /** The same for the exercise's `earlierQuestions`. */
  earlierKey?: { a?: string[]; b?: string[] };
  /** Bodies of the function, to test the check with. A wrong one has a part of the message that it must get. */
  wrong: { body: string; says: string }[];
  right: string[];
}

/** A verdict, with the function that it is about. */
export interface Progress extends Verdict {
  number: number;
  /** File and line. */
  place: string;
  /** The function, and the helpers that the student wrote for it. */
  code: string;
  notes: string[];
  /** Is it still the starter? */
  isUntouched: boolean;
}

/** What the dev server tells a page. */
export interface Standing {
  /** For each exercise that is set, in order. */
  progress: Progress[];
  /** Changes whenever any of the student's code does. */
  revision: string;
  /** The mistakes outside the exercises' functions, each with its file and line. */
  slips: { message: string; stopsGame: boolean }[];
}

/** Any exercise's function, to the code that only passes its calls on. */
export type AnyFunction = (...given: never[]) => unknown;

/** The global `pivot2dCourse`, which the code that tools/course/instrument.ts adds will call. */
export interface Hooks {
  /** A loop goes round, or a function is entered. It throws to stop code that does not end. */
  step(site: number): void;
  /** An exercise's function is called. `mine` is missing if it does not compile. */
  call(number: number, given: never[], mine?: AnyFunction, starter?: AnyFunction): unknown;
}

/** What a check is given besides the student's function. */
export interface Bench {
  /** The text of the student's files that the exercise `reads`, by path from the project's folder. */
  files: Record<string, string | undefined>;
  /** The pictures that it `reads`. They are the course's own, whatever the student has done to them. */
  pictures: Record<string, { width: number; height: number; data: number[] } | undefined>;
  /** Answers the calls of another exercise's function, so that it need not be solved. */
  standIn(number: number, answer: AnyFunction): void;
  /** Runs `test` on random cases. If one fails, the student is told of the simplest that does. */
  forAll(count: number, test: (dice: Dice) => void): void;
  /** Fails with `otherwise` if one loop or function runs more than `steps` times. It uses no clock. */
  within<Result>(steps: number, work: () => Result, otherwise: string): Result;
}

export type Check = (answer: never, bench: Bench) => void;
