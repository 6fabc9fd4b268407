// What the build, the page, the compiler's worker and the sandboxes tell each other.
//   build/     writes the site from the handout
//   page/      the lesson, the editor and the student's stored work
//   compiler/  TypeScript, in a worker: types, verdicts and zips
//   sandbox/   all that runs a student's exercises
//   playground/  the page for whole games, and the projects that it keeps
//   player/    runs a whole game in a sandbox, for the playground and the teacher's gallery
import type { Verdict } from '../course/exercise.ts';
import type { Signature } from '../tools/project/student.ts';
import type { Point } from '../src/engine/index.ts';

/** The build writes this into the page. */
export interface Site {
  /** Changes whenever the engine, a starter or a check does. */
  revision: string;
  slots: Slot[];
  lessons: Lesson[];
  /** Addresses, from the top of the site. The playground has its own `project` and `game`. */
  assets: Record<'project' | 'types' | 'compiler' | 'checks' | 'game', string> &
    Partial<Record<'engine' | 'release', string>>;
}

/** Where an exercise's function lies in the handout. */
export interface Slot {
  number: number;
  file: string;
  start: number;
  /** Counted from 1. */
  line: number;
  starter: string;
  /** Its doc comment. */
  about: string;
  /** Only if the teacher has asked for it. */
  solution?: string;
}

export interface Lesson {
  /** What follows the # in the page's address. An exercise's is its number. */
  id: string;
  title: string;
  html: string;
  /** For a page that is no exercise: its word in the list, if it is listed. */
  label?: string;
}

/** The editor's text, by exercise number. One that is missing is still its starter. */
export type Codes = Partial<Record<number, string>>;

/** One exercise's text, among the `codes` of those that are solved. */
export interface Attempt {
  number: number;
  codes: Codes;
  post?: Point;
}

/** All that a student has made. */
export interface Snapshot {
  codes: Codes;
  /** By question, as in "1a". */
  written: Record<string, string>;
  post?: Point;
  student?: Signature;
}

export interface Result extends Verdict {
  /** What was checked, and against which `revision` of the site. */
  code: string;
  revision: string;
  /** The compiled function, for `loadAnswer`. */
  script?: string;
}

/** Paths are from the project's folder. */
export type Bytes = Map<string, Uint8Array>;

/** The whole game, whose usual place the course's own page has taken. */
export const PLAY_PAGE = 'play.html';
