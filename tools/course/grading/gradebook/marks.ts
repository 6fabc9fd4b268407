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
  /** A total that the teacher sets keeps its points when the weights change. Other marks are scaled. */
  isTotal?: boolean;
}

export interface TeacherMark {
  /** A share, and not points, so that it still holds when the weights change. */
  share?: number;
  /** Only for a total: the weight that `share` is a part of. */
  outOf?: number;
  comment?: string;
  /** The share that the work earned by itself when the teacher saw it. */
  earned?: number;
  /** That of the work that the teacher saw. */
  fingerprint: string;
  /** In milliseconds since 1970. Of two marks for one item, the later counts. */
  time: number;
}

export const MARKS_FILE = 'marks.json';

const isPositive = (value: number): boolean => Number.isFinite(value) && value > 0;
/** The earlier change may be from a computer whose clock is ahead. */
const timeAfter = (earlier?: { time: number }): number =>
  Math.max(Date.now(), (earlier?.time ?? 0) + 1);

export class Marks {
  readonly #byKey = new Map<string, TeacherMark>();
  #maximum: { points: number; time: number } | undefined;
  #stamp: string | undefined;

  /** Every file that it writes carries `stamp`. Without one, it takes that of the first file read. */
  constructor(stamp?: string) {
    this.#stamp = stamp;
  }

  /** Takes in the text of a marks file. Throws if it is not one. */
  read(json: string): void {
    const { version, stamp, maximum, marks } = JSON.parse(json);
    if (version !== 1) throw new Error('it has no "version": 1');
    if (maximum && !(isPositive(maximum.points) && isPositive(maximum.time))) {
      throw new Error('its "maximum" is damaged');
    }
    this.#stamp ??= stamp;
    if (maximum?.time >= (this.#maximum?.time ?? 0)) this.#maximum = maximum;
    for (const [key, mark] of Object.entries<TeacherMark>(marks)) {
      const { share = 0, outOf = 1, comment = '', time } = mark;
      const isShare = typeof share === 'number' && share >= 0 && share <= 1;
      if (
        !isShare ||
        !isPositive(outOf) ||
        typeof comment !== 'string' ||
        typeof time !== 'number'
      ) {
        throw new Error(`the mark for "${key}" is damaged`);
      }
      if (time >= (this.#byKey.get(key)?.time ?? 0)) this.#byKey.set(key, mark);
    }
  }

  /** Format 1. Later releases must go on reading it. */
  write(keys: Iterable<string> = this.#byKey.keys()): string {
    const marks = Object.fromEntries([...keys].map((key) => [key, this.#byKey.get(key)]));
    return JSON.stringify(
      { version: 1, stamp: this.#stamp, maximum: this.#maximum, marks },
      null,
      2,
    );
  }

  /** Those of the items that have a mark or a comment. */
  get keys(): string[] {
    const given = [...this.#byKey].filter(([, it]) => it.share !== undefined || it.comment);
    return given.map(([key]) => key);
  }

  /** The assignment's maximum grade on the platform, if the teacher has given it. */
  get maximum(): number | undefined {
    return this.#maximum?.points;
  }

  setMaximum(points: number): void {
    this.#maximum = { points, time: timeAfter(this.#maximum) };
  }

  /** A mark that is taken back stays as an empty one, so that no older file brings it back. */
  set(item: Item, change: Pick<TeacherMark, 'share' | 'comment'>): void {
    const { key, weight, share: earned, fingerprint, isTotal } = item;
    const { share, comment } = { ...this.of(item), ...change };
    const outOf = isTotal && weight > 0 ? weight : undefined;
    const time = timeAfter(this.#byKey.get(key));
    this.#byKey.set(key, { share, outOf, comment, earned, fingerprint, time });
  }

  /** The mark as it counts today. */
  of(item: Item): Pick<TeacherMark, 'share' | 'comment'> {
    const { comment } = this.#byKey.get(item.key) ?? {};
    return { share: this.isSuperseded(item) ? undefined : this.#givenShare(item), comment };
  }

  #givenShare({ key, weight }: Item): number | undefined {
    const { share, outOf } = this.#byKey.get(key) ?? {};
    return share && outOf ? Math.min(1, share * (outOf / weight)) : share;
  }

  /**
   * Points for work that earned nothing give way to new work that earns more. A penalty on work that
   * passed stays, or any small edit would lift it.
   */
  isSuperseded(item: Item): boolean {
    const earnsMore = (item.share ?? 0) > (this.#givenShare(item) ?? 1);
    return earnsMore && this.isOutdated(item) && !this.#byKey.get(item.key)?.earned;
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
    const { share, comment, fingerprint } = this.#byKey.get(item.key) ?? {};
    return (share !== undefined || Boolean(comment)) && fingerprint !== item.fingerprint;
  }
}
