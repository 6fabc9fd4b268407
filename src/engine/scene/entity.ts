// Anything that stands in an object layer: a tree, a villager, a bullet.
//
// A game uses the members of an entity. The static members at the end are the engine's own, which
// keeps them out of an editor's suggestions.
import type { Animation } from '../assets/animation.ts';
import type { Frame } from '../pictures/frame.ts';
import { NO_CONTACTS } from '../collision/body.ts';
import { unfile } from '../collision/grid.ts';
import { PLAIN, type MoveOptions } from '../collision/mover.ts';
import { sideIn, type Side } from '../collision/shape.ts';
import type { BoxSize } from '../depth/box.ts';
import type { CustomDraw } from '../depth/draw-list.ts';
import { LayerBounds } from '../math/camera.ts';
import { apply } from '../math/matrix.ts';
import { rect, setRect, type Point, type Rect } from '../math/rect.ts';
import type { GridCell } from '../math/spatial-grid.ts';
import { FLIP_X, FLIP_Y, hasFlag } from '../tiled/gid.ts';
import type { Properties } from '../tiled/types.ts';
import type { Area } from './area.ts';
import { SceneBody, type Bodies, type BodySize, type Contact, type Ignored } from './bodies.ts';
import type { Filter, Hit } from './collision.ts';
import type { ObjectLayer } from './layer.ts';
import type { Pose } from './pose.ts';
import { copyOf } from './properties.ts';
import type { Scene, SceneState } from './scene.ts';
import { checkSprite, type DepthSettings, type Sprite } from './sprite.ts';
import { Stride } from './stride.ts';
import type { TileLayer } from './tile-layer.ts';
import { entityPose } from './poses.ts';
import { Watcher, type Listener } from './triggers.ts';

/** Game code that runs once a step. */
export type Update = (seconds: number) => void;

type Identity = 'id' | 'name' | 'className' | 'properties' | 'order';
type Place = 'x' | 'y' | 'z' | 'layer' | 'level';
type Meets = 'solid' | 'tangible' | 'body' | 'group' | 'ignores' | 'oneWay';
type Pushes = 'fixed' | 'pushes' | 'carries';
type Look = 'visible' | 'opacity' | 'tint' | 'fill' | 'fillAmount' | 'blend' | 'draw';
type Depth = 'pivot' | 'cut' | 'slice' | 'box';
type Turn = 'scaleX' | 'scaleY' | 'rotation' | 'flags' | 'flipX' | 'flipY';

/** The fields that a new entity can be given. */
export type SpawnSettings = Partial<
  Pick<Entity, Identity | Place | Meets | Pushes | Look | Depth | Turn>
>;

const NO_UPDATES: readonly Update[] = [];

interface Playing {
  animation: Animation;
  since: number;
  until: number;
  /** Is it one that plays once, and has not reported its end? */
  isBusy: boolean;
  /** The loop that was asked for meanwhile. */
  next?: string | number;
}

export class Entity implements DepthSettings {
  /** The object's id in Tiled; 0 for one that was spawned by code. */
  id: number;
  name: string;
  className: string;
  /** Breaks ties in depth: file order, then order of creation. */
  order: number;

  opacity = 1;
  /** A CSS colour that the picture is multiplied by. */
  tint: string | undefined;
  /** A CSS colour that is mixed into the picture by `fillAmount`, from 0 to 1: a hit flash. */
  fill: string | undefined;
  fillAmount = 1;
  /** How it is mixed with what is behind it, such as 'lighter' for a glow. Unset: as its layer. */
  blend: GlobalCompositeOperation | undefined;

  /** A name for others to put in their `ignores`. */
  group: string | undefined;
  /** Does its `move` shove other entities out of the way? One that carries also takes riders. */
  pushes: boolean;
  carries: boolean;

  pivot: Point | undefined;
  cut = 0;
  slice = 0;
  sliceThreshold = 0;
  box: BoxSize | undefined;

  readonly #state: SceneState;
  #sprite: Sprite;
  #properties: Properties | undefined;
  #visible: boolean;
  #draw: CustomDraw | undefined;
  #removed = false;
  // Numbers that start as numbers can change without the JavaScript engine allocating.
  #x = 0;
  #y = 0;
  #z = 0;
  #scaleX = 1;
  #scaleY = 1;
  #rotation = 0;
  #flags = 0;
  /** Whether it still has the scale, flip and turn that it had in Tiled. */
  #isAsPlaced = false;
  /** The layer that x and y count from. A ramp changes it only at the end of a step or a move. */
  #home: ObjectLayer;
  /** Whether it has moved since then. */
  #mayChangeLevel = false;
  #stride: Stride | undefined;
  #updates = NO_UPDATES;
  /** The animation that it was told to play. Times are the scene's, in milliseconds. */
  #playing: Playing | undefined;

  #solid = true;
  #tangible = false;
  /** Made when collision first needs it. */
  #body: SceneBody<Entity> | undefined;
  /** A bit for each roll of bodies that lists it as changed. */
  #changedIn = 0;

  // What follows from the fields above. It is worked out once, however many of them changed.
  #stale = false;
  #pose: Pose | undefined;
  #layer: ObjectLayer;
  #cell: GridCell<Entity> | undefined;
  readonly #bounds: LayerBounds;

  /** Use `scene.spawn`. If a setting is refused, the scene is left as it was. */
  constructor(state: SceneState, layer: ObjectLayer, sprite: Sprite, settings: SpawnSettings) {
    this.#state = state;
    this.#home = this.#layer = layer;
    this.#bounds = new LayerBounds(layer);
    this.#sprite = sprite;
    this.id = settings.id ?? 0;
    this.name = settings.name ?? '';
    this.className = settings.className ?? sprite.className;
    this.order = settings.order ?? state.created++;
    this.#properties = copyOf(settings.properties ?? sprite.properties);
    this.#visible = settings.visible ?? true;
    this.opacity = settings.opacity ?? 1;
    this.tint = settings.tint;
    this.fill = settings.fill;
    this.fillAmount = settings.fillAmount ?? 1;
    this.blend = settings.blend;
    this.#draw = settings.draw;
    this.group = settings.group;
    this.pushes = settings.pushes ?? false;
    this.carries = settings.carries ?? false;
    this.#adopt(sprite, settings);
    this.#x = this.#check(settings.x ?? 0, 'x');
    this.#y = this.#check(settings.y ?? 0, 'y');
    this.#z = this.#check(settings.z ?? 0, 'z');
    // While it is stale and not tangible, the setters do not tell the scene about it.
    this.#stale = true;
    if ('scaleX' in settings) this.scaleX = settings.scaleX as number;
    if ('scaleY' in settings) this.scaleY = settings.scaleY as number;
    if ('rotation' in settings) this.rotation = settings.rotation as number;
    if (settings.flags) this.flags = settings.flags;
    if (settings.flipX !== undefined) this.flipX = settings.flipX;
    if (settings.flipY !== undefined) this.flipY = settings.flipY;
    this.#isAsPlaced = this.id !== 0;
    const oneWay = sideIn(settings.oneWay ?? this.#properties?.oneWay);
    if (settings.body) this.body = settings.body;
    if (settings.ignores) this.ignores = settings.ignores;
    if (settings.fixed !== undefined) this.fixed = settings.fixed;
    if (oneWay) this.oneWay = oneWay;
    state.stale.push(this);
    this.#solid = settings.solid ?? true;
    this.tangible = settings.tangible ?? true;
  }

  get scene(): Scene {
    return this.#state.scene;
  }

  /** Its own copy of the custom properties that it had in Tiled. */
  get properties(): Properties {
    return (this.#properties ??= {});
  }
  set properties(properties: Properties) {
    this.#properties = copyOf(properties);
  }

  get visible(): boolean {
    return this.#visible;
  }
  set visible(visible: boolean) {
    this.#visible = visible;
    if (this.#body) this.#body.visible = visible;
    this.#state.wake(this);
  }

  /** Draws after the picture, at the same depth. It follows the entity's scale and turn. */
  get draw(): CustomDraw | undefined {
    return this.#draw;
  }
  set draw(draw: CustomDraw | undefined) {
    this.#draw = draw;
    Entity.markStale(this);
  }

  /** The anchor, in Tiled's object coordinates. */
  get x(): number {
    return this.#x;
  }
  set x(x: number) {
    if (x === this.#x) return;
    this.#willMove(x, 'x');
    this.#x = x;
    this.#didMove();
  }

  get y(): number {
    return this.#y;
  }
  set y(y: number) {
    if (y === this.#y) return;
    this.#willMove(y, 'y');
    this.#y = y;
    this.#didMove();
  }

  /** Height above the ground. It lifts the picture, and leaves the depth alone. */
  get z(): number {
    return this.#z;
  }
  set z(z: number) {
    if (z === this.#z) return;
    this.#willMove(z, 'z');
    this.#z = z;
    this.#didMove();
  }

  get scaleX(): number {
    return this.#scaleX;
  }
  set scaleX(scale: number) {
    if (scale === this.#scaleX) return;
    this.#check(scale, 'scaleX');
    this.#willPose();
    this.#scaleX = scale;
  }

  get scaleY(): number {
    return this.#scaleY;
  }
  set scaleY(scale: number) {
    if (scale === this.#scaleY) return;
    this.#check(scale, 'scaleY');
    this.#willPose();
    this.#scaleY = scale;
  }

  /** Degrees, clockwise about the anchor. */
  get rotation(): number {
    return this.#rotation;
  }
  set rotation(degrees: number) {
    if (degrees === this.#rotation) return;
    this.#check(degrees, 'rotation');
    this.#willPose();
    this.#rotation = degrees;
  }

  /** Tiled's flip bits, as in a gid. */
  get flags(): number {
    return this.#flags << 28;
  }
  set flags(gid: number) {
    if (gid >>> 28 === this.#flags) return;
    this.#willPose();
    this.#flags = gid >>> 28;
  }

  get flipX(): boolean {
    return hasFlag(this.flags, FLIP_X);
  }
  set flipX(flip: boolean) {
    if (Boolean(flip) !== this.flipX) this.flags ^= FLIP_X;
  }

  get flipY(): boolean {
    return hasFlag(this.flags, FLIP_Y);
  }
  set flipY(flip: boolean) {
    if (Boolean(flip) !== this.flipY) this.flags ^= FLIP_Y;
  }

  /** The picture's size, before any turn. */
  get width(): number {
    return this.#sprite.frame.width * this.#scaleX;
  }

  get height(): number {
    return this.#sprite.frame.height * this.#scaleY;
  }

  /** A new sprite brings its own animation and depth settings. */
  get sprite(): Sprite {
    return this.#sprite;
  }
  set sprite(sprite: Sprite) {
    if (sprite === this.#sprite) return;
    checkSprite(sprite);
    this.#bodies.rememberShape(this, this.#body);
    this.#sprite = sprite;
    this.#playing = this.#pose = undefined;
    this.#adopt(sprite, sprite);
    Entity.markStale(this);
  }

  /** Where it is sorted. It keeps its place in the world when it changes layer. */
  get layer(): ObjectLayer {
    Entity.settle(this);
    return this.#layer;
  }
  set layer(layer: ObjectLayer) {
    const [from, to] = [this.#home.offset, layer.offset];
    const shift = apply(this.scene.projection.offsetToObject, from.x - to.x, from.y - to.y);
    if (this.#stride) {
      this.#stride.x += shift.x;
      this.#stride.y += shift.y;
    }
    this.#x += shift.x;
    this.#y += shift.y;
    this.#home = layer;
    this.#mayChangeLevel = false;
    Entity.markStale(this);
  }

  /** The floor that it is on, which decides what it is drawn over and what stops it. */
  get level(): number {
    return this.layer.level;
  }
  set level(level: number) {
    this.layer = level === this.#home.level ? this.#home : this.scene.layerFor(level);
  }

  /**
   * The world pixels that its picture covers. From `scene.interpolate` until the next update,
   * that is where it is drawn, part of the way through its last step.
   */
  get bounds(): Readonly<Rect> {
    Entity.settle(this);
    if (this.#stride || this.#removed) this.#placeBounds();
    return this.#bounds;
  }

  get removed(): boolean {
    return this.#removed;
  }

  /** Do its shapes stop others, and do others stop it? Overlaps are reported either way. */
  get solid(): boolean {
    return this.#solid;
  }
  set solid(solid: boolean) {
    this.#solid = solid;
    Entity.markStale(this);
  }

  /** False for decoration, such as particles: it meets nothing, and nothing meets it. */
  get tangible(): boolean {
    return this.#tangible;
  }
  set tangible(tangible: boolean) {
    this.#tangible = tangible;
    Entity.markStale(this);
  }

  /** A box or a circle to use in place of its sprite's shapes. It never scales, flips or turns. */
  get body(): BodySize | undefined {
    return this.#body?.size;
  }
  set body(size: BodySize | undefined) {
    this.#bodies.resize(Entity.bodyOf(this), size);
  }

  /** The rectangle around its body, in object space. */
  get bodyBounds(): Rect {
    return { ...this.#bodies.of(this).bounds };
  }

  /** The things, groups and classes that it neither stops at nor overlaps. */
  get ignores(): Ignored {
    return this.#body?.ignores ?? NO_CONTACTS;
  }
  set ignores(ignored: Ignored) {
    Entity.bodyOf(this).ignores = ignored.length > 0 ? [ignored].flat() : undefined;
  }

  /** If set, it stops only what comes at this side. */
  get oneWay(): Side | undefined {
    return this.#body?.oneWay ?? (this.id === 0 ? undefined : this.#home.oneWay);
  }
  set oneWay(side: Side | undefined) {
    Entity.bodyOf(this).oneWay = sideIn(side);
  }

  /** Is it scenery, which nothing pushes? Unless set: it is from Tiled, unmoved, and has no code. */
  get fixed(): boolean {
    return this.#body?.fixed ?? (this.id !== 0 && !this.#stride && this.#updates === NO_UPDATES);
  }
  set fixed(fixed: boolean) {
    Entity.bodyOf(this).fixed = fixed;
  }

  /** What its last `move` hit. */
  get contacts(): readonly Contact[] {
    return this.#body?.contacts ?? NO_CONTACTS;
  }

  /** Was it pushed, in this step or the last, and had no room to give way? */
  get crushed(): boolean {
    return this.#state.collision.steps - (this.#body?.crushedAt ?? -Infinity) <= 1;
  }

  /** The picture that it shows now. */
  get frame(): Frame {
    const playing = this.#playing;
    const animation = playing?.animation ?? this.#sprite.animation;
    if (!animation) return this.#sprite.frame;
    const now = this.scene.time * 1000;
    if (playing && now >= playing.until) return animation.frames[animation.frames.length - 1];
    return animation.frameAt(now - (playing?.since ?? 0));
  }

  /**
   * Loops an animation; asking for the one that is looping changes nothing. With `onEnd`, it plays
   * once from its start and then holds its last frame. A loop that is asked for meanwhile waits.
   */
  play(name: string | number, onEnd?: () => void): void {
    const { animations } = this.#sprite;
    const animation = animations.get(name);
    if (!animation) {
      const names = [...animations.keys()].filter((key) => typeof key === 'string').join(', ');
      throw new Error(`${this.#label} has no animation "${name}". It has: ${names || 'none'}.`);
    }
    if (this.#playing?.isBusy && !onEnd) return void (this.#playing.next = name);
    const isLooping = animation === this.#playing?.animation && this.#playing.until === Infinity;
    if (isLooping && !onEnd) return;
    this.sprite = this.#sprite.variants?.get(animation) ?? this.#sprite;
    const since = this.scene.time * 1000;
    const until = onEnd ? since + animation.duration : Infinity;
    const playing: Playing = { animation, since, until, isBusy: Boolean(onEnd) };
    this.#playing = playing;
    if (!onEnd) return;
    const stop = this.onUpdate(() => {
      const replaced = this.#playing !== playing;
      if (!replaced && this.scene.time * 1000 < playing.until) return;
      stop();
      if (replaced) return;
      playing.isBusy = false;
      if (playing.next !== undefined) this.play(playing.next);
      onEnd();
    });
  }

  /** Moves in object space, sliding along what is solid. Returns how far it was pushed back. */
  move(dx: number, dy: number, options = PLAIN): Point {
    const { collision } = this.#state;
    collision.by.x = dx;
    collision.by.y = dy;
    const { x, y } = collision.move(this, this.#body, options);
    return { x, y };
  }

  /** The first thing that such a move would hit. Nothing moves. */
  cast(dx: number, dy: number, options: MoveOptions = PLAIN): Hit | undefined {
    return this.#state.collision.cast(this, { x: dx, y: dy }, options);
  }

  /** Would its body be clear of all solids, if it stood at x, y? */
  fits(x: number, y: number, filter?: Filter): boolean {
    return this.#state.collision.isFree(this, filter, { x, y });
  }

  /** The entities and areas on its level that it overlaps, solid or not. */
  overlapping(): (Entity | Area)[] {
    return this.#state.collision.overlapping(this);
  }

  /** The solid entities, areas and tile layers that it is up against, or in. */
  touching(): (Entity | Area | TileLayer)[] {
    return this.#state.collision.touching(this);
  }

  /** Runs `update` every step until the entity is removed, or the returned function is called. */
  onUpdate(update: Update): () => void {
    if (this.#updates === NO_UPDATES) this.#state.updating.push(this);
    // The list is replaced, never changed, so a step that is under way keeps the one that it began.
    if (!this.#updates.includes(update)) this.#updates = [...this.#updates, update];
    return () => (this.#updates = this.#updates.filter((other) => other !== update));
  }

  onEnter(enter: Listener): () => void {
    return new Watcher(this, this.#state.collision, { enter }).start();
  }

  onLeave(leave: Listener): () => void {
    return new Watcher(this, this.#state.collision, { leave }).start();
  }

  /** Takes it out of the scene. Safe at any time, also in the middle of an update. */
  remove(): void {
    if (this.#removed) return;
    this.#removed = true;
    this.#leaveGrid();
    if (this.#body) unfile(this.#body);
    this.#state.forget(this);
  }

  get #bodies(): Bodies {
    return this.#state.collision.bodies;
  }

  get #label(): string {
    return `Entity "${this.name || this.className}" (id ${this.id})`;
  }

  // These two are short so that they are inlined. A fraction passed to a real call is allocated.
  #check(value: number, name: string): number {
    return Number.isFinite(value) ? value : this.#refuse(value, name);
  }

  #willMove(value: number, name: string): void {
    this.#check(value, name);
    if (!this.#stride?.isTracked) this.#track();
  }

  #refuse(value: number, name: string): never {
    throw new RangeError(
      `${this.#label}: ${name} cannot be ${value}. Look for a division by zero or a missing value.`,
    );
  }

  #didMove(): void {
    this.#mayChangeLevel = true;
    if (this.#removed) return;
    this.#changedIn = this.#bodies.noteChange(this, this.#body, this.#changedIn);
    if (!this.#stride?.isNearFiled(this) || !this.#state.levels.isEmpty) this.#unsettle();
  }

  /** Notes that its scale, flip or turn is about to change. */
  #willPose(): void {
    this.#bodies.rememberShape(this, this.#body);
    this.#pose = undefined;
    this.#isAsPlaced = false;
    Entity.markStale(this);
  }

  #track(): void {
    (this.#stride ??= new Stride()).start(this);
    this.#state.moving.push(this);
  }

  /** Takes copies, so that changing one entity's pivot or box leaves the others alone. */
  #adopt(sprite: Sprite, own: Partial<DepthSettings>): void {
    const pivot = 'pivot' in own ? own.pivot : sprite.pivot;
    const box = 'box' in own ? own.box : sprite.box;
    this.pivot = pivot && { x: pivot.x, y: pivot.y };
    this.box = box && { ...box };
    this.cut = own.cut ?? sprite.cut;
    this.slice = own.slice ?? sprite.slice;
    this.sliceThreshold = sprite.sliceThreshold;
  }

  /** The layer that it belongs in, where it stands now. */
  #layerHere(): ObjectLayer {
    const home = this.#home;
    const { levels } = this.#state;
    if (!this.#mayChangeLevel || levels.isEmpty) return home;
    const foot = Entity.poseOf(this).pivotOffset(this.pivot, point);
    const toObject = this.scene.projection.offsetToObject;
    apply(toObject, foot.x + home.offset.x, foot.y + home.offset.y, foot);
    foot.x += this.#x;
    foot.y += this.#y;
    const level = levels.after(home.level, foot);
    return level === home.level ? home : this.scene.layerFor(level);
  }

  #placeBounds(): void {
    Entity.groundOf(this, point).y -= Entity.liftOf(this);
    Entity.poseOf(this).place(point, this.#bounds);
  }

  #unsettle(): void {
    if (!this.#stale) this.#state.stale.push(this);
    this.#stale = true;
  }

  #leaveGrid(): void {
    if (this.#cell) this.#layer.grid.remove(this, this.#cell);
    this.#cell = undefined;
  }

  /** Its sprite at its scale, flip and turn. */
  static poseOf(entity: Entity): Pose {
    if (entity.#pose) return entity.#pose;
    const ground = entity.#isAsPlaced ? Entity.groundOf(entity) : undefined;
    const placedAt = ground && { x: ground.x, y: ground.y - entity.#z };
    return (entity.#pose = entityPose(entity.#sprite, entity, entity.scene.projection, placedAt));
  }

  /** Where its anchor is drawn, in world pixels, before z lifts it. */
  static groundOf(entity: Entity, out: Point = { x: 0, y: 0 }): Point {
    const { lag, scene } = entity.#state;
    const stride = entity.#stride;
    const x = stride ? entity.#x - stride.dx * lag : entity.#x;
    const y = stride ? entity.#y - stride.dy * lag : entity.#y;
    const { offset } = entity.#home;
    scene.projection.objectToWorld(x, y, out);
    out.x += offset.x;
    out.y += offset.y;
    return out;
  }

  /** The z at which it is drawn. */
  static liftOf(entity: Entity): number {
    return entity.#stride ? entity.#z - entity.#stride.dz * entity.#state.lag : entity.#z;
  }

  /** The offset, in world pixels, that its x and y count from. */
  static originOf(entity: Entity): Readonly<Point> {
    return entity.#home.offset;
  }

  static hasMoved(entity: Entity): boolean {
    return entity.#stride !== undefined;
  }

  /** Notes that what follows from its fields is out of date. */
  static markStale(entity: Entity): void {
    if (entity.#removed) return;
    entity.#changedIn = entity.#bodies.noteChange(entity, entity.#body, entity.#changedIn);
    entity.#unsettle();
  }

  /** Its body as it was last filed. `bodies.of` gives it up to date. */
  static bodyOf(entity: Entity, leavesRoll = 0): SceneBody<Entity> {
    entity.#changedIn &= ~leavesRoll;
    return (entity.#body ??= new SceneBody(entity, false));
  }

  /** Its layer, without settling it. */
  static layerOf(entity: Entity): ObjectLayer {
    return entity.#layerHere();
  }

  /** Sets x and y. A fraction that is passed to a setter would have to be allocated. */
  static put(entity: Entity, at: Point): void {
    if (at.x === entity.#x && at.y === entity.#y) return;
    entity.#willMove(0, 'x');
    entity.#x = at.x;
    entity.#y = at.y;
    entity.#didMove();
    Entity.keepLevel(entity);
  }

  /** Brings its bounds and the indexes up to date. A game cannot tell when this has been done. */
  static settle(entity: Entity): void {
    if (!entity.#stale || entity.#removed) return;
    entity.#stale = false;
    const layer = entity.#layerHere();
    if (layer !== entity.#layer) {
      entity.#leaveGrid();
      LayerBounds.moveTo(entity.#bounds, (entity.#layer = layer));
    }
    entity.#placeBounds();
    if (entity.#draw) layer.hasCustomDrawing = true;

    const { x, y, width, height } = entity.#bounds;
    const room = Math.ceil((entity.#stride?.file(entity) ?? 0) * entity.scene.projection.stretch);
    setRect(filed, x - room, y - room, width + 2 * room, height + 2 * room);
    entity.#cell = layer.grid.place(entity, filed, entity.#cell);
  }

  /** Lets a ramp that it stands on change its level for good. */
  static keepLevel(entity: Entity): void {
    const layer = entity.#layerHere();
    if (layer !== entity.#home) entity.layer = layer;
    entity.#mayChangeLevel = false;
  }

  /** Its callbacks as they are now. */
  static updatesOf(entity: Entity): readonly Update[] {
    return entity.#updates;
  }

  /** Notes how far it came in the step that is ending. Returns whether it is still on the move. */
  static endStep(entity: Entity): boolean {
    const stride = entity.#stride;
    if (!stride || entity.#removed) return false;
    Entity.keepLevel(entity);
    if (stride.end(entity)) entity.#unsettle();
    return stride.isTracked;
  }
}

// Reused from call to call, so that a step allocates nothing.
const point = { x: 0, y: 0 };
const filed = rect();
