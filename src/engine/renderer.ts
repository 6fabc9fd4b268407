// Draws a scene: cull, sort, draw. `draw` is the whole frame.
//
// The plain frame is in render/ and depth/. What is in fast/ only makes it quicker, and comes in at
// the three short methods below `draw`. Skip them on a first reading.
import { DrawList, type DrawItem } from './depth/draw-list.ts';
import { Sorter, type SortBy } from './depth/sorter.ts';
import { Chunks } from './fast/chunks.ts';
import { FastPainter } from './fast/fast-painter.ts';
import { LastOrder } from './fast/last-order.ts';
import { FrameStats, SpeedUps } from './fast/speed-ups.ts';
import type { Camera } from './math/camera.ts';
import { isEmpty, type Rect } from './math/rect.ts';
import { contextOf, paintFrame } from './render/canvas2d.ts';
import { collect, drawnLayers, type Pass } from './render/collect.ts';
import { Viewport } from './render/viewport.ts';
import { ObjectLayer, type Layer } from './scene/layer.ts';
import { Scene } from './scene/scene.ts';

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
  readonly #sorter = new Sorter(this.list);
  readonly #chunks = new Chunks();
  readonly #lastOrder = new LastOrder();
  readonly #fast = new FastPainter(this.speedUps, this.list);

  constructor(canvas: HTMLCanvasElement) {
    this.context = contextOf(canvas);
    this.#viewport = new Viewport(this.context);
  }

  draw(scene: Scene, camera: Camera): void {
    const [list, viewport] = [this.list, this.#viewport];
    const stats = (this.stats = new FrameStats());
    const pass = { scene, viewport, list, culling: this.speedUps, stats };
    viewport.aim(camera, this.smooth);
    list.clear();
    if (isEmpty(viewport.screen)) return;
    Scene.settle(scene);

    for (const layer of this.#layersOf(pass)) {
      const items = collect(layer, pass); // Cull: only what is on camera.
      stats.lap('cull');
      if (layer instanceof ObjectLayer) {
        this.#sorter.sort(items, layer.sort, viewport.screen, this.#sortBy); // Sort: y plus pivot.
      }
      list.add(items);
      stats.lap('sort');
    }
    viewport.present(() => this.#paint(scene.background, list.items), scene.overlays); // Draw.
    stats.lap('paint');
  }

  /** The scene's layers, or the same with runs of tile layers baked into big pictures. */
  #layersOf(pass: Pass): Layer[] {
    const layers = drawnLayers(pass.scene);
    return this.speedUps.chunks ? this.#chunks.bake(layers, pass, this.stats) : layers;
  }

  /** `Array.sort`, or the same result from repairing the last frame's order. */
  readonly #sortBy: SortBy = (items, compare) => {
    if (!this.speedUps.insertionSort) items.sort(compare);
    else if (this.#lastOrder.sort(items, compare)) return;
    this.stats.fullSorts++;
  };

  /** The plain painter, or one that makes the same picture with less work. */
  #paint(background: string, items: readonly DrawItem[]): void {
    this.stats.drawCalls = this.#fast.isOn
      ? this.#fast.paintFrame(this.#viewport, background, items, this.stats)
      : paintFrame(this.#viewport, background, items);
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
