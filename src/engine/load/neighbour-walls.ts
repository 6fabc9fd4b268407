// A body that crosses the edge of a map is in two maps for a moment. So each scene of a world gets
// copies of its neighbours' nearest walls, which stop the body and give it a floor to stand on.
import { Shape, transformOutline } from '../collision/shape.ts';
import { translation } from '../math/matrix.ts';
import { boundsOf, cornersOf, grown, rect, type Point } from '../math/rect.ts';
import { Area } from '../scene/area.ts';
import { recordOf } from '../scene/records.ts';
import type { Scene } from '../scene/scene.ts';

/** Pixels beyond the edge: half a large body, and what it falls while the next scene is prepared. */
const REACH = 64;
const COPY = { name: "a neighbour's wall", className: 'solid' };

/** `corner` is where the neighbour's world pixels start, in those of `scene`. */
export function copyWalls(scene: Scene, neighbour: Scene, corner: Point): void {
  const toObject = ({ x, y }: Point): Point => scene.projection.worldToObject(x, y);
  const origin = neighbour.projection.objectToWorld(0, 0);
  const shift = toObject({ x: origin.x + corner.x, y: origin.y + corner.y });
  const { x, y, width, height } = scene.edge ?? boundsOf(cornersOf(scene.bounds).map(toObject));
  const near = grown(rect(x - shift.x, y - shift.y, width, height), REACH);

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
