// In a crowd, most of the time goes on draw calls. Where it pays, this stage swaps a run of items
// for one item: the same sprites, composed by hand.
//
// A run that starts at the very back takes the ground in too, and is then simply put on the canvas.
// Any other is left transparent between its sprites, and has to be blended like a picture.
import { canReadPixels, parseColor, type PixelCutout } from '../../pictures/cutout.ts';
import { Frame } from '../../pictures/frame.ts';
import type { DrawItem, DrawList, Picture } from '../../depth/draw-list.ts';
import { empty } from '../../math/arrays.ts';
import { matrix } from '../../math/matrix.ts';
import { intersect, isEmpty, rect, setRect, type Rect } from '../../math/rect.ts';
import { faded, type RowMasks } from '../../pictures/row-masks.ts';
import { createContext } from '../../render/canvas2d.ts';
import type { ChunkPicture } from '../chunk-canvas.ts';
import { BITMAP_COST, BY_HAND, CALL_COST, COPY_COST, DEEP_CROWD } from '../costs.ts';
import { FEWEST_COMPOSED, LARGEST_COMPOSED, MOST_RUNS, PATIENCE } from '../costs.ts';
import { SpanCanvas } from './span-canvas.ts';

const CROWD = { name: 'sprites composed by hand' };

export class Composer {
  #spans: SpanCanvas | undefined;
  /** A canvas for each transparent run of this frame. */
  #canvases: { context: CanvasRenderingContext2D; picture: Picture }[] = [];
  #blank: Frame | undefined;
  readonly #list: DrawList;
  readonly #sprites: RowMasks[] = [];
  /** Of the run that was last weighed: what it covers, and the sum of its sprites' areas. */
  readonly #area = rect();
  #pixels = 0;
  /** The latest frames, one after another, in which composing the whole frame would pay. */
  #firstBusy = 0;
  #lastBusy = -1;

  constructor(list: DrawList) {
    this.#list = list;
  }

  /** Changes `items` in place. Returns the `gaps` in which the background is still to be painted. */
  compose(items: DrawItem[], screen: Rect, background: string, gaps: Rect[]): Rect[] {
    if (items.length < FEWEST_COMPOSED || !canReadPixels()) return gaps;
    const count = this.#wholeFrameOf(items, screen);
    const pixels = this.#pixels;
    // The whole frame comes last, because it stays in the span canvas until it is drawn.
    this.#composeRuns(items, count, screen);
    if (count === 0) return gaps;
    const spans = this.#spansFor(screen);
    for (const gap of gaps) spans.fill(gap, overBlack(background));
    this.#paint(items, 0, count, screen, pixels);
    replaceRun(items, 0, count, this.#asFrame(spans, screen));
    return [];
  }

  /** How many items, from the very back, to compose with their ground. 0 if that does not pay. */
  #wholeFrameOf(items: DrawItem[], { width, height }: Rect): number {
    let count = 0;
    while (count < items.length && (isGround(items[count]) || canCompose(items[count]))) count++;
    if (this.#saving(items, 0, count) <= width * height * BY_HAND.put) return 0;
    // Reading the ground for the first time is slow. One busy frame among calm ones is not worth it.
    const { frame } = this.#list;
    if (frame !== this.#lastBusy + 1) this.#firstBusy = frame;
    this.#lastBusy = frame;
    return frame - this.#firstBusy < PATIENCE ? 0 : count;
  }

  #composeRuns(items: DrawItem[], first: number, screen: Rect): void {
    for (let start = first, runs = 0; start < items.length && runs < MOST_RUNS; start++) {
      // A transparent run is all of one blend mode, which its picture is then drawn with.
      const { blend } = items[start];
      let end = start;
      while (end < items.length && canCompose(items[end]) && items[end].blend === blend) end++;
      const saving = this.#saving(items, start, end);
      const area = intersect(this.#area, screen, this.#area);
      if (saving > area.width * area.height * BY_HAND.blend && !isEmpty(area)) {
        const spans = this.#spansFor(screen);
        spans.fill({ ...area, x: 0, width: spans.width }, 0);
        this.#paint(items, start, end, area, this.#pixels);
        spans.undoPremultiplying(area);
        replaceRun(items, start, end, this.#asPicture(spans, area, blend, runs++));
      } else {
        start = Math.max(start, end - 1);
      }
    }
  }

  /** How much less a run's sprites cost by hand than by the canvas. */
  #saving(items: DrawItem[], start: number, end: number): number {
    if (end - start < FEWEST_COMPOSED) return 0;
    let [left, top, right, bottom, saving, total] = [Infinity, Infinity, 0, 0, 0, 0];
    for (let at = start; at < end; at++) {
      const item = items[at];
      const { picture, x, y, width, height } = item;
      if (!(picture instanceof Frame)) {
        saving -= width * height * (BY_HAND.opaque - COPY_COST);
        continue;
      }
      left = Math.min(left, x);
      top = Math.min(top, y);
      right = Math.max(right, x + width);
      bottom = Math.max(bottom, y + height);
      total += width * height;
      saving += savingOn(item, Frame.knownPixelsOf(picture));
    }
    setRect(this.#area, left, top, right - left, bottom - top);
    this.#pixels = total;
    return saving;
  }

  #paint(items: DrawItem[], start: number, end: number, area: Rect, pixels: number): void {
    const sprites = this.#sprites;
    for (let at = start; at < end; at++) {
      const { picture } = items[at];
      sprites.push(
        picture instanceof Frame ? Frame.pixelsOf(picture).masks : (picture as ChunkPicture).read(),
      );
    }
    this.#spans?.paint(items, start, sprites, area, pixels > area.width * area.height * DEEP_CROWD);
    empty(sprites);
  }

  /** An item with nothing behind it. Putting pixels on a canvas ignores the canvas's transform. */
  #asFrame({ image }: SpanCanvas, { width, height }: Rect): DrawItem {
    const item = this.#itemFor(
      (this.#blank ??= Frame.paint(0, 0, () => {})),
      rect(0, 0, width, height),
    );
    const draw = (context: CanvasRenderingContext2D): void => {
      const { e, f } = context.getTransform();
      context.putImageData(image, e, f, 0, 0, width, height);
    };
    item.custom = { draw, matrix: matrix() };
    return item;
  }

  #asPicture({ image }: SpanCanvas, area: Rect, blend: DrawItem['blend'], run: number): DrawItem {
    const { context, picture } = (this.#canvases[run] ??= canvasFor(image));
    context.putImageData(image, 0, 0, area.x, area.y, area.width, area.height);
    return Object.assign(this.#itemFor(picture, area), { blend });
  }

  #itemFor(picture: Picture, area: Rect): DrawItem {
    const place = { imageX: 0, imageY: 0, left: 0, top: 0 };
    return Object.assign(this.#list.create(picture, CROWD), area, place);
  }

  /** Its size is rounded up, so that a gradual zoom does not make a new one every frame. */
  #spansFor(screen: Rect): SpanCanvas {
    const width = Math.ceil(screen.width / 64) * 64;
    const height = Math.ceil(screen.height / 48) * 48;
    if (this.#spans?.width === width && this.#spans.height === height) return this.#spans;
    this.#canvases = [];
    return (this.#spans = new SpanCanvas(width, height));
  }
}

/** Like `splice`, which would allocate an array of all that it takes out. */
function replaceRun(items: DrawItem[], start: number, end: number, item: DrawItem): void {
  items.copyWithin(start + 1, end)[start] = item;
  for (let spare = end - start - 1; spare > 0; spare--) items.pop();
}

/** A chunk that was baked onto the background. */
function isGround({ picture, isPlain }: DrawItem): boolean {
  return isPlain && picture.hasNoAlpha === true;
}

function canCompose({ blend, picture, custom }: DrawItem): boolean {
  if (blend !== 'source-over' && blend !== 'lighter') return false;
  return picture instanceof Frame && !custom && picture.width * picture.height <= LARGEST_COMPOSED;
}

/** Until a sprite has been composed once, its pixels are taken to cost the same either way. */
function savingOn(item: DrawItem, known: PixelCutout | undefined): number {
  if (!known?.hasMasks) return known && !known.hasImage ? CALL_COST + BITMAP_COST : CALL_COST;
  const { opaque, translucent, colors, long } = known.masks;
  const pixels = item.isPlain
    ? opaque * BY_HAND.opaque + long.length * BY_HAND.run + translucent * BY_HAND.translucent
    : (opaque + translucent) * BY_HAND.translucent;
  const perPixel = pixels / (colors.length || 1);
  // A fraction that is returned has to be allocated.
  return (CALL_COST + item.width * item.height * (1 - perPixel)) | 0;
}

/** A CSS colour as the painter fills it in. */
function overBlack(color: string): number {
  const [red, green, blue, alpha] = Array.from(parseColor(color));
  return faded((blue << 16) | (green << 8) | red, Math.round(alpha)) | 0xff000000;
}

function canvasFor({ width, height }: ImageData): {
  context: CanvasRenderingContext2D;
  picture: Picture;
} {
  const context = createContext(width, height, { alpha: true });
  const trim = rect(0, 0, width, height);
  return { context, picture: { image: context.canvas, width, height, trim, opaque: rect() } };
}
