// Random numbers that can be repeated: the same seed gives the same dungeon on every computer.

/** The 32-bit golden ratio. Adding it again and again visits every 32-bit number once. */
const STEP = 0x9e3779b9;

export class Random {
  /** All that it remembers. Save this number, and assign it later, to go on from the same place. */
  state = 0;

  /** The seed is any number or text. Without one, each run of the game is different. */
  constructor(seed: number | string = Math.random()) {
    const text = String(seed);
    for (let at = 0; at < text.length; at++) {
      this.state = hash(this.state + text.charCodeAt(at) + STEP);
    }
  }

  /** A number from 0 up to, but not including, 1. It is used like `Math.random()`. */
  next(): number {
    this.state = (this.state + STEP) >>> 0;
    return hash(this.state) / 2 ** 32;
  }

  /** A number between the two, with a fraction. */
  between(least: number, most: number): number {
    checkRange('between', least, most);
    return least + this.next() * (most - least);
  }

  /** A whole number. Both limits can come up, so `int(1, 6)` rolls a die. */
  int(least: number, most: number): number {
    const [first, last] = [Math.ceil(least), Math.floor(most)];
    checkRange('int', first, last);
    return first + Math.floor(this.next() * (last - first + 1));
  }

  /** True with this probability, from 0 to 1. */
  chance(probability: number): boolean {
    return this.next() < probability;
  }

  /** One of the choices. */
  pick<T>(choices: readonly T[]): T {
    if (!(choices?.length > 0)) throw new RangeError('random.pick needs a list that is not empty.');
    return choices[this.int(0, choices.length - 1)];
  }

  /** A copy of the list in a random order, by the Fisher-Yates shuffle. */
  shuffled<T>(items: readonly T[]): T[] {
    const copy = [...items];
    for (let last = copy.length - 1; last > 0; last--) {
      const other = this.int(0, last);
      [copy[last], copy[other]] = [copy[other], copy[last]];
    }
    return copy;
  }
}

/** Mixes the bits of a 32-bit number, so that close numbers give results that look unrelated. */
function hash(value: number): number {
  const once = Math.imul(value ^ (value >>> 16), 0x21f0aaad);
  const twice = Math.imul(once ^ (once >>> 15), 0x735a2d97);
  return (twice ^ (twice >>> 15)) >>> 0;
}

function checkRange(method: string, least: number, most: number): void {
  if (Number.isFinite(most - least) && least <= most) return;
  throw new RangeError(
    `random.${method} needs two numbers, the smaller one first. It was given ${least} and ${most}.`,
  );
}
