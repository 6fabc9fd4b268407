// The browser's storage, for one course. Each thing has a key of its own and is written as it
// changes, so that two tabs never put back each other's old copies.
import type { Signature } from '../tools/project/student.ts';
import type { Point } from '../src/engine/index.ts';
import { EXERCISES } from '../course/index.ts';
import type { Answers } from './sandbox/answers.ts';
import type { Result } from './site.ts';

interface Stored {
  [code: `code ${number}`]: string;
  /** What resets, zips and other tabs have replaced, newest first. A single text is a list of one. */
  [earlier: `earlier ${string}`]: string[] | string;
  [written: `written ${string}`]: string;
  /** How many are showing. */
  [hints: `hints ${number}`]: number;
  /** These can be worked out again, so they give way when the storage is full. */
  [result: `result ${number}`]: Result;
  post: Point;
  student: Signature;
  /** All the work as it was at the last download, as JSON. */
  downloaded: string;
  /** Written only to learn whether writing works. */
  probe: number;
}

/** Format 1. Later releases must go on reading it. */
const PREFIX = 'pivot2d-course/1';
/** The first words of the keys that hold what a student has made. */
const WORK = ['code', 'written', 'post'];

/**
 * A course is known by its folder, which stays the same when it is published again. Moodle alone
 * puts a revision in the folder's name, and counts it up at each edit.
 */
export const courseAt = (folder: string): string =>
  folder.replace(/(\/mod_\w+\/content)\/\d+\//, '$1/');

/** Each folder of this host for which the browser holds some work. */
export function foldersWithWork(): string[] {
  try {
    const keys = Object.keys(localStorage).map((key) => key.split(' '));
    const work = keys.filter(([prefix, , kind]) => prefix === PREFIX && WORK.includes(kind));
    return [...new Set(work.map(([, folder]) => folder))];
  } catch {
    return [];
  }
}

export class Storage {
  readonly #prefix: string;
  /** What the browser refused to keep. It lasts until the page closes. */
  readonly #unsaved = new Map<string, unknown>();
  /** Results hold whole scripts, and are read at each key press. */
  readonly #parsed = new Map<string, { json: string; value: unknown }>();
  onFailure = (): void => {};

  constructor(folder: string) {
    this.#prefix = `${PREFIX} ${folder} `;
  }

  get<Key extends keyof Stored>(key: Key): Stored[Key] | undefined {
    if (this.#unsaved.has(key)) return this.#unsaved.get(key) as Stored[Key];
    try {
      const json = localStorage.getItem(this.#prefix + key) ?? 'null';
      const known = this.#parsed.get(key);
      const value = known?.json === json ? known.value : (JSON.parse(json) ?? undefined);
      this.#parsed.set(key, { json, value });
      return value;
    } catch {
      return undefined;
    }
  }

  set<Key extends keyof Stored>(key: Key, value: Stored[Key] | undefined): void {
    this.#unsaved.delete(key);
    if (this.#write(key, value)) return;
    const isWork = !key.startsWith('result');
    if (isWork) this.#dropResults();
    if (isWork && this.#write(key, value)) return;
    this.#unsaved.set(key, value);
    if (isWork) this.onFailure();
  }

  /** The functions that have passed their checks on this revision of the site. */
  solvedAnswers(siteRevision: string | undefined): Answers {
    const answers: Answers = {};
    for (const { number } of EXERCISES) {
      const { state, script, revision } = this.get(`result ${number}`) ?? {};
      if (state === 'solved' && script && revision === siteRevision) {
        answers[number] = { script, trust: 'solved' };
      }
    }
    return answers;
  }

  get hasUnsavedWork(): boolean {
    return [...this.#unsaved.keys()].some((key) => WORK.includes(key.split(' ')[0]));
  }

  /** Hears of changes by another tab, also those made while this one was asleep. */
  watch(onChange: () => void): void {
    addEventListener('storage', ({ key }) => (!key || key.startsWith(this.#prefix)) && onChange());
    addEventListener('pageshow', ({ persisted }) => persisted && onChange());
    document.addEventListener('visibilitychange', onChange);
  }

  #write(key: string, value: unknown): boolean {
    try {
      if (value === undefined) localStorage.removeItem(this.#prefix + key);
      else localStorage.setItem(this.#prefix + key, JSON.stringify(value));
      return true;
    } catch {
      return false;
    }
  }

  /** Moves them to memory. */
  #dropResults(): void {
    try {
      for (const name of Object.keys(localStorage)) {
        if (!name.startsWith(`${this.#prefix}result`)) continue;
        const key = name.slice(this.#prefix.length) as keyof Stored;
        this.#unsaved.set(key, this.get(key));
        localStorage.removeItem(name);
      }
    } catch {
      // The storage is blocked, not full.
    }
  }
}
