// Shows what is solid, which sides of one-way shapes stop a mover, and what each mover last hit.
import { boundsOf, cornersOf, Entity, type Point } from '../engine/index.ts';
import { SIDES, solidsIn } from '../engine/inspect.ts';
import { INK, Pen } from './pen.ts';
import type { View } from './view.ts';

/** How long a contact's normal is drawn, in CSS pixels. */
const NORMAL = 18;

/** What stops someone who is on `level`. */
export function drawColliders(view: View, level: number): void {
  const { scene, camera } = view;
  const { projection } = scene;
  const pen = Pen.inWorld(view);
  const toWorld = ({ x, y }: Point): Point => projection.objectToWorld(x, y);
  const seen = boundsOf(cornersOf(camera.view).map(({ x, y }) => projection.worldToObject(x, y)));
  const bodies = solidsIn(scene, seen, level);

  for (const body of bodies) {
    const placed = ({ x, y }: Point): Point => toWorld({ x: body.x + x, y: body.y + y });
    for (const { points, closed, oneWay = body.owner.oneWay } of body.shape.outlines) {
      const outline = [points.map(placed)];
      if (oneWay) {
        const sides = edgesFacing(SIDES[oneWay], points, closed);
        pen.lines(outline, INK.blue, { closed, filled: closed, thin: true });
        pen.lines(
          sides.map((side) => side.map(placed)),
          INK.blue,
        );
      } else {
        pen.lines(outline, INK.pink, { closed, filled: closed });
      }
    }
  }

  const length = (NORMAL * pen.unit) / camera.zoom;
  for (const { owner } of bodies) {
    for (const { x, y, normal } of owner instanceof Entity ? owner.contacts : []) {
      const tip = { x: x + normal.x * length, y: y + normal.y * length };
      pen.lines([[{ x, y }, tip].map(toWorld)], INK.yellow);
      pen.dot(toWorld({ x, y }), INK.yellow);
    }
  }
}

/** The edges of an outline that face one way. A line faces both ways. */
function edgesFacing(way: Point, points: readonly Point[], closed: boolean): Point[][] {
  const edges = points.map((from, at) => [from, points[(at + 1) % points.length]]);
  const turn = Math.sign(edges.reduce((sum, [a, b]) => sum + a.x * b.y - b.x * a.y, 0));
  return (closed ? edges : edges.slice(0, -1)).filter(([a, b]) => {
    const facing = ((b.y - a.y) * way.x - (b.x - a.x) * way.y) / Math.hypot(b.x - a.x, b.y - a.y);
    return (closed ? facing * turn : Math.abs(facing)) > 0.1;
  });
}
