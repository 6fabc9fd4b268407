// One map, ready to play: its layers, and the entities and areas in them.
import type { Art } from '../assets/art.ts';
import { obstacles } from '../collision/queries.ts';
import type { Region } from '../collision/shape.ts';
import type { SortRule } from '../depth/sort.ts';
import { Timers } from '../host/timers.ts';
import { empty, keepOnly } from '../math/arrays.ts';
import { projectionOf, type Projection } from '../math/projection.ts';
import { rect, union, type Point, type Rect } from '../math/rect.ts';
import type { MapData } from '../tiled/types.ts';
import { Area, type AreaSettings } from './area.ts';
import { Collision, type Filter, type Hit } from './collision.ts';
import { Entity, type SpawnSettings, type Update } from './entity.ts';
import { ObjectLayer, type Layer, type LayerSettings } from './layer.ts';
import { Levels } from './levels.ts';
import { OurProperties } from './our-properties.ts';
import { checkSprite, type Sprite } from './sprite.ts';
import { TileLayer } from './tile-layer.ts';
import { TileSprites } from './tile-sprites.ts';

/** Matches what has every one of the given values. */
export interface Query {
  name?: string;
  className?: string;
  id?: number;
}

/** Sets up one entity of a class, usually with `entity.onUpdate`. */
export type Behaviour = (entity: Entity, scene: Scene) => void;

/** What a scene shares with its entities and with the engine, but not with a game. */
export interface SceneState {
  readonly scene: Scene;
  readonly collision: Collision;
  readonly levels: Levels;
  /** The entities that have changed since they were settled. */
  readonly stale: Entity[];
  /** Those that moved in this step or the last, and those that have had an `onUpdate`. */
  readonly moving: Entity[];
  readonly updating: Entity[];
  /** How many entities and areas the scene has ever had. */
  created: number;
  /** How much of the last step is still to be shown, from 0 to 1. It is 0 while game code runs. */
  lag: number;
  wake(entity: Entity): void;
  forget(entity: Entity): void;
}

/** Removed entities are let go of in batches, this many steps apart: within a second of play. */
const STEPS_TO_SWEEP = 48;

export class Scene {
  /** The file as it was read, without its layers: those are in `layers`. */
  readonly map: Omit<MapData, 'layers'>;
  /** The pictures that this scene holds on to. Load more through it. */
  readonly art: Art;
  readonly tiles: TileSprites;
  readonly projection: Projection;
  /** A CSS colour. */
  background: string;
  /** These draw over each finished frame, in order and in world pixels. `view` is what shows. */
  readonly overlays: ((context: CanvasRenderingContext2D, view: Rect) => void)[] = [];
  /** Seconds of play so far. Animations go by it. */
  time = 0;
  /** Back to front: by level, then in file order. */
  readonly layers: Layer[] = [];
  readonly areas: Area[] = [];

  /** Timers and tweens that run with this scene, and end with it. */
  readonly timers = new Timers();

  readonly #state: SceneState = {
    scene: this,
    collision: new Collision(this),
    levels: new Levels(),
    stale: [],
    moving: [],
    updating: [],
    created: 0,
    lag: 0,
    wake: (entity) => this.#wake(entity),
    forget: (entity) => this.#forget(entity),
  };
  readonly #ours: OurProperties;
  /** What `entities` gives. Removed ones are dropped in batches, so that one removal is cheap. */
  #listed: Entity[] = [];
  #removed = 0;
  #mostLag = 1;
  /** Two follow a removal, since the first spares the contacts of the latest moves. */
  #sweepsDue = 0;
  /** Whether game code may be looping over `#listed`, which must then be copied to be changed. */
  #isShared = false;
  /** Text objects, and what Tiled had hidden and the game has not shown yet. */
  readonly #unlisted = new Set<Entity>();
  readonly #behaviours = new Map<string, readonly Behaviour[]>();
  /** The callbacks of each entity in `updating`, as they were when the step began. */
  readonly #due: (readonly Update[])[] = [];

  /** An empty scene on a map's grid. `loadScene` gives a full one. */
  constructor(
    map: Omit<MapData, 'layers'>,
    art: Art,
    ours = new OurProperties({ ...map, layers: [] }),
  ) {
    this.#ours = ours;
    this.map = map;
    this.art = art;
    this.tiles = new TileSprites(map, art, ours);
    this.projection = projectionOf(map);
    this.background = map.background ?? '#000000';
  }

  /**
   * One for each visible tile object, in file order, then those that were spawned or shown later.
   * The array never changes: a loop covers those who were there when it began.
   */
  get entities(): readonly Entity[] {
    this.#dropRemoved();
    this.#isShared = true;
    return this.#listed;
  }

  /** Also the text objects, and what is still hidden as it was in Tiled. */
  get allEntities(): readonly Entity[] {
    return [...this.entities, ...this.#unlisted];
  }

  /** The map's rectangle in world pixels; on an infinite map, the one around its chunks. */
  get bounds(): Rect {
    const { infinite, width, height } = this.map;
    const cells = infinite ? rect() : rect(0, 0, width, height);
    for (const layer of this.layers) {
      if (infinite && layer instanceof TileLayer) union(cells, layer.cells, cells);
    }
    return this.projection.cellsToWorld(cells);
  }

  findEntity(query: Query): Entity | undefined {
    const matches = matching(query);
    const listed = this.#listed.find((entity) => !entity.removed && matches(entity));
    return listed ?? [...this.#unlisted].find(matches);
  }

  /** An entity or an area. */
  findObject(query: Query): Entity | Area | undefined {
    return this.findEntity(query) ?? this.areas.find(matching(query));
  }

  /** Pass a kind, such as TileLayer, to look only for those. */
  findLayer<T extends Layer = Layer>(
    query: Query,
    kind?: abstract new (...all: never[]) => T,
  ): T | undefined {
    const ofKind = this.layers.filter((layer): layer is T => !kind || layer instanceof kind);
    return ofKind.find(matching(query));
  }

  /** Gives a Tiled class its game code: for the entities that are here, and for later ones. */
  define(className: string, behaviour: Behaviour): void {
    this.#behaviours.set(className, [...(this.#behaviours.get(className) ?? []), behaviour]);
    for (const entity of this.entities) {
      if (entity.className === className && !entity.removed) behaviour(entity, this);
    }
  }

  /**
   * Adds an entity: to the last object layer of its level, unless the settings name a layer. Every
   * entity comes in this way, also those of the map. If it throws, nothing is added.
   */
  spawn(sprite: Sprite, settings: SpawnSettings = {}): Entity {
    checkSprite(sprite);
    const layer = settings.layer ?? this.layerFor(settings.level ?? 0);
    const entity = new Entity(this.#state, layer, sprite, settings);
    const isHiddenInTiled = entity.id !== 0 && !(entity.visible && layer.isDrawn);
    if (isHiddenInTiled || sprite.isText) this.#unlisted.add(entity);
    else this.#enlist(entity);
    return entity;
  }

  /** Adds a box or a circle that entities can enter: a hit box, say. If solid, it is a wall. */
  addArea(settings: AreaSettings): Area {
    const layer = this.layerFor(settings.level ?? 0);
    const area = Area.fromSettings(settings, layer, this.#state.created++);
    Scene.addArea(this, area);
    return area;
  }

  /** The first solid on a line. An entity at either end stands for its middle, and is not hit. */
  raycast(from: Point, to: Point, filter?: Filter): Hit | undefined {
    return this.#state.collision.raycast(from, to, filter);
  }

  /** The entities and areas that overlap a box or a circle, solid or not. */
  overlapping(region: Region, filter?: Filter): (Entity | Area)[] {
    return this.#state.collision.overlapping(region, filter);
  }

  /** Does no solid overlap a box or a circle? One-way shapes do not count. */
  isFree(region: Region, filter?: Filter): boolean {
    return this.#state.collision.isFree(region, filter);
  }

  /** The level of someone on `level` who steps on `foot`. Only a ramp changes it. */
  levelAfter(level: number, foot: Point): number {
    return this.#state.levels.after(level, foot);
  }

  /** Adds a render layer: behind `before`, or else in front of the others of its level. */
  addLayer(
    { sort = 'y', ...settings }: Partial<LayerSettings> & { sort?: SortRule },
    before?: Layer,
  ): ObjectLayer {
    const { parallaxOrigin } = this.map;
    const layer = new ObjectLayer({ level: before?.level ?? 0, parallaxOrigin, ...settings });
    layer.sort = sort;
    this.layers.splice(before ? this.layers.indexOf(before) : this.layers.length, 0, layer);
    this.layers.sort((a, b) => a.level - b.level);
    return layer;
  }

  /** Where entities on a level go: its last object layer, which is made if there is none. */
  layerFor(level: number): ObjectLayer {
    let last: ObjectLayer | undefined;
    for (const layer of this.layers) {
      if (!(layer instanceof ObjectLayer) || layer.level !== level || !layer.isDrawn) continue;
      if (!layer.shapesOnly || !last || last.shapesOnly) last = layer;
    }
    if (last) return last;
    const hasBoxes = this.layers.some((layer) => 'sort' in layer && layer.sort === 'box');
    return this.addLayer({ name: `level ${level}`, level, sort: hasBoxes ? 'box' : 'y' });
  }

  /** One fixed step of the game. */
  update(seconds: number): void {
    this.time += seconds;
    if (++this.#state.collision.steps % STEPS_TO_SWEEP === 0) this.#sweep();
    this.#state.lag = 0;
    for (const entity of this.#unlisted) this.#wake(entity);
    this.#runUpdates(seconds);
    this.timers.update(seconds);
    Scene.endStep(this);
  }

  /** Has moving entities drawn `alpha` (0 to 1) of the way through their last step. */
  interpolate(alpha: number): void {
    const lag = Math.min(Math.max(1 - alpha, 0), 1) || 0;
    // Between two steps the lag only falls. If it rises, the game has skipped a step: it is paused.
    this.#state.lag = this.#mostLag = lag > this.#mostLag ? 0 : lag;
  }

  /** Lets the image cache drop this scene's pictures. Do not draw the scene afterwards. */
  dispose(): void {
    this.art.release();
  }

  /** Lists an entity, and gives it the code of its class. */
  #enlist(entity: Entity): void {
    if (this.#isShared) this.#listed = this.#listed.slice();
    this.#isShared = false;
    this.#listed.push(entity);
    const behaviours = this.#behaviours.get(entity.className);
    try {
      if (behaviours) for (const behaviour of behaviours) behaviour(entity, this);
    } catch (error) {
      entity.remove();
      throw error;
    }
  }

  /** What Tiled had hidden joins the game when it is first shown. */
  #wake(entity: Entity): void {
    if (!entity.visible || entity.sprite.isText || !this.#unlisted.has(entity)) return;
    if (!entity.layer.isDrawn) return;
    this.#unlisted.delete(entity);
    this.#enlist(entity);
  }

  #forget(entity: Entity): void {
    this.#sweepsDue = 2;
    if (this.#unlisted.delete(entity)) return;
    if (++this.#removed * 2 > this.#listed.length) this.#dropRemoved();
  }

  #sweep(): void {
    // All scenes share these, so they can also hold on to an earlier scene.
    obstacles.release();
    // Asking for the entities drops the removed from `#listed`.
    if (this.#sweepsDue-- > 0) this.#state.collision.dropRemoved(this.allEntities);
  }

  #dropRemoved(): void {
    if (this.#removed === 0) return;
    this.#listed = this.#listed.filter(isHere);
    this.#removed = 0;
    this.#isShared = false;
  }

  /** A callback that is added during a step first runs in the next. One that is stopped does not. */
  #runUpdates(seconds: number): void {
    const updating = keepOnly(this.#state.updating, isHere);
    const due = empty(this.#due);
    for (const entity of updating) due.push(Entity.updatesOf(entity));
    for (let at = 0; at < due.length; at++) {
      const entity = updating[at];
      for (const update of due[at]) {
        const now = Entity.updatesOf(entity);
        if (!entity.removed && (now === due[at] || now.includes(update))) update(seconds);
      }
    }
  }

  // The static members are the engine's own.

  static stateOf(scene: Scene): SceneState {
    return scene.#state;
  }

  static ourPropertiesOf(scene: Scene): OurProperties {
    return scene.#ours;
  }

  /** Adds a shape or a point of the map. */
  static addArea(scene: Scene, area: Area): void {
    scene.areas.push(area);
    Area.join(area, scene);
    // The level's layer is made now, so that asking for an entity's level never makes one.
    const toLevel = scene.#state.levels.add(area);
    if (toLevel !== undefined) scene.layerFor(toLevel);
  }

  /** Ends a step. What has not moved since the last end is then drawn standing still. */
  static endStep(scene: Scene): void {
    scene.#state.lag = 0;
    scene.#mostLag = 1;
    keepOnly(scene.#state.moving, Entity.endStep);
    Scene.settle(scene);
  }

  /** Brings the indexes up to date. The engine calls it before it draws or collides. */
  static settle(scene: Scene): void {
    for (const entity of scene.#state.stale) Entity.settle(entity);
    empty(scene.#state.stale);
  }
}

const isHere = (entity: Entity): boolean => !entity.removed;

/** Tiled gives a property that is not set as 0 or as no text. Such a value matches nothing. */
function matching(query: Query): (thing: Required<Query>) => boolean {
  const { name, className, id } = query;
  if (!Object.values(query).every(Boolean)) return () => false;
  return (thing) =>
    (name === undefined || thing.name === name) &&
    (className === undefined || thing.className === className) &&
    (id === undefined || thing.id === id);
}
