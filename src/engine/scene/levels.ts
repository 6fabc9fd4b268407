// Bridges: areas with the property `toLevel` move whoever walks into them to another floor.
import { Body } from '../collision/body.ts';
import { BodyGrid, removeFromGrid } from '../collision/grid.ts';
import { rect, type Point } from '../math/rect.ts';
import type { Area } from './area.ts';

export interface LevelChange {
  shape: { contains(x: number, y: number): boolean };
  toLevel: number;
  /** If set, the area acts only on those who are on this level. */
  fromLevel: number | undefined;
}

/**
 * The level of someone on `level` whose feet are at `foot`: the `toLevel` of the first area that
 * holds the feet and acts on that level. Anywhere else, the level stays as it is.
 * @exercise 10
 */
export function levelAfter(level: number, foot: Point, areas: readonly LevelChange[]): number {
  for (const { shape, toLevel, fromLevel } of areas) {
    const applies = fromLevel === undefined || fromLevel === level;
    if (applies && shape.contains(foot.x, foot.y)) return toLevel;
  }
  return level;
}

/** A ramp has a body of its own, which is only for finding it in the grid. */
interface Ramp extends LevelChange {
  body: Body<Area>;
}

/** A scene's ramps. */
export class Levels {
  readonly #ramps = new Map<unknown, Ramp>();
  readonly #grid = new BodyGrid();

  get isEmpty(): boolean {
    return this.#ramps.size === 0;
  }

  add(area: Area, toLevel: number, fromLevel: number | undefined): void {
    this.#ramps.set(area, { shape: area.outline, toLevel, fromLevel, body: new Body(area, true) });
    this.update(area);
  }

  /** Call when an area has moved. It may be no ramp. */
  update(area: Area): void {
    const ramp = this.#ramps.get(area);
    if (!ramp) return;
    ramp.shape = area.outline;
    this.#grid.insert(ramp.body.put(area.outline, { x: 0, y: 0 }));
  }

  remove(area: Area): void {
    const ramp = this.#ramps.get(area);
    if (ramp) removeFromGrid(ramp.body);
    this.#ramps.delete(area);
  }

  /** The level of someone on `level` who has just put their feet at `foot`, in object space. */
  after(level: number, foot: Point): number {
    const near = this.#grid.near(rect(foot.x - 1, foot.y - 1, 2, 2), []);
    if (near.length === 0) return level;
    const inFileOrder = near.sort((a, b) => a.serial - b.serial);
    const ramps = inFileOrder.flatMap(({ owner }) => this.#ramps.get(owner) ?? []);
    return levelAfter(level, foot, ramps);
  }
}
