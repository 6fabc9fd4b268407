// A body that crosses the edge of a map is in two maps for a moment. So each scene of a world gets
// copies of its neighbours' nearest walls, which stop the body and give it a floor to stand on.
import { Shape, transformOutline } from '../collision/shape.ts';
import { translation } from '../math/matrix.ts';
import { rect, type Point } from '../math/rect.ts';
import { Area } from '../scene/area.ts';
import { recordOf } from '../scene/records.ts';
import { extentOf, type Scene } from '../scene/scene.ts';

/** Pixels beyond the edge: half a large body, and what it falls while the next scene is prepared. */
const REACH = 64;
const COPY = { name: "a neighbour's wall", className: 'solid' };

/** `corner` is where the neighbour's world pixels start, in those of `scene`. */
export function copyWalls(scene: Scene, neighbour: Scene, corner: Point): void {
  const origin = neighbour.projection.objectToWorld(0, 0);
  const shift = scene.projection.worldToObject(origin.x + corner.x, origin.y + corner.y);
  const { x, y, width, height } = extentOf(scene);
  const near = rect(
    x - shift.x - REACH,
    y - shift.y - REACH,
    width + 2 * REACH,
    height + 2 * REACH,
  );

  for (const level of new Set(neighbour.layers.map((layer) => layer.level))) {
    for (const wall of recordOf(neighbour).collision.solids(near, { level })) {
      // The neighbour's own code has not run, and may yet remove an entity or a named gate.
      if (!wall.isWall || (wall.owner instanceof Area && wall.owner.name)) continue;
      const by = translation(wall.x + shift.x, wall.y + shift.y);
      const shape = new Shape(wall.shape.outlines.map((it) => transformOutline(by, it)));
      const copy = new Area(scene, scene.layerFor(level), { ...COPY, ...shape.bounds }, shape);
      copy.oneWay = wall.owner.oneWay;
    }
  }
}
