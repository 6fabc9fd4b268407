// Moves a body that pushes what is in its way, and may carry what stands on it.
//
// Each of those is moved as if by its own `move`, so walls stop it. If it has no room to give way,
// it stops the pusher, and may be crushed. Nothing is ever pressed into anything.
import { empty } from '../math/arrays.ts';
import type { Point } from '../math/rect.ts';
import { NONE, type Body, type World } from './body.ts';
import { Mover, PLAIN, type MoveOptions, type Shove } from './mover.ts';
import { dot, type Obstacle } from './obstacle.ts';

/** One move pushes at most this often, however large the crowd. */
const MOST_SHOVES = 256;
/** Of those, this many can go to other pushers. In a crowd of them, every move would move all. */
const MOST_SHOVES_OF_EQUALS = 2;
/** A body that gives way by less than this share of a push is stuck. */
const LEAST_YIELD = 0.05;
/** Pixels. What is left of a push is not worth passing on below this. */
const LEAST_SHOVE = 1e-4;
/** A body stands on what would hit it by rising this far. */
const RISE = { x: 0, y: -0.1 };

/** Where a rider stands, from the body that carries it. */
interface Seat extends Point {
  rider: Body;
}

export class Pusher {
  readonly #world: World;
  /** The bodies that are being moved, each by the one before it, and a mover for each. */
  readonly #chain: Body[] = [];
  readonly #movers: Mover[];
  /** Those that this move has found to be stuck. It pushes them no more. */
  readonly #stuck: Body[] = [];
  #shoves = 0;
  #shovesOfEquals = 0;

  constructor(world: World) {
    this.#world = world;
    this.#movers = [new Mover(world)];
  }

  /** Any body can be moved here. Returns the mover, which knows what it hit. */
  move(body: Body, by: Point, options: MoveOptions): Mover {
    const { pushes, carries } = body.owner;
    const [mover] = this.#movers;
    if (!pushes && !carries) return mover.move(body, by, options);

    empty(this.#stuck);
    empty(this.#chain);
    this.#shoves = this.#shovesOfEquals = 0;
    const seats = carries ? this.#seatsOn(body) : undefined;
    this.#push(body, by, options);
    if (seats) this.#carry(body, seats);
    return mover;
  }

  /** Drops its references to bodies, so that it keeps no removed entity in memory. */
  release(): void {
    empty(this.#stuck);
    for (const mover of this.#movers) mover.release();
  }

  #push(body: Body, by: Point, options: MoveOptions): Mover {
    this.#chain.push(body);
    const mover = this.#moverAt(this.#chain.length - 1).move(body, by, options, this.#shove);
    this.#chain.pop();
    return mover;
  }

  /** Those who stand on a body, those who stand on them, and so on. */
  #seatsOn(body: Body): Seat[] {
    const stack = new Set([body]);
    for (const below of stack) {
      for (const it of this.#movers[0].around(below)) if (this.#isRider(it)) stack.add(it.body);
    }
    return [...stack]
      .slice(1)
      .map((rider) => ({ rider, x: rider.x - body.x, y: rider.y - body.y }));
  }

  /** Takes the riders back to their seats. The one in front goes first, or it would stop the rest. */
  #carry(body: Body, seats: Seat[]): void {
    for (const rider of body.riders) if (rider.carrier === body) rider.carrier = undefined;
    for (const axis of ['y', 'x'] as const) {
      // One who stands on two platforms is taken sideways only by the first that carried it.
      if (axis === 'x') seats = seats.filter(({ rider }) => !this.#isOnMovingPlatform(rider));
      const behind = (seat: Seat): number => body[axis] + seat[axis] - seat.rider[axis];
      const way = Math.sign(seats.reduce((sum, seat) => sum + behind(seat), 0));
      seats.sort((a, b) => way * (b.rider.bounds[axis] - a.rider.bounds[axis]));
      for (const seat of seats) {
        this.#moverAt(1).move(seat.rider, { x: 0, y: 0, [axis]: behind(seat) }, PLAIN);
      }
    }
    const seated = seats.filter(({ rider, x }) => Math.abs(body.x + x - rider.x) < LEAST_SHOVE);
    body.riders = seated.length > 0 ? seated.map(({ rider }) => rider) : NONE;
    for (const rider of body.riders) rider.carrier = body;
  }

  #isOnMovingPlatform({ carrier }: Body): boolean {
    return carrier !== undefined && this.#world.steps - carrier.movedAt <= 1;
  }

  #moverAt(depth: number): Mover {
    return (this.#movers[depth] ??= new Mover(this.#world));
  }

  readonly #shove: Shove = (obstacles, heading) => {
    const obstacle = obstacles.find(
      (it) =>
        this.#canMove(it.body) && it.blocks(heading) && -dot(it.nearest, heading) > LEAST_SHOVE,
    );
    if (!obstacle || this.#shoves++ >= MOST_SHOVES) return false;
    const last = this.#chain.length - 1;
    this.#world.place(this.#chain[last], this.#movers[last].probe);

    const { body, nearest } = obstacle;
    const depth = dot(nearest, heading);
    const isEqual = this.#isEqual(body);
    if (isEqual) this.#shovesOfEquals++;
    const by = { x: nearest.x * depth, y: nearest.y * depth };
    const { push } = this.#push(body, by, PLAIN);
    if (-dot(push, by) > (1 - LEAST_YIELD) * dot(by, by)) {
      this.#stuck.push(body);
      if (!isEqual) body.crushedAt = this.#world.steps;
    }
    return true;
  };

  readonly #isRider = (obstacle: Obstacle): boolean =>
    this.#canMove(obstacle.body) && obstacle.timeOfImpact(RISE) < 1;

  #canMove(body: Body): boolean {
    if (!body.isMovable || this.#chain.includes(body) || this.#stuck.includes(body)) return false;
    return this.#shovesOfEquals < MOST_SHOVES_OF_EQUALS || !this.#isEqual(body);
  }

  /** Could it push back the body that began this move? Then that body cannot crush it. */
  #isEqual(body: Body): boolean {
    return body.owner.pushes === true && this.#chain[0].isMovable;
  }
}
