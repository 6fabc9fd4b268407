// Checks exercise 8 in a field of things: all that overlap are found, and few others are touched.
import { overlaps, type Rect } from '../../src/engine/math/rect.ts';
import {
  type queryGrid as Wanted,
  SpatialGrid,
  type GridTier,
} from '../../src/engine/math/spatial-grid.ts';
import type { Dice } from '../checking/dice.ts';
import { expect, fail, fixedRect, refuse, showRect } from '../checking/expect.ts';
import { rectNear } from '../checking/sightings.ts';
import type { Bench } from '../exercise.ts';

const CELL = 64;
const AREAS = [
  fixedRect(128, 128, 192, 128),
  fixedRect(200, 140, 100, 90),
  fixedRect(-300, -220, 150, 100),
  fixedRect(-30, -20, 70, 50),
  fixedRect(70, 70, 2, 2),
];
/** How many cells more than the area is wide, or tall, an answer may look in. */
const SPARE = 5;

interface Field {
  tier: GridTier<Rect>;
  things: Rect[];
  /** How many cells were opened since it was last called. */
  takeCount(): number;
}

export default function check(queryGrid: typeof Wanted, bench: Bench): void {
  const things: Rect[] = [];
  for (let y = -1000; y < 1000; y += 41) {
    for (let x = -1000; x < 1000; x += 37) things.push(fixedRect(x, y, 48, 60));
  }
  const field = fieldOf(CELL, things);
  for (const area of AREAS) checkQuery(queryGrid, field, area);
  // Games have views of many cells, and cells with crowds in them.
  checkQuery(queryGrid, field, fixedRect(-990, -980, 1900, 1800));
  checkQuery(queryGrid, fieldOf(1024, things), AREAS[0]);

  bench.forAll(400, (dice) => {
    const cell = CELL + dice.anySize(-56, 960);
    const largest = dice.oneIn(2) ? cell : dice.whole(1, cell - 1) + dice.fraction(0, 0);
    const area = randomArea(dice, cell, largest);
    const size = (): number => (dice.oneIn(4) ? dice.whole(1, Math.floor(largest)) : largest);
    const near = dice.list(6, 12, () => rectNear(dice, area, size(), size()));
    checkQuery(queryGrid, fieldOf(cell, near), area);
  });
}

/** Its edges are near those of cells, or as far beyond one as a thing can reach. */
function randomArea(dice: Dice, cell: number, largest: number): Rect {
  const [[x, width], [y, height]] = [0, 1].map(() => {
    const first = dice.anySize(-20_000, 20_000);
    const start =
      first * cell + dice.pick([0, largest, largest]) + dice.nudge(dice.pick([1, cell]));
    const end = (first + dice.anySize(1, 12)) * cell + dice.nudge(dice.pick([1, cell]));
    return [start, Math.max(1, end - start)];
  });
  return fixedRect(x, y, width, height);
}

/** No thing may be larger than a cell, or it would go to another tier. */
function fieldOf(cell: number, things: Rect[]): Field {
  const grid = new SpatialGrid<Rect>(cell);
  const [{ tier }] = things.map((thing) => grid.place(thing, thing));
  return { tier, things, takeCount: countCellsOpened(tier) };
}

function checkQuery(
  queryGrid: typeof Wanted,
  { tier, things, takeCount }: Field,
  area: Rect,
): void {
  const earlier = fixedRect(0, 0, 0, 0);
  const out = [earlier];
  const { cellSize, largest } = tier;
  queryGrid(tier, area, out);

  const story = `The cells are ${cellSize} wide, \`tier.largest\` is ${largest}, and the area is ${showRect(area)}.`;
  expect(
    out.shift() === earlier,
    '`out` already held things from another tier, and they are gone. Only add to it.',
  );
  const found = new Set(out);
  if (things.filter((thing) => found.has(thing)).length < found.size) {
    refuse(
      '`out` holds something that is not a thing. Push the things of a cell one by one, not their array.',
    );
  }
  expect(found.size === out.length, `${story} Some things were added twice.`);
  const missed = things.find((thing) => !found.has(thing) && overlaps(thing, area));
  if (missed) {
    const [column, row] = [Math.floor(missed.x / cellSize), Math.floor(missed.y / cellSize)];
    fail(
      `${story} A thing of ${showRect(missed)} reaches into it, but was not found. It is filed in column ${column}, row ${row}.`,
    );
  }
  // An answer may ask for each cell twice.
  const most = 2 * (area.width / cellSize + SPARE) * (area.height / cellSize + SPARE);
  const opened = takeCount();
  expect(
    opened <= most,
    `${story} queryGrid looked in ${opened} cells, but only a few are near the area.`,
  );
}

/** Counts cells however they are reached. The function that comes back also resets the count. */
function countCellsOpened(tier: GridTier<Rect>): () => number {
  let count = 0;
  const cells = new Proxy(tier.cells, {
    get(real, name) {
      if (name === 'size') return real.size;
      count += name === 'get' || name === 'has' ? 1 : real.size;
      return Reflect.get(real, name).bind(real);
    },
  });
  Object.assign(tier, { cells });
  return () => {
    const taken = count;
    count = 0;
    return taken;
  };
}
