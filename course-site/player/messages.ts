// What a page and the game in its sandbox tell each other. They are plain data, because the game may
// be a stranger's: it gets no way to call anything in the page.
import type { Bytes } from '../site.ts';

export interface Program {
  /** ES modules, by the names under which they import each other. The one named `main` is run. */
  modules: Record<string, string>;
  /** The project's files. The game can load those under public/. */
  files: Bytes;
}

/** What a game leaves for its next run. */
export interface Memory {
  /** What it has put in `localStorage`. */
  saves?: Record<string, string>;
  /** Where the player is, as src/debug/live-reload.ts notes it. */
  place?: unknown;
}

/** The page's only message. */
export type Start = Program & Memory;

export interface Line {
  text: string;
  isError: boolean;
  stack: string;
}

/** The game sends one several times a second, for as long as it is alive. */
export interface Beat extends Memory {
  printed: Line[];
}

/** The function that every loop of a game's own code calls, so that an endless one can be stopped. */
export const STEP_HOOK = 'pivot2dStep';
/** In one beat. A game may print in every frame. */
export const MOST_LINES = 100;
/** A Content-Security-Policy for the page. With it, a game cannot send its frame to another site. */
export const NO_NAVIGATION = "frame-src 'none'";
