// Checks exercise 15: all that is on camera is drawn once, in its place, and back to front.
import type { drawFrame as Wanted } from '../../src/course/my-frame.ts';
import { overlaps, rect, type Rect } from '../../src/engine/math/rect.ts';
import { expect, fail, fixedRect } from '../checking/expect.ts';
import { cameraWith } from '../checking/sightings.ts';
import type { Bench } from '../exercise.ts';
import { contextInto, type Drawn } from './canvas.ts';
import {
  crowd,
  makeWorld,
  MEADOW,
  randomThings,
  standInForPartOne,
  type Picture,
  type Plan,
} from './world.ts';

const CORNERS = [
  [0, 0],
  [100, 57],
  [-40, -30],
  [330, 250],
];

export default function check(drawFrame: typeof Wanted, bench: Bench): void {
  function checkFrame(plan: Plan, view: Rect): void {
    const { world, seen } = makeWorld(plan, view);
    standInForPartOne(bench, plan);
    const drawn: Drawn[] = [];
    drawFrame(
      contextInto(drawn, { width: view.width, height: view.height }),
      world,
      cameraWith(view),
    );
    const story = `The tiles are ${plan.tileSize} wide. The camera is at x=${view.x}, y=${view.y}, with a ${view.width}x${view.height} canvas.`;
    expect(
      drawn.length > 0 || plan !== MEADOW,
      'Nothing was drawn. Begin with the tiles, and `context.drawImage`.',
    );
    checkPlaces(drawn, view, 2 * plan.tileSize, story);
    checkOrder(drawn, seen, story);
  }

  for (const [x, y] of CORNERS) checkFrame(MEADOW, fixedRect(x, y, 160, 96));
  bench.forAll(80, (dice) => {
    const tileSize = 16 + dice.anySize(-8, 112);
    const [columns, rows] = [dice.whole(1, 12), dice.whole(1, 12)];
    const start = (cells: number): number =>
      dice.whole(-2, cells) * tileSize + dice.anySize(-tileSize, tileSize);
    const size = (): number => dice.whole(2, 5) * tileSize + dice.anySize(-tileSize, tileSize);
    const view = fixedRect(start(columns), start(rows), size(), size());
    const layers = dice.list(1, 4, (at): Plan['layers'][0] => [
      `layer ${at + 1}`,
      dice.whole(1, 3),
    ]);
    checkFrame({ tileSize, columns, rows, layers, things: randomThings(dice, view) }, view);
  });
  const large: Plan = {
    ...MEADOW,
    columns: 130,
    rows: 80,
    layers: [['grass', 1]],
    things: crowd(3000),
  };
  checkFrame(large, fixedRect(1700, 1050, 400, 240));
}

/** A range of cells that is too wide by `spare` pixels does no harm. */
function checkPlaces(drawn: Drawn[], view: Rect, spare: number, story: string): void {
  const around = rect(
    view.x - spare,
    view.y - spare,
    view.width + 2 * spare,
    view.height + 2 * spare,
  );
  const done = new Set<Picture>();
  for (const { picture, x, y } of drawn) {
    const { name, area } = picture;
    if (x + view.x !== area.x || y + view.y !== area.y) {
      const forgot = x === area.x && y === area.y ? " Take away the camera's x and y." : '';
      fail(
        `${story} The ${name} is at x=${area.x}, y=${area.y} in the world, but you drew it at x=${x}, y=${y} on the canvas.${forgot}`,
      );
    }
    if (!overlaps(area, around)) fail(`${story} You drew the ${name}, which is far off camera.`);
    if (done.has(picture)) fail(`${story} You drew the ${name} twice.`);
    done.add(picture);
  }
}

/** Only the order of pictures that overlap shows. */
function checkOrder(drawn: Drawn[], seen: Picture[], story: string): void {
  const turns = new Map(drawn.map(({ picture }, turn) => [picture, turn]));
  const missed = seen.find((picture) => !turns.has(picture));
  if (missed) fail(`${story} The ${missed.name} is on camera, but you did not draw it.`);

  const inTurn = seen.toSorted((a, b) => (turns.get(a) ?? 0) - (turns.get(b) ?? 0));
  let foremost = 0;
  for (const [turn, back] of inTurn.entries()) {
    // In a right answer, nearly all come after everything that is further back.
    foremost = Math.max(foremost, back.rank);
    if (back.rank === foremost) continue;
    const front = inTurn
      .slice(0, turn)
      .find((it) => it.rank > back.rank && overlaps(it.area, back.area));
    if (!front) continue;
    const advice = back.isThing
      ? 'Sort them by depth: by where each meets the ground, and then by `order`.'
      : 'The layers go first, in their order, and then the things.';
    fail(
      `${story} The ${back.name} lies behind the ${front.name}, but you drew it later. ${advice}`,
    );
  }
}
