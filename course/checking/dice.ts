// Random cases that shrink. A case is made from a list of rolls. When one fails, it is made again
// from fewer and smaller rolls for as long as it still fails, so that the student sees a simple one.
// A library would do, but would be loaded anew for every answer, in a context of its own.
import { clamp } from '../../src/engine/math/clamp.ts';
import { Random } from '../../src/engine/math/random.ts';

/** Fractions are sixteenths. Their sums are exact, so no right answer is lost to rounding. */
export const SIXTEENTH = 1 / 16;
const LEAST_ATTEMPTS = 150;

/** The roll at `countAt` is a list's length. Item i took the rolls from starts[i] to starts[i + 1]. */
interface List {
  countAt: number;
  starts: number[];
}

/** Every roll shrinks towards 0, or towards the end of its range that is nearest to 0. */
export class Dice {
  readonly rolls: number[] = [];
  readonly lists: List[] = [];
  readonly #source: Random | readonly number[];

  /** It rolls at random, or repeats the given rolls. */
  constructor(source: Random | readonly number[]) {
    this.#source = source;
  }

  /** A whole number from `least` to `most`, both included. All are equally likely. */
  whole(least: number, most: number): number {
    const source = this.#source;
    const roll =
      source instanceof Random
        ? least + Math.floor(source.next() * (most - least + 1))
        : clamp(source[this.rolls.length] ?? 0, least, most);
    this.rolls.push(roll);
    return roll;
  }

  /** The same, but numbers of one digit are as likely as those of two, three or more. */
  anySize(least: number, most: number): number {
    if (!(this.#source instanceof Random)) return this.whole(least, most);
    const start = clamp(0, least, most);
    const reach = Math.floor((Math.max(most - start, start - least) + 1) ** this.#source.next());
    return this.whole(Math.max(least, start - reach), Math.min(most, start + reach));
  }

  /** As `anySize`. Half of the time, a fraction is added. */
  fraction(least: number, most: number): number {
    return this.anySize(least, most) + Math.max(0, this.whole(-14, 15)) * SIXTEENTH;
  }

  /** How far to miss an edge, either way: often not at all, or by less than a pixel. */
  nudge(most: number): number {
    return this.oneIn(4)
      ? this.anySize(-most, most)
      : this.anySize(-most * 16, most * 16) * SIXTEENTH;
  }

  oneIn(times: number): boolean {
    return this.whole(1, times) === times;
  }

  pick<Item>(items: readonly Item[]): Item {
    return items[this.whole(0, items.length - 1)];
  }

  /** It may shrink to fewer than `least` items, but not to none, unless `least` is 0. */
  list<Item>(least: number, most: number, make: (index: number) => Item): Item[] {
    const list: List = { countAt: this.rolls.length, starts: [] };
    this.lists.push(list);
    const length = this.whole(this.#source instanceof Random ? least : Math.min(least, 1), most);
    const items: Item[] = [];
    for (let index = 0; index < length; index++) {
      list.starts.push(this.rolls.length);
      items.push(make(index));
    }
    list.starts.push(this.rolls.length);
    return items;
  }
}

interface Failure {
  dice: Dice;
  error: unknown;
}

/** Tries `count` cases, and throws what the simplest failure threw. `isFinal` errors do not shrink. */
export function tryCases(
  count: number,
  random: Random,
  test: (dice: Dice) => void,
  isFinal: (error: unknown) => boolean,
): void {
  function attempt(dice: Dice): Failure | undefined {
    try {
      test(dice);
    } catch (error) {
      if (isFinal(error)) throw error;
      return { dice, error };
    }
  }
  for (let done = 0; done < count; done++) {
    const failure = attempt(new Dice(random));
    // Cases that are tried many times are cheap ones.
    if (failure) throw shrink(failure, LEAST_ATTEMPTS + 3 * count, attempt).error;
  }
}

function shrink(
  first: Failure,
  attempts: number,
  attempt: (dice: Dice) => Failure | undefined,
): Failure {
  let best = first;
  function improves(rolls: number[]): boolean {
    const failure = attempts-- > 0 ? attempt(new Dice(rolls)) : undefined;
    if (!failure || !isSimpler(failure.dice.rolls, best.dice.rolls)) return false;
    best = failure;
    return true;
  }
  function dropItems(index: number): void {
    for (let size = best.dice.lists[index].starts.length; size >= 1; size >>= 1) {
      for (let from = 0; attempts > 0 && from < (best.dice.lists[index]?.starts.length ?? 0) - 1;) {
        if (!improves(withoutItems(best.dice.rolls, best.dice.lists[index], from, size)))
          from += size;
      }
    }
  }
  /** A binary search between 0 and the roll. */
  function lessen(at: number): void {
    let [passing, next] = [0, 0];
    while (attempts > 0 && at < best.dice.rolls.length && next !== best.dice.rolls[at]) {
      if (!improves(best.dice.rolls.with(at, next))) passing = next;
      next = passing + Math.trunc((best.dice.rolls[at] - passing) / 2);
      if (next === passing) return;
    }
  }
  for (let before; before !== best && attempts > 0;) {
    before = best;
    for (let index = 0; index < best.dice.lists.length; index++) dropItems(index);
    for (let at = 0; at < best.dice.rolls.length; at++) lessen(at);
  }
  return best;
}

function withoutItems(
  rolls: number[],
  { countAt, starts }: List,
  from: number,
  count: number,
): number[] {
  const to = Math.min(from + count, starts.length - 1);
  const shorter = rolls.toSpliced(starts[from], starts[to] - starts[from]);
  shorter[countAt] -= to - from;
  return shorter;
}

/** Fewer rolls are simpler. Of as many, the first that differs decides. */
function isSimpler(some: number[], others: number[]): boolean {
  if (some.length !== others.length) return some.length < others.length;
  const at = some.findIndex((roll, index) => roll !== others[index]);
  return Math.abs(some[at]) < Math.abs(others[at]);
}
