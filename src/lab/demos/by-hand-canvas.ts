// What the engine's span painter does, a pixel at a time so that each pixel can be counted.
// The real one, in src/engine/fast/composer, tests 32 pixels at a time before it paints.
import type { DrawItem, Frame } from '../../engine/index.ts';

/** What a sprite has at a pixel. */
export type Kind = 'clear' | 'soft' | 'opaque';

/** One pixel of a sprite, and what became of it. */
export interface Fate {
  kind: Kind;
  /** Had an opaque pixel in front been written there already? */
  isCovered: boolean;
}

export class HandCanvas {
  /** Of the pixels in the sprites' rectangles so far. */
  readonly counts = { clear: 0, hidden: 0, written: 0 };
  /** Red, green, blue and alpha, each multiplied by alpha. */
  readonly #colors: Float32Array;
  readonly #covered: Uint8Array;

  constructor(
    readonly width: number,
    readonly height: number,
  ) {
    this.#colors = new Float32Array(width * height * 4);
    this.#covered = new Uint8Array(width * height);
  }

  /** Adds a sprite behind all those so far. Returns its rows. */
  addBehind({ picture, left, top }: DrawItem): Fate[][] {
    const { x, y, width, height } = picture.trim;
    const { data } = pixelsOf(picture as Frame);
    const fateOf = (column: number, row: number): Fate => {
      const color = data.subarray((row * width + column) * 4);
      const kind = color[3] === 255 ? 'opaque' : color[3] > 0 ? 'soft' : 'clear';
      return { kind, isCovered: this.#add(left + x + column, top + y + row, kind, color) };
    };
    return Array.from({ length: height }, (_, row) =>
      Array.from({ length: width }, (_, column) => fateOf(column, row)),
    );
  }

  /** As an ImageData wants them: not multiplied by alpha. */
  get pixels(): Uint8ClampedArray<ArrayBuffer> {
    const colors = this.#colors;
    return Uint8ClampedArray.from(colors, (value, at) =>
      at % 4 === 3 ? value : (value * 255) / colors[at - (at % 4) + 3],
    );
  }

  /** Returns whether the place was covered. */
  #add(x: number, y: number, kind: Kind, color: ArrayLike<number>): boolean {
    if (x < 0 || y < 0 || x >= this.width || y >= this.height) return false;
    const at = y * this.width + x;
    const isCovered = this.#covered[at] === 1;
    if (kind === 'clear') this.counts.clear++;
    else if (isCovered) this.counts.hidden++;
    else this.#writeUnder(at, kind, color);
    return isCovered;
  }

  #writeUnder(at: number, kind: Kind, color: ArrayLike<number>): void {
    const showsThrough = 1 - this.#colors[at * 4 + 3] / 255;
    for (let channel = 0; channel < 4; channel++) {
      this.#colors[at * 4 + channel] +=
        (showsThrough * (channel < 3 ? color[channel] : 255) * color[3]) / 255;
    }
    if (kind === 'opaque') this.#covered[at] = 1;
    this.counts.written++;
  }
}

const known = new WeakMap<Frame, Frame['pixels']>();

/** Reading a frame's pixels is slow, so each is read once. */
function pixelsOf(frame: Frame): Frame['pixels'] {
  const pixels = known.get(frame) ?? frame.pixels;
  known.set(frame, pixels);
  return pixels;
}

/** Run-length encoding: each run of like pixels becomes its length and its kind. */
export function runsOf(row: readonly Fate[]): { kind: Kind; length: number }[] {
  const runs: { kind: Kind; length: number }[] = [];
  for (const { kind } of row) {
    const last = runs.at(-1);
    if (last?.kind === kind) last.length++;
    else runs.push({ kind, length: 1 });
  }
  return runs;
}
