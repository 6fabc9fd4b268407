// One map, ready to play: its layers, and the entities and areas in them.
import type { Art } from '../assets/art.ts';
import type { SortRule } from '../depth/sort.ts';
import { Timers } from '../host/timers.ts';
import { empty } from '../math/arrays.ts';
import { projectionOf, type Projection } from '../math/projection.ts';
import { rect, union, type Rect } from '../math/rect.ts';
import type { MapData } from '../tiled/types.ts';
import type { Area } from './area.ts';
import { Behaviours, type Behaviour } from './behaviours.ts';
import { Collision } from './collision.ts';
import { Entity } from './entity.ts';
import type { Layer, LayerSettings } from './layer.ts';
import { Levels } from './levels.ts';
import { Motion } from './motion.ts';
import { ObjectLayer } from './object-layer.ts';
import { Roster } from './roster.ts';
import type { Sprite } from './sprite.ts';
import { TileLayer } from './tile-layer.ts';
import { TileSprites } from './tile-sprites.ts';

/** Matches what has every one of the given values. */
export interface Query {
  name?: string;
  className?: string;
  id?: number;
}

type Settable = 'x' | 'y' | 'z' | 'name' | 'className' | 'properties' | 'layer' | 'level';
type Look = 'scaleX' | 'scaleY' | 'rotation' | 'flipX' | 'flipY' | 'opacity' | 'tint' | 'visible';
type Depth = 'pivot' | 'cut' | 'slice' | 'box';
type SpawnSettings = Partial<Pick<Entity, Settable | Look | Depth | 'solid' | 'draw'>>;

export class Scene {
  /** The file as it was read, without its layers: those are in `layers`. */
  readonly map: Omit<MapData, 'layers'>;
  /** The pictures that this scene holds on to. Load more through it. */
  readonly art: Art;
  readonly tiles: TileSprites;
  readonly projection: Projection;
  /** A CSS colour. */
  background: string;
  /** Seconds of play so far. Animations go by it. */
  time = 0;
  /** Back to front: by level, then in file order. */
  readonly layers: Layer[] = [];
  readonly areas: Area[] = [];

  /** Timers and tweens that run with this scene, and end with it. */
  readonly timers = new Timers();

  // The engine's own parts.
  readonly roster = new Roster();
  readonly collision = new Collision(this);
  readonly levels = new Levels();
  readonly motion = new Motion();
  readonly behaviours = new Behaviours();
  /** The entities that have changed since `settle`. */
  readonly stale: Entity[] = [];
  /** How many entities and areas it has ever had. */
  created = 0;

  /** An empty scene on a map's grid. `loadScene` gives a full one. */
  constructor(map: Omit<MapData, 'layers'>, art: Art) {
    this.map = map;
    this.art = art;
    this.tiles = new TileSprites(map, art);
    this.projection = projectionOf(map);
    this.background = map.background ?? '#000000';
  }

  /** One for each visible tile object, in file order, then those that were spawned. */
  get entities(): readonly Entity[] {
    this.roster.dropRemoved();
    return this.roster.listed;
  }

  /** Also the text objects, and what Tiled had hidden. */
  get allEntities(): readonly Entity[] {
    return [...this.entities, ...this.roster.unlisted];
  }

  /** The map's rectangle in world pixels; on an infinite map, the one round its chunks. */
  get bounds(): Rect {
    const { infinite, width, height } = this.map;
    const cells = infinite ? rect() : rect(0, 0, width, height);
    for (const layer of this.layers) {
      if (infinite && layer instanceof TileLayer) union(cells, layer.cells, cells);
    }
    return this.projection.cellsToWorld(cells);
  }

  get milliseconds(): number {
    return this.time * 1000;
  }

  findEntity(query: Query): Entity | undefined {
    return this.entities.find(matching(query)) ?? this.roster.unlisted.find(matching(query));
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
    this.behaviours.define(className, behaviour);
    for (const entity of this.entities.filter(matching({ className }))) behaviour(entity, this);
  }

  /** Adds an entity: to the last object layer of its level, unless the settings name a layer. */
  spawn(
    sprite: Sprite,
    { x = 0, y = 0, z = 0, level, layer, ...rest }: SpawnSettings = {},
  ): Entity {
    if (!Number.isFinite(x + y + z)) throw new RangeError(`Cannot spawn at ${x}, ${y}, ${z}.`);
    const entity = new Entity(this, layer ?? this.layerFor(level ?? 0), sprite, x, y, z);
    this.roster.listed.push(Object.assign(entity, rest));
    this.behaviours.start(entity);
    return entity;
  }

  /** Adds a render layer: behind `before`, or else in front of the others of its level. */
  addLayer(
    { sort = 'y', ...settings }: Partial<LayerSettings> & { sort?: SortRule },
    before?: Layer,
  ): ObjectLayer {
    const layer = new ObjectLayer({ level: before?.level ?? 0, ...settings });
    layer.sort = sort;
    this.layers.splice(before ? this.layers.indexOf(before) : this.layers.length, 0, layer);
    this.layers.sort((a, b) => a.level - b.level);
    return layer;
  }

  /** Where entities on a level go: its last object layer, which is made if there is none. */
  layerFor(level: number): ObjectLayer {
    const drawn = this.layers.filter(
      (layer): layer is ObjectLayer =>
        layer instanceof ObjectLayer && layer.level === level && layer.isDrawn,
    );
    const last = drawn.findLast((layer) => !layer.shapesOnly) ?? drawn.at(-1);
    if (last) return last;
    const hasBoxes = this.layers.some((layer) => 'sort' in layer && layer.sort === 'box');
    return this.addLayer({ name: `level ${level}`, level, sort: hasBoxes ? 'box' : 'y' });
  }

  /** One fixed step of the game. */
  update(seconds: number): void {
    this.time += seconds;
    this.behaviours.run(seconds);
    this.timers.update(seconds);
    this.motion.endStep();
    this.settle();
  }

  /** Shows moving entities `alpha` (0 to 1) of the way through their last step. */
  interpolate(alpha: number): void {
    this.motion.setLag(1 - alpha);
  }

  /** Lets the image cache drop this scene's pictures. Do not draw the scene afterwards. */
  dispose(): void {
    this.art.release();
  }

  /** Brings every changed entity up to date. The engine calls it before it draws or collides. */
  settle(): void {
    for (const entity of this.stale) entity.settle();
    empty(this.stale);
  }
}

function matching({ name, className, id }: Query): (thing: Required<Query>) => boolean {
  return (thing) =>
    (name === undefined || thing.name === name) &&
    (className === undefined || thing.className === className) &&
    (id === undefined || thing.id === id);
}
