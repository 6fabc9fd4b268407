// Makes the same picture as the plain painter, with less work: it leaves out what is hidden
// (occlusion), keeps what has not changed (reuse), and composes crowds by hand (spans).
import type { DrawItem, DrawList } from '../depth/draw-list.ts';
import { intersect, overlaps, type Rect } from '../math/rect.ts';
import type { Context } from '../pictures/canvas.ts';
import { paintBackground, paintFrame, paintItems } from '../render/canvas2d.ts';
import type { FrameInputs } from '../render/collect.ts';
import { Composer } from './composer/composer.ts';
import { KeptFrame } from './kept-frame.ts';
import { occlude } from './occlusion.ts';
import { withSharedTint } from './shared-tint.ts';
import type { FrameStats, SpeedUps } from './speed-ups.ts';

export class FastPainter {
  /** What it really drew: the background in `gaps`, then `painted`; if set, only in `patches`. */
  painted: DrawItem[] = [];
  gaps: Rect[] = [];
  patches: readonly Rect[] | undefined;
  readonly #speedUps: SpeedUps;
  readonly #composer: Composer;
  readonly #kept = new KeptFrame();
  #lastFrame = 0;

  constructor(speedUps: SpeedUps, list: DrawList) {
    this.#speedUps = speedUps;
    this.#composer = new Composer(list);
  }

  get isOn(): boolean {
    const { chunks, occlusion, reuse, spans } = this.#speedUps;
    return chunks || occlusion || reuse || spans;
  }

  /** Paints the list, and returns the draw calls. */
  paintFrame(inputs: FrameInputs, stats: FrameStats): number {
    const { viewport: surface, list } = inputs;
    const { background } = inputs.scene;
    const { occlusion, opaqueBoxes, reuse, spans } = this.#speedUps;
    const { screen, scale } = surface;
    const items = withSharedTint(inputs);
    const painted = (this.painted = occlusion ? [] : [...items]);
    this.gaps = occlusion ? occlude(items, screen, opaqueBoxes, list, painted) : [screen];
    stats.lap('occlude');

    // Chunks say only how they differ from the frame before, so no frame may have been missed.
    if (list.frame !== this.#lastFrame + 1) this.#kept.forget();
    this.#lastFrame = list.frame;
    const saving = (): number => (spans ? this.#composer.savingOn(painted, surface) : 0);
    const mayReuse = reuse && scale === 1;
    this.patches = mayReuse
      ? this.#kept.plan(surface, background, items, saving)
      : this.#kept.forget();
    if (scale !== 1) return paintFrame(surface, background, painted);

    const mayCompose = spans && !this.#kept.isPatching;
    const composed = mayCompose && this.#composer.compose(painted, surface, background, this.gaps);
    if (composed) this.gaps = [];
    const paint = (context: Context, patch?: Rect): number => {
      if (composed) composed.putOn(context, screen);
      const gaps = patch ? partsIn(this.gaps, patch) : this.gaps;
      paintBackground(context, background, gaps);
      return paintItems(context, painted, 1, patch);
    };
    return this.patches ? this.#kept.draw(surface, this.patches, paint) : paint(surface.context);
  }
}

function partsIn(areas: Rect[], patch: Rect): Rect[] {
  return areas.filter((area) => overlaps(area, patch)).map((area) => intersect(area, patch));
}
