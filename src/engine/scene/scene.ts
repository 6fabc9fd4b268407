// One map, ready to play: its layers, and the entities and areas in them.
import type { Art } from '../assets/art.ts';
import { Collision, NO_FILTER } from '../collision/collision.ts';
import type { Region } from '../collision/shape.ts';
import { isFree, overlapping, placedRegion, raycast } from '../collision/world-queries.ts';
import type { SortRule } from '../depth/sort.ts';
import { check, checkFunction, unknownName } from '../host/arguments.ts';
import { Timers } from '../host/timers.ts';
import { clamp } from '../math/clamp.ts';
import { projectionOf, type Projection } from '../math/projection.ts';
import { rect, union, type Point, type Rect } from '../math/rect.ts';
import type { MapData } from '../tiled/types.ts';
import { areaFromSettings, type Area, type AreaSettings } from './area.ts';
import { endMotions } from './changes.ts';
import { updateDrawIndex } from './draw-index.ts';
import { Entity, type SpawnSettings } from './entity.ts';
import { ENTITIES, inOrder, useOverlaps, type Filter, type Hit } from './entity-body.ts';
import { EntityList, matching, type Behaviour, type Query } from './entity-list.ts';
import { ObjectLayer, type DrawInWorld, type Layer, type LayerSettings } from './layer.ts';
import { Levels } from './levels.ts';
import { addTileLayer, type TileLayerSettings } from './new-tile-layer.ts';
import { OurProperties } from './our-properties.ts';
import { RECORD, type SceneRecord } from './records.ts';
import { SnapshotSet } from './snapshot-set.ts';
import { checkSprite, type Sprite } from './sprite.ts';
import { TileLayer } from './tile-layer.ts';
import { TileSprites } from './tile-sprites.ts';
import { Updates, type Update } from './updates.ts';

export class Scene {
  /** The file as it was read, without its layers: those are in `layers`. */
  readonly map: Omit<MapData, 'layers'>;
  /** The pictures that this scene holds on to. Load more through it. */
  readonly art: Art;
  readonly tiles: TileSprites;
  readonly projection: Projection;
  /** The map's rectangle in object space, where an isometric map is upright too. An infinite map has none. */
  readonly edge: Readonly<Rect> | undefined;
  /** Back to front: by level, then in file order. */
  readonly layers: Layer[] = [];
  /** A CSS colour. */
  background: string;
  /** These draw over each finished frame, in order. */
  readonly overlays: DrawInWorld[] = [];
  /** In a Tiled world: the rectangles of the maps next to this one, in its own world pixels. */
  neighbours: readonly Rect[] = [];
  /** Seconds of play so far. Animations go by it. */
  time = 0;
  /** Timers and tweens that run with this scene, and end with it. */
  readonly timers = new Timers();

  /** State that only the engine uses. Its key is a symbol, so that games do not see it. */
  readonly [RECORD]: SceneRecord;
  readonly #onDispose = new Set<() => void>();
  /** The lag that `interpolate` last worked out in this step. */
  #lastLag = 1;

  /** An empty scene on a map's grid. Use `loadScene` or `createScene`. */
  constructor(
    map: Omit<MapData, 'layers'>,
    art: Art,
    ourProperties = new OurProperties({ ...map, layers: [] }),
  ) {
    this.map = map;
    this.art = art;
    this.tiles = new TileSprites(map, art, ourProperties);
    this.projection = projectionOf(map);
    const { infinite, width, height, tileHeight: side } = map;
    const edge = this.projection.isometric ? rect(0, 0, width * side, height * side) : this.bounds;
    this.edge = infinite ? undefined : edge;
    this.background = map.background ?? '#000000';
    this[RECORD] = {
      scene: this,
      entities: new EntityList(),
      areas: new SnapshotSet(),
      updates: new Updates(),
      collision: new Collision(ENTITIES, this.edge),
      usesOverlaps: false,
      levels: new Levels(),
      ourProperties,
      unindexed: [],
      moving: [],
      lag: 0,
      nextOrder: 0,
    };
  }

  // What is in it.

  /**
   * One for each visible tile object, in file order, then those that were spawned or shown later.
   * It is a snapshot, so a loop may spawn and remove. Read it again to see the changes.
   */
  get entities(): readonly Entity[] {
    return this[RECORD].entities.active.snapshot;
  }

  /** Also the text objects, and what is still hidden as it was in Tiled. */
  get allEntities(): readonly Entity[] {
    return [...this.entities, ...this[RECORD].entities.hidden.snapshot];
  }

  /** An area is a shape or a point with no picture, such as a door. This is a snapshot too. */
  get areas(): readonly Area[] {
    return this[RECORD].areas.snapshot;
  }

  /** These draw on the ground, under the entities of level 0. */
  get underlays(): DrawInWorld[] {
    return this.layerFor(0).underlays;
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
    return this[RECORD].entities.find(query);
  }

  /** All the matches among `entities`. A search by class costs nothing for the other classes. */
  findEntities(query: Query): Entity[] {
    return this[RECORD].entities.findAll(query);
  }

  /** An entity or an area. */
  findObject(query: Query): Entity | Area | undefined {
    return this.findEntity(query) ?? this[RECORD].areas.find(matching(query));
  }

  /** Pass a kind, such as TileLayer, to look only for those. */
  findLayer<T extends Layer = Layer>(
    query: Query,
    kind?: abstract new (...all: never[]) => T,
  ): T | undefined {
    const ofKind = this.layers.filter((layer): layer is T => !kind || layer instanceof kind);
    return ofKind.find(matching(query));
  }

  /** The tile layer of that name, which has to exist. A typed level has 'floor' and 'walls'. */
  tileLayer(name: string): TileLayer {
    const found = this.findLayer({ name }, TileLayer);
    if (found) return found;
    const names = this.layers.filter((it) => it instanceof TileLayer).map((it) => it.name);
    throw unknownName('This scene has no tile layer', name, names);
  }

  // Adding to it.

  /** Gives a Tiled class its game code: for the entities that are here, and for later ones. */
  define(className: string, behaviour: Behaviour): void {
    checkFunction(behaviour, 'define');
    this[RECORD].entities.define(className, behaviour);
  }

  /**
   * Adds an entity: to the last object layer of its level, unless the settings name a layer. Every
   * entity comes in this way, also those of the map. If it throws, nothing is added.
   */
  spawn(sprite: Sprite, settings: SpawnSettings = {}): Entity {
    checkSprite(sprite);
    const need = 'spawn needs settings, as in spawn(sprite, { x, y })';
    check(typeof settings === 'object', need, settings);
    const layer = settings.layer ?? this.layerFor(settings.level ?? 0);
    const entity = new Entity(this, layer, sprite, settings);
    this[RECORD].entities.add(entity);
    return entity;
  }

  /** Adds a box or a circle that entities can enter: a hit box, say. If solid, it is a wall. */
  addArea(settings: AreaSettings): Area {
    return areaFromSettings(this, settings);
  }

  /** Adds an empty layer of tiles: in front of the other tiles of its level, behind the entities. */
  addTileLayer(settings: TileLayerSettings = {}): TileLayer {
    return addTileLayer(this, settings);
  }

  /** Adds an object layer: behind `before`, or else in front of the others of its level. */
  addLayer(
    { sort = 'y', ...settings }: Partial<LayerSettings> & { sort?: SortRule },
    before?: Layer,
  ): ObjectLayer {
    const { parallaxOrigin } = this.map;
    const layer = new ObjectLayer(this, { level: before?.level ?? 0, parallaxOrigin, ...settings });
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
    if (!Number.isFinite(level)) throw new RangeError(`A level is a number, not ${level}.`);
    const hasBoxes = this.layers.some((layer) => 'sort' in layer && layer.sort === 'box');
    return this.addLayer({ name: `level ${level}`, level, sort: hasBoxes ? 'box' : 'y' });
  }

  // Questions about places. All points are in object space, like an entity's x and y.

  /** The cell under a point: x is its column, and y its row. */
  cellAt(point: Point): Point {
    checkPoint(point, 'cellAt');
    const { x, y } = this.projection.objectToWorld(point.x, point.y);
    return this.projection.worldToCell(x, y);
  }

  cellMiddle(column: number, row: number): Point {
    const need = 'cellMiddle needs a column and a row, as in (cell.x, cell.y)';
    check(Number.isFinite(column), need, column);
    check(Number.isFinite(row), need, row);
    return this.projection.cellMiddle(column, row);
  }

  /** How far apart two points or entities are on the ground, whichever way the map is tilted. */
  distance(a: Point, b: Point): number {
    checkPoint(a, 'distance');
    checkPoint(b, 'distance');
    return this.projection.groundLength(b.x - a.x, b.y - a.y);
  }

  /** The first solid on a line. An entity at either end stands for its middle, and is not hit. */
  raycast(from: Point, to: Point, filter: Filter = NO_FILTER): Hit | undefined {
    const ends = [from, to].filter((end) => end instanceof Entity);
    const level = filter.level ?? (from instanceof Entity ? from.level : 0);
    const narrowed = { ...filter, level, ignores: [...(filter.ignores ?? []), ...ends] };
    const [start, end] = [from, to].map((it) => (it instanceof Entity ? it.middle : it));
    return raycast(this[RECORD].collision, start, end, narrowed) as Hit | undefined;
  }

  /** The entities and areas that overlap a box or a circle, solid or not. */
  overlapping(region: Region, filter: Filter = NO_FILTER): (Entity | Area)[] {
    useOverlaps(this);
    return inOrder(overlapping(this[RECORD].collision, placedRegion(region), filter));
  }

  /** Does no solid overlap a box or a circle? One-way shapes do not count. */
  isFree(region: Region, filter: Filter = NO_FILTER): boolean {
    return isFree(this[RECORD].collision, placedRegion(region), filter);
  }

  /** The level of someone on `level` who steps on `foot`. Only a ramp changes it. */
  levelAfter(level: number, foot: Point): number {
    return this[RECORD].levels.after(level, foot);
  }

  // Time.

  /** Runs `update` in every step of this scene, until the returned function is called. */
  onUpdate(update: Update): () => void {
    return this[RECORD].updates.add(update);
  }

  /** One fixed step of the game. */
  update(seconds: number): void {
    const sceneRecord = this[RECORD];
    const { entities, updates, collision } = sceneRecord;
    this.time += seconds;
    collision.steps++;
    sceneRecord.lag = 0;
    this.#lastLag = 1;

    // An entity that was hidden with its layer joins the game when that layer is shown.
    for (const entity of entities.hidden.snapshot) entities.activateIfShown(entity);
    updates.run(seconds);
    this.timers.update(seconds);
    collision.triggers.report(this.time);

    endMotions(sceneRecord);
    collision.endStep();
    updateDrawIndex(this);
  }

  /** Call before a frame. Moving entities are then drawn `alpha` (0 to 1) through their last step. */
  interpolate(alpha: number): void {
    // The lag is the share of the last step that is not shown yet.
    const lag = clamp(1 - alpha, 0, 1) || 0;
    // Between two steps the lag only falls. If it rises, the game has skipped a step: it is paused.
    this.#lastLag = lag > this.#lastLag ? 0 : lag;
    this[RECORD].lag = this.#lastLag;
  }

  /** Runs `callback` when the scene is over, unless the returned function is called first. */
  onDispose(callback: () => void): () => void {
    checkFunction(callback, 'onDispose');
    this.#onDispose.add(callback);
    return () => void this.#onDispose.delete(callback);
  }

  /** Lets the image cache drop this scene's pictures. Do not draw the scene afterwards. */
  dispose({ keepArt = false } = {}): void {
    for (const callback of this.#onDispose) {
      this.#onDispose.delete(callback);
      callback();
    }
    // Whoever keeps the art calls `art.release` later.
    if (!keepArt) this.art.release();
  }
}

function checkPoint(point: Point, method: string): void {
  if (!Number.isFinite(point?.x + point?.y))
    check(false, `${method} needs a point or an entity`, point);
}
