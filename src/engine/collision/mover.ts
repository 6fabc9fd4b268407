// Moves a body, sliding it along what is in its way.
//
// The promise: a body that starts outside the walls never ends up in them, or beyond them. It holds
// because every change of place is swept against the walls: the move itself, being eased out of a
// crowd, being pushed and being carried. A change of shape cannot be swept, so the body takes a
// new shape only where there is room for it.
import { empty } from '../math/arrays.ts';
import { overlaps, rect, type Point, type Rect } from '../math/rect.ts';
import { Body, boundsAround, NO_SHAPE } from './body.ts';
import type { Contact, Placed, World } from './body.ts';
import { Obstacles, slideAlong, TOUCHING, type Face, type Obstacle } from './obstacle.ts';
import { dotAt, type Solids } from './queries.ts';
import { findRoom } from './room.ts';
import { SIDES } from './shape.ts';

export interface MoveOptions {
  /** False stops it at the first contact. */
  slide?: boolean;
  /** Lets it through one-way shapes. */
  dropThrough?: boolean;
}

/** Tries to move away what the mover is heading into. Returns whether it tried. */
export type Shove = (obstacles: readonly Obstacle[], heading: Point) => boolean;

export const PLAIN: MoveOptions = {};
/** Pixels. Beyond this, the rest of a move is one substep. */
const FAR = 8192;
/** How often one substep can be turned aside. */
const MOST_TURNS = 16;
/** In a pile, a body is tested against only this many of those that it overlaps. */
const MOST_IN_PILE = 16;
/** How fast a body that stands still is eased out of another, in pixels a move. */
const EASE = 2;

/** What a mover holds between two steps. */
const NOBODY: Body = new Body({ className: '', solid: false, oneWay: undefined }, false);

export class Mover {
  /** What the last move hit, and how far it ended from where it was heading. */
  readonly contacts: Contact[] = [];
  readonly push = { x: 0, y: 0 };
  /** The shape and the place of the body, part of the way through the move. */
  readonly probe: Placed = { shape: NO_SHAPE, x: 0, y: 0 };

  readonly #world: World;
  readonly #obstacles = new Obstacles();
  #body = NOBODY;
  #options = PLAIN;
  /** The bodies that it may walk out of, because it started in one. */
  #isOpen: ((other: Body) => boolean) | undefined;
  /** Were the obstacles gathered from all around, or only from straight ahead? */
  #isWide = false;
  // Reused, since a crowd makes thousands of moves in a step.
  readonly #area = rect();
  readonly #ownBounds = rect();
  readonly #wanted = { x: 0, y: 0 };
  readonly #heading = { x: 0, y: 0 };
  readonly #step = { x: 0, y: 0 };

  constructor(world: World) {
    this.#world = world;
  }

  move(body: Body, by: Point, options: MoveOptions, shove?: Shove): this {
    const { probe, push } = this;
    this.#body = body;
    this.#options = options;
    empty(this.contacts);
    const goalX = (probe.x = body.x) + by.x;
    const goalY = (probe.y = body.y) + by.y;
    const { longestSubstep } = this.#world;
    const substeps = Math.ceil(lengthOf(by) / longestSubstep) || 1;
    for (let substep = 0; substep < substeps; substep++) {
      const { x, y } = probe;
      const isLast = substep * longestSubstep >= FAR;
      scale(by, isLast ? 1 - substep / substeps : 1 / substeps, this.#wanted);
      this.#prepareSubstep();
      this.#slide(true, shove);
      probe.x = tidy(probe.x, goalX);
      probe.y = tidy(probe.y, goalY);
      this.#world.place(body, probe);
      const isStopped = options.slide === false && this.contacts.length > 0;
      if (isLast || isStopped || (probe.x === x && probe.y === y)) break;
    }
    push.x = probe.x - goalX;
    push.y = probe.y - goalY;
    return this;
  }

  /** The obstacles right next to a body. They are valid until this mover's next use. */
  around(body: Body): readonly Obstacle[] {
    const { probe } = this;
    this.#body = body;
    this.#options = PLAIN;
    this.#isOpen = undefined;
    probe.shape = body.fitted;
    probe.x = body.x;
    probe.y = body.y;
    this.#wanted.x = this.#wanted.y = 0;
    return this.#gather();
  }

  /** Drops its references to bodies, so that it keeps no removed entity in memory. */
  release(): void {
    this.#body = NOBODY;
    this.#isOpen = undefined;
    this.#obstacles.release();
    empty(this.contacts);
  }

  /** Gathers the obstacles, once the body is out of any that it starts in. */
  #prepareSubstep(): void {
    const body = this.#body;
    this.#isOpen = undefined;
    this.probe.shape = body.fitted;
    if (body.shape !== body.fitted) this.#changeShape();
    if (!this.#gather(false).some(isBreached)) return;
    if (this.#obstacles.all.some(isBreachedWall)) this.#leaveWalls();
    if (body.owner.carries || body.isFixed) this.#keepCourse();
    if (this.#obstacles.all.some(isBreached)) this.#leaveEntities();
  }

  /** Nothing shoves a platform or a fixed body, so it passes the entities that have got into it. */
  #keepCourse(): void {
    const { carries } = this.#body.owner;
    const intruders = this.#obstacles.all
      .filter(({ isBreached, body }) => isBreached && !body.isWall && (carries || !body.isFixed))
      .map(({ body }) => body);
    const isOpen = this.#isOpen;
    this.#isOpen = (other) => isOpen?.(other) || intruders.includes(other);
    this.#gather();
  }

  #changeShape(): void {
    const body = this.#body;
    const home = this.#middle();
    this.probe.shape = body.shape;
    const counts = (other: Body): boolean =>
      other.isWall || (other.isFixed && !other.contains(home));
    if (this.#makeRoom(home, counts)) body.fitted = body.shape;
    else this.probe.shape = body.fitted;
  }

  /** With no room close by, it walks out of a wall freely, and along a tight spot as a dot. */
  #leaveWalls(): void {
    const home = this.#middle();
    const isBuried = this.#obstacles.all.some(({ body }) => body.isWall && body.contains(home));
    const { edge } = this.#world;
    const isOnMap = edge && overlaps(edge, boundsAround(this.probe, 0, this.#area));
    if (!this.#makeRoom(home, (other) => other.isWall, isOnMap ? edge : undefined)) {
      if (isBuried) this.#isOpen = (other) => other.isFixed;
      else this.probe.shape = dotAt(this.probe.shape.middles[0]);
    }
    this.#gather();
  }

  /** Eases it out of the entities that it is in, and turns the move so that it leads no deeper. */
  #leaveEntities(): void {
    const { all } = this.#obstacles;
    const home = this.#middle();
    const holder = all.find((it) => it.isBreached && it.body.contains(home))?.body;
    // Deep in scenery, or in a shape of many parts, the next part would bar every way out.
    if (holder && !this.#isOpen && (holder.isFixed || holder.shape.parts.length > 1)) {
      this.#isOpen = (it) => !it.isWall && (it === holder || (holder.isFixed && it.isFixed));
      this.#gather();
    }
    const breached = all.filter(isBreached).sort((a, b) => a.nearest.gap - b.nearest.gap);
    if (breached.length === 0) return;
    const wanted = this.#wanted;
    const most = lengthOf(wanted) + EASE;
    const ways = breached.map((obstacle) => wayOut(obstacle, this.#body));
    const mean = (axis: keyof Point): number =>
      ways.reduce((sum, way) => sum + way[axis] * Math.min(-way.gap, most), 0) / ways.length;
    slideAlong(ways[0], wanted, wanted);
    // It is eased into its neighbours, who then ease away in their turn. So a whole pile spreads.
    const isOpen = this.#isOpen;
    this.#isOpen = (it) => isOpen?.(it) || !(it.isFixed || it.owner.oneWay || it.owner.carries);
    this.#drift({ x: mean('x'), y: mean('y') });
    this.#isOpen = isOpen;
    this.#gather();
  }

  /** Puts the probe where there is room, then slides it back as near as it gets to where it was. */
  #makeRoom(home: Point, counts: (other: Body) => boolean, edge?: Rect): boolean {
    const { probe } = this;
    const solids: Solids = (area) => this.#world.solidsFor(area, this.#body).filter(counts);
    const room = findRoom(probe, home, solids, edge);
    if (!room) return false;
    const back = { x: probe.x - room.x, y: probe.y - room.y };
    Object.assign(probe, room);
    this.#drift(back);
    return true;
  }

  /** A slide that the game did not ask for. It makes no contacts. */
  #drift(by: Point): void {
    const wanted = { ...this.#wanted };
    copy(by, this.#wanted);
    this.#gather();
    this.#slide(false);
    copy(wanted, this.#wanted);
  }

  #middle(): Point {
    const { shape, x, y } = this.probe;
    const [middle] = shape.middles;
    return { x: x + middle.x, y: y + middle.y };
  }

  /** Finds what lies ahead. If `isWide`, all that it could reach, whichever way it is turned. */
  #gather(isWide = true): readonly Obstacle[] {
    const { probe } = this;
    const body = this.#body;
    const obstacles = this.#obstacles.clear();
    const wanted = this.#wanted;
    const area = isWide
      ? boundsAround(probe, lengthOf(wanted) + 0.125, this.#area)
      : boundsAhead(probe, wanted, this.#area);
    this.#isWide = isWide;
    const own = boundsAround(body, 0, this.#ownBounds);
    let inPile = 0;
    for (const other of this.#world.solidsFor(area, body)) {
      if (this.#isOpen?.(other)) continue;
      const isPiled = !other.isWall && other.reaches(own);
      if (!isPiled || inPile++ < MOST_IN_PILE || other.isFixed) obstacles.add(probe, other, area);
    }
    if (this.#options.dropThrough) obstacles.drop(isOneWay);
    for (const obstacle of obstacles.all) {
      // A one-way body that moves meets other entities only with its solid side.
      const side = obstacle.moving.oneWay ?? body.owner.oneWay;
      if (side && !obstacle.body.isFixed)
        obstacle.oneWay ??= scale(SIDES[side], -1, { x: 0, y: 0 });
    }
    obstacles.thicken(probe);
    return obstacles.all;
  }

  /** Goes as far as it can, turns along what it hit, and goes on with what is left of the substep. */
  #slide(isMove: boolean, shove?: Shove): void {
    const { probe } = this;
    const obstacles = this.#obstacles;
    const wanted = this.#wanted;
    const heading = copy(wanted, this.#heading);
    for (let turns = 0; turns < MOST_TURNS; turns++) {
      const time = obstacles.timeOfImpact(heading);
      const step = scale(heading, time, this.#step);
      if (isMove && time > 0) this.#world.sweep(this.#body, probe, step);
      probe.x += step.x;
      probe.y += step.y;
      if (time === 1) return;

      obstacles.shift(step);
      scale(wanted, 1 - time, wanted);
      scale(heading, 1 - time, heading);
      if (shove?.(obstacles.all, heading)) {
        this.#gather();
        continue;
      }
      let face = obstacles.faceToSlideOn(wanted);
      // Only a slant can turn it out of the rectangle that it was heading through.
      if (face && face.x * face.y !== 0 && !this.#isWide) {
        this.#gather();
        face = obstacles.faceToSlideOn(wanted);
      }
      if (isMove) obstacles.contacts(probe, heading, face, this.contacts);
      if (!face || (isMove && this.#options.slide === false)) return;
      if (lengthOf(slideAlong(face, wanted, heading)) === 0) return;
    }
  }
}

/** The shortest way out. Two on the very same spot choose opposite ways. */
function wayOut({ faces, nearest, body }: Obstacle, mover: Body): Face {
  const shortest = faces.filter(({ gap }) => gap > nearest.gap - TOUCHING);
  return shortest[mover.serial < body.serial ? 0 : shortest.length - 1];
}

/** The rectangle that it sweeps over, without what it only touches on the way. */
function boundsAhead(probe: Placed, { x, y }: Point, out: Rect): Rect {
  boundsAround(probe, 0, out);
  // What has no width would have no rectangle left, and it has a skin.
  const margin = probe.shape.isFlat ? 1e-4 : -TOUCHING / 4;
  out.x += Math.min(x, 0) - margin;
  out.y += Math.min(y, 0) - margin;
  out.width += Math.abs(x) + 2 * margin;
  out.height += Math.abs(y) + 2 * margin;
  return out;
}

const isOneWay = (obstacle: Obstacle): boolean => obstacle.oneWay !== undefined;
const isBreached = (obstacle: Obstacle): boolean => obstacle.isBreached;
const isBreachedWall = (obstacle: Obstacle): boolean => obstacle.body.isWall && obstacle.isBreached;

/** At least the true length, and quicker to work out. */
const lengthOf = ({ x, y }: Point): number => Math.abs(x) + Math.abs(y);

function copy(point: Point, out: Point): Point {
  return scale(point, 1, out);
}

function scale({ x, y }: Point, by: number, out: Point): Point {
  out.x = x * by;
  out.y = y * by;
  return out;
}

/** Takes the rounding out of a coordinate: a free move ends on its goal, and a stop at 16 is 16. */
function tidy(value: number, goal: number): number {
  if (Math.abs(value - goal) < 1e-9 + Math.abs(goal) * 1e-14) return goal;
  const round = Math.round(value * 1024) / 1024 + 0;
  return Math.abs(value - round) < 1e-9 ? round : value;
}
