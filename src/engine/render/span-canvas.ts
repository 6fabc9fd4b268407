// Composes sprites into one ImageData, writing no pixel that an opaque one in front would cover.
//
// Front to back, one bit a pixel says what is covered so far, and each sprite's row keeps only its
// bits that are not. Back to front, just those pixels are copied, or blended where translucent.
import type { Rect } from '../math/rect.ts';
import type { RowMasks } from '../pixels/row-masks.ts';

/** Numbers noted for each row that shows: its translucent bits, its opaque bits, and from and to. */
const NOTE = 4;

export class SpanCanvas {
  readonly image: ImageData;
  readonly #pixels: Int32Array;
  readonly #cover: Int32Array;
  readonly #wordsPerRow: number;
  #notes = new Int32Array(1 << 16);
  #noted = 0;
  /** For each sprite, front to back: its colours, and where its notes begin. */
  readonly #colors: Int32Array[] = [];
  readonly #starts: number[] = [];

  constructor(width: number, height: number) {
    this.image = new ImageData(width, height);
    this.#pixels = new Int32Array(this.image.data.buffer);
    // A spare word at each end of a row takes the bands that stick out.
    this.#wordsPerRow = Math.ceil(width / 32) + 2;
    this.#cover = new Int32Array(this.#wordsPerRow * height);
  }

  /** Adds a sprite behind those so far: the part in `area`, with its top-left at x, y. */
  addBehind(sprite: RowMasks, x: number, y: number, area: Rect): void {
    const needed = this.#noted + NOTE * area.height * (Math.ceil(area.width / 32) + 1);
    if (needed > this.#notes.length) {
      const larger = new Int32Array(2 * needed);
      larger.set(this.#notes);
      this.#notes = larger;
    }
    this.#colors.push(sprite.colors);
    this.#starts.push(this.#noted);

    const right = area.x + area.width;
    for (let band = (area.x - x) >> 5; x + band * 32 < right; band++) {
      const left = x + band * 32;
      const inArea = (-1 << Math.max(0, area.x - left)) & (-1 >>> Math.max(0, left + 32 - right));
      this.#addBand(sprite, band, inArea, left, area.y, area.y - y, area.height);
    }
  }

  /** Writes the image, and starts afresh. */
  finish(): void {
    this.#pixels.fill(0);
    for (let colors = this.#colors.pop(); colors; colors = this.#colors.pop()) {
      const start = this.#starts.pop() ?? 0;
      writeRows(this.#notes, start, this.#noted, colors, this.#pixels);
      this.#noted = start;
    }
    this.#cover.fill(0);
  }

  #addBand(
    sprite: RowMasks,
    band: number,
    inArea: number,
    left: number,
    top: number,
    firstRow: number,
    rows: number,
  ): void {
    const { masks, width } = sprite;
    const cover = this.#cover;
    const notes = this.#notes;
    const wordsPerRow = this.#wordsPerRow;
    const screenWidth = this.image.width;
    // A band straddles two words of the cover. Shifting by 32 is done in two goes.
    const shift = left & 31;
    const back = 31 - shift;
    let noted = this.#noted;
    let word = top * wordsPerRow + (left >> 5) + 1;
    let mask = (band * sprite.height + firstRow) * 2;
    for (let row = 0; row < rows; row++, word += wordsPerRow, mask += 2) {
      const low = cover[word];
      const high = cover[word + 1];
      const showing = masks[mask] & inArea & ~((low >>> shift) | ((high << back) << 1));
      if (showing === 0) continue;
      const opaque = showing & masks[mask + 1];
      cover[word] = low | (opaque << shift);
      cover[word + 1] = high | ((opaque >>> back) >>> 1);
      notes[noted++] = showing ^ opaque;
      notes[noted++] = opaque;
      notes[noted++] = (firstRow + row) * width + band * 32;
      notes[noted++] = (top + row) * screenWidth + left;
    }
    this.#noted = noted;
  }
}

function writeRows(
  notes: Int32Array,
  start: number,
  end: number,
  colors: Int32Array,
  pixels: Int32Array,
): void {
  for (let note = start; note < end; note += NOTE) {
    const from = notes[note + 2];
    const to = notes[note + 3];
    // `bits & -bits` is the lowest bit that is set, and `bits & (bits - 1)` clears it.
    for (let bits = notes[note + 1]; bits !== 0; bits &= bits - 1) {
      const column = 31 - Math.clz32(bits & -bits);
      pixels[to + column] = colors[from + column];
    }
    for (let bits = notes[note]; bits !== 0; bits &= bits - 1) {
      const column = 31 - Math.clz32(bits & -bits);
      pixels[to + column] = over(colors[from + column], pixels[to + column]);
    }
  }
}

/** One colour laid over another. Red and blue are mixed in one multiplication. */
function over(top: number, under: number): number {
  const underAlpha = under >>> 24;
  if (underAlpha === 0) return top;
  let share = top >>> 24;
  let alpha = 255;
  if (underAlpha < 255) {
    const exact = share + (underAlpha * (255 - share)) / 255;
    alpha = (exact + 0.5) | 0;
    share = ((share * 255) / exact + 0.5) | 0;
  }
  const redBlue = Math.imul(top & 0xff00ff, share) + Math.imul(under & 0xff00ff, 255 - share);
  const green = ((top >> 8) & 0xff) * share + ((under >> 8) & 0xff) * (255 - share);
  return (alpha << 24) | (divideBy255(green) << 8) | divideBy255(redBlue | 0);
}

/** Divides each of two 16-bit halves, to the nearest whole number. */
function divideBy255(halves: number): number {
  const rounded = (halves + 0x800080) | 0;
  return ((rounded + ((rounded >>> 8) & 0xff00ff)) >>> 8) & 0xff00ff;
}
