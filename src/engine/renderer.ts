// Draws a scene: cull, sort, draw. `draw` is the whole frame.
//
// The lines that are marked "Speed-up" lead into fast/, which makes the same picture in less time.
// They are on by default. Skip them on a first reading.
import { DrawList, type DrawItem } from './depth/draw-list.ts';
import { byDepth, type Compare } from './depth/sort.ts';
import { Chunks } from './fast/chunks.ts';
import { FastPainter } from './fast/fast-painter.ts';
import { LastOrder } from './fast/last-order.ts';
import { FrameStats, SpeedUps } from './fast/speed-ups.ts';
import type { Camera } from './math/camera.ts';
import { isEmpty, type Rect } from './math/rect.ts';
import { contextOf } from './pictures/canvas.ts';
import { paintFrame } from './render/canvas2d.ts';
import { collect, drawnLayers } from './render/collect.ts';
import { underlaysOf } from './render/custom-drawing.ts';
import { needsSpecialSort, SpecialSort } from './render/special-sort.ts';
import { Viewport } from './render/viewport.ts';
import { ObjectLayer } from './scene/layer.ts';
import { updateDrawIndex } from './scene/draw-index.ts';
import type { Scene } from './scene/scene.ts';

export { FrameStats, SpeedUps };

export class Renderer {
  /** The canvas's own context, for drawing a HUD after the scene. */
  readonly context: CanvasRenderingContext2D;
  /** Set it for painted art: zoom, scale and turn then blend pixels instead of keeping them crisp. */
  smooth = false;
  readonly speedUps = new SpeedUps();
  stats = new FrameStats();
  /** The last frame, back to front. */
  readonly list = new DrawList();

  readonly #viewport: Viewport;
  readonly #specialSort = new SpecialSort((items, compare) => this.#sort(items, compare));
  readonly #chunks = new Chunks();
  readonly #lastOrder = new LastOrder();
  readonly #fast = new FastPainter(this.speedUps, this.list);

  constructor(canvas: HTMLCanvasElement) {
    this.context = contextOf(canvas);
    this.#viewport = new Viewport(this.context);
  }

  draw(scene: Scene, camera: Camera): void {
    const { list, speedUps } = this;
    const viewport = this.#viewport;
    const stats = (this.stats = new FrameStats());
    // Culling has its switches among those of the speed-ups. They are all on by default.
    const inputs = { scene, viewport, list, culling: speedUps, stats };
    list.clear();
    viewport.aim(camera, this.smooth);
    if (isEmpty(viewport.screen)) return;
    updateDrawIndex(scene); // Tells each layer's grid what has moved.

    let layers = drawnLayers(scene);
    if (speedUps.chunks) layers = this.#chunks.bake(layers, inputs, stats); // Speed-up.
    for (const layer of layers) {
      const items = collect(layer, inputs); // Cull: only what is on camera.
      stats.lap('cull');
      if (layer instanceof ObjectLayer) {
        if (needsSpecialSort(layer, items, scene)) this.#specialSort.sort(layer, items, inputs);
        else this.#sort(items, byDepth); // Sort: y plus pivot.
        list.add(underlaysOf(layer, inputs)); // What the game draws under the sprites.
      }
      list.add(items);
      stats.lap('sort');
    }

    // Draw.
    viewport.present(() => {
      if (!this.#fast.isOn) stats.drawCalls = paintFrame(viewport, scene.background, list.items);
      else stats.drawCalls = this.#fast.paintFrame(inputs, stats); // Speed-up.
    }, scene.overlays);
    stats.lap('paint');
  }

  /** It comes to `items.sort(compare)`. */
  #sort(items: DrawItem[], compare: Compare): void {
    if (items.length === 0) return;
    let wasOnlyRepaired = false;
    if (!this.speedUps.insertionSort) items.sort(compare);
    else wasOnlyRepaired = this.#lastOrder.sort(items, compare); // Speed-up. It always sorts.
    if (!wasOnlyRepaired) this.stats.fullSorts++;
  }

  // The rest is for debug tools.

  /** The last frame's size in world pixels, which is the space that its items are in. */
  get screen(): Readonly<Rect> {
    return this.#viewport.screen;
  }

  /** What was really drawn of the list: the background in `gaps`, and then `painted`. */
  get painted(): readonly DrawItem[] {
    return this.#fast.isOn ? this.#fast.painted : this.list.items;
  }

  get gaps(): readonly Rect[] {
    return this.#fast.isOn ? this.#fast.gaps : [this.screen];
  }

  /** Where that was done, if the rest of the screen was kept from the frame before. */
  get patches(): readonly Rect[] | undefined {
    return this.#fast.isOn ? this.#fast.patches : undefined;
  }

  /** Paints these items and no others, to replay a part of the last frame. */
  paint(scene: Scene, items: readonly DrawItem[]): void {
    this.#viewport.present(() => paintFrame(this.#viewport, scene.background, items));
  }
}
