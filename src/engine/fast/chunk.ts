// One square canvas of baked tiles. It is painted in small blocks, as they come into view or go out
// of date, so no frame has to paint much more than what has just appeared.
import type { DrawItem } from '../depth/draw-list.ts';
import { empty } from '../math/arrays.ts';
import { contains, intersect, isEmpty, isSame, overlaps, rect, roundOut } from '../math/rect.ts';
import { setRect, union, type Point, type Rect } from '../math/rect.ts';
import { subtractFromAll } from '../math/subtract.ts';
import { paintBackground, paintItems } from '../render/canvas2d.ts';
import type { PlacedPicture } from '../scene/image-layer.ts';
import { CHUNK_SIZE, ChunkCanvas, ChunkPicture } from './chunk-canvas.ts';
import { MOST_GAPS } from './costs.ts';

/** In canvas pixels. */
const BLOCK_SIZE = 64;

interface Block {
  area: Rect;
  /** The scene time, in milliseconds, until which what was painted is right. */
  until: number;
  /** How many tiles have their middle in it. */
  tiles: number;
  cover: 'empty' | 'partial' | 'opaque';
  /** Is there a pixel that no opaque tile covers? */
  hasGaps: boolean;
}

/** Rectangles are in the pixels of its layers, each of which is `resolution` canvas pixels. */
export class Chunk {
  /** A chunk that is baked onto the background is opaque all over, which is the fastest to draw. */
  readonly hasNoAlpha: boolean;
  readonly area = rect();
  /** What there is to draw since the last `refresh`, and how many tiles it holds. */
  pictures: PlacedPicture[] = [];
  tiles = 0;
  /** Do tiles cover all of that, with no gap? */
  isCovered = false;
  #resolution = 1;
  #blocks: Block[] = [];
  #canvas: ChunkCanvas | undefined;
  /** The canvas as a picture for each kind of block. */
  #pictureOf: Record<'partial' | 'opaque', ChunkPicture> | undefined;
  /** The blocks that were last refreshed, and the time until which all of them are right. */
  #fresh = rect();
  #until = -Infinity;

  constructor(hasNoAlpha: boolean) {
    this.hasNoAlpha = hasNoAlpha;
  }

  /** Starts afresh at a place in the grid of chunks, keeping its canvas. */
  moveTo(column: number, row: number, resolution: number): void {
    const [size, step] = [CHUNK_SIZE / resolution, BLOCK_SIZE / resolution];
    const { x, y } = setRect(this.area, column * size, row * size, size, size);
    this.#resolution = resolution;
    this.#pictureOf = undefined;
    this.#until = -Infinity;
    this.#blocks = [];
    for (let top = y; top < y + size; top += step) {
      for (let left = x; left < x + size; left += step) {
        const area = rect(left, top, step, step);
        this.#blocks.push({ area, until: -Infinity, tiles: 0, cover: 'empty', hasGaps: true });
      }
    }
  }

  /** Notes that what was painted in an area is wrong from the time `until` on, or already. */
  expire(area: Rect, until = -Infinity): void {
    if (isEmpty(area) || !overlaps(this.area, area)) return;
    for (const block of this.#blocksIn(area)) block.until = Math.min(block.until, until);
    this.#until = Math.min(this.#until, until);
  }

  /** Calls `bake` for the parts of `view` that are out of date at the time `now`. */
  refresh(view: Rect, now: number, bake: (area: Rect) => void): void {
    if (this.#canvas) empty(this.#canvas.repainted);
    const wanted = roundOut(intersect(view, this.area), BLOCK_SIZE / this.#resolution);
    if (now < this.#until && isSame(wanted, this.#fresh)) return;

    const blocks = this.#blocksIn(wanted);
    const stale = blocks.filter((block) => block.until <= now);
    for (const { area } of joined(stale.map((block) => ({ ...block, cover: 'empty' })))) bake(area);

    const { x, y } = this.area;
    this.pictures = joined(blocks).flatMap(({ area: part, cover }) => {
      const picture = cover !== 'empty' && this.#pictureOf?.[cover];
      return picture ? [{ picture, x, y, part }] : [];
    });
    this.tiles = blocks.reduce((sum, block) => sum + block.tiles, 0);
    this.isCovered = blocks.every((block) => !block.hasGaps);
    this.#until = Math.min(...blocks.map((block) => block.until));
    this.#fresh = wanted;
  }

  /** Paints some whole blocks. The items are placed from the top-left corner of `area`. */
  paint(
    area: Rect,
    items: readonly DrawItem[],
    background: string | undefined,
    smooth: boolean,
  ): void {
    const scale = this.#resolution;
    const blocks = this.#blocksIn(area);
    for (const block of blocks) {
      survey(block, items, area, this.hasNoAlpha);
      // Shrinking can drop the very pixels that closed a gap.
      if (block.cover === 'opaque' && scale < 1 && !this.hasNoAlpha) block.cover = 'partial';
    }
    if (blocks.every((block) => block.cover === 'empty')) return;

    const canvas = (this.#canvas ??= new ChunkCanvas(this.hasNoAlpha, () =>
      this.expire(this.area),
    ));
    this.#pictureOf ??= {
      opaque: new ChunkPicture(canvas, this.area.width, true),
      partial: new ChunkPicture(canvas, this.area.width, false),
    };
    const { context } = canvas;
    const part = rect(area.x - this.area.x, area.y - this.area.y, area.width, area.height);
    const onCanvas = rect(0, 0, area.width * scale, area.height * scale);
    context.setTransform(1, 0, 0, 1, part.x * scale, part.y * scale);
    context.imageSmoothingEnabled = smooth;
    if (background) paintBackground(context, background, [onCanvas]);
    else context.clearRect(0, 0, onCanvas.width, onCanvas.height);
    paintItems(context, items, scale, rect(0, 0, area.width, area.height));
    canvas.repainted.push(part);
    canvas.notePainted({ ...onCanvas, x: part.x * scale, y: part.y * scale });
  }

  #blocksIn(area: Rect): Block[] {
    return this.#blocks.filter((block) => overlaps(block.area, area));
  }
}

/** Notes how a block is covered by items that are placed from `origin`. */
function survey(
  block: Block,
  items: readonly DrawItem[],
  origin: Point,
  hasBackground: boolean,
): void {
  const { x, y, width, height } = block.area;
  const place = rect(x - origin.x, y - origin.y, width, height);
  let gaps = [place];
  let isDrawnOn = false;
  block.until = Infinity;
  block.tiles = 0;
  for (const item of items) {
    if (!overlaps(item, place)) continue;
    isDrawnOn = true;
    if (contains(place, item.x + item.width / 2, item.y + item.height / 2)) block.tiles++;
    if (gaps.length === 0 || gaps.length > MOST_GAPS) continue;
    const opaque = item.opaqueArea();
    if (!isEmpty(opaque)) gaps = subtractFromAll(gaps, opaque);
  }
  block.hasGaps = gaps.length > 0;
  block.cover = hasBackground || !block.hasGaps ? 'opaque' : isDrawnOn ? 'partial' : 'empty';
}

/** Joins blocks of one cover, which come row by row, into rectangles: along rows, then down. */
function joined(blocks: Block[]): Block[] {
  const join = (parts: Block[], follows: (a: Rect, b: Rect) => boolean): Block[] => {
    const kept: Block[] = [];
    for (const part of parts) {
      const before = kept.findLast(
        ({ area, cover }) => cover === part.cover && follows(area, part.area),
      );
      if (before) before.area = union(before.area, part.area);
      else kept.push({ ...part });
    }
    return kept;
  };
  const rows = join(blocks, (a, b) => a.y === b.y && a.x + a.width === b.x);
  return join(rows, (a, b) => a.x === b.x && a.width === b.width && a.y + a.height === b.y);
}
