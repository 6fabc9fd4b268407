// In a crowd, most of the time goes on draw calls, and a canvas is slow to turn a picture. Where it
// pays, this stage swaps a run of items for one item: the same pictures, composed by hand.
//
// A run that starts at the very back takes the ground in too, and is then simply put on the canvas.
// Any other is left transparent between its sprites, and has to be blended like a picture.
import type { DrawItem, DrawList } from '../../depth/draw-list.ts';
import { areaOf, intersect, isEmpty, rect, union, type Rect } from '../../math/rect.ts';
import { canReadPixels, contextAtLeast, type Context } from '../../pictures/canvas.ts';
import { overBlack } from '../../pictures/color.ts';
import { Frame } from '../../pictures/frame.ts';
import type { Surface } from '../../render/canvas2d.ts';
import { emptyItem } from '../../render/custom-drawing.ts';
import { BY_HAND, FRAMES_OFF, MOST_RUNS, PATIENCE, RUN_COST } from '../costs.ts';
import { isCanvasAccelerated } from './acceleration.ts';
import { bestAtBack, NEVER, savingsOn } from './savings.ts';
import { SpanCanvas } from './span-canvas.ts';
import { Texture } from './texture.ts';

const CROWD = { name: 'sprites composed by hand' };

export class Composer {
  readonly #list: DrawList;
  #spans: SpanCanvas | undefined;
  /** A canvas for each transparent run of a frame. */
  readonly #contexts: Context[] = [];
  /** The latest frames, one after another, in which composing the whole frame would pay. */
  #firstBusy = 0;
  #lastBusy = -1;
  /** The frames whose textures it has made, and how many pixels of those it has just made again. */
  readonly #read = new WeakSet<Frame>();
  #reread = 0;
  #restsUntil = 0;
  /** Finding out takes some milliseconds, so it is left until the answer matters. */
  #isAccelerated: boolean | undefined;

  constructor(list: DrawList) {
    this.#list = list;
  }

  /**
   * Changes `items` in place. If it has composed the back of the frame, with the background in its
   * `gaps`, it returns the result. That is to be put on the canvas before the items are painted.
   */
  compose(
    items: DrawItem[],
    surface: Surface,
    background: string,
    gaps: Rect[],
  ): SpanCanvas | undefined {
    if (this.#isResting) return undefined;
    const { screen } = surface;
    const savings = savingsOn(items, surface, this.#isAccelerated);
    const best = bestAtBack(savings, screen);
    if (best.count > 0) this.#isAccelerated ??= isCanvasAccelerated();
    const count = best.count > 0 && this.#staysBusy() ? best.count : 0;
    // The back comes last, because it stays in the span canvas until it is put on the screen.
    this.#composeRuns(items, savings, count, screen);
    if (count === 0) return undefined;
    const spans = this.#spansFor(screen);
    const [red, green, blue] = overBlack(background);
    for (const gap of gaps) spans.fill(gap, 0xff000000 | (blue << 16) | (green << 8) | red);
    this.#paint(items.splice(0, count, emptyItem(this.#list, CROWD, screen)), spans, screen);
    return spans;
  }

  /** How much less than the canvas it would take for these items. */
  savingOn(items: readonly DrawItem[], surface: Surface): number {
    return this.#isResting
      ? 0
      : bestAtBack(savingsOn(items, surface, this.#isAccelerated), surface.screen).saving;
  }

  get #isResting(): boolean {
    return this.#list.frame < this.#restsUntil || !canReadPixels();
  }

  /** Reading the ground for the first time is slow. One busy frame among calm ones is not worth it. */
  #staysBusy(): boolean {
    const { frame } = this.#list;
    if (frame !== this.#lastBusy + 1) this.#firstBusy = frame;
    this.#lastBusy = frame;
    return frame - this.#firstBusy >= PATIENCE;
  }

  /** Works from the front, so that a swap does not move the items that are still to be weighed. */
  #composeRuns(items: DrawItem[], savings: Float64Array, first: number, screen: Rect): void {
    for (let end = items.length, runs = 0; end > first && runs < MOST_RUNS;) {
      // A transparent run is all of one blend mode, which its picture is then drawn with.
      const { blend } = items[end - 1];
      const joins = (at: number): boolean =>
        savings[at] !== NEVER && items[at].picture instanceof Frame && items[at].blend === blend;
      const area = rect();
      let [start, saving] = [end, -RUN_COST];
      while (start > first && joins(start - 1)) {
        saving += savings[--start];
        union(area, items[start], area);
      }
      if (!isEmpty(intersect(area, screen, area)) && saving > areaOf(area) * BY_HAND.blend) {
        const run = items.slice(start, end);
        items.splice(start, run.length, this.#composeRun(run, area, screen, runs++));
      }
      end = Math.min(start, end - 1);
    }
  }

  #composeRun(run: DrawItem[], area: Rect, screen: Rect, number: number): DrawItem {
    const spans = this.#spansFor(screen);
    spans.fill(area, 0);
    this.#paint(run, spans, area);
    spans.undoPremultiplying(area);
    const context = contextAtLeast(screen, this.#contexts[number], { alpha: true });
    this.#contexts[number] = context;
    spans.putOn(context, area);
    const { width, height } = context.canvas;
    const trim = rect(0, 0, width, height);
    const picture = { image: context.canvas, width, height, trim, opaque: rect() };
    return Object.assign(this.#list.create(picture, CROWD, 0, 0), area, { blend: run[0].blend });
  }

  #paint(items: DrawItem[], spans: SpanCanvas, area: Rect): void {
    this.#reread = 0;
    const textures = items.map(({ picture }) =>
      picture instanceof Frame ? picture.keep(Texture, this.#makeTexture) : undefined,
    );
    spans.paint(items, textures, area);
    // If the textures do not all fit in the cache, reading them again soon costs more than it saves.
    if (this.#reread * BY_HAND.reread > areaOf(spans.image) * BY_HAND.blend) {
      this.#restsUntil = this.#list.frame + 10 * FRAMES_OFF;
    }
  }

  readonly #makeTexture = (frame: Frame): Texture => {
    if (this.#read.has(frame)) this.#reread += areaOf(frame.trim);
    this.#read.add(frame);
    return new Texture(frame);
  };

  /** Its size is rounded up, so that a gradual zoom does not make a new one every frame. */
  #spansFor(screen: Rect): SpanCanvas {
    const width = Math.ceil(screen.width / 64) * 64;
    const height = Math.ceil(screen.height / 48) * 48;
    const old = this.#spans;
    if (old?.image.width === width && old.image.height === height) return old;
    return (this.#spans = new SpanCanvas(width, height));
  }
}
