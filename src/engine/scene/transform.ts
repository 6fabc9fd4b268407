// Where an entity is and how its picture is laid. Each assignment is noticed, so there is nothing
// to mark as moved, and no "static" flag to forget.
import { FLIP_X, FLIP_Y, hasFlag } from '../tiled/gid.ts';
import type { Sprite } from './sprite.ts';

export abstract class Transform {
  abstract readonly label: string;
  #sprite: Sprite;
  #x: number;
  #y: number;
  #z: number;
  #scaleX = 1;
  #scaleY = 1;
  #rotation = 0;
  #flags = 0;

  constructor(sprite: Sprite, x: number, y: number, z: number) {
    this.#sprite = sprite;
    this.#x = x;
    this.#y = y;
    this.#z = z;
  }

  /** Called just before x, y or z changes. */
  protected abstract willMove(): void;
  /** Called just before anything else here changes. */
  protected abstract willReshape(): void;
  /** Called with each new sprite. */
  protected abstract adopt(sprite: Sprite): void;

  /** The anchor, in Tiled's object coordinates. */
  get x(): number {
    return this.#x;
  }
  set x(x: number) {
    if (x !== this.#x) this.#x = this.#moved(x, 'x');
  }

  get y(): number {
    return this.#y;
  }
  set y(y: number) {
    if (y !== this.#y) this.#y = this.#moved(y, 'y');
  }

  /** Height above the ground. It lifts the picture, and leaves the depth alone. */
  get z(): number {
    return this.#z;
  }
  set z(z: number) {
    if (z !== this.#z) this.#z = this.#moved(z, 'z');
  }

  get scaleX(): number {
    return this.#scaleX;
  }
  set scaleX(scale: number) {
    if (scale !== this.#scaleX) this.#scaleX = this.#reshaped(scale, 'scaleX');
  }

  get scaleY(): number {
    return this.#scaleY;
  }
  set scaleY(scale: number) {
    if (scale !== this.#scaleY) this.#scaleY = this.#reshaped(scale, 'scaleY');
  }

  /** Degrees, clockwise about the anchor. */
  get rotation(): number {
    return this.#rotation;
  }
  set rotation(degrees: number) {
    if (degrees !== this.#rotation) this.#rotation = this.#reshaped(degrees, 'rotation');
  }

  /** Tiled's flip bits, as in a gid. */
  get flags(): number {
    return this.#flags;
  }
  set flags(gid: number) {
    const flags = gid >>> 28;
    if (flags !== this.#flags >>> 28) this.#flags = this.#reshaped(flags << 28, 'flags');
  }

  get flipX(): boolean {
    return hasFlag(this.#flags, FLIP_X);
  }
  set flipX(flip: boolean) {
    if (flip !== this.flipX) this.flags ^= FLIP_X;
  }

  get flipY(): boolean {
    return hasFlag(this.#flags, FLIP_Y);
  }
  set flipY(flip: boolean) {
    if (flip !== this.flipY) this.flags ^= FLIP_Y;
  }

  /** The picture's size, before any turn. */
  get width(): number {
    return this.#sprite.frame.width * this.#scaleX;
  }

  get height(): number {
    return this.#sprite.frame.height * this.#scaleY;
  }

  get sprite(): Sprite {
    return this.#sprite;
  }
  set sprite(sprite: Sprite) {
    if (sprite === this.#sprite) return;
    this.willReshape();
    this.adopt((this.#sprite = sprite));
  }

  #moved(value: number, name: string): number {
    this.#check(value, name);
    this.willMove();
    return value;
  }

  #reshaped(value: number, name: string): number {
    this.#check(value, name);
    this.willReshape();
    return value;
  }

  #check(value: number, name: string): void {
    if (Number.isFinite(value)) return;
    throw new RangeError(
      `${this.label}: ${name} cannot be ${value}. Look for a division by zero or a missing value.`,
    );
  }
}
