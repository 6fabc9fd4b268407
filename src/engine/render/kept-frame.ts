// Most of a frame is the last frame, moved a little. So the last one is kept on a canvas that
// stands still in the world, and only the patches that have changed or come into view are painted.
import type { DrawItem } from '../depth/draw-list.ts';
import { intersect, overlaps, rect, subtractRect, type Point, type Rect } from '../math/rect.ts';
import { addPatch, Changes } from './changes.ts';
import { createContext, paint, paintBackground } from './painter.ts';
import { CALL_COST, type Pass } from './settings.ts';

/** How far the view can slide over the canvas before it has to start afresh. */
const SLACK = 256;
const LARGEST_CANVAS = 4096;
/** After this many frames in a row with too much change, it stops looking for a while. */
const PATIENCE = 3;
const FRAMES_OFF = 30;
/** Copying an opaque pixel costs this share of blending one. */
const COPY_COST = 0.2;

const shared = rect();

export class KeptFrame {
  readonly #changes = new Changes();
  #context: CanvasRenderingContext2D | undefined;
  /** The last frame's view, in world pixels, and whether the canvas holds it. */
  #view = rect();
  #held = false;
  #background = '';
  #failures = 0;
  #framesOff = 0;

  /** The plan for a frame that is drawn some other way: no patches. */
  skip(): undefined {
    this.#view = rect();
    this.#held = false;
  }

  /**
   * The parts of the screen to paint: `[screen]` itself if the canvas holds nothing of use yet,
   * and undefined if so much changes that keeping the frame does not pay.
   */
  plan({ scene, list, rebaked }: Pass, screen: Rect, corner: Point): Rect[] | undefined {
    const tooLarge = Math.max(screen.width, screen.height) + SLACK > LARGEST_CANVAS;
    if (this.#framesOff-- > 0 || tooLarge || list.items.some(isResampled)) return this.skip();

    const last = this.#view;
    const view = (this.#view = rect(corner.x, corner.y, screen.width, screen.height));
    const usable =
      this.#held &&
      scene.background === this.#background &&
      view.width === last.width &&
      view.height === last.height &&
      originOf(view.x) === originOf(last.x) &&
      originOf(view.y) === originOf(last.y);
    this.#background = scene.background;
    this.#changes.record(list.items, corner);

    const both = intersect(view, last);
    const patches: Rect[] = [];
    const found = this.#changes.find(both, patches);
    for (const { x, y, width, height } of rebaked) {
      addPatch(patches, rect(x + view.x, y + view.y, width, height), both);
    }
    subtractRect(view, last, patches);
    const onScreen = patches.map(({ x, y, width, height }) =>
      rect(x - view.x, y - view.y, width, height),
    );

    const copying = screen.width * screen.height * COPY_COST;
    this.#held = found && costOf(list.items, onScreen) + copying < costOf(list.items, [screen]);
    this.#failures = this.#held ? 0 : this.#failures + 1;
    this.#framesOff = this.#failures > 0 && this.#failures % PATIENCE === 0 ? FRAMES_OFF : 0;
    if (!this.#held) return undefined;
    return usable ? onScreen : [screen];
  }

  /** Paints the planned patches, then copies the frame to `target`. Returns the draw calls made. */
  draw(
    target: CanvasRenderingContext2D,
    patches: readonly Rect[],
    items: readonly DrawItem[],
    gaps: readonly Rect[],
  ): number {
    const context = this.#contextForView();
    const x = this.#view.x - originOf(this.#view.x);
    const y = this.#view.y - originOf(this.#view.y);
    let calls = 1;
    context.setTransform(1, 0, 0, 1, x, y);
    // If game code throws in mid-frame, the canvas is left half painted.
    this.#held = false;
    for (const patch of patches) {
      const bare = gaps.filter((gap) => overlaps(gap, patch)).map((gap) => intersect(gap, patch));
      paintBackground(context, this.#background, bare);
      calls += paint(context, items, 1, patch);
    }
    this.#held = true;
    target.drawImage(context.canvas, -x, -y);
    return calls;
  }

  /** Its size is rounded up, so that a smooth zoom does not make a new one every frame. */
  #contextForView(): CanvasRenderingContext2D {
    const [width, height] = [this.#view.width, this.#view.height].map(
      (size) => Math.ceil(size / 64) * 64 + SLACK,
    );
    if (this.#context?.canvas.width === width && this.#context.canvas.height === height) {
      return this.#context;
    }
    this.#context = createContext(width, height, false);
    this.#context.canvas.addEventListener('contextrestored', () => this.skip());
    return this.#context;
  }
}

/** The world coordinate of the canvas's edge, for a view that starts at `start`. */
function originOf(start: number): number {
  return Math.floor(start / SLACK) * SLACK;
}

/** Which pixels a scaled or turned picture gets can depend on where on a canvas it is drawn. */
function isResampled({ transform }: DrawItem): boolean {
  return transform !== undefined && (transform.a !== 1 || transform.d !== 1 || transform.b !== 0);
}

function costOf(items: readonly DrawItem[], areas: readonly Rect[]): number {
  // A call that draws a rectangle of an image costs more than one that draws all of it.
  const call = areas.length > 1 ? 1.5 * CALL_COST : CALL_COST;
  let cost = 0;
  for (const area of areas) {
    for (const item of items) {
      if (!overlaps(item, area)) continue;
      intersect(item, area, shared);
      cost += call + shared.width * shared.height * (item.picture.hasNoAlpha ? COPY_COST : 1);
    }
  }
  return cost;
}
