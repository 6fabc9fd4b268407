// Shows what a map holds besides pictures: its grid and its levels.
import { boundsOf, cornersOf, Entity, intersect, rect } from '../engine/index.ts';
import type { Area, Point, Rect } from '../engine/index.ts';
import { hasMoved } from '../engine/inspect.ts';
import { INK, Pen } from './pen.ts';
import { itemsOnScreen, type View } from './view.ts';

/** Canvas pixels. Smaller cells would be all line. */
const SMALLEST_CELL = 6;

export function drawGrid(view: View): void {
  const { scene, camera } = view;
  const { projection } = scene;
  if (projection.grid.tileHeight * camera.zoom < SMALLEST_CELL) return;
  const seen = cornersOf(intersect(camera.view, scene.bounds));
  const range = boundsOf(seen.map(({ x, y }) => projection.worldToCell(x, y)));
  const around = rect(range.x - 1, range.y - 1, range.width + 3, range.height + 3);
  const { infinite, width, height } = scene.map;
  const cells = infinite ? around : intersect(around, rect(0, 0, width, height));

  const shape = cellShape(view);
  const outlines: Point[][] = [];
  for (let row = cells.y; row < cells.y + cells.height; row++) {
    for (let column = cells.x; column < cells.x + cells.width; column++) {
      const corner = projection.cellToWorld(column, row);
      outlines.push(shape.map(([x, y]) => ({ x: corner.x + x, y: corner.y + y })));
    }
  }
  Pen.inWorld(view).lines(outlines, `${INK.dark}70`, { closed: true, thin: true });
}

/** A cell's corners, from the top-left of the rectangle that it is drawn in. */
function cellShape({ scene }: View): number[][] {
  const { orientation, staggerAxis, hexSideLength, skew } = scene.projection.grid;
  const { tileWidth: width, tileHeight: height } = scene.projection.grid;
  if (orientation === 'orthogonal' || orientation === 'oblique') {
    const { x, y } = orientation === 'oblique' ? skew : { x: 0, y: 0 };
    return [[-x, 0], [width - x, y], [width, height + y], [0, height]]; // prettier-ignore
  }
  // A diamond is a hexagon whose two straight sides have no length.
  const side = orientation === 'hexagonal' ? hexSideLength : 0;
  const [across, along] = staggerAxis === 'x' ? [height, width] : [width, height];
  const [near, far] = [(along - side) / 2, (along + side) / 2];
  const corners = [[across / 2, 0], [across, near], [across, far], [across / 2, along], [0, far], [0, near]]; // prettier-ignore
  return staggerAxis === 'x' ? corners.map(([y, x]) => [x, y]) : corners;
}

/** The areas that change the level of whoever enters. */
export function drawTriggers(view: View): void {
  const pen = Pen.inWorld(view);
  for (const area of view.scene.areas) {
    if (area.properties.toLevel === undefined) continue;
    const level = Number(area.properties.toLevel);
    const outline = outlineOf(view, area);
    pen.lines([outline], colorOfLevel(level), { closed: true, filled: true, dashed: true });
    // Triggers come in pairs, side by side, so one label goes above and the other below.
    const bounds = boundsOf(outline);
    const y = level % 2 === 0 ? bounds.y + bounds.height + 6 : bounds.y - 6;
    pen.label(`to ${level}`, { x: middleOf(bounds).x, y }, colorOfLevel(level));
  }
}

/** The triggers, and the level of everyone who has moved. */
export function drawLevels(view: View): void {
  drawTriggers(view);
  for (const source of new Set(itemsOnScreen(view).map((item) => item.source))) {
    if (source instanceof Entity && hasMoved(source)) labelLevel(view, source);
  }
}

export function labelLevel(view: View, { bounds, level }: Entity): void {
  const above = { x: middleOf(bounds).x, y: bounds.y - 3 };
  Pen.inWorld(view).label(`level ${level}`, above, colorOfLevel(level));
}

export function middleOf({ x, y, width, height }: Rect): Point {
  return { x: x + width / 2, y: y + height / 2 };
}

function outlineOf({ scene }: View, area: Area): Point[] {
  return area.outline.outlines[0].points.map(({ x, y }) => scene.projection.objectToWorld(x, y));
}

function colorOfLevel(level: number): string {
  return level % 2 === 0 ? INK.blue : INK.yellow;
}
