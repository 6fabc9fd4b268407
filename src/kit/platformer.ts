// A body for side-on games: it runs, jumps, keeps to slopes, drops through one-way ledges, climbs
// ladders, and may jump off walls. A platform with `carries` takes along whoever stands on it.
import { clamp, Entity, type Contact, type Point, type Rect } from '../engine/index.ts';
import { platformers } from './platformer/by-entity.ts';
import { stepAside, stepUp } from './platformer/corners.ts';
import { climbBy, goesOn, ladderAt, moveOnto } from './platformer/ladders.ts';

/** What the player, or an enemy's code, wants in this step. */
export interface Intent {
  /** From -1, left, to 1, right. */
  run?: number;
  /** Is the jump button down? Letting it go early makes a lower jump. */
  jump?: boolean;
  /** Drops through a one-way ledge. */
  drop?: boolean;
  /** On a ladder: from -1, up, to 1, down. */
  climb?: number;
}

/** The upward part of a floor's normal is at least this: slopes up to about 50 degrees. */
const STEEPEST = 0.64;
/** Gravity is this many times stronger while it rises with the button let go. */
const JUMP_CUT = 3;
/** Seconds after a wall jump in which `run` does not count. It would lead straight back. */
const WALL_JUMP_SECONDS = 0.15;
/** Pixels. Less than this is rounding. */
const TINY = 0.01;
const STOP = { slide: false };
const DROP = { slide: false, dropThrough: true };
const AT_REST: Point = { x: 0, y: 0 };

/** Lengths are in pixels, and times in seconds. */
export class Platformer {
  speed = 110;
  acceleration = 1100;
  gravity = 1100;
  fastestFall = 380;
  jumpHeight = 56;
  /** It can still jump for this long after it has left a floor or a wall. */
  coyoteTime = 0.1;
  /** A press that comes this long before it lands still counts. */
  jumpBuffer = 0.12;
  /** It steps up a kerb of this height, and a jump slips past a corner that it clips by this much. */
  cornerSlack = 3;
  climbSpeed = 60;
  /** The speed at which it jumps away from a wall. At 0, it cannot. */
  wallJump = 0;
  /** Its fastest fall while it runs against a wall. */
  wallSlide = Infinity;
  onJump: (() => void) | undefined;
  onLand: ((speedY: number) => void) | undefined;

  speedX = 0;
  speedY = 0;
  /** What it stands on, and what it ran into in the last step. */
  ground: Contact | undefined;
  wall: Contact | undefined;
  /** Is it holding on to a ladder? */
  climbing = false;

  readonly entity: Entity;
  #sinceGround = Infinity;
  #sinceWall = Infinity;
  #sinceWallJump = Infinity;
  #sincePress = Infinity;
  #wasHeld = false;
  /** Is it in a jump of its own, which letting go of the button cuts short? */
  #isJumping = false;
  /** -1 or 1: the way that leads away from the last wall. */
  #offWall = 0;
  /** The speed of the platform that carries it, or that it has jumped from. */
  #carried = AT_REST;
  /** Where it and its platform were at the end of the last `update`. */
  #last: { own: Point; platform?: Point } | undefined;

  constructor(entity: Entity, settings: Partial<Platformer> = {}) {
    this.entity = entity;
    Object.assign(this, settings);
    platformers.set(entity, this);
  }

  /** Takes over a run, a jump or a climb. The game calls this as the player crosses a world's edge. */
  goOnFrom(other: Platformer | undefined): void {
    if (!other) return;
    this.speedX = other.speedX;
    this.speedY = other.speedY;
    this.climbing = other.climbing;
    const below = other.ground && this.entity.cast(0, 1);
    this.ground = below && isFloor(below) ? below : undefined;
    this.#sinceGround = other.#sinceGround;
    this.#sinceWall = other.#sinceWall;
    this.#sinceWallJump = other.#sinceWallJump;
    this.#sincePress = other.#sincePress;
    this.#wasHeld = other.#wasHeld;
    this.#isJumping = other.#isJumping;
    this.#offWall = other.#offWall;
    this.#carried = other.#carried;
  }

  /** Call once a step. */
  update(seconds: number, { run = 0, jump = false, drop = false, climb = 0 }: Intent = {}): void {
    this.#measurePlatform(seconds);
    // The game has thrown it up, as for a knock-back.
    if (this.ground && this.speedY < 0) this.#leaveGround();
    if (drop) this.#drop(seconds);
    this.#jump(jump, seconds);
    const ladder = this.#holdLadder(climb);
    if (ladder) {
      this.#climb(ladder, run, climb, seconds);
    } else {
      this.#run(run, seconds);
      this.#fall(this.#isJumping && !jump && this.speedY < 0 ? JUMP_CUT : 1, seconds);
    }
    const platform = this.ground?.other instanceof Entity ? placeOf(this.ground.other) : undefined;
    this.#last = { own: placeOf(this.entity), platform };
  }

  /** Throws it this many pixels up, whatever is pressed: for springs, stomps and knock-back. */
  launch(height: number): void {
    this.speedY = -Math.sqrt(2 * this.gravity * height);
    this.#sincePress = Infinity;
    this.#leaveGround();
  }

  #leaveGround(): void {
    this.ground = undefined;
    this.climbing = false;
    this.#sinceGround = this.#sinceWall = Infinity;
    this.#isJumping = false;
  }

  /** It is carried if it has moved with its platform. Anything else that moves it ends that. */
  #measurePlatform(seconds: number): void {
    if (!this.#last) return;
    const { own, platform } = this.#last;
    const [dx, dy] = [this.entity.x - own.x, this.entity.y - own.y];
    const other = this.ground?.other;
    if (platform && other instanceof Entity) {
      const alongX = Math.abs(other.x - platform.x - dx) < TINY;
      const alongY = Math.abs(other.y - platform.y - dy) < TINY;
      this.#carried = { x: alongX ? dx / seconds : 0, y: alongY ? dy / seconds : 0 };
    } else if (this.ground || this.climbing || dx !== 0) this.#carried = AT_REST;
  }

  /** It has to get ahead of a lift that sinks, and stay ahead. */
  #drop(seconds: number): void {
    if (!this.ground?.oneWay) return;
    const sinking = Math.max(this.#carried.y, 0);
    const { y } = this.entity;
    this.entity.move(0, 1 + sinking * seconds, DROP);
    // With one foot on a solid floor, it stays.
    if (this.entity.y === y) return;
    this.#leaveGround();
    this.speedY = sinking;
  }

  #jump(isHeld: boolean, seconds: number): void {
    const wall = this.wallJump > 0 && !this.ground ? this.#wallBeside() : undefined;
    if (wall) this.#offWall = Math.sign(wall.normal.x);
    this.#sinceWall = wall ? 0 : this.#sinceWall + seconds;
    this.#sinceWallJump += seconds;
    this.#sinceGround = this.ground || this.climbing ? 0 : this.#sinceGround + seconds;
    this.#sincePress = isHeld && !this.#wasHeld ? 0 : this.#sincePress + seconds;
    this.#wasHeld = isHeld;

    if (this.#sincePress > this.jumpBuffer) return;
    if (this.#sinceGround > this.coyoteTime) {
      if (this.#sinceWall > this.coyoteTime) return;
      this.speedX = this.#offWall * this.wallJump;
      this.#sinceWallJump = 0;
      this.#carried = AT_REST;
    }
    this.launch(this.jumpHeight);
    this.#isJumping = true;
    this.onJump?.();
  }

  #wallBeside(): Contact | undefined {
    return [this.entity.cast(-1, 0), this.entity.cast(1, 0)].find((hit) => hit && isWall(hit));
  }

  #run(run: number, seconds: number): void {
    const most = this.#sinceWallJump < WALL_JUMP_SECONDS ? 0 : this.acceleration * seconds;
    this.speedX += clamp(run * this.speed - this.speedX, -most, most);
    const dx = (this.speedX + (this.ground ? 0 : this.#carried.x)) * seconds;
    this.wall = undefined;
    if (dx === 0) return;
    // It heads up a slope rather than into it, which would cost it speed.
    const slope = this.ground ? -this.ground.normal.x / this.ground.normal.y : 0;
    const { x } = this.entity;
    this.wall = this.#moveUpToWall(dx, Math.min(slope * dx, 0));
    if (this.wall && stepUp(this.entity, this.wall, this.cornerSlack)) {
      this.wall = this.#moveUpToWall(x + dx - this.entity.x, 0);
    }
    if (!this.wall) return;
    this.speedX = 0;
    this.#carried = AT_REST;
  }

  #moveUpToWall(dx: number, dy: number): Contact | undefined {
    // Sliding would take it up a wall that leans.
    const ahead = this.entity.cast(dx, dy);
    this.entity.move(dx, dy, ahead && isWall(ahead) ? STOP : undefined);
    return this.entity.contacts.find(isWall);
  }

  #fall(heaviness: number, seconds: number): void {
    const fastest = Math.min(this.fastestFall, this.wall ? this.wallSlide : Infinity);
    const before = this.wall ? Math.min(this.speedY, fastest) : this.speedY;
    this.speedY = Math.min(before + this.gravity * heaviness * seconds, fastest);
    const dy = ((before + this.speedY) / 2) * seconds;
    if (dy < 0) return this.#rise(dy);

    const wasOnGround = Boolean(this.ground);
    // From the ground it looks further down, so that it runs down a slope and does not hop.
    const reach = wasOnGround ? 1 + 2.5 * Math.abs(this.speedX) * seconds : dy;
    this.ground = this.#landWithin(reach) ?? (wasOnGround ? this.#landOnKerb() : undefined);
    this.ground ??= this.#slideDown(dy);
    if (!this.ground) return;
    this.speedY = 0;
    if (!wasOnGround) this.onLand?.(before);
  }

  #rise(dy: number): void {
    const hit = this.entity.cast(0, dy);
    const isStopped = hit && isCeiling(hit) && !stepAside(this.entity, dy, this.cornerSlack);
    this.entity.move(0, dy);
    if (isStopped) this.speedY = 0;
  }

  /** It stops dead on a floor, or it would creep down slopes. */
  #landWithin(reach: number): Contact | undefined {
    const hit = this.entity.cast(0, reach);
    if (!hit || !isFloor(hit)) return undefined;
    this.entity.move(0, reach, STOP);
    return hit;
  }

  /** A one-way kerb is no wall, so it has run into that. It finds the top from above. */
  #landOnKerb(): Contact | undefined {
    const { entity, cornerSlack } = this;
    const { y } = entity;
    entity.move(0, -cornerSlack, STOP);
    const floor = this.#landWithin(y - entity.y);
    if (!floor) entity.move(0, y - entity.y, STOP);
    return floor;
  }

  /** It slides off whatever is too steep. Where it is wedged, as in a V, it stands as on a floor. */
  #slideDown(dy: number): Contact | undefined {
    const { entity } = this;
    const { y } = entity;
    entity.move(0, dy);
    const support = entity.contacts.find(({ normal }) => normal.y < 0);
    const isWedged = support && entity.y - y < dy / 10;
    return isWedged ? { ...support, normal: { x: 0, y: -1 } } : undefined;
  }

  /** It takes hold of a ladder that goes on in the way that it wants to climb. */
  #holdLadder(climb: number): Rect | undefined {
    const isLeaping = this.#isJumping && this.speedY < 0;
    const ladder = this.climbing || (climb !== 0 && !isLeaping) ? ladderAt(this.entity) : undefined;
    if (ladder && !this.climbing) {
      const isOnSolidFloor = this.ground && !this.ground.oneWay;
      if (!goesOn(ladder, this.entity, climb * TINY) || (climb > 0 && isOnSolidFloor))
        return undefined;
      this.#leaveGround();
    }
    this.climbing = Boolean(ladder);
    return ladder;
  }

  #climb(ladder: Rect, run: number, climb: number, seconds: number): void {
    const { entity, climbSpeed } = this;
    this.speedX = run * climbSpeed;
    this.speedY = 0;
    this.wall = undefined;
    if (run === 0) moveOnto(ladder, entity, climbSpeed * seconds);
    else entity.move(this.speedX * seconds, 0);
    const isAtEnd = !climbBy(ladder, entity, climb * climbSpeed * seconds);
    this.ground = isAtEnd ? this.#landWithin(TINY) : undefined;
    if (this.ground) this.climbing = false;
  }
}

const isFloor = ({ normal }: Contact): boolean => normal.y <= -STEEPEST;
const isWall = ({ normal }: Contact): boolean => Math.abs(normal.y) < STEEPEST;
const isCeiling = ({ normal }: Contact): boolean => normal.y >= STEEPEST;
const placeOf = ({ x, y }: Point): Point => ({ x, y });
