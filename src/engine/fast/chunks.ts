// Swaps each stack of tile layers, which lie directly on each other, for one layer of big baked
// pictures. A frame then draws a dozen of those instead of thousands of tiles.
import { overlaps, type Point } from '../math/rect.ts';
import { parseColor } from '../pictures/color.ts';
import type { FrameInputs } from '../render/collect.ts';
import { Layer } from '../scene/layer.ts';
import { TileLayer } from '../scene/tile-layer.ts';
import { BakedLayers, type Stack } from './baked-layers.ts';
import type { Chunk } from './chunk.ts';
import { AREA_FOR_AN_EDIT, FRAMES_TO_CALM, MOST_STACKS, PATIENCE } from './costs.ts';
import type { FrameStats } from './speed-ups.ts';

type History = WeakMap<object, { value: unknown; since: number }>;

interface Edits {
  /** The layer's, as it was last seen. */
  version: number;
  /** A fading count of the frames in which much of it was edited. */
  busyFrames: number;
  /** The first frame in which it may be baked again. */
  calmAt: number;
}

export class Chunks {
  #baked: BakedLayers[] = [];
  /** Chunks that no stack is using. Their canvases are used again. */
  readonly #spare: Chunk[] = [];
  /** For each layer or scene, the value that was last seen, and the frame in which it changed. */
  readonly #opacities: History = new WeakMap();
  readonly #colors: History = new WeakMap();
  readonly #edits = new WeakMap<TileLayer, Edits>();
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
    return result;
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
      const leavesOpacityOut = !this.#isCalm(this.#opacities, layer, layer.opacity);
      const background =
        !last && isBackgroundCalm && !leavesOpacityOut ? scene.background : undefined;
      const stack = {
        layers: [layer],
        resolution,
        smooth,
        background,
        leavesTintOut,
        leavesOpacityOut,
      };
      if (last && !(last instanceof Layer) && canJoin(last, stack)) last.layers.push(layer);
      else stacks.push(canApplyLater(stack) && count++ < MOST_STACKS ? stack : layer);
    }
    return stacks;
  }

  #canBake(layer: Layer, { viewport }: FrameInputs): layer is TileLayer {
    if (!(layer instanceof TileLayer) || layer.blend !== 'source-over') return false;
    const { view } = viewport.cameraFor(layer);
    const edits = this.#edits.get(layer) ?? { version: layer.version, busyFrames: 0, calmAt: 0 };
    const seen = layer.changedSince(edits.version)?.filter((area) => overlaps(area, view));
    const isBusy = !seen || seen.length * AREA_FOR_AN_EDIT > view.width * view.height;
    edits.version = layer.version;
    // A fast display has frames with no step, and so with no edits.
    edits.busyFrames = edits.busyFrames * 0.9 + Number(isBusy);
    if (edits.busyFrames > PATIENCE) edits.calmAt = this.#frame + FRAMES_TO_CALM;
    this.#edits.set(layer, edits);
    return this.#frame >= edits.calmAt;
  }

  /** An opacity or a colour that keeps changing would have to be baked again in every frame. */
  #isCalm(history: History, thing: object, value: unknown): boolean {
    const last = history.get(thing) ?? { value, since: -Infinity };
    if (value !== last.value) Object.assign(last, { value, since: this.#frame });
    history.set(thing, last);
    return this.#frame - last.since >= FRAMES_TO_CALM;
  }
}

function canJoin(below: Stack, above: Stack): boolean {
  const [[first], [layer]] = [below.layers, above.layers];
  if (below.leavesOpacityOut || above.leavesOpacityOut) return false;
  if (below.leavesTintOut !== above.leavesTintOut) return false;
  return (!above.leavesTintOut || layer.tint === first.tint) && moveTogether(first, layer);
}

/** Does what is left out of a new stack give the same picture, if it is applied to the chunks? */
function canApplyLater({ layers: [layer], leavesTintOut, leavesOpacityOut }: Stack): boolean {
  // Each tile fades by itself, as in Tiled. Where two overlap, one shows through the other.
  return !(leavesOpacityOut && layer.tilesMayOverlap) && (!leavesTintOut || isOpaque(layer.tint));
}

const isOpaque = (tint: string | undefined): boolean => !tint || parseColor(tint)[3] === 255;

function moveTogether(a: Layer, b: Layer): boolean {
  const isSame = (p: Point, q: Point): boolean => p.x === q.x && p.y === q.y;
  return isSame(a.offset, b.offset) && isSame(a.parallax, b.parallax);
}
