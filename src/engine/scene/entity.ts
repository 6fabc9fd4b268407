// Anything that stands in an object layer: a tree, a villager, a bullet.
import type { Frame } from '../assets/frame.ts';
import type { BoxSize } from '../depth/box.ts';
import type { CustomDraw } from '../depth/draw-list.ts';
import type { Point, Rect } from '../math/rect.ts';
import type { GridCell } from '../math/spatial-grid.ts';
import type { Properties } from '../tiled/types.ts';
import type { Area } from './area.ts';
import type { Stride } from './motion.ts';
import type { ObjectLayer } from './object-layer.ts';
import { animationNamed, frameOf, type Playback } from './playback.ts';
import { Bounds, type Pose } from './pose.ts';
import type { Scene } from './scene.ts';
import type { DepthSettings, Sprite } from './sprite.ts';
import type { TileLayer } from './tile-layer.ts';
import { objectPose } from './tile-pose.ts';
import { Transform } from './transform.ts';
import { watchOverlaps } from './triggers.ts';

/** Game code that runs once a step. */
export type Update = (seconds: number) => void;

export class Entity extends Transform implements DepthSettings {
  readonly scene: Scene;
  /** The object's id in Tiled; 0 for one that was spawned by code. */
  id = 0;
  name = '';
  className: string;
  properties: Properties;

  visible = true;
  opacity = 1;
  /** A CSS colour that the picture is multiplied by. */
  tint: string | undefined;
  /** Drawn after the picture, at the same depth, and clipped to the picture's untrimmed size. */
  draw: CustomDraw | undefined;
  /** Do its shapes stop others, and do others stop it? Overlaps are reported either way. */
  solid = true;

  pivot: Point | undefined;
  cut = 0;
  slice = 0;
  sliceThreshold = 0;
  box: BoxSize | undefined;

  // From here on, the fields are the engine's.
  /** Breaks ties in depth: file order, then order of creation. */
  order: number;
  /** Its place in the last frame's order, and how it moved in the last step. */
  rank = -1;
  stride: Stride | undefined;
  /** Has it left the place where it was put? */
  hasMoved = false;

  #layer: ObjectLayer;
  #cell: GridCell<Entity> | undefined;
  #pose: Pose | undefined;
  readonly #bounds = new Bounds();
  #playing: Playback | undefined;
  #stale = false;
  #moved = false;
  #removed = false;

  /** Use `scene.spawn`. */
  constructor(scene: Scene, layer: ObjectLayer, sprite: Sprite, x: number, y: number, z: number) {
    super(sprite, x, y, z);
    this.scene = scene;
    this.#layer = layer;
    this.order = scene.created++;
    this.className = sprite.className;
    this.properties = sprite.properties;
    this.adopt(sprite);
    this.markStale();
  }

  get label(): string {
    return `Entity "${this.name || this.className}" (id ${this.id})`;
  }

  get layer(): ObjectLayer {
    this.settle();
    return this.#layer;
  }
  set layer(layer: ObjectLayer) {
    this.settle();
    this.#unfile();
    this.#layer = layer;
    this.markStale();
  }

  /** The floor that it is on, which decides what it is drawn over and what stops it. */
  get level(): number {
    return this.layer.level;
  }
  set level(level: number) {
    if (level !== this.level) this.layer = this.scene.layerFor(level);
  }

  /** The world pixels that its picture covers in the coming frame. */
  get bounds(): Readonly<Rect> {
    this.settle();
    return this.#bounds;
  }

  get removed(): boolean {
    return this.#removed;
  }

  /** The picture that it shows now. */
  get frame(): Frame {
    const now = this.scene.milliseconds;
    if (this.#playing) return frameOf(this.#playing, now);
    return this.sprite.animation?.frameAt(now) ?? this.sprite.frame;
  }

  /**
   * Loops an animation; asking for the one that is looping changes nothing. With `onEnd`, it plays
   * once from its start and then holds its last frame.
   */
  play(name: string | number, onEnd?: () => void): void {
    const animation = animationNamed(this, name);
    if (!onEnd && animation === this.#playing?.animation && this.#playing.until === Infinity)
      return;
    const since = this.scene.milliseconds;
    const playing = { animation, since, until: onEnd ? since + animation.duration : Infinity };
    this.#playing = playing;
    if (!onEnd) return;
    const stop = this.onUpdate(() => {
      const replaced = this.#playing !== playing;
      if (!replaced && this.scene.milliseconds < playing.until) return;
      stop();
      if (!replaced) onEnd();
    });
  }

  /** Moves in object space, sliding along what is solid. Returns how far it was pushed back. */
  move(dx: number, dy: number): Point {
    return this.scene.collision.move(this, dx, dy);
  }

  /** The entities and areas on its level that it overlaps, solid or not. */
  overlapping(): (Entity | Area)[] {
    return this.scene.collision.overlapping(this);
  }

  /** The solid entities, areas and tile layers that it is up against, or in. */
  touching(): (Entity | Area | TileLayer)[] {
    return this.scene.collision.touching(this);
  }

  /** Runs `update` every step until the entity is removed, or the returned function is called. */
  onUpdate(update: Update): () => void {
    return this.scene.behaviours.add(this, update);
  }

  onEnter(enter: (other: Entity | Area) => void): () => void {
    return watchOverlaps(this, { enter });
  }

  onLeave(leave: (other: Entity | Area) => void): () => void {
    return watchOverlaps(this, { leave });
  }

  /** Takes it out of the scene. Safe at any time, also in the middle of an update. */
  remove(): void {
    if (this.#removed) return;
    this.#removed = true;
    this.#unfile();
    const { roster, collision, motion, behaviours } = this.scene;
    roster.countRemoval();
    collision.forget(this);
    motion.forget(this);
    behaviours.forget(this);
  }

  // The rest is for the engine. A change marks the entity as stale, and `settle` works out what
  // follows from it once, however many changes there were.

  get pose(): Pose {
    return (this.#pose ??= objectPose(this, this.scene.projection));
  }

  /** Where its anchor stands in the coming frame, in world pixels, before z lifts it. */
  groundPoint(out: Point = { x: 0, y: 0 }): Point {
    const { lag } = this.scene.motion;
    const { stride } = this;
    const x = stride ? this.x - stride.dx * lag : this.x;
    const y = stride ? this.y - stride.dy * lag : this.y;
    this.scene.projection.objectToWorld(x, y, out);
    out.x += this.#layer.offset.x;
    out.y += this.#layer.offset.y;
    return out;
  }

  /** Its z in the coming frame. */
  get lift(): number {
    const { lag } = this.scene.motion;
    return this.stride ? this.z - this.stride.dz * lag : this.z;
  }

  /** Notes that its bounds are out of date. They are worked out when they are next needed. */
  markStale(): void {
    if (this.#stale) return;
    this.#stale = true;
    this.scene.stale.push(this);
  }

  /** Brings its level, its bounds and its place in the grids up to date. */
  settle(): void {
    if (!this.#stale || this.#removed) return;
    this.#stale = false;
    const level = this.#moved ? this.scene.levels.after(this) : this.#layer.level;
    this.#moved = false;
    if (level !== this.#layer.level) {
      this.#unfile();
      this.#layer = this.scene.layerFor(level);
    }
    this.groundPoint(ground).y -= this.lift;
    this.pose.place(ground, this.#bounds);
    this.#cell = this.#layer.grid.place(this, this.#bounds, this.#cell);
    this.scene.collision.refile(this);
  }

  protected willMove(): void {
    this.stride ??= this.scene.motion.track(this);
    this.#moved = this.hasMoved = true;
    this.markStale();
  }

  protected willReshape(): void {
    this.#pose = undefined;
    this.markStale();
  }

  /** A new sprite brings its own animation and depth settings. */
  protected adopt(settings: DepthSettings): void {
    this.#playing = undefined;
    this.pivot = settings.pivot;
    this.cut = settings.cut;
    this.slice = settings.slice;
    this.sliceThreshold = settings.sliceThreshold;
    this.box = settings.box;
  }

  #unfile(): void {
    if (this.#cell) this.#layer.grid.remove(this, this.#cell);
    this.#cell = undefined;
  }
}

const ground = { x: 0, y: 0 };
