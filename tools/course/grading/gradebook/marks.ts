// The marks that a teacher gives by hand, and how they combine with those of the checks. It does not
// know what is being marked. It runs in Node and in the report's page.
import { sum } from '../../../../course/points.ts';
import type { Platform } from '../class/platforms.ts';

export interface Student {
  /** What the teacher's marks are kept under. */
  key: string;
  name: string;
  /** The platform's id, or else the one that the student gave. */
  id: string;
  givenId: string;
  platform?: Platform;
  /** The path of the student's file or folder. */
  submission: string;
  /** For the teacher alone, because they may name a classmate. */
  remarks: string[];
}

/** Something of one student's that earns points: an exercise, an answer, or the whole. */
export interface Item {
  key: string;
  weight: number;
  /** The part of the weight that it earns by itself, from 0 to 1. Undefined if it must be read. */
  share: number | undefined;
  /** It changes when the work does. */
  fingerprint: string;
}

export interface TeacherMark {
  /** A share, and not points, so that it still holds when the weights change. */
  share?: number;
  comment?: string;
  /** That of the work that the teacher saw. */
  fingerprint: string;
  /** In milliseconds since 1970. Of two marks for one item, the later counts. */
  time: number;
}

export const MARKS_FILE = 'marks.json';

export class Marks {
  readonly #byKey = new Map<string, TeacherMark>();

  /** Takes in the text of a marks file. Throws if it is not one. */
  read(json: string): void {
    const { version, marks } = JSON.parse(json);
    if (version !== 1) throw new Error('it has no "version": 1');
    for (const [key, mark] of Object.entries<TeacherMark>(marks)) {
      const { share = 0, comment = '', time } = mark;
      const isShare = typeof share === 'number' && share >= 0 && share <= 1;
      if (!isShare || typeof comment !== 'string' || typeof time !== 'number') {
        throw new Error(`the mark for "${key}" is damaged`);
      }
      if (time >= (this.#byKey.get(key)?.time ?? 0)) this.#byKey.set(key, mark);
    }
  }

  /** Format 1. Later releases must go on reading it. */
  write(keys: Iterable<string> = this.#byKey.keys()): string {
    const marks = Object.fromEntries([...keys].map((key) => [key, this.#byKey.get(key)]));
    return JSON.stringify({ version: 1, marks }, null, 2);
  }

  /** A mark that is taken back stays as an empty one, so that no older file brings it back. */
  set({ key, fingerprint }: Item, change: Pick<TeacherMark, 'share' | 'comment'>): void {
    const earlier = this.#byKey.get(key);
    // The earlier one may be from a computer whose clock is ahead.
    const time = Math.max(Date.now(), (earlier?.time ?? 0) + 1);
    this.#byKey.set(key, { ...earlier, ...change, fingerprint, time });
  }

  of({ key }: Item): Partial<TeacherMark> {
    return this.#byKey.get(key) ?? {};
  }

  shareOf(item: Item): number | undefined {
    return this.of(item).share ?? item.share;
  }

  pointsOf(...items: Item[]): number {
    return sum(items.map((item) => item.weight * (this.shareOf(item) ?? 0)));
  }

  isByHand(item: Item): boolean {
    return this.of(item).share !== undefined;
  }

  isWaiting(item: Item): boolean {
    return item.weight > 0 && this.shareOf(item) === undefined;
  }

  /** Has the student handed in other work since the teacher marked it? */
  isOutdated(item: Item): boolean {
    const { comment, fingerprint } = this.of(item);
    return (this.isByHand(item) || Boolean(comment)) && fingerprint !== item.fingerprint;
  }
}
