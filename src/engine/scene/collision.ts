// Joins a scene to collision/: what stops an entity, what it touches, and what lies where.
// Everything here is in object space.
import { boundsAround, boundsOfWay, NO_CONTACTS } from '../collision/body.ts';
import type { Hit as AnyHit, Placed, World } from '../collision/body.ts';
import type { MoveOptions } from '../collision/mover.ts';
import type { Obstacle } from '../collision/obstacle.ts';
import { Pusher } from '../collision/pusher.ts';
import { cast, dotAt, LONGEST_LEG, overlap, partsNear } from '../collision/queries.ts';
import { shapeOf, type Region } from '../collision/shape.ts';
import { empty } from '../math/arrays.ts';
import { rect, type Point, type Rect } from '../math/rect.ts';
import type { Area } from './area.ts';
import { Bodies, canMeet, isAmong, isSolid, meetInHeight } from './bodies.ts';
import type { Contact, Ignored, SceneBody, Thing } from './bodies.ts';
import { Entity } from './entity.ts';
import { Scene } from './scene.ts';
import { TileLayer } from './tile-layer.ts';
import { TileSolids } from './tile-solids.ts';

export type Hit = AnyHit<Thing>;

/** Narrows a question. */
export interface Filter {
  /** The level of the entity that asks, or else 0. */
  level?: number;
  ignores?: Ignored;
  /** Heed only what does not move: tiles, areas and fixed entities. */
  fixed?: boolean;
}

type EntityBody = SceneBody<Entity>;

const ANY: Filter = {};
const NO_PUSH = { x: 0, y: 0 };
/** Things this close are touching. */
const FEEL = 0.5;
/** Where there are ramps, legs are short, so that no move steps over one. */
const LEG_BY_RAMPS = 3;
/** A ray starts this far back, so that it hits a surface that it starts on and points into. */
const RUN_UP = 1e-3;

export class Collision implements World {
  readonly bodies = new Bodies();
  /** How many steps the scene has taken. */
  steps = 0;
  /** How many straight ways have been gone, in the watchers' sight. */
  ways = 0;
  /** Until an entity listens for others, no move needs to ask what it passes. */
  isWatched = false;
  /** The move to be made. It is set here, as a fraction that is passed has to be allocated. */
  readonly by = { x: 0, y: 0 };
  readonly #scene: Scene;
  #pusher = new Pusher(this);
  readonly #tiles = new Map<TileLayer, TileSolids>();
  // Reused from call to call.
  readonly #solids: SceneBody[] = [];
  readonly #area = rect();

  constructor(scene: Scene) {
    this.#scene = scene;
  }

  /** Moves an entity by `by`. Returns the push, which is good until the next move. */
  move(entity: Entity, known: EntityBody | undefined, options: MoveOptions): Point {
    const { by } = this;
    const meets = isSolid(entity, known) || (this.isWatched && entity.tangible);
    if (meets && !entity.removed && Number.isFinite(by.x + by.y)) {
      const body = this.bodies.of(entity);
      body.fixed ??= false;
      const { push, contacts } = this.#pusher.move(body, by, options);
      body.contacts = contacts.length > 0 ? (contacts.slice() as Contact[]) : NO_CONTACTS;
      body.movedAt = this.steps;
      return push;
    }
    // One that can neither be stopped nor be noticed needs no body.
    if (known) known.contacts = NO_CONTACTS;
    entity.x += by.x;
    entity.y += by.y;
    Entity.keepLevel(entity);
    return NO_PUSH;
  }

  cast(entity: Entity, by: Point, { dropThrough }: MoveOptions): Hit | undefined {
    const body = this.bodies.of(entity);
    return cast(body, by, (area) => this.solids(area, ANY, body), dropThrough) as Hit | undefined;
  }

  raycast(from: Point, to: Point, filter = ANY): Hit | undefined {
    const ends = [from, to].filter((end) => end instanceof Entity);
    const level = filter.level ?? (from instanceof Entity ? from.level : 0);
    const narrowed = { ...filter, level, ignores: [...(filter.ignores ?? []), ...ends] };
    const [start, end] = [middleOf(from), middleOf(to)];
    const back = RUN_UP / (Math.hypot(end.x - start.x, end.y - start.y) || 1);
    const x = start.x - (end.x - start.x) * back;
    const y = start.y - (end.y - start.y) * back;
    const hit = cast(
      { shape: dotAt({ x: 0, y: 0 }), x, y },
      { x: end.x - x, y: end.y - y },
      (area) => this.solids(area, narrowed).filter((body) => body.cell || !body.contains({ x, y })),
    );
    if (hit) hit.distance = Math.hypot(hit.x - start.x, hit.y - start.y);
    return hit as Hit | undefined;
  }

  /** Is a region clear of solids? Or an entity's body, were the entity at `at`? */
  isFree(what: Entity | Region, filter = ANY, at: Point = { x: 0, y: 0 }): boolean {
    const body = what instanceof Entity ? this.bodies.of(what) : undefined;
    const placed = body
      ? { shape: body.shape, x: body.x + at.x - what.x, y: body.y + at.y - what.y }
      : placedRegion(what as Region);
    return !this.solids(boundsAround(placed, FEEL, this.#area), filter, body).some((other) =>
      partsNear(placed, other).some(({ isBreached }) => isBreached),
    );
  }

  overlapping(what: Entity | Region, filter = ANY): (Entity | Area)[] {
    if (what instanceof Entity && what.removed) return [];
    const body = what instanceof Entity ? this.bodies.of(what) : undefined;
    const placed = body ?? placedRegion(what as Region);
    return this.bodies
      .near(boundsAround(placed, FEEL, this.#area), true)
      .filter((other) => counts(other, filter, body) && overlap(placed, other))
      .map(({ owner }) => owner)
      .sort((a, b) => a.order - b.order);
  }

  /** Solid things stop at each other's edges, so it feels for them a little way to every side. */
  touching(entity: Entity): Thing[] {
    if (entity.removed) return [];
    const body = this.bodies.of(entity);
    const isFelt = (obstacle: Obstacle): boolean => {
      const { oneWay, nearest } = obstacle;
      if (!oneWay) return nearest.gap < FEEL;
      return obstacle.timeOfImpact({ x: -oneWay.x * FEEL, y: -oneWay.y * FEEL }) < 1;
    };
    const near = this.solids(boundsAround(body, FEEL, this.#area), ANY, body);
    const touched = near.filter((other) => partsNear(body, other, FEEL).some(isFelt));
    return [...new Set(touched.map(({ owner }) => owner))];
  }

  /** The solid entities, areas and tiles whose bounds overlap `area`. Good until the next call. */
  solids(area: Rect, filter: Filter, asker?: EntityBody): SceneBody[] {
    const solids = empty(this.#solids);
    for (const other of this.bodies.near(area, false)) {
      if (stops(other, asker) && counts(other, filter, asker)) solids.push(other);
    }
    const level = filter.level ?? asker?.level ?? 0;
    for (const layer of this.#scene.layers) {
      if (!(layer instanceof TileLayer) || layer.level !== level) continue;
      const isIgnored = isAmong(layer, filter.ignores) || isAmong(layer, asker?.ignores);
      if ((layer.hasSolids || layer.solid) && !isIgnored) this.#tilesOf(layer).near(area, solids);
    }
    return solids;
  }

  /** Lets go of removed entities, wherever an earlier move or question has left them. */
  dropRemoved(entities: readonly Entity[]): void {
    this.bodies.dropRemoved();
    empty(this.#solids);
    this.#pusher = new Pusher(this);
    for (const entity of entities) {
      if (entity.contacts === NO_CONTACTS) continue;
      const body = Entity.bodyOf(entity);
      // The game may not yet have read what the last step's move hit.
      if (this.steps - body.movedAt < 2) continue;
      body.contacts = body.contacts.filter(({ other }) => !(other as Entity).removed);
    }
  }

  // The rest is what a moving body asks of its world.

  get longestLeg(): number {
    return Scene.stateOf(this.#scene).levels.isEmpty ? LONGEST_LEG : LEG_BY_RAMPS;
  }

  solidsFor(area: Rect, body: EntityBody): readonly SceneBody[] {
    return body.isSolid ? this.solids(area, ANY, body) : empty(this.#solids);
  }

  passes(body: EntityBody, from: Placed, by: Point): void {
    if (!this.isWatched) return;
    this.ways++;
    const listens = body.watchers.length > 0;
    for (const other of this.bodies.near(boundsOfWay(from, by, this.#area), listens)) {
      if (!canMeet(body, other)) continue;
      for (const watcher of body.watchers) watcher.notePassing(other, from, by, other);
      for (const watcher of other.watchers) watcher.notePassing(body, from, by, other);
    }
  }

  place(body: EntityBody, at: Point): void {
    this.bodies.place(body, at);
  }

  crush(body: EntityBody): void {
    body.crushedAt = this.steps;
  }

  #tilesOf(layer: TileLayer): TileSolids {
    let tiles = this.#tiles.get(layer);
    if (!tiles || tiles.isOutdated) {
      this.#tiles.set(layer, (tiles = new TileSolids(layer, this.#scene.projection)));
    }
    return tiles;
  }
}

function stops(other: SceneBody, asker: EntityBody | undefined): boolean {
  if (other.isWall) return other.owner.solid;
  return other.isSolid && (!asker || meetInHeight(asker, other));
}

function counts(other: SceneBody, filter: Filter, asker: EntityBody | undefined): boolean {
  const { level = asker?.level ?? 0, ignores, fixed } = filter;
  if (asker ? !canMeet(asker, other, level) : other.level !== level) return false;
  return other.isShown && !isAmong(other.owner, ignores) && (!fixed || other.isFixed);
}

function placedRegion(region: Region): Placed {
  const { x, y } = region;
  // At the origin, regions of one size share a shape. One with a bad place is left to be refused.
  return { shape: shapeOf(Number.isFinite(x + y) ? { ...region, x: 0, y: 0 } : region), x, y };
}

/** An entity stands for the middle of its body. */
function middleOf(point: Point): Point {
  if (!(point instanceof Entity)) return point;
  const { x, y, width, height } = point.bodyBounds;
  return { x: x + width / 2, y: y + height / 2 };
}
