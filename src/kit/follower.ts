// A camera that follows an entity or a point, with a dead zone, easing and look-ahead.
//
// Pictures are drawn on whole pixels. If the camera and its target were each rounded alone, the
// target would step back and forth on the screen. So what is rounded is the distance between them.
import { clamp, Entity, rect } from '../engine/index.ts';
import type { Camera, Display, Point, Rect, Scene, Size } from '../engine/index.ts';
import { check, isPoint } from './arguments.ts';

/** Pixels. A smaller motion is only an error of rounding. */
const NOISE = 1e-9;
/** Seconds in which the view covers about two thirds of the way into new limits. */
const GLIDE = 0.15;
/** A zoom that shows `view` is rounded down to a whole number if that keeps this share of it. */
const NEAR_ENOUGH = 0.75;

const ZOOM_WARNING =
  'game.follower sets camera.zoom in every frame. Set game.follower.closeness in its place, or game.follower.enabled = false.';

/** The zoom that a follower last gave each camera. Undefined while another may change it. */
const givenZooms = new WeakMap<Camera, number | undefined>();

/** Says that something else is moving the camera for now, so a new zoom is no mistake. */
export function lendCamera(camera: Camera): void {
  givenZooms.set(camera, undefined);
}

export class Follower {
  /** While false, the game moves and zooms `game.camera` itself. */
  enabled = true;
  /** The view stays inside this, in world pixels. By default that is the map. */
  limits: Rect | undefined;
  /** The target moves freely in a box of this size, in the middle of the view. */
  deadZone: Size = { width: 0, height: 0 };
  /** Seconds that the camera lags behind. At 0 it is fixed to the target. */
  easing = 0;
  /** It looks at where the target will be in this many seconds. */
  lookAhead: Point = { x: 0, y: 0 };
  /** From the target's middle to the view's, in world pixels. */
  offset: Point = { x: 0, y: 0 };
  /** World pixels that show in every window. A window of another shape shows more on one axis. */
  view: Size | undefined;
  /** Multiplies the zoom that suits the window, or that shows `view`. */
  closeness = 1;
  /** Whole zooms keep the art's pixels equal in size. Set it to false for any zoom. */
  wholeZoom = true;

  readonly #x = new Axis();
  readonly #y = new Axis();
  #target: Point | undefined;
  #scene: Scene | undefined;
  /** The last thing that it followed in that scene. */
  #followed: Point | undefined;
  #mustSnap = false;
  /** From the anchor to the picture's middle. Fixed, so that a squash does not shake the view. */
  #middle: Point = { x: 0, y: 0 };
  #alpha = 1;
  #hasWarned = false;
  /** The limits of the last frame, and how far the view still is from where they would put it. */
  #lastLimits: Rect | undefined;
  readonly #glide: Point = { x: 0, y: 0 };

  /** What to follow in place of the player: an entity, or a point in the map's own coordinates. */
  get target(): Point | undefined {
    return this.#target;
  }
  set target(target: Point | undefined) {
    check(
      !target || isPoint(target),
      'follower.target needs an entity or a point { x, y }',
      target,
    );
    this.#target = target;
  }

  /** Jumps to the target at the next step. */
  snap(): void {
    this.#mustSnap = true;
  }

  /** Call after each step, with 0 seconds if the world stood still. */
  update(player: Entity | undefined, seconds: number, scene = player?.scene): void {
    const target = this.#target;
    const isNewScene = scene !== this.#scene;
    if (target instanceof Entity && (target.removed || (isNewScene && target.scene !== scene))) {
      this.#target = undefined;
    }
    if (isNewScene) this.#followed = undefined;
    this.#scene = scene;
    const subject = this.#target ?? player;
    // A target that is set in `onScene` belongs to the scene that is still to come.
    const isHere = scene && subject && (!(subject instanceof Entity) || subject.scene === scene);
    // With nobody to follow any more, it comes to rest where it last had a target.
    const place = isHere ? placeOf(subject, scene) : { x: this.#x.target, y: this.#y.target };
    if (isHere) this.#takeUp(subject, place);
    else if (isNewScene || this.#mustSnap) this.#endGlide();

    const { deadZone, lookAhead } = this;
    const share = seconds && 1 - Math.exp(-seconds / this.easing);
    this.#x.step(place.x, deadZone.width / 2, seconds && lookAhead.x / seconds, share);
    this.#y.step(place.y, deadZone.height / 2, seconds && lookAhead.y / seconds, share);
    this.#glide.x *= Math.exp(-seconds / GLIDE);
    this.#glide.y *= Math.exp(-seconds / GLIDE);
    this.#mustSnap = false;
  }

  /** Call before each draw. A scene that has had nobody to follow is seen from its middle. */
  aim(camera: Camera, display: Display, scene: Scene, alpha = this.#alpha): void {
    this.#alpha = alpha;
    camera.width = display.canvas.width;
    camera.height = display.canvas.height;
    if (!this.enabled) return lendCamera(camera);
    this.#setZoom(camera, this.#zoomFor(display));
    const limits = this.limits ?? scene.bounds;
    const point = this.#followed && scene === this.#scene ? this.#pointAt(alpha) : undefined;

    const lastLimits = this.#lastLimits ?? limits;
    this.#lastLimits = { ...limits };
    camera.follow(point ?? lastLimits, lastLimits);
    const { x, y } = camera;
    camera.follow(point ?? limits, limits);
    this.#glide.x += x - camera.x;
    this.#glide.y += y - camera.y;
    camera.x += Math.round(this.#glide.x);
    camera.y += Math.round(this.#glide.y);
  }

  /** The point that, as the `target`, would keep the camera where it is now. */
  middleOf({ view }: Camera, { projection }: Scene): Point {
    const x = view.x - Math.round(-view.width / 2) - this.offset.x;
    const y = view.y - Math.round(-view.height / 2) - this.offset.y;
    return projection.worldToObject(x, y);
  }

  /** The camera eases over to a new subject, but jumps with one that has teleported. */
  #takeUp(subject: Point, place: Point): void {
    const isNew = subject !== this.#followed;
    const hasTeleported = !isNew && subject instanceof Entity && subject.teleported;
    const jumps = this.#mustSnap || !this.#followed || hasTeleported;
    this.#followed = subject;
    if (jumps) this.#endGlide();
    if (!isNew && !jumps) return;
    this.#middle = subject instanceof Entity ? pictureMiddleOf(subject) : { x: 0, y: 0 };
    this.#x.restart(place.x, jumps);
    this.#y.restart(place.y, jumps);
  }

  #setZoom(camera: Camera, zoom: number): void {
    const given = givenZooms.has(camera) ? givenZooms.get(camera) : 1;
    if (given !== undefined && camera.zoom !== given && !this.#hasWarned) {
      this.#hasWarned = true;
      console.warn(ZOOM_WARNING);
    }
    camera.zoom = zoom;
    givenZooms.set(camera, zoom);
  }

  #endGlide(): void {
    this.#lastLimits = undefined;
    this.#glide.x = this.#glide.y = 0;
  }

  #pointAt(alpha: number): Rect {
    const subject = this.#followed;
    const drawnAt = subject instanceof Entity && !subject.removed ? pixelOf(subject) : undefined;
    const x = this.#x.pixelAt(alpha, drawnAt?.x) + this.#middle.x + this.offset.x;
    const y = this.#y.pixelAt(alpha, drawnAt?.y) + this.#middle.y + this.offset.y;
    return rect(x, y, 0, 0);
  }

  #zoomFor({ canvas, zoom: usual, size }: Display): number {
    const { view, closeness } = this;
    const fitting = view ? Math.min(canvas.width / view.width, canvas.height / view.height) : usual;
    const zoom = fitting * closeness;
    if (zoom < 1 || size || !this.wholeZoom) return zoom;
    if (!view) return Math.round(zoom);
    return Math.floor(zoom) >= zoom * NEAR_ENOUGH ? Math.floor(zoom) : zoom;
  }
}

/** The target and the camera along x or along y, in world pixels, after this step and the last. */
class Axis {
  target = 0;
  #lastTarget = 0;
  #camera = 0;
  #lastCamera = 0;
  /** How far ahead of the target it looks. */
  #lead = 0;
  /** The last frame: the target's and the camera's exact places, its pixel, and the gap between. */
  #shown: { target: number; exact: number; pixel: number; gap: number } | undefined;

  restart(target: number, cameraToo: boolean): void {
    this.target = target;
    if (!cameraToo) return;
    this.#camera = target;
    this.#lead = 0;
    this.#shown = undefined;
  }

  /** The camera covers `share` of the way that would bring the target within `slack` of it. */
  step(target: number, slack: number, stepsAhead: number, share: number): void {
    this.#lastTarget = this.target;
    this.#lastCamera = this.#camera;
    this.target = target;
    this.#lead += ((target - this.#lastTarget) * stepsAhead - this.#lead) * share;
    const away = target + this.#lead - this.#camera;
    this.#camera += (away - clamp(away, -slack, slack)) * share;
  }

  /** `targetPixel` is where the target is drawn, if it has a picture. */
  pixelAt(alpha: number, targetPixel?: number): number {
    const target = this.target - (this.target - this.#lastTarget) * (1 - alpha);
    const exact = this.#camera - (this.#camera - this.#lastCamera) * (1 - alpha);
    const drawnAt = targetPixel ?? Math.round(target);
    let gap = Math.round(target - exact);
    let pixel = drawnAt - gap;
    const last = this.#shown;
    if (last) {
      // On the screen, the target and the ground each move only the way that they really go.
      gap = towards(last.gap, gap, target - exact - (last.target - last.exact));
      pixel = towards(last.pixel, drawnAt - gap, exact - last.exact);
    }
    this.#shown = { target, exact, pixel, gap: drawnAt - pixel };
    return pixel;
  }
}

/** Goes from one whole pixel to another, unless that is against the way of the real motion. */
function towards(from: number, to: number, motion: number): number {
  return (to - from) * motion > NOISE ? to : from;
}

/** A point or an entity's anchor, in world pixels. */
function placeOf(subject: Point, { projection }: Scene): Point {
  const { x, y } = projection.objectToWorld(subject.x, subject.y);
  const offset = subject instanceof Entity ? subject.layer.offset : { x: 0, y: 0 };
  return { x: x + offset.x, y: y + offset.y };
}

/** The pixel of an entity's anchor. A picture is rounded by its corner, which may be half a pixel off. */
function pixelOf({ worldPosition, width, height, sprite: { anchor } }: Entity): Point {
  return {
    x: Math.round(worldPosition.x - ((width * anchor.x) % 1)),
    y: Math.round(worldPosition.y - ((height * anchor.y) % 1)),
  };
}

function pictureMiddleOf({ sprite: { anchor, offset }, width, height }: Entity): Point {
  return {
    x: Math.round((0.5 - anchor.x) * width + offset.x),
    y: Math.round((0.5 - anchor.y) * height + offset.y),
  };
}
