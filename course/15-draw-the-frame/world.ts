// The worlds that exercise 15 is checked on. They know their own answers, so part one need not be solved.
import type { Thing, World } from '../../src/course/my-frame.ts';
import type { Camera } from '../../src/engine/math/camera.ts';
import { overlaps, rect, type Rect } from '../../src/engine/math/rect.ts';
import type { Dice } from '../checking/dice.ts';
import { expect, fail, fixedRect, guarded, show } from '../checking/expect.ts';
import { standInForIsOnCamera } from '../checking/sightings.ts';
import type { Bench } from '../exercise.ts';

/** `ground` is the y at which it stands. */
type Standing = [name: string, area: Rect, pivotY: number, ground: number, order: number];

export interface Plan {
  tileSize: number;
  columns: number;
  rows: number;
  /** Back to front. Each layer has a tile in every so many cells. */
  layers: [kind: string, every: number][];
  /** Back to front. */
  things: Standing[];
}

export const MEADOW: Plan = {
  tileSize: 16,
  columns: 26,
  rows: 19,
  layers: [
    ['grass', 1],
    ['flower', 7],
  ],
  things: [
    ['lamp', fixedRect(-10, -20, 16, 48), 43, 23, 7],
    ['hen', fixedRect(116, 62, 16, 16), 13, 75, 9],
    ['statue', fixedRect(108, 10, 44, 84), 80, 90, 2],
    ['bush', fixedRect(130, 78, 24, 20), 18, 96, 4],
    ['sheep', fixedRect(140, 76, 24, 22), 20, 96, 6],
    ['well', fixedRect(244, 70, 32, 48), 42, 112, 1],
    ['tree', fixedRect(120, 90, 48, 96), 90, 180, 0],
    ['villager', fixedRect(352, 256, 16, 24), 22, 278, 8],
    ['pine', fixedRect(340, 204, 40, 88), 84, 288, 3],
  ],
};

/** Things that stand close together around `view`, often at the same depth. */
export function randomThings(dice: Dice, view: Rect): Standing[] {
  let [ground, rank] = [view.y + dice.whole(-20, view.height), 0];
  return dice.list(2, 12, (index) => {
    const gap = dice.oneIn(3) ? 0 : dice.fraction(0, 30) || 1;
    // Those of one depth come in their order. The index makes each order different.
    rank = gap > 0 ? dice.whole(0, 50) : rank;
    ground += gap;
    const [width, height] = [16 + dice.anySize(-8, 200), 16 + dice.anySize(-8, 200)];
    const top = Math.floor(ground) - dice.whole(0, height + 8);
    const area = fixedRect(view.x + dice.whole(-width - 4, view.width + 4), top, width, height);
    const order = 20 * rank + index;
    return [
      `thing (top ${top}, pivotY ${ground - top}, order ${order})`,
      area,
      ground - top,
      ground,
      order,
    ];
  });
}

/** Thousands of things, in rows of 50 that begin at the corner of the world. */
export function crowd(count: number): Standing[] {
  return Array.from({ length: count }, (_, at) => {
    const top = 20 * Math.floor(at / 50);
    return [`tree ${at + 1}`, fixedRect(40 * (at % 50), top, 24, 32), 30, top + 30, at];
  });
}

/** Stands in for an image, and knows where it belongs. A greater `rank` is in front. */
export class Picture {
  readonly width: number;
  readonly height: number;

  constructor(
    readonly name: string,
    readonly area: Rect,
    readonly rank: number,
    readonly isThing = false,
  ) {
    ({ width: this.width, height: this.height } = area);
    Object.freeze(this);
  }
}

const asImage = (picture: Picture | undefined): ImageBitmap => picture as unknown as ImageBitmap;

/** `seen` has the pictures that show in `view`, back to front. */
export function makeWorld(plan: Plan, view: Rect): { world: World; seen: Picture[] } {
  const { tileSize: size, columns, rows } = plan;
  const seen: Picture[] = [];
  const layers = plan.layers.map(([kind, every], rank) => {
    // Only the tiles that are asked for are made.
    const tiles = new Map<number, Picture>();
    function tileAt(column: number, row: number): Picture | undefined {
      const isCell =
        [column, row].every(Number.isInteger) &&
        column >= 0 &&
        column < columns &&
        row >= 0 &&
        row < rows;
      const cell = row * columns + column;
      if (!isCell || cell % every !== 0) return undefined;
      const name = `${kind} tile of column ${column}, row ${row}`;
      const tile =
        tiles.get(cell) ?? new Picture(name, rect(column * size, row * size, size, size), rank);
      tiles.set(cell, tile);
      return tile;
    }
    for (let row = Math.floor(view.y / size); row * size < view.y + view.height; row++) {
      for (let column = Math.floor(view.x / size); column * size < view.x + view.width; column++) {
        const tile = tileAt(column, row);
        if (tile) seen.push(tile);
      }
    }
    return guarded(
      { tileAt: (column: number, row: number) => asImage(tileAt(column, row)) },
      'A layer',
    );
  });

  const things = plan.things.map(([name, bounds, pivotY, , order], at): Thing => {
    const picture = new Picture(name, bounds, layers.length + at, true);
    if (overlaps(bounds, view)) seen.push(picture);
    return { image: asImage(picture), bounds, pivotY, order, depth: 0 };
  });
  // They come in no useful order: neither by depth, nor so that ties settle themselves.
  things.sort((a, b) => b.order - a.order);
  return { world: guarded({ tileSize: size, columns, rows, layers, things }, 'The world'), seen };
}

export function standInForPartOne(bench: Bench, { things }: Plan): void {
  standInForIsOnCamera(bench);
  bench.standIn(2, (x: number, y: number, width: number, height: number, { view }: Camera) =>
    overlaps(rect(x, y, width, height), view),
  );
  bench.standIn(4, (all: Thing[], { view }: Camera, out: Thing[]) => {
    for (const thing of all) if (overlaps(thing.bounds, view)) out.push(thing);
  });

  const byPivot = new Map(things.map((it) => [it[2], it]));
  bench.standIn(6, (top: number, pivotY: number) => {
    const [, area, , ground] =
      byPivot.get(pivotY) ??
      fail(`depthKey takes a top and then a pivotY, but no thing has the pivotY ${show(pivotY)}.`);
    return ground - (area.y - top);
  });

  const places = new Map(things.map((it, place) => [it[4], place]));
  bench.standIn(5, (...pair: Thing[]) => {
    const [a, b] = pair.map(
      ({ order }) =>
        places.get(order) ??
        fail(`byDepth was given an \`order\` of ${show(order)}, which no thing has.`),
    );
    // Depths on the screen and in the world are both right: they differ by the same for all.
    const [[nameA, , , groundA], [nameB, , , groundB]] = [things[a], things[b]];
    expect(
      pair[0].depth - groundA === pair[1].depth - groundB,
      `byDepth was given the ${nameA} with depth ${pair[0].depth}, and the ${nameB} with depth ${pair[1].depth}. ` +
        'Set the `depth` of each thing to where it meets the ground, before you sort.',
    );
    return a - b;
  });
}
