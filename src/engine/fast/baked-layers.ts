// A stack of tile layers as one layer of pictures: a grid of chunks, which follows the camera.
import { DrawList } from '../depth/draw-list.ts';
import { Camera } from '../math/camera.ts';
import { intersect, isEmpty, isInside, isSame, overlaps } from '../math/rect.ts';
import { rect, roundOut, union, type Rect } from '../math/rect.ts';
import { gridKey } from '../math/spatial-grid.ts';
import { findTiles } from '../render/collect-tiles.ts';
import type { FrameInputs } from '../render/collect.ts';
import { PictureLayer, type PlacedPicture } from '../scene/image-layer.ts';
import type { TileLayer } from '../scene/tile-layer.ts';
import { CHUNK_SIZE } from './chunk-canvas.ts';
import { Chunk } from './chunk.ts';
import { FrameStats } from './speed-ups.ts';

/** Chunks kept besides those in view, for a camera that turns back. */
const EXTRA_CHUNKS = 1;
/** No more than this many unused chunks keep their canvases. */
const MOST_SPARE = 32;

/** What is baked. If any of it changes, baking starts afresh. */
export interface Stack {
  layers: TileLayer[];
  /** Canvas pixels for each pixel of the layers. */
  resolution: number;
  smooth: boolean;
  /** Layers with nothing behind them are baked onto the background. */
  background: string | undefined;
  /** A tint or an opacity that keeps changing is left out, and applied when the chunks are drawn. */
  leavesTintOut: boolean;
  leavesOpacityOut: boolean;
}

/** Rectangles are in the pixels of its layers. */
export class BakedLayers extends PictureLayer {
  readonly stack: Stack;
  /** Do opaque tiles cover all of the screen? */
  coversScreen = false;
  /** The `version` of each layer that the chunks show. */
  readonly #versions: number[];
  readonly #chunks = new Map<number, Chunk>();
  readonly #spare: Chunk[];
  #pictures: PlacedPicture[] = [];
  #time = -Infinity;
  #extent: Rect;

  constructor(stack: Stack, spare: Chunk[]) {
    const { name, level, parallaxOrigin } = stack.layers[0];
    super({ name, className: 'baked tiles', level, parallaxOrigin });
    this.stack = stack;
    this.#versions = stack.layers.map((layer) => layer.version);
    this.#spare = spare;
    this.#extent = this.#measure();
  }

  isFor({ layers, ...settings }: Stack): boolean {
    const own = this.stack;
    return (
      Object.entries(settings).every(([name, value]) => value === own[name as keyof Stack]) &&
      layers.length === own.layers.length &&
      layers.every((layer, at) => layer === own.layers[at])
    );
  }

  override picturesIn(): readonly PlacedPicture[] {
    return this.#pictures;
  }

  /** Bakes what the camera sees, where that is missing or out of date. */
  refresh(inputs: FrameInputs, stats: FrameStats): void {
    const { offset, parallax, tint, opacity } = this.stack.layers[0];
    this.offset = offset;
    this.parallax = parallax;
    this.tint = this.stack.leavesTintOut ? tint : undefined;
    this.opacity = this.stack.leavesOpacityOut ? opacity : 1;
    const now = inputs.scene.time * 1000;
    this.#noteChanges(now);
    this.#pictures = [];
    const { x: left, y: top } = inputs.viewport.cameraFor(this);
    const view = { ...inputs.viewport.screen, x: left, y: top };
    const seen = intersect(view, this.#extent);
    this.coversScreen = isSame(seen, view) && this.opacity === 1;
    if (isEmpty(seen)) return;

    const size = CHUNK_SIZE / this.stack.resolution;
    const span = roundOut(seen, size);
    const most = (span.width * span.height) / size ** 2 + EXTRA_CHUNKS;
    for (let y = span.y; y < span.y + span.height; y += size) {
      for (let x = span.x; x < span.x + span.width; x += size) {
        const chunk = this.#chunkAt(x / size, y / size, seen, most);
        chunk.refresh(seen, now, (area) => this.#bake(chunk, area, inputs, stats));
        stats.tiles += chunk.tiles;
        this.coversScreen &&= chunk.isCovered;
        for (const { picture, part } of chunk.pictures) {
          // Drawing a part takes a clip. That is wasted where the screen's edge would do the same.
          const isAllSeen = part && isInside(intersect(view, chunk.area), part);
          this.#pictures.push({ picture, x, y, part: isAllSeen ? undefined : part });
        }
      }
    }
    // After zooming in there can be far more than the view needs.
    if (this.#chunks.size > 4 * most) this.release(seen);
  }

  /** Gives up its chunks, except those that overlap `keep`. */
  release(keep = rect()): void {
    for (const [key, chunk] of this.#chunks) {
      if (!isEmpty(keep) && overlaps(chunk.area, keep)) continue;
      this.#chunks.delete(key);
      if (this.#spare.push(chunk) > MOST_SPARE) this.#spare.shift();
    }
  }

  /** Takes over the oldest unseen chunk, if there are enough, so that moving on makes no canvas. */
  #chunkAt(column: number, row: number, seen: Rect, most: number): Chunk {
    const key = gridKey(column, row);
    const known = this.#chunks.get(key);
    if (known) return known;
    const unseen = [...this.#chunks].find(([, old]) => !overlaps(old.area, seen));
    if (unseen && this.#chunks.size >= most) {
      this.#chunks.delete(unseen[0]);
      this.#spare.push(unseen[1]);
    }
    const hasNoAlpha = this.stack.background !== undefined;
    const at = this.#spare.findLastIndex((spare) => spare.hasNoAlpha === hasNoAlpha);
    const chunk = at < 0 ? new Chunk(hasNoAlpha) : this.#spare.splice(at, 1)[0];
    chunk.moveTo(column, row, this.stack.resolution);
    this.#chunks.set(key, chunk);
    return chunk;
  }

  /** The plain frame's own code finds the tiles, through a camera that sees just this area. */
  #bake(chunk: Chunk, area: Rect, inputs: FrameInputs, stats: FrameStats): void {
    const zoom = this.stack.resolution;
    const size = { width: area.width * zoom, height: area.height * zoom };
    const camera = Object.assign(new Camera(), area, size, { zoom });
    const baking = { ...inputs, list: new DrawList(), stats: new FrameStats() };
    const tiles = this.stack.layers.flatMap((layer) => findTiles(layer, camera, baking));
    const items = tiles.map(({ item }) => item);
    for (const item of items) {
      if (this.stack.leavesTintOut) item.coloring = undefined;
      if (this.stack.leavesOpacityOut) item.opacity = item.coloring?.opacity ?? 1;
    }
    stats.cellsVisited += baking.stats.cellsVisited;
    stats.tilesBaked += items.length;
    chunk.paint(area, items, this.stack.background, this.stack.smooth);

    for (const { item, pose } of tiles) {
      const until = pose.sprite.animation?.nextChange(inputs.scene.time * 1000);
      if (until === undefined) continue;
      const place = rect(area.x + item.left, area.y + item.top, pose.area.width, pose.area.height);
      chunk.expire(intersect(place, area), until);
    }
  }

  /** Marks what `setTile` has touched as out of date; everything, if the clock was set back. */
  #noteChanges(now: number): void {
    const changed = now < this.#time ? [this.#extent] : [];
    this.#time = now;
    this.stack.layers.forEach((layer, at) => {
      if (this.#versions[at] === layer.version) return;
      this.#extent = this.#measure();
      changed.push(...(layer.changedSince(this.#versions[at]) ?? [this.#extent]));
      this.#versions[at] = layer.version;
    });
    for (const area of changed) for (const chunk of this.#chunks.values()) chunk.expire(area);
  }

  /** The whole pixels around everything that the layers could draw. */
  #measure(): Rect {
    const all = rect();
    for (const layer of this.stack.layers) union(all, layer.areaOf(layer.cells), all);
    return roundOut(all, 1);
  }
}
