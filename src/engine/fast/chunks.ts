// Swaps each stack of tile layers, which lie directly on each other, for one layer of big baked
// pictures. A frame then draws a dozen of those instead of thousands of tiles.
import { overlaps, type Point } from '../math/rect.ts';
import type { Pass } from '../render/collect.ts';
import type { Layer } from '../scene/layer.ts';
import { TileLayer } from '../scene/tile-layer.ts';
import { BakedLayers } from './baked-layers.ts';
import type { Chunk } from './chunk.ts';
import { AREA_FOR_AN_EDIT, FRAMES_TO_CALM, MOST_STACKS, PATIENCE } from './costs.ts';
import type { FrameStats } from './speed-ups.ts';

export class Chunks {
  #baked: BakedLayers[] = [];
  /** Chunks that no stack is using. Their canvases are used again. */
  readonly #spare: Chunk[] = [];
  /** How each layer, and each scene's background, last looked, and in which frame that changed. */
  readonly #looks = new WeakMap<object, { look: string; since: number }>();
  /** Each layer's last `version`, and a fading count of the frames in which much of it was edited. */
  readonly #edits = new WeakMap<TileLayer, [number, number]>();
  #frame = 0;
  #smooth = false;

  /** Layers in, layers out. The baked ones are up to date wherever the camera sees them. */
  bake(layers: Layer[], pass: Pass, stats: FrameStats): Layer[] {
    const { scene, viewport } = pass;
    this.#frame++;
    // Zoomed out, chunks are baked at half size, a quarter and so on, so their number stays put.
    const resolution = 2 ** Math.ceil(Math.log2(viewport.scale));
    const calmBackground = this.#isCalm(scene, scene.background) ? scene.background : undefined;

    const before = this.#baked;
    const reusable = viewport.smooth === this.#smooth ? before : [];
    this.#smooth = viewport.smooth;
    const result = this.#stacksOf(layers, pass).map((stack, at) => {
      if (!Array.isArray(stack)) return stack;
      const background = at === 0 ? calmBackground : undefined;
      const kept = reusable.find((baked) => baked.isFor(stack, resolution, background));
      return kept ?? new BakedLayers(stack, resolution, background, this.#spare);
    });
    this.#baked = result.filter((layer) => layer instanceof BakedLayers);
    for (const old of before) if (!this.#baked.includes(old)) old.release();
    for (const baked of this.#baked) baked.refresh(pass, stats);
    return result;
  }

  #stacksOf(layers: Layer[], pass: Pass): (Layer | TileLayer[])[] {
    const stacks: (Layer | TileLayer[])[] = [];
    let count = 0;
    for (const layer of layers) {
      const last = stacks.at(-1);
      if (!this.#canBake(layer, pass)) stacks.push(layer);
      else if (Array.isArray(last) && moveTogether(last[0], layer)) last.push(layer);
      else stacks.push(count++ < MOST_STACKS ? [layer] : layer);
    }
    return stacks;
  }

  #canBake(layer: Layer, { viewport }: Pass): layer is TileLayer {
    if (!(layer instanceof TileLayer) || layer.blend !== 'source-over') return false;
    const { view } = viewport.viewOf(layer);
    const [version, before] = this.#edits.get(layer) ?? [layer.version, 0];
    const edits = layer.changedSince(version)?.filter((area) => overlaps(area, view));
    const isBusy = !edits || edits.length * AREA_FOR_AN_EDIT > view.width * view.height;
    // A fast display has frames with no step, and so with no edits.
    const frames = before * 0.9 + Number(isBusy);
    this.#edits.set(layer, [layer.version, frames]);
    return this.#isCalm(layer, `${layer.opacity} ${layer.tint}`, frames > PATIENCE);
  }

  /** What is fading, changing colour or being rewritten would have to be baked again in every frame. */
  #isCalm(thing: object, look: string, isBusy = false): boolean {
    const last = this.#looks.get(thing) ?? { look, since: -Infinity };
    if (isBusy || look !== last.look) Object.assign(last, { look, since: this.#frame });
    this.#looks.set(thing, last);
    return this.#frame - last.since >= FRAMES_TO_CALM;
  }
}

function moveTogether(a: Layer, b: Layer): boolean {
  const isSame = (p: Point, q: Point): boolean => p.x === q.x && p.y === q.y;
  return isSame(a.offset, b.offset) && isSame(a.parallax, b.parallax);
}
