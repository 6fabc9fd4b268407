// Bridges: areas with the property `toLevel` move whoever walks into them to another floor.
import { apply } from '../math/matrix.ts';
import { rect, type Point } from '../math/rect.ts';
import { SpatialGrid } from '../math/spatial-grid.ts';
import type { Area } from './area.ts';
import type { Entity } from './entity.ts';
import { numberIn } from './properties.ts';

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

export class Levels {
  readonly #grid = new SpatialGrid<LevelChange & { order: number }>(64);
  #any = false;

  add({ properties, outline, order }: Area): void {
    const toLevel = numberIn(properties, 'toLevel');
    if (toLevel === undefined) return;
    const fromLevel = numberIn(properties, 'level');
    this.#grid.place({ shape: outline, toLevel, fromLevel, order }, outline.bounds);
    this.#any = true;
  }

  /** The level of an entity that has just moved. */
  after(entity: Entity): number {
    const { level, offset } = entity.layer;
    if (!this.#any) return level;
    const pivot = entity.pose.pivotOffset(entity.pivot);
    const toObject = entity.scene.projection.offsetToObject;
    const shift = apply(toObject, pivot.x + offset.x, pivot.y + offset.y);
    const foot = rect(entity.x + shift.x, entity.y + shift.y);
    const near = this.#grid.query(foot, []).sort((a, b) => a.order - b.order);
    return levelAfter(level, foot, near);
  }
}
