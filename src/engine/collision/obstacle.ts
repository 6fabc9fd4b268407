// The narrow phase: how two convex parts lie to each other.
//
// Two convex polygons are apart if there is a gap between them along the normal of some edge: the
// separating axis theorem. Each such normal, with its gap, is called a face here. Moving changes
// every gap at a steady rate, so the time at which the last gap closes can be worked out exactly,
// and no speed is too great.
import { empty, keepOnly } from '../math/arrays.ts';
import type { Point, Rect } from '../math/rect.ts';
import type { Body, Contact, Placed } from './body.ts';
import { SIDES, type Part } from './shape.ts';

/** Pixels. Parts whose gap is within this of 0 only touch: it absorbs rounding. */
export const TOUCHING = 1e-6;
/** A gap that changes by less than this stays as it is. */
const STEADY = 1e-9;
/** A mover with no area is given this thickness, or it would slip into the seam between tiles. */
const SKIN = 1e-5;

/** A direction of length 1 that points at the mover. A gap below 0 is an overlap. */
export class Face {
  x = 0;
  y = 0;
  gap = 0;
}

export const dot = (a: Point, b: Point): number => a.x * b.x + a.y * b.y;

/** One part of a body, as it lies to one part of the mover. */
export class Obstacle {
  body!: Body;
  part!: Part;
  moving!: Part;
  /** The faces of the two parts' bounds come first. Two boxes need no others. */
  readonly faces = Object.values(SIDES).map((side) => Object.assign(new Face(), side));
  /** The face with the widest gap. If the two overlap, it is the shortest way out. */
  nearest = this.faces[0];
  /** If set, only the faces that point this way stop the mover. */
  oneWay: Point | undefined;

  measure(mover: Placed, moving: Part, body: Body, part: Part): void {
    this.body = body;
    this.part = part;
    this.moving = moving;
    const side = part.oneWay ?? body.owner.oneWay;
    this.oneWay = side && SIDES[side];

    const { faces } = this;
    const mine = moving.bounds;
    const theirs = part.bounds;
    apart.x = mover.x - body.x;
    apart.y = mover.y - body.y;
    faces[0].gap = theirs.y - (apart.y + mine.y + mine.height);
    faces[1].gap = apart.y + mine.y - (theirs.y + theirs.height);
    faces[2].gap = theirs.x - (apart.x + mine.x + mine.width);
    faces[3].gap = apart.x + mine.x - (theirs.x + theirs.width);
    while (faces.length > 4) spareFaces.push(faces.pop() as Face);
    for (const normal of part.slants) this.#addFaces(normal);
    for (const normal of moving.slants) this.#addFaces(normal);
    this.#findNearest();
  }

  /** Notes that the mover has moved. */
  shift(by: Point): void {
    for (const face of this.faces) face.gap += dot(face, by);
    this.#findNearest();
  }

  get isOverlapped(): boolean {
    return this.nearest.gap < -TOUCHING / 2;
  }

  /** Is the mover somewhere that it may not be? It may be in a one-way shape. */
  get isBreached(): boolean {
    return !this.oneWay && this.isOverlapped;
  }

  /** The share of `by` that the mover can go: 1 if it misses, or is inside already. */
  timeOfImpact(by: Point): number {
    let enter = -1;
    let exit = 1;
    for (const face of this.faces) {
      const closing = -dot(face, by);
      if (face.gap >= -TOUCHING) {
        const gap = Math.max(face.gap, 0);
        if (closing <= gap + STEADY) return 1;
        enter = Math.max(enter, gap / closing);
      } else if (closing < 0) {
        exit = Math.min(exit, face.gap / closing);
      }
    }
    const onlyGrazes = (exit - enter) * (Math.abs(by.x) + Math.abs(by.y)) < STEADY;
    if (enter < 0 || onlyGrazes) return 1;
    if (!this.oneWay) return enter;
    for (const face of this.faces) {
      const isMet = face.gap + dot(face, by) * enter >= -TOUCHING;
      if (isMet && dot(face, this.oneWay) > 0.1) return enter;
    }
    return 1;
  }

  /** Does the mover touch it, and head into it? */
  blocks(heading: Point): boolean {
    return this.nearest.gap <= TOUCHING && this.timeOfImpact(heading) < 1;
  }

  /** Where the two touch. At a corner, of the faces that meet there, the one most like `towards`. */
  contact(mover: Placed, towards: Point): Contact {
    let face = this.nearest;
    for (const other of this.faces) {
      if (other.gap >= -TOUCHING && dot(other, towards) > dot(face, towards)) face = other;
    }
    const { body } = this;
    const { x, y } = this.faces.length > 4 ? this.#touch(mover, face) : this.#touchOfBoxes(mover);
    return {
      other: body.owner,
      x,
      y,
      normal: { x: face.x + 0, y: face.y + 0 },
      oneWay: this.oneWay !== undefined,
      cell: body.cell && { x: body.cell.x, y: body.cell.y },
    };
  }

  /** Each part turns a corner or an edge to the other. This is the middle of what those share. */
  #touch(mover: Point, normal: Point): Point {
    const tangent = { x: -normal.y, y: normal.x };
    const front = (part: Part, at: Point, sign: number): number[] => {
      const height = farthest(part, normal, sign) - TOUCHING;
      const corners = part.points.filter((point) => dot(point, normal) * sign > height);
      return corners.map((point) => dot(point, tangent) + dot(at, tangent));
    };
    const [mine, theirs] = [front(this.moving, mover, -1), front(this.part, this.body, 1)];
    const from = Math.max(Math.min(...mine), Math.min(...theirs));
    const to = Math.min(Math.max(...mine), Math.max(...theirs));
    const out = dot(this.body, normal) + farthest(this.part, normal, 1);
    const along = (from + to) / 2;
    return { x: normal.x * out + tangent.x * along, y: normal.y * out + tangent.y * along };
  }

  /** The same, from the gaps alone: on each side, the edge of whichever box ends first. */
  #touchOfBoxes(mover: Point): Point {
    const [up, down, left, right] = this.faces;
    const { x, y, width, height } = this.moving.bounds;
    const across = Math.max(width + left.gap, 0) - Math.max(width + right.gap, 0);
    const along = Math.max(height + up.gap, 0) - Math.max(height + down.gap, 0);
    return { x: mover.x + x + (width + across) / 2, y: mover.y + y + (height + along) / 2 };
  }

  #findNearest(): void {
    let nearest = this.faces[0];
    for (const face of this.faces) if (face.gap > nearest.gap) nearest = face;
    this.nearest = nearest;
  }

  #addFaces(normal: Point): void {
    for (let sign = -1; sign <= 1; sign += 2) {
      const face = spareFaces.pop() ?? new Face();
      face.x = normal.x * sign;
      face.y = normal.y * sign;
      face.gap = dot(apart, face) - farthest(this.part, face, 1) - farthest(this.moving, face, -1);
      this.faces.push(face);
    }
  }
}

/** The obstacles around one mover. They are reused, so that gathering them allocates nothing. */
export class Obstacles {
  readonly all: Obstacle[] = [];
  readonly #pool: Obstacle[] = [];

  clear(): this {
    empty(this.all);
    return this;
  }

  /** Also drops the spare ones, which would keep the bodies that they last measured in memory. */
  release(): void {
    empty(this.clear().#pool);
  }

  /** Adds the parts of a body that reach into `area`. */
  add(mover: Placed, body: Body, area: Rect): this {
    const { all } = this;
    for (const part of body.shape.parts) {
      const { x, y, width, height } = part.bounds;
      if (body.x + x > area.x + area.width || body.x + x + width < area.x) continue;
      if (body.y + y > area.y + area.height || body.y + y + height < area.y) continue;
      for (const moving of mover.shape.parts) {
        const obstacle = (this.#pool[all.length] ??= new Obstacle());
        obstacle.measure(mover, moving, body, part);
        all.push(obstacle);
      }
    }
    return this;
  }

  drop(isDropped: (obstacle: Obstacle) => boolean): void {
    keepOnly(this.all, (obstacle) => !isDropped(obstacle));
  }

  /** For a mover that is to be stopped: see SKIN. */
  thicken(mover: Placed): void {
    if (!mover.shape.isFlat) return;
    for (const { faces } of this.all) for (const face of faces) face.gap -= SKIN;
  }

  /** Notes that the mover has moved. */
  shift(by: Point): void {
    if (by.x !== 0 || by.y !== 0) for (const obstacle of this.all) obstacle.shift(by);
  }

  /** The share of `by` that the mover can go before it hits any of them. */
  timeOfImpact(by: Point): number {
    let time = 1;
    for (const obstacle of this.all) if (time > 0) time = Math.min(time, obstacle.timeOfImpact(by));
    return time;
  }

  /**
   * Of the faces that the mover touches, the one that turns `wanted` aside least, and yet leads it
   * into nothing. The hidden side of a floor tile leads into the floor, so no seam catches it.
   */
  faceToSlideOn(wanted: Point): Face | undefined {
    let best: Face | undefined;
    for (const obstacle of this.all) {
      if (obstacle.nearest.gap > TOUCHING) continue;
      for (const face of obstacle.faces) {
        if (face.gap < -TOUCHING || (best && dot(face, wanted) <= dot(best, wanted))) continue;
        if (!this.#isBlocked(slideAlong(face, wanted, way))) best = face;
      }
    }
    return best;
  }

  /** Adds to `out` a contact with each one that the mover touches and is heading into. */
  contacts(mover: Placed, heading: Point, slidesOn: Face | undefined, out: Contact[]): Contact[] {
    const known = out.length;
    const towards = slidesOn ?? { x: -heading.x, y: -heading.y };
    for (const obstacle of this.all) {
      if (!obstacle.blocks(heading)) continue;
      const contact = obstacle.contact(mover, towards);
      // A long slide along one wall is one contact.
      let at = 0;
      while (at < known && !isSame(out[at], contact)) at++;
      if (at === known) out.push(contact);
    }
    return out;
  }

  #isBlocked(heading: Point): boolean {
    for (const obstacle of this.all) if (obstacle.blocks(heading)) return true;
    return false;
  }
}

function isSame(a: Contact, b: Contact): boolean {
  return a.other === b.other && dot(a.normal, b.normal) > 0.9999;
}

/** `wanted`, without the share of it that leads into the face. */
export function slideAlong(face: Face, wanted: Point, out: Point): Point {
  const into = Math.min(dot(face, wanted), 0);
  out.x = wanted.x - face.x * into;
  out.y = wanted.y - face.y * into;
  return out;
}

/** How far a part reaches in a direction, or with a sign of -1, against it. */
function farthest({ points }: Part, direction: Point, sign: number): number {
  let most = -Infinity;
  for (const point of points) most = Math.max(most, dot(point, direction) * sign);
  return most;
}

// Reused from call to call.
const spareFaces: Face[] = [];
const apart = { x: 0, y: 0 };
const way = { x: 0, y: 0 };
