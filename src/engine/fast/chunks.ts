// Swaps each stack of tile layers, which lie directly on each other, for one layer of big baked
// pictures. A frame then draws a dozen of those instead of thousands of tiles.
import { overlaps, type Point } from '../math/rect.ts';
import { overBlack, parseColor } from '../pictures/color.ts';
import type { FrameInputs } from '../render/collect.ts';
import { Layer } from '../scene/layer.ts';
import { TileLayer } from '../scene/tile-layer.ts';
import { BakedLayers, type Stack } from './baked-layers.ts';
import type { Chunk } from './chunk.ts';
import { AREA_FOR_AN_EDIT, FRAMES_TO_CALM, MOST_STACKS, PATIENCE } from './costs.ts';
import type { FrameStats } from './speed-ups.ts';

type History = WeakMap<object, { value: unknown; since: number }>;

export class Chunks {
  #baked: BakedLayers[] = [];
  /** Chunks that no stack is using. Their canvases are used again. */
  readonly #spare: Chunk[] = [];
  /** For each layer or scene, the value that was last seen, and the frame in which it changed. */
  readonly #opacities: History = new WeakMap();
  readonly #colors: History = new WeakMap();
  /** Each layer's last `version`, and a fading count of the frames in which much of it was edited. */
  readonly #edits = new WeakMap<TileLayer, [number, number]>();
  #frame = 0;

  /** Layers in, layers out. The baked ones are up to date wherever the camera sees them. */
  bake(layers: Layer[], inputs: FrameInputs, stats: FrameStats): Layer[] {
    this.#frame++;
    const before = this.#baked;
    const result = this.#stacksOf(layers, inputs).map((stack) => {
      if (stack instanceof Layer) return stack;
      return before.find((baked) => baked.isFor(stack)) ?? new BakedLayers(stack, this.#spare);
    });
    this.#baked = result.filter((layer) => layer instanceof BakedLayers);
    for (const old of before) if (!this.#baked.includes(old)) old.release();
    for (const baked of this.#baked) baked.refresh(inputs, stats);

    // Tinting the screen would also tint any background that shows, unless that is black.
    const [back, ...rest] = result;
    if (!(back instanceof BakedLayers) || !back.stack.leavesTintOut) return result;
    const isBlack = overBlack(inputs.scene.background).every((channel) => channel === 0);
    if (back.coversScreen || (isBlack && back.picturesIn().length > 0)) return result;
    return [...back.stack.layers, ...rest];
  }

  #stacksOf(layers: Layer[], inputs: FrameInputs): (Layer | Stack)[] {
    const { scene, viewport } = inputs;
    const { smooth } = viewport;
    // Zoomed out, chunks are baked at half size, a quarter and so on, so their number stays put.
    const resolution = 2 ** Math.ceil(Math.log2(viewport.scale));
    const isBackgroundCalm = this.#isCalm(this.#colors, scene, scene.background);
    const stacks: (Layer | Stack)[] = [];
    let count = 0;
    for (const layer of layers) {
      if (!this.#canBake(layer, inputs)) {
        stacks.push(layer);
        continue;
      }
      const last = stacks.at(-1);
      const leavesTintOut = !this.#isCalm(this.#colors, layer, layer.tint);
      if (last && !(last instanceof Layer) && canJoin(last, layer, leavesTintOut)) {
        last.layers.push(layer);
      } else if ((leavesTintOut && (last || !isOpaque(layer.tint))) || count++ >= MOST_STACKS) {
        // Only at the very back can a tint be applied afterwards. See shared-tint.ts.
        stacks.push(layer);
      } else {
        const background = !last && isBackgroundCalm ? scene.background : undefined;
        stacks.push({ layers: [layer], resolution, smooth, background, leavesTintOut });
      }
    }
    return stacks;
  }

  #canBake(layer: Layer, { viewport }: FrameInputs): layer is TileLayer {
    if (!(layer instanceof TileLayer) || layer.blend !== 'source-over') return false;
    const { view } = viewport.cameraFor(layer);
    const [version, before] = this.#edits.get(layer) ?? [layer.version, 0];
    const edits = layer.changedSince(version)?.filter((area) => overlaps(area, view));
    const isBusy = !edits || edits.length * AREA_FOR_AN_EDIT > view.width * view.height;
    // A fast display has frames with no step, and so with no edits.
    const frames = before * 0.9 + Number(isBusy);
    this.#edits.set(layer, [layer.version, frames]);
    return this.#isCalm(this.#opacities, layer, layer.opacity, frames > PATIENCE);
  }

  /** What is fading, changing colour or being rewritten would have to be baked again in every frame. */
  #isCalm(history: History, thing: object, value: unknown, isBusy = false): boolean {
    const last = history.get(thing) ?? { value, since: -Infinity };
    if (isBusy || value !== last.value) Object.assign(last, { value, since: this.#frame });
    history.set(thing, last);
    return this.#frame - last.since >= FRAMES_TO_CALM;
  }
}

function canJoin(
  { layers: [first], leavesTintOut }: Stack,
  layer: Layer,
  leaves: boolean,
): boolean {
  if (leaves !== leavesTintOut || (leaves && layer.tint !== first.tint)) return false;
  return moveTogether(first, layer);
}

const isOpaque = (tint: string | undefined): boolean => !tint || parseColor(tint)[3] === 255;

function moveTogether(a: Layer, b: Layer): boolean {
  const isSame = (p: Point, q: Point): boolean => p.x === q.x && p.y === q.y;
  return isSame(a.offset, b.offset) && isSame(a.parallax, b.parallax);
}
