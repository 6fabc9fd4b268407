// Anything that stands in an object layer: a tree, a villager, a bullet.
//
// Its place is in object space: the x and y that Tiled shows for an object. That is the same as
// world pixels, except on isometric and oblique maps, where the axes run along the grid.
//
// This class is what a game sees. It holds the settings, checks what it is given, and passes the
// work on: to changes.ts for drawing and collision to hear of it, and to entity-body.ts for moves.
import { NONE } from '../collision/body.ts';
import { NO_FILTER, type Collision } from '../collision/collision.ts';
import { PLAIN, type MoveOptions } from '../collision/mover.ts';
import { sideIn, type Side } from '../collision/shape.ts';
import { castBody, isFree, overlapping, touching } from '../collision/world-queries.ts';
import type { BoxSize } from '../depth/box.ts';
import type { CustomDraw } from '../depth/draw-list.ts';
import { checkFunction } from '../host/arguments.ts';
import { rect, type Point, type Rect } from '../math/rect.ts';
import type { Frame } from '../pictures/frame.ts';
import { FLIP_X, FLIP_Y, hasFlag } from '../tiled/gid.ts';
import type { Properties } from '../tiled/types.ts';
import type { Area } from './area.ts';
import * as changes from './changes.ts';
import { boundsOf, index, markUnindexed, removeFromIndex } from './draw-index.ts';
import { bodyOf, inOrder, moveEntity, shapeOfBody, useOverlaps } from './entity-body.ts';
import type { BodySize, Contact, Filter, Hit, Ignored, Thing } from './entity-body.ts';
import { hasTeleported } from './interpolation.ts';
import type { ObjectLayer } from './layer.ts';
import { footOf, anchorOf } from './placement.ts';
import { Playback } from './playback.ts';
import { copyOf } from './properties.ts';
import { RECORD, recordOf, type EntityRecord } from './records.ts';
import type { Scene } from './scene.ts';
import { checkSprite, type DepthSettings, type Sprite } from './sprite.ts';
import type { Update } from './updates.ts';

type Identity = 'id' | 'name' | 'className' | 'properties' | 'order' | 'fromTiled';
type Place = 'x' | 'y' | 'z' | 'layer' | 'level';
type Solidity = 'solid' | 'tangible' | 'body' | 'group' | 'ignores' | 'oneWay';
type Pushing = 'fixed' | 'pushes' | 'carries';
type Appearance = 'visible' | 'opacity' | 'tint' | 'fill' | 'fillAmount' | 'blend' | 'draw';
type Depth = 'pivot' | 'cut' | 'slice' | 'box';
type Transform = 'scaleX' | 'scaleY' | 'rotation' | 'flags' | 'flipX' | 'flipY';

/** The fields that a new entity can be given. */
export type SpawnSettings = Partial<
  Pick<Entity, Identity | Place | Solidity | Pushing | Appearance | Depth | Transform>
>;

export type Listener = (other: Entity | Area) => void;

export class Entity implements DepthSettings {
  readonly scene: Scene;
  /** Was it placed with the map? Then it starts as scenery: see `fixed`. */
  readonly fromTiled: boolean;
  /** The object's id in Tiled; 0 for one that was spawned by code. */
  id: number;
  name: string;
  /** Breaks ties in depth: file order, then order of creation. */
  order: number;

  opacity: number;
  /** A CSS colour that the picture is multiplied by. */
  tint: string | undefined;
  /** A CSS colour that is mixed into the picture by `fillAmount`, from 0 to 1: a hit flash. */
  fill: string | undefined;
  fillAmount: number;
  /** How it is mixed with what is behind it, such as 'lighter' for a glow. Unset: as its layer. */
  blend: GlobalCompositeOperation | undefined;

  /** Does its `move` shove other entities out of the way? One that carries also takes riders. */
  pushes: boolean;
  carries: boolean;

  // These five decide what it is drawn in front of. They do not affect collision.
  /** Where the picture meets the ground, in its own pixels. Without one, its anchor does. */
  pivot: Point | undefined;
  /** This many rows of pixels, from the bottom, go under other entities. The rest goes over them. */
  cut = 0;
  /** Above 0, it is sorted in upright strips of this width, as a slanted wall needs. */
  slice = 0;
  /** The alpha, from 0 to 1, above which a pixel of a strip counts as standing on the ground. */
  sliceThreshold = 0;
  /** Its size in three dimensions, for a layer that sorts by boxes. For collision, see `body`. */
  box: BoxSize | undefined;

  /** State that only the engine uses. Its key is a symbol, so that games do not see it. */
  readonly [RECORD]: EntityRecord;
  #className: string;
  #sprite: Sprite;
  #properties: Properties | undefined;
  #visible: boolean;
  #draw: CustomDraw | undefined;
  #scaleX = 1;
  #scaleY = 1;
  #rotation = 0;
  #flags = 0;
  #solid: boolean;
  #tangible: boolean;
  #body: BodySize | undefined;
  #group: string | undefined;
  #ignores: Ignored;
  #oneWay: Side | undefined;
  #fixed: boolean | undefined;
  #playback: Playback | undefined;

  /** Use `scene.spawn`. If a setting is refused, the scene is left as it was. */
  constructor(scene: Scene, layer: ObjectLayer, sprite: Sprite, settings: SpawnSettings) {
    const sceneRecord = recordOf(scene);
    this.scene = scene;
    this.fromTiled = settings.fromTiled ?? false;
    this.id = settings.id ?? 0;
    this.name = settings.name ?? '';
    this.order = settings.order ?? sceneRecord.nextOrder++;
    this.#className = settings.className ?? sprite.className;
    this.#properties = copyOf(settings.properties ?? sprite.properties);
    this.#sprite = sprite;
    this.#copyDepth(sprite, settings);

    this.#visible = settings.visible ?? true;
    this.opacity = settings.opacity ?? 1;
    this.tint = settings.tint;
    this.fill = settings.fill;
    this.fillAmount = settings.fillAmount ?? 1;
    this.blend = settings.blend;
    this.#draw = settings.draw;
    if ('scaleX' in settings) this.#scaleX = this.#check(settings.scaleX, 'scaleX');
    if ('scaleY' in settings) this.#scaleY = this.#check(settings.scaleY, 'scaleY');
    if ('rotation' in settings) this.#rotation = this.#check(settings.rotation, 'rotation');
    const flags = withFlag(settings.flags ?? 0, FLIP_X, settings.flipX);
    this.#flags = withFlag(flags, FLIP_Y, settings.flipY) >>> FLAG_SHIFT;

    this.#solid = settings.solid ?? true;
    this.#tangible = settings.tangible ?? true;
    this.#body = settings.body;
    this.#group = settings.group;
    this.#ignores = listOf(settings.ignores);
    this.#oneWay = sideIn(settings.oneWay ?? this.#properties?.oneWay);
    this.#fixed = settings.fixed;
    this.pushes = settings.pushes ?? false;
    this.carries = settings.carries ?? false;

    const record: EntityRecord = {
      entity: this,
      sceneRecord,
      body: undefined,
      ownShape: settings.body && shapeOfBody(settings.body, sprite, scene.projection.isometric),
      isRemoved: false,
      tasks: NONE,
      x: this.#check(settings.x ?? 0, 'x'),
      y: this.#check(settings.y ?? 0, 'y'),
      z: this.#check(settings.z ?? 0, 'z'),
      homeLayer: layer,
      mayChangeLevel: false,
      hasTiledPose: this.fromTiled,
      pose: undefined,
      ownPose: undefined,
      motion: undefined,
      isIndexed: false,
      layer,
      cell: undefined,
      bounds: rect(),
    };
    this[RECORD] = record;
    sceneRecord.unindexed.push(record);
    changes.copySettingsToBody(record);
  }

  get className(): string {
    return this.#className;
  }
  set className(className: string) {
    if (className === this.#className) return;
    this[RECORD].sceneRecord.entities.noteClassChange(this.#className, className);
    this.#className = className;
    changes.copySettingsToBody(this[RECORD]);
  }

  /** Its own copy of the custom properties that it had in Tiled. */
  get properties(): Properties {
    return (this.#properties ??= {});
  }
  set properties(properties: Properties) {
    this.#properties = copyOf(properties);
  }

  // Where it is.

  /** Its anchor in object space: the place that game code usually wants. Assigning it ignores walls. */
  get x(): number {
    return this[RECORD].x;
  }
  set x(x: number) {
    changes.assignPosition(this[RECORD], this.#check(x, 'x'), this.y);
  }

  get y(): number {
    return this[RECORD].y;
  }
  set y(y: number) {
    changes.assignPosition(this[RECORD], this.x, this.#check(y, 'y'));
  }

  /** Height above the ground. It lifts the picture, and leaves the depth alone. */
  get z(): number {
    return this[RECORD].z;
  }
  set z(z: number) {
    changes.assignHeight(this[RECORD], this.#check(z, 'z'));
  }

  /** Puts it in another place at once. Unlike a change of x and y, this is never interpolated. */
  teleport(x: number, y: number): void {
    changes.teleport(this[RECORD], this.#check(x, 'x'), this.#check(y, 'y'));
  }

  /** Has it teleported in this step or the last? A very long step counts as a teleport. */
  get teleported(): boolean {
    return hasTeleported(this[RECORD]);
  }

  /** Where it is sorted. It keeps its place in the world when it changes layer. */
  get layer(): ObjectLayer {
    index(this[RECORD]);
    return this[RECORD].layer;
  }
  set layer(layer: ObjectLayer) {
    changes.changeLayer(this[RECORD], layer);
  }

  /** The floor that it is on, which decides what it is drawn over and what stops it. */
  get level(): number {
    return this.layer.level;
  }
  set level(level: number) {
    const { homeLayer } = this[RECORD];
    this.layer = level === homeLayer.level ? homeLayer : this.scene.layerFor(level);
  }

  /**
   * The world pixels that its picture covers. From `scene.interpolate` until the next update,
   * that is where it is drawn, part of the way through its last step.
   */
  get bounds(): Readonly<Rect> {
    return boundsOf(this[RECORD]);
  }

  /** For cameras and labels: its anchor in world pixels, interpolated as `bounds` is, without z. */
  get worldPosition(): Point {
    return anchorOf(this);
  }

  // How it looks.

  get visible(): boolean {
    return this.#visible;
  }
  set visible(visible: boolean) {
    const { body, sceneRecord } = this[RECORD];
    this.#visible = visible;
    if (body) body.isVisible = visible;
    sceneRecord.entities.activateIfShown(this);
  }

  /** Draws after the picture, at the same depth. It follows the entity's scale and turn. */
  get draw(): CustomDraw | undefined {
    return this.#draw;
  }
  set draw(draw: CustomDraw | undefined) {
    this.#draw = draw;
    markUnindexed(this[RECORD]);
  }

  get scaleX(): number {
    return this.#scaleX;
  }
  set scaleX(scale: number) {
    if (this.#check(scale, 'scaleX') !== this.#scaleX) changes.willChangePose(this[RECORD]);
    this.#scaleX = scale;
  }

  get scaleY(): number {
    return this.#scaleY;
  }
  set scaleY(scale: number) {
    if (this.#check(scale, 'scaleY') !== this.#scaleY) changes.willChangePose(this[RECORD]);
    this.#scaleY = scale;
  }

  /** Degrees, clockwise about the anchor. */
  get rotation(): number {
    return this.#rotation;
  }
  set rotation(degrees: number) {
    if (this.#check(degrees, 'rotation') !== this.#rotation) changes.willChangePose(this[RECORD]);
    this.#rotation = degrees;
  }

  /** Tiled's flip bits, as in a gid. */
  get flags(): number {
    return this.#flags << FLAG_SHIFT;
  }
  set flags(gid: number) {
    if (gid >>> FLAG_SHIFT !== this.#flags) changes.willChangePose(this[RECORD]);
    this.#flags = gid >>> FLAG_SHIFT;
  }

  get flipX(): boolean {
    return hasFlag(this.flags, FLIP_X);
  }
  set flipX(flip: boolean) {
    this.flags = withFlag(this.flags, FLIP_X, Boolean(flip));
  }

  get flipY(): boolean {
    return hasFlag(this.flags, FLIP_Y);
  }
  set flipY(flip: boolean) {
    this.flags = withFlag(this.flags, FLIP_Y, Boolean(flip));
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
    this.#playback?.cancel();
    this.#playback = undefined;
    this.#changeSprite(sprite);
  }

  /** The picture that it shows now. */
  get frame(): Frame {
    if (this.#playback) return this.#playback.frame;
    return this.#sprite.animation?.frameAt(this.scene.time * 1000) ?? this.#sprite.frame;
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
    this.#playback ??= new Playback(this, animation, (started) => {
      // Where a sprite's animations differ in size, each has a variant of the sprite.
      const variant = this.#sprite.variants?.get(started);
      if (variant && variant !== this.#sprite) this.#changeSprite(variant);
    });
    if (onEnd) this.#playback.playOnce(animation, onEnd);
    else this.#playback.loop(animation);
  }

  // What it meets.

  /** Do its shapes stop others, and do others stop it? Overlaps are reported either way. */
  get solid(): boolean {
    return this.#solid;
  }
  set solid(solid: boolean) {
    this.#solid = solid;
    changes.copySettingsToBody(this[RECORD]);
  }

  /** False for decoration, such as particles: it meets nothing, and nothing meets it. */
  get tangible(): boolean {
    return this.#tangible;
  }
  set tangible(tangible: boolean) {
    this.#tangible = tangible;
    changes.copySettingsToBody(this[RECORD]);
  }

  /** A box or a circle to use in place of its sprite's shapes. It never scales, flips or turns. */
  get body(): BodySize | undefined {
    return this.#body;
  }
  set body(size: BodySize | undefined) {
    const shape = size && shapeOfBody(size, this.#sprite, this.scene.projection.isometric);
    changes.willChangeShape(this[RECORD]);
    this.#body = size;
    this[RECORD].ownShape = shape;
    changes.copySettingsToBody(this[RECORD]);
  }

  /** A name for others to put in their `ignores`. */
  get group(): string | undefined {
    return this.#group;
  }
  set group(group: string | undefined) {
    this.#group = group;
    changes.copySettingsToBody(this[RECORD]);
  }

  /** The things, groups and classes that it neither stops at nor overlaps. */
  get ignores(): Ignored {
    return this.#ignores;
  }
  set ignores(ignored: Ignored) {
    this.#ignores = listOf(ignored);
    changes.copySettingsToBody(this[RECORD]);
  }

  /** If set, it stops only what comes at this side. */
  get oneWay(): Side | undefined {
    return this.#oneWay ?? (this.fromTiled ? this[RECORD].homeLayer.oneWay : undefined);
  }
  set oneWay(side: Side | undefined) {
    this.#oneWay = sideIn(side);
  }

  /** Is it scenery, which nothing pushes? Unless set: it came with the map, and has never moved. */
  get fixed(): boolean {
    return this.#fixed ?? (this.fromTiled && !this[RECORD].motion);
  }
  set fixed(fixed: boolean) {
    this.#fixed = fixed;
  }

  /** The rectangle around its body, in object space. */
  get bodyBounds(): Rect {
    return bodyOf(this).bounds;
  }

  /** For aiming and lines of sight: the middle of its body, in object space. */
  get middle(): Point {
    const { x, y, width, height } = bodyOf(this).bounds;
    return { x: x + width / 2, y: y + height / 2 };
  }

  /** For ramps, which act when this point is inside them: its pivot, in object space. */
  get foot(): Point {
    return footOf(this[RECORD]);
  }

  /** Moves in object space, sliding along what is solid. Returns how far it was pushed back. */
  move(dx: number, dy: number, options = PLAIN): Point {
    const by = { x: this.#check(dx, 'a move in x'), y: this.#check(dy, 'a move in y') };
    return moveEntity(this[RECORD], by, options);
  }

  /** What its last `move` hit. */
  get contacts(): readonly Contact[] {
    return (this[RECORD].body?.contacts ?? NONE) as readonly Contact[];
  }

  /** Was it pushed, in this step or the last, and had no room to give way? */
  get crushed(): boolean {
    return this.#collision.steps - (this[RECORD].body?.crushedAt ?? -Infinity) <= 1;
  }

  /** The first thing that such a move would hit. Nothing moves. */
  cast(dx: number, dy: number, { dropThrough }: MoveOptions = PLAIN): Hit | undefined {
    const by = { x: dx, y: dy };
    return castBody(this.#collision, bodyOf(this), by, dropThrough) as Hit | undefined;
  }

  /** Would its body be clear of all solids, if it stood at x, y? */
  fits(x: number, y: number, filter: Filter = NO_FILTER): boolean {
    const body = bodyOf(this);
    const there = { shape: body.shape, x: body.x + x - this.x, y: body.y + y - this.y };
    return isFree(this.#collision, there, filter, body);
  }

  /** The entities and areas on its level that it overlaps, solid or not. */
  overlapping(): (Entity | Area)[] {
    useOverlaps(this.scene);
    const body = bodyOf(this);
    return inOrder(overlapping(this.#collision, body, NO_FILTER, body));
  }

  /** The solid entities, areas and tile layers that it is up against, or in. */
  touching(): Thing[] {
    return this.removed ? [] : (touching(this.#collision, bodyOf(this)) as Thing[]);
  }

  // Its code. Each of these returns a function that stops the callback.

  /** Runs `update` in every step, until the entity is removed. */
  onUpdate(update: Update): () => void {
    return this[RECORD].sceneRecord.updates.add(update, this[RECORD]);
  }

  /** Runs at the end of a step in which it has begun to overlap an entity or an area. */
  onEnter(listener: Listener): () => void {
    return this.#listen('enter', listener);
  }

  onLeave(listener: Listener): () => void {
    return this.#listen('leave', listener);
  }

  /** Takes it out of the scene. Safe at any time, also in the middle of an update. */
  remove(): void {
    const record = this[RECORD];
    record.isRemoved = true;
    removeFromIndex(record);
    if (record.body) this.#collision.remove(record.body);
    record.sceneRecord.entities.remove(this);
  }

  get removed(): boolean {
    return this[RECORD].isRemoved;
  }

  get #collision(): Collision {
    return this[RECORD].sceneRecord.collision;
  }

  #listen(event: 'enter' | 'leave', callback: Listener): () => void {
    checkFunction(callback, event === 'enter' ? 'onEnter' : 'onLeave');
    useOverlaps(this.scene);
    return this.#collision.triggers.listen(bodyOf(this), { event, callback });
  }

  #changeSprite(sprite: Sprite): void {
    changes.willChangePose(this[RECORD]);
    this.#sprite = sprite;
    this.#copyDepth(sprite, sprite);
    changes.copySettingsToBody(this[RECORD]);
  }

  /** Takes copies, so that changing one entity's pivot or box leaves the others alone. */
  #copyDepth(sprite: Sprite, own: Partial<DepthSettings>): void {
    const pivot = 'pivot' in own ? own.pivot : sprite.pivot;
    const box = 'box' in own ? own.box : sprite.box;
    this.pivot = pivot && { x: pivot.x, y: pivot.y };
    this.box = box && { ...box };
    this.cut = own.cut ?? sprite.cut;
    this.slice = own.slice ?? sprite.slice;
    this.sliceThreshold = sprite.sliceThreshold;
  }

  #check(value: number | undefined, name: string): number {
    if (Number.isFinite(value)) return value as number;
    throw new RangeError(
      `${this.#label}: ${name} cannot be ${value}. Look for a division by zero or a missing value.`,
    );
  }

  get #label(): string {
    return `Entity "${this.name || this.className}" (id ${this.id})`;
  }
}

/** The flip bits are the top four of a gid. */
const FLAG_SHIFT = 28;

/** Sets or clears one bit. If `isOn` is undefined, the bit stays as it is. */
function withFlag(flags: number, flag: number, isOn: boolean | undefined): number {
  if (isOn === undefined) return flags;
  return isOn ? flags | flag : flags & ~flag;
}

/** A copy of a list. One name by itself counts as a list. */
function listOf(ignored: Ignored | undefined): Ignored {
  return ignored?.length ? [ignored].flat() : NONE;
}
