// Sweeps the player over the sample village. Which side it is on is judged from what is solid.
import { readFile } from 'node:fs/promises';
import { beforeAll, expect, test, vi } from 'vitest';
import { Viewport } from '../../src/engine/render/viewport.ts';
import { poseOf } from '../../src/engine/scene/placement.ts';
import { loadScene, Locator, MapError } from '../../src/engine/index.ts';
import { boundsOf, overlaps } from '../../src/engine/math/rect.ts';
import { viewOf } from '../support/scenes.ts';

const readPublic = (url) =>
  readFile(new URL(`../../public${new URL(url).pathname}`, import.meta.url)).catch(() => {
    throw new MapError(url, 'not found.');
  });

let scene, player, view;
beforeAll(async () => {
  scene = await loadScene('maps/village.tmx', { locator: new Locator({ readFile: readPublic }) });
  player = scene.findEntity({ className: 'player' });
  view = viewOf(scene, { width: 64, height: 64 });
  // Only the order is judged, so nothing need be painted.
  vi.spyOn(Viewport.prototype, 'present').mockImplementation(() => {});
  view.renderer.speedUps.chunks = false;
});

const shapeOf = (entity) => poseOf(entity).shape(scene.projection.offsetToObject);
const footprintOf = (entity) =>
  shapeOf(entity).outlines.flatMap(({ points }) =>
    points.map(({ x, y }) => ({ x: entity.x + x, y: entity.y + y })),
  );

/** Stands the player on each free pixel of an area, and yields the frame's items. */
function* sweep({ x, y, width, height }, level) {
  for (let top = Math.floor(y); top < y + height; top++) {
    for (let left = Math.floor(x); left < x + width; left++) {
      Object.assign(player, { x: left, y: top, level });
      if (!player.fits(left, top)) continue;
      view.camera.follow(player.bounds);
      view.draw();
      yield view.renderer.list.items;
    }
  }
}

/** Whether the player is drawn after each of the items that `isTheirs` picks and that it overlaps. */
function sidesIn(items, isTheirs) {
  const mine = items.findIndex((item) => item.source === player);
  return new Set(
    items.flatMap((item, at) => (isTheirs(item) && overlaps(item, items[mine]) ? [mine > at] : [])),
  );
}

/** The least and greatest y of the convex hull of some points, in one column. */
function spanAt(points, x) {
  const ys = points.flatMap((a) =>
    points
      .filter((b) => a.x <= x && x <= b.x && a.x < b.x)
      .map((b) => a.y + ((b.y - a.y) * (x - a.x)) / (b.x - a.x)),
  );
  return [Math.min(...ys), Math.max(...ys)];
}

test.each(['barn', 'arch'])('the player is never on the wrong side of the %s', (name) => {
  const building = scene.findEntity({ name });
  const footprint = footprintOf(building);
  const { x, y, width, height } = building.bounds;
  const judged = { front: 0, behind: 0 };
  const wrong = [];
  for (const items of sweep({ x: x - 10, y, width: width + 20, height: height + 26 }, 0)) {
    const sides = sidesIn(items, (item) => item.source === building);
    const feet = boundsOf(footprintOf(player));
    const foot = { x: feet.x + feet.width / 2, y: feet.y + feet.height / 2 };
    // Past the building's ends, the nearest column of its footprint decides.
    const ends = boundsOf(footprint);
    const [back, front] = spanAt(
      footprint,
      Math.min(Math.max(foot.x, ends.x), ends.x + ends.width),
    );
    // Between the arch's feet, or level with an end wall, either side is right, but not both.
    const side = feet.y >= front ? 'front' : feet.y + feet.height <= back ? 'behind' : undefined;
    if (sides.size > 1 || (side && sides.has(side === 'behind')))
      wrong.push([player.x, player.y, side]);
    if (side && sides.size > 0) judged[side]++;
  }
  expect(wrong).toEqual([]);
  expect(Math.min(judged.front, judged.behind)).toBeGreaterThan(500);
});

test.each([0, 1])('on level %i the player is on the right side of the deck', (level) => {
  const deck = scene.findLayer({ name: 'deck' });
  const corners = [];
  for (let row = 0; row < deck.cells.height; row++) {
    for (let column = 0; column < deck.cells.width; column++) {
      const [x, y] = [column * 16, row * 16];
      if (deck.getTile(column, row)) corners.push({ x, y }, { x: x + 16, y: y + 16 });
    }
  }
  const sides = new Set();
  for (const items of sweep(boundsOf(corners), level)) {
    for (const side of sidesIn(items, (item) => item.source === deck)) sides.add(side);
  }
  expect(sides).toEqual(new Set([level === 1]));
});
