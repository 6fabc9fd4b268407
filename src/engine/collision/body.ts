// A body is a shape at a place. It stands for an entity, an area or a tile, which is its owner.
// All of collision/ works in object space, and knows the scene only through these interfaces.
import { rect, setRect, type Point, type Rect } from '../math/rect.ts';
import type { BodySet } from './broad-phase.ts';
import type { Tier } from './grid.ts';
import { Shape, type Side } from './shape.ts';

export interface Placed extends Point {
  shape: Shape;
}

/** The settings that collision reads from the thing that a body stands for. */
export interface Owner {
  readonly className: string;
  readonly solid: boolean;
  readonly removed?: boolean;
  /** Its place in the map's file, or else in the order of creation. */
  readonly order?: number;
  readonly oneWay: Side | undefined;
  /** Scenery, which nothing pushes. */
  readonly fixed?: boolean;
  readonly pushes?: boolean;
  readonly carries?: boolean;
}

/** Owners, and the names of groups and classes. */
export type Ignored<T = Owner> = readonly (string | T)[];

export interface Contact<T = Owner> extends Point {
  other: T;
  /** Of length 1, and pointing away from `other`. */
  normal: Point;
  oneWay: boolean;
  /** The column and row, if it is a tile. */
  cell: Point | undefined;
}

export interface Hit<T = Owner> extends Contact<T> {
  distance: number;
}

/** One call of `onEnter` or `onLeave`. */
export interface Listener {
  event: 'enter' | 'leave';
  callback(other: Owner): void;
}

/** What a moving body needs of the world around it. */
export interface World {
  /** How many steps the scene has taken. */
  readonly steps: number;
  /** A move is divided into substeps, none longer than this many pixels. */
  readonly longestSubstep: number;
  /** The rectangle of the map, unless that is infinite. */
  readonly edge: Rect | undefined;
  /** What could stop `body` within `area`. The list is valid until the next call. */
  solidsFor(area: Rect, body: Body): readonly Body[];
  /** Tells the triggers that `body` is about to go in a straight line. */
  sweep(body: Body, from: Placed, by: Point): void;
  /** Puts `body`, and its owner, in a new place. */
  place(body: Body, at: Point): void;
}

export const NO_SHAPE = new Shape([]);
/** One empty list for all the bodies that have no contacts, listeners or riders. */
export const NONE: readonly never[] = Object.freeze([]);

let bodiesMade = 0;

export class Body<T extends Owner = Owner> implements Placed {
  readonly owner: T;
  /** Tiles and areas are walls. No entity is ever moved into a wall. */
  readonly isWall: boolean;
  /** Counts up from body to body. It breaks ties. */
  readonly serial = bodiesMade++;

  // Its geometry. An entity's is copied from the entity when a query needs it.
  shape = NO_SHAPE;
  /** The shape that it moves with: its last one that there was room for. */
  fitted = NO_SHAPE;
  x = 0;
  y = 0;
  z = 0;
  level = 0;
  /** A tile's column and row. */
  cell: Point | undefined;
  /** Has the entity changed since its geometry was copied? */
  isStale: boolean;

  // What it can meet. An entity copies its settings here, so that a search reads only bodies.
  isSolid = false;
  isTangible = true;
  isVisible = true;
  layer: { readonly isHidden: boolean } | undefined;
  group: string | undefined;
  ignores: Ignored = NONE;

  // What its moves have done. Times are counted in steps.
  contacts: readonly Contact[] = NONE;
  movedAt = -9;
  crushedAt = -9;
  /** The platform that it rides on, and those who ride on it. */
  carrier: Body | undefined;
  riders: readonly Body[] = NONE;

  // For triggers.ts.
  listeners: readonly Listener[] = NONE;
  mark = 0;
  /** While it is hidden: the scene's time when a trigger first saw that. */
  hiddenAt: number | undefined;
  /** The last round of trigger tests before its geometry or its settings changed. */
  changedAt = 0;

  // For broad-phase.ts: its set, and its index in that set's list of changes, or -1.
  set: BodySet | undefined;
  changeIndex = -1;

  // For grid.ts: its cell, and its neighbours in that cell's linked list.
  tier: Tier | undefined;
  slot = 0;
  next: Body | undefined;
  previous: Body | undefined;
  /** Its bounds, rounded outward. The search reads whole numbers much faster than fractions. */
  left = 0;
  top = 0;
  right = 0;
  bottom = 0;

  constructor(owner: T, isWall: boolean) {
    this.owner = owner;
    this.isWall = isWall;
    this.isStale = !isWall;
  }

  get isFixed(): boolean {
    return this.isWall || this.owner.fixed === true;
  }

  /** Can another body shove it or carry it? */
  get isMovable(): boolean {
    return !this.isFixed && !this.owner.carries;
  }

  /** An entity is met only while it is shown. A wall is there whether it is drawn or not. */
  get isShown(): boolean {
    return this.isVisible && !this.layer?.isHidden;
  }

  get bounds(): Rect {
    return boundsAround(this, 0, rect());
  }

  /** Do its bounds overlap a rectangle? In a crowd, this is faster than storing the bounds. */
  reaches(area: Rect): boolean {
    const { x, y, width, height } = this.shape.bounds;
    const left = this.x + x;
    const top = this.y + y;
    const overlapsInX = left < area.x + area.width && area.x < left + width;
    return overlapsInX && top < area.y + area.height && area.y < top + height;
  }

  put(shape: Shape, at: Point): this {
    this.shape = shape;
    this.x = at.x;
    this.y = at.y;
    return this;
  }

  contains({ x, y }: Point): boolean {
    return this.shape.contains(x - this.x, y - this.y);
  }
}

/** Is a body's owner in the list, by itself or by the name of its class or group? */
export function isAmong({ owner, group }: Pick<Body, 'owner' | 'group'>, list: Ignored): boolean {
  for (let at = 0; at < list.length; at++) {
    if (list[at] === group || list[at] === owner || list[at] === owner.className) return true;
  }
  return false;
}

/** Two bodies can meet if they are on one level, and neither ignores the other. */
export function canMeet(body: Body, other: Body, level = body.level): boolean {
  if (other === body || other.level !== level || !body.isTangible) return false;
  return !isAmong(other, body.ignores) && !isAmong(body, other.ignores);
}

/** The bounds of a placed shape, widened by `reach` on every side. */
export function boundsAround(placed: Placed, reach: number, out: Rect): Rect {
  const { x, y, width, height } = placed.shape.bounds;
  const both = 2 * reach;
  return setRect(out, placed.x + x - reach, placed.y + y - reach, width + both, height + both);
}

/** The rectangle that a placed shape sweeps over as it moves `by`, plus a little for rounding. */
export function sweptBounds(placed: Placed, by: Point, out: Rect): Rect {
  boundsAround(placed, 1e-4, out);
  out.x += Math.min(by.x, 0);
  out.y += Math.min(by.y, 0);
  out.width += Math.abs(by.x);
  out.height += Math.abs(by.y);
  return out;
}
