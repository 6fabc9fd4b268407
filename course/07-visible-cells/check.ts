// Checks exercise 7 on every kind of map: no visible cell is missed, and few others are visited.
import { projectionOf, type Grid, type Projection } from '../../src/engine/math/projection.ts';
import {
  boundsOf,
  contains,
  cornersOf,
  isEmpty,
  type Point,
  type Rect,
} from '../../src/engine/math/rect.ts';
import type { visibleCells as Wanted } from '../../src/engine/render/cull.ts';
import { SIXTEENTH, type Dice } from '../checking/dice.ts';
import { expect, expectRect, fail, fixedRect, showRect } from '../checking/expect.ts';
import type { Bench } from '../exercise.ts';

/** How many cells more than are needed the range may have, across and down. */
const SPARE = 6;
const MOST_LOOKUPS = 100;

const GRID: Grid = {
  orientation: 'orthogonal',
  height: 200,
  tileWidth: 32,
  tileHeight: 16,
  hexSideLength: 0,
  staggerAxis: 'y',
  staggerIndex: 'odd',
  skew: { x: 0, y: 0 },
};
const MAP = fixedRect(0, 0, 200, 200);

const CASES: [Grid['orientation'], area: Rect, allCells: Rect][] = [
  ['orthogonal', fixedRect(1000, 600, 320, 180), MAP],
  ['orthogonal', fixedRect(1023, 607, 34, 18), MAP],
  ['orthogonal', fixedRect(-100, -50, 320, 180), MAP],
  ['orthogonal', fixedRect(6300, 3100, 320, 180), MAP],
  ['orthogonal', fixedRect(-900, 100, 320, 180), MAP],
  ['orthogonal', fixedRect(-500, -300, 320, 180), fixedRect(-64, -64, 128, 128)],
  ['isometric', fixedRect(3000, 1500, 320, 180), MAP],
  ['isometric', fixedRect(3100, -40, 320, 180), MAP],
  ['staggered', fixedRect(1000, 600, 320, 180), MAP],
  ['staggered', fixedRect(1010, 613, 300, 160), MAP],
];

export default function check(visibleCells: typeof Wanted, bench: Bench): void {
  for (const [orientation, area, allCells] of CASES) {
    checkView(visibleCells, { ...GRID, orientation }, area, allCells);
  }
  bench.forAll(200, (dice) => {
    const grid = randomGrid(dice);
    const corner = (): number => (dice.oneIn(2) ? dice.anySize(-5000, 5000) : 0);
    const allCells = fixedRect(corner(), corner(), 10 + dice.anySize(-9, 5000), grid.height);
    checkView(visibleCells, grid, randomView(dice, grid, allCells), allCells);
  });
}

function randomGrid(dice: Dice): Grid {
  const [tileWidth, tileHeight] = [32 + 2 * dice.anySize(-12, 112), 16 + 2 * dice.anySize(-4, 120)];
  return {
    orientation: dice.pick([
      'orthogonal',
      'isometric',
      'staggered',
      'staggered',
      'hexagonal',
      'oblique',
    ]),
    height: 10 + dice.anySize(-9, 5000),
    tileWidth,
    tileHeight,
    hexSideLength: 2 * Math.floor(Math.min(tileWidth, tileHeight) / 4),
    staggerAxis: dice.pick(['y', 'x']),
    staggerIndex: dice.pick(['odd', 'even']),
    skew: { x: dice.whole(-4, 4), y: 0 },
  };
}

/** It lies around a cell that is in the map, or a little outside. */
function randomView(dice: Dice, grid: Grid, allCells: Rect): Rect {
  const cell = (first: number, count: number): number =>
    dice.oneIn(4)
      ? first + dice.pick([0, count]) + dice.anySize(-50, 50)
      : first + dice.whole(0, count - 1);
  const { x, y } = projectionOf(grid).cellToWorld(
    cell(allCells.x, allCells.width),
    cell(allCells.y, allCells.height),
  );
  const [width, height] = [64 + dice.fraction(-63, 8000), 64 + dice.fraction(-63, 8000)];
  const before = (size: number, tile: number): number =>
    dice.pick([0, size]) + dice.whole(0, tile) + dice.fraction(0, 0);
  return fixedRect(
    x - before(width, grid.tileWidth),
    y - before(height, grid.tileHeight),
    width,
    height,
  );
}

function checkView(visibleCells: typeof Wanted, grid: Grid, area: Rect, allCells: Rect): void {
  const projection = projectionOf(grid);
  const under = cellsUnder(area, projection);
  const lookups = countLookups(projection);
  const range = visibleCells(area, projection, allCells);
  expectRect('What visibleCells returns', range);
  expect(
    lookups() <= MOST_LOOKUPS,
    `visibleCells looked up ${lookups()} cells. The corners of the area are enough.`,
  );
  const { orientation, tileWidth, tileHeight } = grid;
  const story = `The map is ${orientation}, with ${tileWidth}x${tileHeight} tiles, and \`allCells\` is ${showCells(allCells)}. The area is ${showRect(area)}. You returned ${showCells(range)}`;

  const missed = [...under, ...cornerCellsIn(area, projection, allCells)].find(
    ({ x, y }) => contains(allCells, x, y) && !contains(range, x, y),
  );
  const zigzags = orientation === 'staggered' || orientation === 'hexagonal';
  const advice = zigzags ? ' These cells zigzag: keep a spare one on each side.' : '';
  if (missed) fail(`${story}, but column ${missed.x}, row ${missed.y} is in view too.${advice}`);
  if (isEmpty(range)) return;
  const { x, y, width, height } = range;
  expect(
    contains(allCells, x, y) && contains(allCells, x + width - 1, y + height - 1),
    `${story}, but the map has only ${showCells(allCells)}.`,
  );
  // Near the map's edge, a slanted view's corners reach well past the cells that it shows.
  const span = boundsOf([
    ...under,
    ...cornersOf(area).map((it) => projection.worldToCell(it.x, it.y)),
  ]);
  expect(
    width <= span.width + 1 + SPARE && height <= span.height + 1 + SPARE,
    `${story}: ${width * height} cells to visit, where the view spans only ${span.width + 1} columns and ${span.height + 1} rows.`,
  );
}

/** The cells at some points along the edges of the area. Half a tile on, a zigzag has turned. */
function cellsUnder(area: Rect, projection: Projection): Point[] {
  const along = (start: number, size: number, tile: number): number[] =>
    [0, tile / 4, tile / 2, size / 2, size].map((it) => start + Math.min(it, size - SIXTEENTH));
  const xs = along(area.x, area.width, projection.grid.tileWidth);
  const ys = along(area.y, area.height, projection.grid.tileHeight);
  return [
    ...xs.flatMap((x) => [ys[0], ys[4]].map((y) => projection.worldToCell(x, y))),
    ...ys.slice(1, 4).flatMap((y) => [xs[0], xs[4]].map((x) => projection.worldToCell(x, y))),
  ];
}

/** The corner cells of the map whose middles are in the area. */
function cornerCellsIn(area: Rect, projection: Projection, allCells: Rect): Point[] {
  const { tileWidth, tileHeight } = projection.grid;
  const corners = cornersOf({
    ...allCells,
    width: allCells.width - 1,
    height: allCells.height - 1,
  });
  return corners.filter((cell) => {
    const { x, y } = projection.cellToWorld(cell.x, cell.y);
    return contains(area, x + tileWidth / 2, y + tileHeight / 2);
  });
}

function countLookups(projection: Projection): () => number {
  const worldToCell = projection.worldToCell.bind(projection);
  let count = 0;
  projection.worldToCell = (x, y) => {
    count++;
    return worldToCell(x, y);
  };
  return () => count;
}

function showCells(range: Rect): string {
  const { x, y, width, height } = range;
  return isEmpty(range)
    ? 'no cells'
    : `columns ${x} to ${x + width - 1} and rows ${y} to ${y + height - 1}`;
}
