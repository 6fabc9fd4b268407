// One square of baked tiles. It is painted block by block, as blocks come into view or go out of
// date, so no frame has to paint much more than what has just appeared.
import type { DrawItem, DrawList, Named, Picture } from '../depth/draw-list.ts';
import {
  contains,
  intersect,
  isEmpty,
  overlaps,
  rect,
  setRect,
  subtractRect,
  type Rect,
} from '../math/rect.ts';
import { createContext, paint, paintBackground } from './painter.ts';

/** In canvas pixels. */
export const CHUNK_SIZE = 512;
const BLOCK_SIZE = 64;
const BLOCKS = CHUNK_SIZE / BLOCK_SIZE;

interface Block extends Rect {
  /** The scene time, in milliseconds, until which it is right. */
  until: number;
  tiles: number;
  cover: 'empty' | 'partial' | 'opaque';
}

/** Gives the tiles in an area of the layer, as items placed from that area's top-left. */
export type TilesIn = (area: Rect) => DrawItem[];

/** Rectangles are in the pixels of its layers, each of which is `resolution` canvas pixels. */
export class Chunk {
  readonly area = rect();
  readonly #resolution: number;
  readonly #background: string | undefined;
  readonly #blocks: Block[] = [];
  #canvas: { context: CanvasRenderingContext2D; opaque: Picture; partial: Picture } | undefined;

  /** With a `background`, it is opaque all over, which is the fastest to draw. */
  constructor(resolution: number, background: string | undefined) {
    this.#resolution = resolution;
    this.#background = background;
  }

  /** Starts afresh at a place in the grid of chunks, keeping its canvas. */
  moveTo(column: number, row: number): this {
    const size = CHUNK_SIZE / this.#resolution;
    const step = size / BLOCKS;
    const { x, y } = setRect(this.area, column * size, row * size, size, size);
    for (let at = 0; at < BLOCKS * BLOCKS; at++) {
      const corner = { x: x + (at % BLOCKS) * step, y: y + Math.floor(at / BLOCKS) * step };
      this.#blocks[at] = {
        x: corner.x,
        y: corner.y,
        width: step,
        height: step,
        until: -Infinity,
        tiles: 0,
        cover: 'empty',
      };
    }
    return this;
  }

  invalidate(area: Rect): void {
    for (const block of this.#blocks) if (overlaps(block, area)) block.until = -Infinity;
  }

  /** Paints the blocks in `view` that are out of date, neighbours in a row together. */
  refresh(view: Rect, now: number, tilesIn: TilesIn): void {
    let run: Block[] = [];
    for (const block of this.#blocks) {
      const stale = block.until <= now && overlaps(block, view);
      if (run.length > 0 && (!stale || block.y !== run[0].y)) {
        this.#bake(run, tilesIn);
        run = [];
      }
      if (stale) run.push(block);
    }
    if (run.length > 0) this.#bake(run, tilesIn);
  }

  /** Adds what `view` shows of it, as few items as will do. Returns how many tiles that stands for. */
  addItems(view: Rect, camera: Rect, source: Named, list: DrawList, out: DrawItem[]): number {
    if (!this.#canvas) return 0;
    const first = out.length;
    let tiles = 0;
    for (const block of this.#blocks) {
      if (block.cover === 'empty' || isEmpty(intersect(block, view, part))) continue;
      tiles += block.tiles;
      part.x -= camera.x;
      part.y -= camera.y;
      const picture = this.#canvas[block.cover];
      const last = out.length > first ? out[out.length - 1] : undefined;
      if (last?.picture === picture && last.y === part.y && last.x + last.width === part.x) {
        last.width += part.width;
        continue;
      }
      const item = list.create(picture, source);
      setRect(item, part.x, part.y, part.width, part.height);
      item.imageX = item.left = this.area.x - camera.x;
      item.imageY = item.top = this.area.y - camera.y;
      item.isPart = true;
      item.resolution = this.#resolution;
      out.push(item);
    }
    joinRows(out, first);
    return tiles;
  }

  #bake(run: Block[], tilesIn: TilesIn): void {
    const strip = rect(run[0].x, run[0].y, run[0].width * run.length, run[0].height);
    const items = tilesIn(strip);
    const inStrip = rect(0, 0, strip.width, strip.height);
    run.forEach((block, at) =>
      this.#survey(block, rect(at * block.width, 0, block.width, block.height), items),
    );
    if (run.every((block) => block.cover === 'empty')) return;

    const { context } = (this.#canvas ??= this.#createCanvas());
    const scale = this.#resolution;
    const onCanvas = rect(0, 0, run.length * BLOCK_SIZE, BLOCK_SIZE);
    context.setTransform(
      1,
      0,
      0,
      1,
      (strip.x - this.area.x) * scale,
      (strip.y - this.area.y) * scale,
    );
    if (this.#background) paintBackground(context, this.#background, [onCanvas]);
    else context.clearRect(0, 0, onCanvas.width, onCanvas.height);
    for (const item of items) item.cutTo(inStrip);
    paint(context, items, scale);
  }

  /** Notes how the tiles cover a block, which lies at `place` among them, and for how long. */
  #survey(block: Block, place: Rect, items: DrawItem[]): void {
    let gaps = this.#background ? [] : [place];
    let drawn = this.#background !== undefined;
    block.until = Infinity;
    block.tiles = 0;
    for (const item of items) {
      // The whole picture counts: the next frame of an animation may fill more of it.
      const { width, height } = item.picture;
      if (!overlaps(setRect(part, item.left, item.top, width, height), place)) continue;
      block.until = Math.min(block.until, item.until);
      if (contains(place, item.left + width / 2, item.top + height / 2)) block.tiles++;
      drawn ||= overlaps(item, place);
      if (gaps.length === 0 || gaps.length > MOST_GAPS || isEmpty(item.opaqueArea(part))) continue;
      const rest: Rect[] = [];
      for (const gap of gaps) subtractRect(gap, part, rest);
      gaps = rest;
    }
    // Shrinking can drop the very pixels that closed a gap.
    const opaque = gaps.length === 0 && (this.#background !== undefined || this.#resolution === 1);
    block.cover = !drawn ? 'empty' : opaque ? 'opaque' : 'partial';
  }

  #createCanvas(): { context: CanvasRenderingContext2D; opaque: Picture; partial: Picture } {
    const context = createContext(CHUNK_SIZE, CHUNK_SIZE, !this.#background);
    // The browser may take a canvas's memory away, and give it back blank.
    context.canvas.addEventListener('contextrestored', () => this.invalidate(this.area));
    const trim = rect(0, 0, CHUNK_SIZE, CHUNK_SIZE);
    const opaque = {
      image: context.canvas,
      width: CHUNK_SIZE,
      height: CHUNK_SIZE,
      trim,
      opaque: trim,
      hasNoAlpha: this.#background !== undefined,
    };
    return { context, opaque, partial: { ...opaque, opaque: rect() } };
  }
}

/** A block in more pieces than this is taken to be partly transparent. */
const MOST_GAPS = 32;
const part = rect();

/** Merges each item from `first` on with one like it just above. */
function joinRows(items: DrawItem[], first: number): void {
  let kept = first;
  for (let at = first; at < items.length; at++) {
    const item = items[at];
    let above = first;
    while (above < kept && !isJustAbove(items[above], item)) above++;
    if (above < kept) items[above].height += item.height;
    else items[kept++] = item;
  }
  while (items.length > kept) items.pop();
}

function isJustAbove(a: DrawItem, b: DrawItem): boolean {
  return a.picture === b.picture && a.x === b.x && a.width === b.width && a.y + a.height === b.y;
}
