// What each exercise's function does, as far as its lesson asks for it. Two functions behave alike if
// they give the same here. These inputs owe nothing to the checks' own, so they can show a gap there.
import { PNG } from 'pngjs';
import { Camera } from '../../src/engine/math/camera.ts';
import { projectionOf } from '../../src/engine/math/projection.ts';
import { Random } from '../../src/engine/math/random.ts';
import { contains, overlaps, rect } from '../../src/engine/math/rect.ts';
import { SpatialGrid } from '../../src/engine/math/spatial-grid.ts';
import { finished } from './support.ts';

const times = (count, make) => Array.from({ length: count }, (_, at) => make(at));
const cellsOf = ({ x, y, width, height }) =>
  times(Math.max(0, width) * Math.max(0, height), (at) => ({
    x: x + (at % width),
    y: y + Math.floor(at / width),
  }));

class Inputs extends Random {
  quarters = (least, most) => this.int(least * 4, most * 4) / 4;
  far = () => this.pick([0, 0, -3000, 3000]);
  area = (around = 0, size = 6) =>
    rect(
      around + this.quarters(-8, 8),
      around + this.quarters(-8, 8),
      this.quarters(1, size),
      this.quarters(1, size),
    );
  wholeArea = (around = 0) =>
    rect(around + this.int(-5, 5), around + this.int(-5, 5), this.int(1, 8), this.int(1, 8));
  camera = (around) =>
    Object.assign(new Camera(), this.area(around, 9), { zoom: this.pick([0.5, 1, 2]) });
  pixels() {
    const long = () => (this.chance(0.02) ? this.int(250, 1200) : this.int(1, 9));
    const [width, height] = this.shuffled([long(), this.int(1, 6)]);
    const [usual, rarity] = [this.pick([0, 255]), this.pick([0.002, 0.1, 0.5])];
    const data = new Uint8Array(width * height * 4).map((_, at) =>
      at % 4 < 3 || this.chance(rarity) ? this.pick([0, 1, 127, 128, 254, 255]) : usual,
    );
    return { width, height, data };
  }
}

const atlas = PNG.sync.read(
  Buffer.from(finished.get('public/maps/images/village/props-atlas.png')),
);
const alphaAt = ({ width, data }, { x, y }) => data[(y * width + x) * 4 + 3];

/** By exercise number: one try of the function. */
const TRIES = {
  1: (isOnCamera, it, far = it.far()) => isOnCamera(it.area(far), it.camera(far)),
  2: (shouldDrawTile, it) => shouldDrawTile(...Object.values(it.area()), it.camera(0)),
  3(namedProps) {
    const { image, rect: part, pivot } = namedProps().post;
    const opaque = cellsOf(part).filter((pixel) => alphaAt(atlas, pixel) === 255);
    return [image, opaque, Math.hypot(part.x + pivot.x - 56, part.y + pivot.y - 44) < 4];
  },
  4(collectOnCamera, it) {
    const [entities, out] = [times(6, (id) => ({ id, bounds: it.area() })), [{ id: -1 }]];
    collectOnCamera(entities, it.camera(0), out);
    return [out[0].id, out.map(({ id }) => id).sort()];
  },
  5(byDepth, it) {
    const [a, b] = it
      .shuffled([0, 1])
      .map((odd) => ({ depth: it.far() + it.quarters(0, 1), order: 2 * it.int(0, 900) + odd }));
    return Math.sign(byDepth(a, b));
  },
  6: (depthKey, it) => depthKey(it.far() + it.quarters(-9, 9), it.quarters(-9, 400)),
  7(visibleCells, it) {
    const projection = projectionOf({
      orientation: it.pick(['orthogonal', 'isometric', 'staggered', 'hexagonal']),
      height: 8,
      tileWidth: 8,
      tileHeight: 4,
      hexSideLength: 2,
      staggerAxis: it.pick(['x', 'y']),
      staggerIndex: it.pick(['odd', 'even']),
      skew: { x: 0, y: 0 },
    });
    const far = it.far();
    const area = rect(far + it.int(-9, 40), far + it.int(-9, 20), it.int(1, 12), it.int(1, 8));
    const all = far ? rect(-4000, -4000, 8000, 8000) : rect(-1, 0, 8, 8);
    const range = visibleCells(area, projection, all);
    const cells = cellsOf(area).map(({ x, y }) => projection.worldToCell(x + 0.5, y + 0.5));
    const missed = cells.filter(({ x, y }) => contains(all, x, y) && !contains(range, x, y));
    return [
      missed,
      range.width * range.height < 200 && cellsOf(range).every(({ x, y }) => contains(all, x, y)),
    ];
  },
  8(queryGrid, it) {
    const [grid, far, out] = [new SpatialGrid(4), it.far(), []];
    const [{ tier }] = times(30, () => it.area(far, 4)).map((thing) => grid.place(thing, thing));
    const [area, distant] = [it.area(far), it.area(far + 900, 4)];
    grid.place(distant, distant);
    queryGrid(tier, area, out);
    const found = out.filter((thing) => overlaps(thing, area));
    return [out.includes(distant), found.map((thing) => JSON.stringify(thing)).sort()];
  },
  9(insertionSort, it) {
    // The last is the greatest, because an answer need not count the moves of the last.
    const items = [
      ...times(it.int(0, 7), (id) => ({ id, key: it.quarters(0, 2) })),
      { id: 9, key: 9 },
    ];
    const isSorted = insertionSort(items, (a, b) => a.key - b.key, it.int(0, 12));
    const ids = items.map(({ id }) => id);
    return [isSorted, isSorted ? ids : ids.sort()];
  },
  10(levelAfter, it) {
    const areas = times(4, (_, place = it.area(0, 12)) => ({
      shape: { contains: (x, y) => contains(place, x, y) },
      toLevel: it.int(0, 3),
      fromLevel: it.pick([undefined, 0, 1, 2]),
    }));
    return levelAfter(it.int(0, 2), it.area(), areas);
  },
  11: (sliceHeights, it) => [
    ...sliceHeights(it.pixels(), it.int(1, 4), it.pick([0, 0.5, 0.501, 0.998, 1])),
  ],
  12(isBehind, it) {
    const spans = () =>
      [...'XYZ'].flatMap((axis, _, __, min = it.quarters(-2, 2)) => [
        [`min${axis}`, min],
        [`max${axis}`, min + it.quarters(0, 3)],
      ]);
    return isBehind(Object.fromEntries(spans()), Object.fromEntries(spans()));
  },
  13(subtractRect, it, far = it.far()) {
    const out = [rect(0, 0, 1, 1)];
    subtractRect(it.wholeArea(far), it.wholeArea(far), out);
    const isWell = out.length <= 5 && out.every(({ width, height }) => width > 0 && height > 0);
    return [
      isWell,
      out[0],
      out
        .flatMap(cellsOf)
        .map(({ x, y }) => `${x} ${y}`)
        .sort(),
    ];
  },
  14(largestOpaqueBox, it, pixels = it.pixels()) {
    const whole = rect(0, 0, pixels.width, pixels.height);
    const cells = cellsOf(largestOpaqueBox(pixels));
    return [
      cells.length,
      cells.every((at) => contains(whole, at.x, at.y) && alphaAt(pixels, at) === 255),
    ];
  },
  15(drawFrame, it) {
    const [size, columns, rows] = [it.int(2, 3), it.int(1, 4), it.int(1, 4)];
    const layers = times(2, (layer) => ({
      tileAt: (x, y) =>
        contains(rect(0, 0, columns, rows), x, y) && (x + y + layer) % 3
          ? { name: `${layer} ${x} ${y}`, width: size, height: size }
          : undefined,
    }));
    const things = it.shuffled(
      times(5, (order, bounds = it.wholeArea()) => {
        return {
          image: { name: order, ...bounds },
          bounds,
          pivotY: it.quarters(0, 4),
          order,
          depth: 0,
        };
      }),
    );
    const camera = Object.assign(new Camera(), it.wholeArea());
    const painted = new Map();
    function drawImage({ name, width, height }, x, y) {
      for (const at of cellsOf(rect(x, y, width, height))) painted.set(`${at.x} ${at.y}`, name);
    }
    drawFrame({ drawImage }, { tileSize: size, columns, rows, layers, things }, camera);
    return cellsOf(rect(0, 0, camera.width, camera.height)).map(({ x, y }) =>
      painted.get(`${x} ${y}`),
    );
  },
  16(tileRect, it) {
    const [tileWidth, tileHeight, margin, spacing] = [
      it.int(1, 300),
      it.int(1, 300),
      it.int(0, 5),
      it.int(0, 5),
    ];
    return tileRect(it.int(0, 3000), it.int(1, 40), { tileWidth, tileHeight, margin, spacing });
  },
  17(visibleBounds, it) {
    const box = visibleBounds(it.pixels());
    return box.width === 0 && box.height === 0 ? 'empty' : box;
  },
  18(cutInTwo, it, far = it.far()) {
    const { top, bottom } = cutInTwo(it.wholeArea(far), far + it.int(-8, 16));
    return [top, bottom].map((half) => (half.height === 0 ? 'empty' : half));
  },
};

/** What the function gave in each of many tries, as text. */
export function behaviourOf(number, answer) {
  const inputs = new Inputs(number);
  return times(number === 3 ? 1 : 1000, () => JSON.stringify(TRIES[number](answer, inputs)));
}
