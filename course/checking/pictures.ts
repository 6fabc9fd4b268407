// Pictures written as text, so that a message can show the one that went wrong. A large picture is
// a small one whose rows and columns are stretched.
import type { Size } from '../../src/engine/math/rect.ts';
import type { Pixels } from '../../src/engine/pictures/pixels.ts';
import type { Bench } from '../exercise.ts';
import type { Dice } from './dice.ts';
import { refuse } from './expect.ts';

/** Up to this many signs across and down, a message shows a picture pixel by pixel. */
const MOST_SHOWN = 24;

export class Drawing {
  readonly width: number;
  readonly height: number;
  /** What each sign stands for. */
  readonly alphas: Record<string, number> = { '#': 255, '+': 254, '-': 100, ':': 1, '.': 0 };

  /** `widths` and `heights` say how many pixels each column and row of signs covers. */
  constructor(
    readonly rows: string[],
    readonly widths = [...rows[0]].map(() => 1),
    readonly heights = rows.map(() => 1),
  ) {
    [this.width, this.height] = [sum(widths), sum(heights)];
  }

  /** The alpha of each pixel, row by row. Rows that are alike are one array. */
  alphaRows(): number[][] {
    const rowOf = (signs: string): number[] =>
      stretched(
        [...signs].map((it) => this.alphas[it]),
        this.widths,
      );
    return stretched(this.rows.map(rowOf), this.heights);
  }

  /** Calls `answer` with the picture, and makes sure that it leaves the pixels as they are. */
  giveTo<Result>(answer: (pixels: Pixels) => Result): Result {
    const { width, height } = this;
    const data = new Uint8ClampedArray(width * height * 4);
    this.alphaRows().forEach((row, y, rows) => {
      const start = y * width * 4;
      if (row === rows[y - 1]) return void data.copyWithin(start, start - width * 4, start);
      for (let x = 0, at = start; x < width; x++, at += 4) {
        // Dark where it is opaque and light where it is not, so that reading a colour for alpha shows.
        data[at] = data[at + 1] = data[at + 2] = 255 - row[x];
        data[at + 3] = row[x];
      }
    });
    const [now, before] = [new Uint32Array(data.buffer), new Uint32Array(data.slice().buffer)];
    const result = answer(Object.freeze({ width, height, data }));
    for (let at = 0; at < before.length; at++) {
      if (now[at] !== before[at])
        refuse('The pixels were changed, but the engine still needs them.');
    }
    return result;
  }

  /** To end a message with. */
  toString(): string {
    const { width, height } = this;
    const used = Object.entries(this.alphas).filter(([sign]) => this.rows.join('').includes(sign));
    const legend = `Alpha: ${used.map(([sign, alpha]) => `${sign} is ${alpha}`).join(', ')}.`;
    const list = (lines: string[]): string => `\n${lines.map((line) => `  ${line}\n`).join('')}`;
    if (Math.max(width, height) <= MOST_SHOWN) {
      const rows = this.rows.map((row) => stretched([...row], this.widths).join(''));
      return list(stretched(rows, this.heights)) + legend;
    }
    const [columns, widths] = merged(transposed(this.rows), this.widths);
    const [rows, heights] = merged(transposed(columns), this.heights);
    if (rows.length > MOST_SHOWN) return `\nThe picture is ${width}x${height}.`;
    return `${list(rows)}The picture is ${width}x${height}, so each sign stands for many pixels. Widths: ${widths.join(', ')}. Heights: ${heights.join(', ')}.\n${legend}`;
  }
}

/** The columns, as rows. */
export function transposed(rows: string[]): string[] {
  return [...rows[0]].map((_, x) => rows.map((row) => row[x]).join(''));
}

/** Neighbouring lines that are alike become one, as large as all of them. */
function merged(lines: string[], sizes: number[]): [string[], number[]] {
  const starts = [...lines.keys()].filter((at) => lines[at] !== lines[at - 1]);
  return [
    starts.map((at) => lines[at]),
    starts.map((at, next) => sum(sizes.slice(at, starts[next + 1]))),
  ];
}

const sum = (numbers: number[]): number => numbers.reduce((total, it) => total + it, 0);

function stretched<Item>(items: Item[], counts: number[]): Item[] {
  const all: Item[] = [];
  for (let at = 0; at < items.length; at++) {
    for (let copy = 0; copy < counts[at]; copy++) all.push(items[at]);
  }
  return all;
}

/** The first of `signs` is the simplest, and each is as likely as it is frequent there. */
function randomDrawing(dice: Dice, signs: string, most: Size): Drawing {
  const columns = dice.whole(1, 7);
  const rows = dice.list(1, 7, () => ({
    height: Math.max(1, dice.whole(-most.height, most.height)),
    // All are rolled, so that fewer columns do not shift the later rolls.
    signs: Array.from({ length: 7 }, () => signs[dice.whole(0, signs.length - 1)]),
  }));
  return new Drawing(
    rows.map((row) => row.signs.slice(0, columns).join('')),
    Array.from({ length: columns }, () => Math.max(1, dice.whole(-most.width, most.width))),
    rows.map(({ height }) => height),
  );
}

/** Many small pictures, then wide ones and tall ones. */
export function forAllDrawings(
  bench: Bench,
  signs: string[],
  test: (drawing: Drawing, dice: Dice) => void,
): void {
  const sizes = [
    { count: 250, width: 1, height: 1 },
    { count: 6, width: 1000, height: 1 },
    { count: 6, width: 1, height: 1000 },
  ];
  for (const { count, ...most } of sizes) {
    bench.forAll(count, (dice) => test(randomDrawing(dice, dice.pick(signs), most), dice));
  }
}

/** As wide, and as tall, as the largest sheet. Each has a long bar at its far end. */
export const LONGEST = [
  new Drawing(['.#.', '..#'], [2000, 2090, 6], [1, 1]),
  new Drawing(['..', '#.', '.#'], [1, 1], [2000, 2090, 6]),
];
