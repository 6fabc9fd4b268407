// All the bodies of one scene, and the rules for which of them stop which.
import { empty, keepOnly } from '../math/arrays.ts';
import type { Point, Rect } from '../math/rect.ts';
import { canMeet, isAmong, NONE } from './body.ts';
import type { Body, Contact, Ignored, Owner, Placed, World } from './body.ts';
import { BroadPhase } from './broad-phase.ts';
import { PLAIN, type MoveOptions } from './mover.ts';
import { Pusher } from './pusher.ts';
import { LONGEST_SUBSTEP, obstacles } from './queries.ts';
import type { TileSolids } from './tile-solids.ts';
import { Triggers } from './triggers.ts';

/** How collision reaches the entities that its bodies stand for. The scene provides this. */
export interface Entities {
  /** Copies an entity's shape, place and level to its body. */
  read(body: Body): void;
  /** Moves an entity to where its body now is. */
  write(body: Body): void;
  /** How far an entity reaches up from its `z`. */
  heightOf(body: Body): number;
}

/** Narrows a query. */
export interface Filter<T = Owner> {
  /** By default the level of the entity that asks, or else 0. */
  level?: number;
  ignores?: Ignored<T>;
  /** Count only what does not move: tiles, areas and fixed entities. */
  fixed?: boolean;
}

export const NO_FILTER: Filter<never> = {};

export class Collision implements World {
  steps = 0;
  longestSubstep = LONGEST_SUBSTEP;
  readonly edge: Rect | undefined;
  /** One for each tile layer. */
  readonly tiles: TileSolids[] = [];
  readonly broadPhase = new BroadPhase((body) => this.refresh(body));
  readonly triggers = new Triggers(this.broadPhase);

  readonly #entities: Entities;
  readonly #pusher = new Pusher(this);
  /** The bodies that were removed in this step, and in the one before. */
  #removed: Body[] = [];
  #removedBefore: Body[] = [];
  /** The bodies that may have contacts. */
  readonly #withContacts = new Set<Body>();
  /** The platform that `force` is moving. */
  #forced: Body | undefined;
  /** The result of `solids`, reused from call to call. */
  readonly #solids: Body[] = [];

  constructor(entities: Entities, edge: Rect | undefined) {
    this.#entities = entities;
    this.edge = edge;
  }

  /** Call for a new body, and after any change to what a body can meet. */
  update(body: Body): void {
    body.changedAt = this.triggers.round;
    this.broadPhase.classify(body);
  }

  /** Call when an entity's shape, place or level changes. Its body is refreshed when it is needed. */
  markStale(body: Body): void {
    body.isStale = true;
    body.set?.noteChange(body);
  }

  /** Brings a body's geometry up to date. */
  refresh(body: Body): Body {
    if (!body.isStale) return body;
    const { shape, x, y, level } = body;
    body.isStale = false;
    this.#entities.read(body);
    const isSame = shape === body.shape && x === body.x && y === body.y && level === body.level;
    if (!isSame) body.changedAt = this.triggers.round;
    return body;
  }

  remove(body: Body): void {
    body.isTangible = false;
    this.update(body);
    this.#removed.push(body);
  }

  /** Moves a body as far as it can go. Returns how far that is from its goal, in a reused point. */
  move(body: Body, by: Point, options: MoveOptions): Point {
    const { push, contacts } = this.#pusher.move(this.refresh(body), by, options);
    if (contacts.length > 0 && body.contacts === NONE) this.#withContacts.add(body);
    body.contacts = contacts.length > 0 ? contacts.slice() : NONE;
    body.movedAt = this.steps;
    return push;
  }

  /** Moves a platform all the way, through walls too. It still shoves and carries other bodies. */
  force(body: Body, by: Point): void {
    this.#forced = body;
    this.#pusher.move(this.refresh(body), by, PLAIN);
    this.#forced = undefined;
    body.movedAt = this.steps;
  }

  /** The solid entities, areas and tiles whose bounds overlap `area`. Valid until the next call. */
  solids(area: Rect, filter: Filter, asker?: Body, evenHidden = false): Body[] {
    const solids = this.broadPhase.near(area, 'solid', asker, empty(this.#solids));
    let kept = 0;
    for (const other of solids) {
      const counts = (evenHidden || other.isShown) && matches(other, filter, asker);
      if (counts && this.#stops(other, asker)) solids[kept++] = other;
    }
    while (solids.length > kept) solids.pop();

    const level = filter.level ?? asker?.level ?? 0;
    for (const tiles of this.tiles) {
      if (tiles.isEmpty || tiles.owner.level !== level) continue;
      const isIgnored =
        isAmong(tiles, filter.ignores ?? NONE) || isAmong(tiles, asker?.ignores ?? NONE);
      if (!isIgnored) tiles.near(area, solids);
    }
    return solids;
  }

  /** Drops every reference that this step's moves and queries have left behind. */
  endStep(): void {
    if (this.#removedBefore.length > 0) this.#forget(this.#removedBefore);
    [this.#removedBefore, this.#removed] = [this.#removed, empty(this.#removedBefore)];
    empty(this.#solids);
    this.#pusher.release();
    obstacles.release();
  }

  /** Finishes a removal. That waits for a step, so that a game can still read what it has hit. */
  #forget(removed: Body[]): void {
    for (const body of removed) {
      for (const rider of body.riders) if (rider.carrier === body) rider.carrier = undefined;
      body.contacts = body.riders = NONE;
      body.carrier = undefined;
    }
    const owners = new Set(removed.map(({ owner }) => owner));
    const isForgotten = ({ other }: Contact): boolean => owners.has(other);
    for (const body of this.#withContacts) {
      if (body.contacts.some(isForgotten))
        body.contacts = body.contacts.filter((it) => !isForgotten(it));
      if (body.contacts === NONE) this.#withContacts.delete(body);
    }
  }

  // The rest is what a moving body asks of its world.

  solidsFor(area: Rect, body: Body): readonly Body[] {
    if (!body.isSolid) return empty(this.#solids);
    if (!body.owner.carries) return this.solids(area, NO_FILTER, body);
    // A platform also moves those who are hidden, such as a player who blinks. They never stop it.
    return keepOnly(this.solids(area, NO_FILTER, body, true), (other) => {
      const canStopIt = other.isShown && body !== this.#forced;
      return canStopIt || (other.isMovable && other.crushedAt !== this.steps);
    });
  }

  sweep(body: Body, from: Placed, by: Point): void {
    if (this.triggers.isInUse && body !== this.#forced) this.triggers.sweep(body, from, by);
  }

  place(body: Body, at: Point): void {
    if (at.x === body.x && at.y === body.y) return;
    body.put(body.shape, at).changedAt = this.triggers.round;
    body.set?.noteChange(body);
    this.#entities.write(body);
    // A ramp may have changed its level.
    this.refresh(body);
  }

  /** An entity passes over or under another if their heights do not overlap. Walls have no top. */
  #stops(other: Body, asker: Body | undefined): boolean {
    if (other.isWall) return other.owner.solid;
    if (!asker || asker.z === other.z) return true;
    const [lower, upper] = asker.z < other.z ? [asker, other] : [other, asker];
    return upper.z < lower.z + this.#entities.heightOf(lower);
  }
}

/** Does a body pass the filter, and can it meet the body that asks, if there is one? */
export function matches(other: Body, filter: Filter, asker: Body | undefined): boolean {
  const { level = asker?.level ?? 0, ignores = NONE, fixed } = filter;
  if (asker ? !canMeet(asker, other, level) : other.level !== level) return false;
  return !isAmong(other, ignores) && (!fixed || other.isFixed);
}
