// Ways to one target, around the map's solids and over its bridges: a flow field. Searches spread
// out from the target, so any number of chasers share them.
//
// A search of a whole large map takes many steps, while those who are near have to react at once. So
// there are searches of three sizes, and the smallest that reaches a chaser gives the answer. One
// whom none has reached yet follows a scout of its own.
import type { Entity, Point, Size } from '../engine/index.ts';
import { Scout } from './paths/scout.ts';
import { ARRIVED, GREED, Search } from './paths/search.ts';
import { Spots, type Spot } from './paths/spots.ts';
import { Tier } from './paths/tier.ts';

const TIERS = [
  { size: 1500, pace: 500, seconds: 0 },
  { size: 10_000, pace: 200, seconds: 0.5 },
  { size: Infinity, pace: 400, seconds: 1 },
];
/** The work that all scouts together may do in a step. */
const PACE_OF_SCOUTS = 300;
const WORK_IN_A_STEP = TIERS.reduce((sum, { pace }) => sum + pace, PACE_OF_SCOUTS);
/** In spots. A chaser that is this near waits the few steps that the smallest search takes. */
const NEAR = 40;
/** The step of a chaser that is to stand still. */
const WAIT: Point = { x: 0, y: 0 };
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
  readonly #scouts = new WeakMap<Entity, Scout>();
  readonly #scoutBudget = { work: 0 };
  /** The work that its budgets have been given. */
  #granted = 0;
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

  /** All the work that it has done: the spots that it has reached, and its questions to the scene. */
  get work(): number {
    const unused = this.#tiers.reduce((sum, it) => sum + it.budget.work, this.#scoutBudget.work);
    return this.#granted - unused;
  }

  /** The direction on the screen in which to `walk`, or undefined if there is no way. */
  wayFor(chaser: Entity): Point | undefined {
    const { projection, time } = chaser.scene;
    // One that was placed in Tiled counts as scenery until it moves, and would be in its own way.
    if (chaser.fixed) chaser.fixed = false;
    if (this.#lastStep !== time) this.#beginStep(time, chaser);
    const from = chaser.middle;
    const to = this.#nextPlace(chaser, from);
    if (!to) return undefined;
    const a = projection.objectToWorld(from.x, from.y);
    const b = projection.objectToWorld(to.x, to.y);
    const length = Math.hypot(b.x - a.x, b.y - a.y) || 1;
    return { x: (b.x - a.x) / length, y: (b.y - a.y) / length };
  }

  /** Where a body's middle should head for, in object space. */
  #nextPlace(chaser: Entity, middle: Point): Point | undefined {
    const spots = this.#spots;
    const from = spots.ontoMap(middle);
    const nearest = spots.nearest(from, chaser.level);
    // A chaser may stand in a nook that lies between the spots.
    const spot = nearest ?? spots.inSightOf(from, chaser.level)[0];
    if (!spot) return undefined;
    const step = this.#searchedStep(spot, chaser) ?? this.#scoutedStep(spot, chaser, from);
    if (!step) return undefined;
    if (step === WAIT) return middle;
    if (step === ARRIVED) return spots.ontoMap(this.#target.middle);
    return nearest
      ? spots.placeOf(spot.column + step.x, spot.row + step.y)
      : spots.placeOf(spot.column, spot.row);
  }

  #searchedStep(spot: Spot, chaser: Entity): Point | undefined {
    const [smallest, , largest] = this.#tiers;
    const scout = this.#scouts.get(chaser);
    for (const tier of this.#tiers) {
      // The largest search would cover the whole map for one who is walled in.
      if (tier === largest && scout?.isWalledIn) break;
      const step = tier.stepFrom(spot);
      if (step && scout) this.#scouts.delete(chaser);
      // The larger searches start once the smallest has turned out to be too small.
      if (step || tier.isOver || !smallest.hasBeenFull) return step;
    }
    return undefined;
  }

  /** For a chaser that no search has reached. Undefined if none ever will. */
  #scoutedStep(spot: Spot, chaser: Entity, from: Point): Point | undefined {
    const goal = this.#goal;
    const isTooFar = Math.hypot(goal.x - from.x, goal.y - from.y) > this.range;
    if (isTooFar || this.#tiers.some(({ wasOver }) => wasOver)) return undefined;
    if (!this.#tiers[0].hasBeenFull && this.#spotsFromGoal(from) <= NEAR) return WAIT;

    let scout = this.#scouts.get(chaser);
    const isOutdated = scout?.isStuck && scout.spots !== this.#spots;
    if ((!scout || isOutdated) && this.#scoutBudget.work > 0) {
      scout = new Scout(this.#spots, spot, this.#spots.at(goal, goal.level));
      this.#scouts.set(chaser, scout);
    }
    const step = scout?.stepFrom(spot, this.#scoutBudget);
    if (scout?.isStuck) return scout.isWalledIn ? undefined : WAIT;
    if (step === ARRIVED) this.#scouts.delete(chaser);
    // For the few steps until a scout answers, straight for the target is the best guess.
    return step ?? ARRIVED;
  }

  #beginStep(time: number, chaser: Entity): void {
    this.#lastStep = time;
    this.#granted = this.work + WORK_IN_A_STEP;
    this.#scoutBudget.work = PACE_OF_SCOUTS;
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
    return new Search(this.#spots, own.length > 0 ? own : ends, this.range, GREED);
  }
}
