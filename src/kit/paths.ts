// Ways to one target, around the map's solids and over its bridges: a flow field. Searches spread
// out from the target, so any number of chasers share them.
//
// A search of a whole large map takes many steps, while those who are near have to react at once. So
// there are searches of three sizes, and the smallest that reaches a chaser gives the answer.
import type { Entity, Point, Size } from '../engine/index.ts';
import { ARRIVED, Search } from './paths/search.ts';
import { Spots, type Spot } from './paths/spots.ts';
import { Tier } from './paths/tier.ts';

const TIERS = [
  { size: 1500, pace: 1500, seconds: 0 },
  { size: 20_000, pace: 700, seconds: 0.5 },
  { size: Infinity, pace: 1000, seconds: 1 },
];
/** What is solid is looked up again after this long, since doors open and walls break. */
const SECONDS_TO_FORGET = 2;
/** Pixels. Where there is no way, a search on a map with no edge has to end somewhere. */
const RANGE_ON_AN_INFINITE_MAP = 1500;

export class Paths {
  /** No way is found that is longer than this many pixels. */
  range: number;

  readonly #target: Entity;
  readonly #size: Size;
  readonly #tiers = TIERS.map((settings) => new Tier(settings));
  #spots!: Spots;
  /** Where the newest search started, in object space. */
  #goal = { x: 0, y: 0, level: 0 };
  /** By the scene's clock. */
  #lastStep = -Infinity;
  #forgotAt = -Infinity;

  /** For chasers whose bodies are no larger than `size`, such as one's `bodyBounds`. */
  constructor(target: Entity, { width, height }: Size) {
    if (!(width >= 0 && height >= 0 && Number.isFinite(width + height))) {
      throw new RangeError(`Paths needs a body's size, such as { width: 12, height: 12 }.`);
    }
    this.#target = target;
    this.#size = { width, height };
    this.range = target.scene.map.infinite ? RANGE_ON_AN_INFINITE_MAP : Infinity;
  }

  /** How many spots all its searches have reached. */
  get work(): number {
    return this.#tiers.reduce((sum, { work }) => sum + work, 0);
  }

  /** The direction on the screen in which to `walk`, or undefined if there is no way. */
  wayFor(chaser: Entity): Point | undefined {
    const { projection, time } = chaser.scene;
    // One that was placed in Tiled counts as scenery until it moves, and would be in its own way.
    if (chaser.fixed) chaser.fixed = false;
    if (this.#lastStep !== time) this.#beginStep(time, chaser);
    const from = chaser.middle;
    const to = this.#nextPlace(this.#spots.ontoMap(from), chaser.level);
    if (!to) return undefined;
    const a = projection.objectToWorld(from.x, from.y);
    const b = projection.objectToWorld(to.x, to.y);
    const length = Math.hypot(b.x - a.x, b.y - a.y) || 1;
    return { x: (b.x - a.x) / length, y: (b.y - a.y) / length };
  }

  /** Where a body's middle should head for, in object space. */
  #nextPlace(from: Point, level: number): Point | undefined {
    const spots = this.#spots;
    const nearest: Spot | undefined = spots.around(from, level, 1)[0];
    // A chaser may stand in a nook that lies between the spots.
    const spot = nearest ?? spots.inSightOf(from, level)[0];
    if (!spot) return undefined;
    const step = this.#stepFrom(spot);
    const goal = spots.ontoMap(this.#target.middle);
    if (!step) {
      // Until a search has ruled a way out, it sets off in a straight line.
      const isTooFar = Math.hypot(goal.x - from.x, goal.y - from.y) > this.range;
      return isTooFar || this.#tiers.some(({ wasOver }) => wasOver) ? undefined : goal;
    }
    if (step === ARRIVED) return goal;
    return nearest
      ? spots.placeOf(spot.column + step.x, spot.row + step.y)
      : spots.placeOf(spot.column, spot.row);
  }

  #stepFrom(spot: Spot): Point | undefined {
    for (const tier of this.#tiers) {
      const step = tier.stepFrom(spot);
      if (step || tier.isOver) return step;
    }
    return undefined;
  }

  #beginStep(time: number, chaser: Entity): void {
    this.#lastStep = time;
    const forgets = time - this.#forgotAt >= SECONDS_TO_FORGET;
    if (forgets) {
      const { foot, middle } = chaser;
      const toFoot = { x: foot.x - middle.x, y: foot.y - middle.y };
      this.#spots = new Spots(this.#target, this.#size, toFoot);
      this.#forgotAt = time;
    }
    const goal = { ...this.#spots.ontoMap(this.#target.middle), level: this.#target.level };
    if (forgets || goal.level !== this.#goal.level || this.#spotsFromGoal(goal) >= 1) {
      this.#goal = goal;
      for (const tier of this.#tiers) tier.isOutdated = true;
    }
    for (const tier of this.#tiers) tier.beginStep(time, () => this.#newSearch());
  }

  #spotsFromGoal({ x, y }: Point): number {
    const [goal, { spacing }] = [this.#goal, this.#spots];
    return Math.max(Math.abs(x - goal.x) / spacing.x, Math.abs(y - goal.y) / spacing.y);
  }

  /** The target may stand where a chaser does not fit. Then it is enough to come near, in sight. */
  #newSearch(): Search {
    const goal = this.#goal;
    const ends = this.#spots.inSightOf(goal, goal.level);
    const own = ends.filter(
      ({ column, row }) => this.#spotsFromGoal(this.#spots.placeOf(column, row)) <= 0.5,
    );
    return new Search(this.#spots, own.length > 0 ? own : ends, this.range);
  }
}
