// The part of the world that is on screen.
import { clamp } from './clamp.ts';
import { rect, type Point, type Rect } from './rect.ts';

/** How a layer moves with the camera. As in Tiled, it is measured from the view's centre. */
export interface Parallax {
  readonly parallax: Readonly<Point>;
  readonly parallaxOrigin: Readonly<Point>;
}

export class Camera {
  /** The top-left of the view, in world pixels (Tiled's screen space). */
  x = 0;
  y = 0;
  /** Canvas pixels for each world pixel. */
  zoom = 1;
  /** The size of the canvas, in its own pixels. `Renderer.draw` keeps it up to date. */
  width = 0;
  height = 0;
  /** How far a shake has thrown the view, in whole world pixels. */
  readonly jolt: Point = { x: 0, y: 0 };
  #shake = { pixels: 0, seconds: 1, left: 0 };
  /** The last call of `follow`, and where it put the view. */
  #followed: { target: Rect; limits: Rect | undefined; x: number; y: number } | undefined;

  /** What the camera sees, in world pixels. */
  get view(): Rect {
    return rect(this.x, this.y, this.width / this.zoom, this.height / this.zoom);
  }

  /**
   * Centres the view on `target`, but keeps it inside `limits`. The view moves in whole pixels,
   * as pictures do, so a followed entity holds its place on screen.
   */
  follow(target: Rect, limits?: Rect): void {
    const { width, height } = this.view;
    this.x = Math.round(target.x) + Math.round((target.width - width) / 2);
    this.y = Math.round(target.y) + Math.round((target.height - height) / 2);
    if (limits) {
      this.x = keepWithin(this.x, Math.ceil(width), limits.x, limits.width);
      this.y = keepWithin(this.y, Math.ceil(height), limits.y, limits.height);
    }
    this.#followed = {
      target: { ...target },
      limits: limits && { ...limits },
      x: this.x,
      y: this.y,
    };
    this.#keepJoltWithinLimits();
  }

  /** Takes the canvas's size. What it has just been told to follow stays in the middle. */
  resize(width: number, height: number): void {
    if (width === this.width && height === this.height) return;
    this.width = width;
    this.height = height;
    const last = this.#followed;
    if (last?.x === this.x && last.y === this.y) this.follow(last.target, last.limits);
  }

  /**
   * The camera as it is drawn for one layer: on whole pixels, shaken, and moved by the layer's
   * parallax and against its `offset`.
   */
  forLayer({ parallax, parallaxOrigin }: Parallax, offset = ORIGIN): Camera {
    const x = Math.round(this.x) + this.jolt.x;
    const y = Math.round(this.y) + this.jolt.y;
    const centreX = x + this.width / this.zoom / 2 - parallaxOrigin.x;
    const centreY = y + this.height / this.zoom / 2 - parallaxOrigin.y;
    const camera = new Camera();
    camera.x = x - Math.round(offset.x + (1 - parallax.x) * centreX);
    camera.y = y - Math.round(offset.y + (1 - parallax.y) * centreY);
    camera.zoom = this.zoom;
    camera.width = this.width;
    camera.height = this.height;
    return camera;
  }

  /** Starts a shake that dies away. It needs `update` to run. */
  shake(pixels: number, seconds: number): void {
    if (!Number.isFinite(pixels + seconds)) {
      throw new RangeError(
        `shake needs pixels and seconds, but it was given ${pixels}, ${seconds}.`,
      );
    }
    this.#shake = { pixels, seconds, left: seconds };
  }

  update(seconds: number): void {
    const shake = this.#shake;
    shake.left = Math.max(0, shake.left - seconds);
    const reach = shake.left && (shake.pixels * shake.left) / shake.seconds;
    this.jolt.x = Math.round(reach * Math.sin(shake.left * 97));
    this.jolt.y = Math.round(reach * Math.cos(shake.left * 71));
    this.#keepJoltWithinLimits();
  }

  #keepJoltWithinLimits(): void {
    const limits = this.#followed?.limits;
    if (!limits) return;
    const { jolt, view } = this;
    jolt.x = joltWithin(jolt.x, view.x - limits.x, limits.width - Math.ceil(view.width));
    jolt.y = joltWithin(jolt.y, view.y - limits.y, limits.height - Math.ceil(view.height));
  }

  /** From canvas pixels to world pixels. */
  toWorld({ x, y }: Point): Point {
    return { x: Math.round(this.x) + x / this.zoom, y: Math.round(this.y) + y / this.zoom };
  }

  /** From world pixels to canvas pixels. */
  toScreen({ x, y }: Point): Point {
    return { x: (x - Math.round(this.x)) * this.zoom, y: (y - Math.round(this.y)) * this.zoom };
  }
}

/** Clamps a view along one axis, or centres it where the limits are the smaller of the two. */
function keepWithin(start: number, size: number, limitStart: number, limitSize: number): number {
  const room = limitSize - size;
  if (room < 0) return Math.round(limitStart + room / 2);
  return clamp(start, limitStart, limitStart + room);
}

/** The view is `start` into the `room` that it can move in. A jolt at an edge bounces inward. */
function joltWithin(jolt: number, start: number, room: number): number {
  // Where the outside shows anyway, there is nothing to hide.
  if (start < 0 || start > room) return jolt;
  const inward = start + jolt < 0 || start + jolt > room ? -jolt : jolt;
  return Math.trunc(clamp(start + inward, 0, room) - start) || 0;
}

export const ORIGIN: Readonly<Point> = { x: 0, y: 0 };
