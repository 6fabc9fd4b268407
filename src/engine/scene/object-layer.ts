// A render layer: the entities that are sorted together, by one rule.
import type { SortRule } from '../depth/sort.ts';
import type { Point } from '../math/rect.ts';
import { SpatialGrid } from '../math/spatial-grid.ts';
import type { Entity } from './entity.ts';
import { Layer } from './layer.ts';

export class ObjectLayer extends Layer {
  sort: SortRule = 'y';
  /** Its entities, by their drawn bounds. */
  readonly grid = new SpatialGrid<Entity>(256);
  /** Was it saved with shapes and no pictures? Such a layer is for walls and triggers. */
  shapesOnly = false;

  override get offset(): Readonly<Point> {
    return super.offset;
  }

  override set offset(offset: Readonly<Point>) {
    super.offset = offset;
    for (const entity of this.grid.everything([])) entity.markStale();
  }
}
