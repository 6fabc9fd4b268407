// Shapes that lie flat on the ground, on any kind of map. They draw in world pixels, so call them
// from `scene.underlays`, or from `scene.overlays`.
import { cornersOf, rect, type Point, type Scene } from '../engine/index.ts';
import { check, isPoint } from './arguments.ts';
import { THEME } from './theme.ts';

/** How opaque the inside of a shape is, beside its edge. */
const FILL_OPACITY = 0.25;

/** Everything within `radius` of a place, as `scene.distance` measures: a tower's range, say. */
export function drawGroundCircle(
  context: CanvasRenderingContext2D,
  scene: Scene,
  circle: Point & { radius: number },
  color = THEME.paper,
): void {
  check(isPoint(circle) && circle.radius >= 0, 'drawGroundCircle needs { x, y, radius }', circle);
  const { x, y } = scene.projection.objectToWorld(circle.x, circle.y);
  const { a, b, c, d } = scene.projection.groundToWorld;
  context.beginPath();
  context.save();
  context.transform(a, b, c, d, x, y);
  context.arc(0, 0, circle.radius, 0, 2 * Math.PI);
  // The path keeps its shape, and the line that follows is not squashed.
  context.restore();
  fillAndStroke(context, color);
}

/** The cell in column x and row y, as `scene.cellAt` gives it. */
export function drawGroundCell(
  context: CanvasRenderingContext2D,
  scene: Scene,
  cell: Point,
  color = THEME.paper,
): void {
  check(isPoint(cell), 'drawGroundCell needs a cell { x, y }', cell);
  const place = scene.cellMiddle(cell.x, cell.y);
  const middle = scene.projection.objectToWorld(place.x, place.y);
  context.beginPath();
  for (const { x, y } of cornersOfCell(scene)) context.lineTo(middle.x + x, middle.y + y);
  context.closePath();
  fillAndStroke(context, color);
}

/** From the cell's middle. They lie half a pixel inside it, so that a thin edge is crisp. */
function cornersOfCell({ projection }: Scene): Point[] {
  const { orientation, tileWidth, tileHeight, hexSideLength, staggerAxis } = projection.grid;
  const [x, y] = [tileWidth / 2 - 0.5, tileHeight / 2 - 0.5];
  if (orientation === 'orthogonal' || orientation === 'oblique') {
    const { b, c } = projection.groundToWorld;
    const corners = cornersOf(rect(-x, -y, 2 * x, 2 * y));
    return corners.map((corner) => ({ x: corner.x + c * corner.y, y: corner.y + b * corner.x }));
  }
  // A diamond is a hexagon whose straight sides have no length.
  const side = orientation === 'hexagonal' ? hexSideLength / 2 : 0;
  const half =
    staggerAxis === 'x'
      ? [
          { x: -side, y: -y },
          { x: side, y: -y },
          { x, y: 0 },
        ]
      : [
          { x: 0, y: -y },
          { x, y: -side },
          { x, y: side },
        ];
  return [...half, ...half.map((corner) => ({ x: -corner.x, y: -corner.y }))];
}

function fillAndStroke(context: CanvasRenderingContext2D, color: string): void {
  context.save();
  context.strokeStyle = context.fillStyle = color;
  context.stroke();
  context.globalAlpha *= FILL_OPACITY;
  context.fill();
  context.restore();
}
