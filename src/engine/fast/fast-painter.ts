// Makes the same picture as the plain painter, with less work: it leaves out what is hidden
// (occlusion), keeps what has not changed (reuse), and composes crowds by hand (spans).
import type { DrawItem, DrawList } from '../depth/draw-list.ts';
import { empty } from '../math/arrays.ts';
import type { Rect } from '../math/rect.ts';
import { paintBackground, paintFrame, paintItems, type Surface } from '../render/canvas2d.ts';
import { Composer } from './composer/composer.ts';
import { KeptFrame } from './kept-frame.ts';
import { occlude } from './occlusion.ts';
import type { FrameStats, SpeedUps } from './speed-ups.ts';

export class FastPainter {
  /** What it really drew: the background in `gaps`, then `painted`; if set, only in `patches`. */
  readonly painted: DrawItem[] = [];
  gaps: Rect[] = [];
  patches: readonly Rect[] | undefined;
  readonly #speedUps: SpeedUps;
  readonly #list: DrawList;
  readonly #composer: Composer;
  readonly #kept = new KeptFrame();
  #lastFrame = 0;

  /** The items that it adds, such as the visible parts of others, are made by `list`. */
  constructor(speedUps: SpeedUps, list: DrawList) {
    this.#speedUps = speedUps;
    this.#list = list;
    this.#composer = new Composer(list);
  }

  get isOn(): boolean {
    const { occlusion, reuse, spans } = this.#speedUps;
    return occlusion || reuse || spans;
  }

  paintFrame(
    surface: Surface,
    background: string,
    items: readonly DrawItem[],
    stats: FrameStats,
  ): number {
    const { occlusion, opaqueBoxes, reuse, spans } = this.#speedUps;
    const { context, screen, scale } = surface;
    const painted = empty(this.painted);
    if (occlusion) {
      this.gaps = occlude(items, screen, opaqueBoxes, this.#list, painted);
    } else {
      this.gaps = [screen];
      for (const item of items) painted.push(item);
    }
    stats.lap('occlude');

    // Pictures say only how they differ from the frame before, so none may have been missed.
    if (this.#list.frame !== this.#lastFrame + 1) this.#kept.forget();
    this.#lastFrame = this.#list.frame;
    const mayReuse = reuse && scale === 1;
    this.patches = mayReuse ? this.#kept.plan(surface, background, items) : this.#kept.forget();
    if (scale !== 1) return paintFrame(surface, background, painted);

    if (spans && !this.#kept.isPatching)
      this.gaps = this.#composer.compose(painted, screen, background, this.gaps);
    if (this.patches) return this.#kept.draw(surface, this.patches, painted, this.gaps);
    paintBackground(context, background, this.gaps);
    return paintItems(context, painted);
  }
}
