// Most of a frame is the last frame, moved a little. So the last one is kept on a canvas, and only
// the patches that have changed or come into view are painted.
//
// The canvas stands still in the world, and is a little larger than the view. When the view reaches
// its edge, the picture is copied to the middle of a second canvas, and the two change places.
import type { DrawItem } from '../depth/draw-list.ts';
import { areaOf, intersect, isInside, overlaps, rect, type Rect } from '../math/rect.ts';
import { subtractRect } from '../math/subtract.ts';
import { createContext, type Context } from '../pictures/canvas.ts';
import type { Surface } from '../render/canvas2d.ts';
import { Changes } from './changes.ts';
import { BY_HAND, canvasCost, COPY_COST, FRAMES_OFF, PART_COST, PATIENCE } from './costs.ts';

const LARGEST_CANVAS = 4096;
/** The canvas is larger than the view by one to two times this. */
const ROOM = 128;

export class KeptFrame {
  /** Does the last plan paint less than the whole screen? */
  isPatching = false;
  readonly #changes = new Changes();
  #context: Context | undefined;
  #spare: Context | undefined;
  /** The canvas's place in the world. */
  #area = rect();
  /** The last frame's view, in world pixels, and whether the canvas holds it. */
  #view = rect();
  #isHeld = false;
  #background = '';
  #failures = 0;
  #framesOff = 0;

  /** For a frame that is drawn some other way. */
  forget(): undefined {
    this.#view = rect();
    this.#isHeld = this.isPatching = false;
  }

  /** The parts of the screen to paint; undefined if so much changes that keeping does not pay. */
  plan(
    { screen, corner }: Surface,
    background: string,
    items: readonly DrawItem[],
    savingByHand: () => number,
  ): Rect[] | undefined {
    const isTooLarge = Math.max(screen.width, screen.height) + ROOM > LARGEST_CANVAS;
    if (this.#framesOff-- > 0 || isTooLarge) return this.forget();

    const last = this.#view;
    const view = (this.#view = rect(corner.x, corner.y, screen.width, screen.height));
    const isUsable = this.#isHeld && view.width === last.width && view.height === last.height;
    const isSameBackground = background === this.#background;
    this.#background = background;
    this.#changes.record(items, corner);

    const inWorld: Rect[] = [];
    const isCalm = isSameBackground && this.#changes.find(intersect(view, last), inWorld);
    subtractRect(view, last, inWorld);
    const patches = inWorld.map(({ x, y, width, height }) =>
      rect(x - view.x, y - view.y, width, height),
    );

    const patching = isCalm ? costOf(items, patches) + areaOf(screen) * COPY_COST : Infinity;
    // The rival may be the composer, though never for less than it takes to put a frame on the canvas.
    const mayLose = isCalm && patching > areaOf(screen) * BY_HAND.put;
    const pays = isCalm && patching < costOf(items, [screen]) - (mayLose ? savingByHand() : 0);
    this.#failures = pays ? 0 : this.#failures + 1;
    this.#framesOff = !pays && this.#failures % PATIENCE === 0 ? FRAMES_OFF : 0;
    // `draw` sets it again, unless game code throws and leaves the canvas half painted.
    this.#isHeld = false;
    this.isPatching = pays && isUsable;
    if (!pays) return undefined;
    return isUsable ? patches : [screen];
  }

  /** Has each planned patch painted, then shows the frame. Returns the draw calls made. */
  draw(
    surface: Surface,
    patches: readonly Rect[],
    paint: (context: Context, patch: Rect) => number,
  ): number {
    const context = this.#contextForView();
    const x = this.#view.x - this.#area.x;
    const y = this.#view.y - this.#area.y;
    let calls = 1;
    context.imageSmoothingEnabled = surface.context.imageSmoothingEnabled;
    context.setTransform(1, 0, 0, 1, x, y);
    for (const patch of patches) calls += paint(context, patch);
    this.#isHeld = true;
    surface.show(context.canvas, x, y);
    return calls;
  }

  /** A canvas that has all of the view on it, and what was kept. */
  #contextForView(): Context {
    const [view, last, old] = [this.#view, this.#area, this.#context];
    if (old && isInside(view, last)) return old;
    // The size is rounded up, so that a gradual zoom does not make a new canvas every frame.
    const width = (Math.ceil(view.width / ROOM) + 1) * ROOM;
    const height = (Math.ceil(view.height / ROOM) + 1) * ROOM;
    const x = view.x - ((width - view.width) >> 1);
    const y = view.y - ((height - view.height) >> 1);
    let context = this.#spare;
    if (context?.canvas.width !== width || context.canvas.height !== height) {
      context = createContext({ width, height }, { alpha: false }, () => this.forget());
    }
    context.resetTransform();
    if (old && this.isPatching) context.drawImage(old.canvas, last.x - x, last.y - y);
    this.#area = rect(x, y, width, height);
    this.#spare = old;
    return (this.#context = context);
  }
}

function costOf(items: readonly DrawItem[], areas: readonly Rect[]): number {
  const extra = areas.length > 1 ? PART_COST : 0;
  let cost = 0;
  for (const area of areas) {
    for (const item of items) {
      if (overlaps(item, area)) cost += extra + canvasCost(item, areaOf(intersect(item, area)));
    }
  }
  return cost;
}
