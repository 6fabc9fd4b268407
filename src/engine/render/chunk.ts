// One square of baked tiles. It is painted block by block, as blocks come into view or go out of
// date, so no frame has to paint much more than what has just appeared.
import type { DrawItem, Picture } from '../depth/draw-list.ts';
import {
  intersect,
  isSame,
  overlaps,
  rect,
  roundOut,
  setRect,
  union,
  type Rect,
} from '../math/rect.ts';
import { Block, type Cover } from './block.ts';
import { createContext, paint, paintBackground } from './painter.ts';

/** In canvas pixels. */
export const CHUNK_SIZE = 512;
const BLOCK_SIZE = 64;

/** Gives the tiles in an area of the layer, as items placed from that area's top-left. */
export type TilesIn = (area: Rect) => DrawItem[];

/** A rectangle of blocks that can be drawn with one call. */
export interface Piece {
  area: Rect;
  picture: Picture;
}

type Canvas = { context: CanvasRenderingContext2D } & Record<Exclude<Cover, 'empty'>, Picture>;

/** Rectangles are in the pixels of its layers, each of which is `resolution` canvas pixels. */
export class Chunk {
  readonly area = rect();
  /** What there is to draw since the last `refresh`, and how many tiles it holds. */
  pieces: Piece[] = [];
  tiles = 0;
  readonly #resolution: number;
  readonly #background: string | undefined;
  #blocks: Block[] = [];
  #canvas: Canvas | undefined;
  /** The blocks that were last refreshed, and the time until which all of them are right. */
  #fresh = rect();
  #until = -Infinity;

  /** With a `background`, it is opaque all over, which is the fastest to draw. */
  constructor(resolution: number, background: string | undefined) {
    this.#resolution = resolution;
    this.#background = background;
  }

  /** Starts afresh at a place in the grid of chunks, keeping its canvas. */
  moveTo(column: number, row: number): this {
    const size = CHUNK_SIZE / this.#resolution;
    const step = BLOCK_SIZE / this.#resolution;
    const { x, y } = setRect(this.area, column * size, row * size, size, size);
    this.#blocks = [];
    for (let top = y; top < y + size; top += step) {
      for (let left = x; left < x + size; left += step) {
        this.#blocks.push(new Block(rect(left, top, step, step)));
      }
    }
    this.#until = -Infinity;
    return this;
  }

  invalidate(area: Rect): void {
    if (!overlaps(this.area, area)) return;
    for (const block of this.#blocks) if (overlaps(block.area, area)) block.until = -Infinity;
    this.#until = -Infinity;
  }

  /** Paints the blocks in `view` that are out of date at the time `now`. */
  refresh(view: Rect, now: number, tilesIn: TilesIn): void {
    const wanted = roundOut(intersect(view, this.area), BLOCK_SIZE / this.#resolution);
    if (now < this.#until && isSame(wanted, this.#fresh)) return;

    const blocks = this.#blocks.filter((block) => overlaps(block.area, wanted));
    const stale = blocks.filter((block) => block.until <= now);
    for (const { area } of joined(stale, () => true)) this.#bake(area, tilesIn(area));

    const canvas = this.#canvas;
    this.pieces = joined(blocks, (block) => block.cover).flatMap(({ area, kind }) =>
      canvas && kind !== 'empty' ? [{ area, picture: canvas[kind] }] : [],
    );
    this.tiles = blocks.reduce((sum, block) => sum + block.tiles, 0);
    this.#until = Math.min(...blocks.map((block) => block.until));
    this.#fresh = wanted;
  }

  #bake(area: Rect, items: DrawItem[]): void {
    const scale = this.#resolution;
    const blocks = this.#blocks.filter((block) => overlaps(block.area, area));
    for (const block of blocks) {
      block.survey(items, area, this.#background !== undefined);
      // Shrinking can drop the very pixels that closed a gap.
      if (block.cover === 'opaque' && scale < 1 && !this.#background) block.cover = 'partial';
    }
    if (blocks.every((block) => block.cover === 'empty')) return;

    const { context } = (this.#canvas ??= this.#createCanvas());
    const onCanvas = rect(0, 0, area.width * scale, area.height * scale);
    context.setTransform(
      1,
      0,
      0,
      1,
      (area.x - this.area.x) * scale,
      (area.y - this.area.y) * scale,
    );
    if (this.#background) paintBackground(context, this.#background, [onCanvas]);
    else context.clearRect(0, 0, onCanvas.width, onCanvas.height);
    paint(context, items, scale, rect(0, 0, area.width, area.height));
  }

  #createCanvas(): Canvas {
    const hasNoAlpha = this.#background !== undefined;
    const context = createContext(CHUNK_SIZE, CHUNK_SIZE, !hasNoAlpha);
    // The browser may take a canvas's memory away, and give it back blank.
    context.canvas.addEventListener('contextrestored', () => this.invalidate(this.area));
    const trim = rect(0, 0, CHUNK_SIZE, CHUNK_SIZE);
    const picture = {
      image: context.canvas,
      width: CHUNK_SIZE,
      height: CHUNK_SIZE,
      trim,
      hasNoAlpha,
    };
    return {
      context,
      opaque: { ...picture, opaque: trim },
      partial: { ...picture, opaque: rect() },
    };
  }
}

/** Joins blocks of one kind, which come row by row, into rectangles: along rows, then down. */
function joined<Kind>(
  blocks: Block[],
  kindOf: (block: Block) => Kind,
): { area: Rect; kind: Kind }[] {
  const single = blocks.map((block) => ({ area: { ...block.area }, kind: kindOf(block) }));
  const join = (parts: typeof single, follows: (a: Rect, b: Rect) => boolean): typeof single => {
    const kept: typeof single = [];
    for (const part of parts) {
      const before = kept.findLast(
        ({ area, kind }) => kind === part.kind && follows(area, part.area),
      );
      if (before) union(before.area, part.area, before.area);
      else kept.push(part);
    }
    return kept;
  };
  const rows = join(single, (a, b) => a.y === b.y && a.x + a.width === b.x);
  return join(rows, (a, b) => a.x === b.x && a.width === b.width && a.y + a.height === b.y);
}
