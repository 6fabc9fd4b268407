// Breaks each speed-up on purpose, to show that the comparison with the plain path would notice.
import { afterEach, expect, test, vi } from 'vitest';
import { DrawItem } from '../../src/engine/depth/draw-list.ts';
import * as sort from '../../src/engine/depth/sort.ts';
import { loadScene } from '../../src/engine/index.ts';
import { GridTier } from '../../src/engine/math/spatial-grid.ts';
import { Changes } from '../../src/engine/fast/changes.ts';
import { ChunkCanvas } from '../../src/engine/fast/chunk-canvas.ts';
import { Chunk } from '../../src/engine/fast/chunk.ts';
import * as occlusion from '../../src/engine/fast/occlusion.ts';
import * as sampling from '../../src/engine/fast/composer/sample.ts';
import { SpanCanvas } from '../../src/engine/fast/composer/span-canvas.ts';
import * as stretching from '../../src/engine/fast/composer/stretch.ts';
import * as culling from '../../src/engine/render/cull.ts';
import { memoryLocator } from '../support/files.ts';
import { firstDifference } from '../support/play-world.ts';
import { randomWorld } from '../support/random-world.ts';

afterEach(() => vi.restoreAllMocks());

/** Swaps a function for one that is given the real one first. */
function bend(owner, name, bent) {
  const real = owner[name];
  vi.spyOn(owner, name).mockImplementation(function (...all) {
    return bent(real.bind(this), ...all);
  });
}

const FAULTS = {
  'tile culling takes every tile for 16 x 16': () =>
    bend(culling, 'shouldDrawTile', (real, x, y, _w, _h, camera) => real(x, y, 16, 16, camera)),
  'the cell range is a little short': () =>
    bend(culling, 'visibleCells', (real, area, ...rest) =>
      real({ ...area, height: area.height - 60 }, ...rest),
    ),
  'entity culling sees a narrower view': () =>
    bend(culling, 'collectOnCamera', (real, all, camera, out) =>
      real(all, { ...camera, width: camera.width - 8 }, out),
    ),
  'the grid loses a column of cells': () =>
    bend(GridTier.prototype, 'thingsAt', (real, column, row) =>
      column === -1 ? [] : real(column, row),
    ),
  'insertion sort claims success when it gives up': () =>
    bend(sort, 'insertionSort', (real, ...all) => real(...all) || true),
  'chunks miss a changed tile': () =>
    bend(
      Chunk.prototype,
      'expire',
      (real, area, until) => until !== undefined && real(area, until),
    ),
  'chunks miss an animation': () =>
    bend(Chunk.prototype, 'refresh', (real, view, _now, ...rest) => real(view, 0, ...rest)),
  'occlusion leaves out the background': () =>
    bend(occlusion, 'occlude', (real, ...all) => real(...all).slice(1)),
  'an opaque box is a pixel too big': () =>
    bend(DrawItem.prototype, 'opaqueArea', (real) => {
      const area = real();
      if (area.width > 0) area.width++;
      return area;
    }),
  'the kept frame misses a change': () =>
    bend(Changes.prototype, 'find', (real, area) => real(area, [])),
  'the span painter drops a row': () =>
    bend(SpanCanvas.prototype, 'paint', (real, items, textures, area) =>
      real(items, textures, { ...area, height: area.height - 1 }),
    ),
  'the composer samples a turned picture a pixel off': () =>
    bend(sampling, 'sample', (real, brush, texture, matrix, trim) =>
      real(brush, texture, { ...matrix, e: matrix.e + 1 }, trim),
    ),
  'the composer stretches a picture a pixel off': () =>
    bend(stretching, 'stretch', (real, brush, texture, matrix, trim) =>
      real(brush, texture, { ...matrix, f: matrix.f + 1 }, trim),
    ),
  'the composer misses what is baked after it has read the ground': () => {
    const read = new WeakSet();
    const { notePainted, read: realRead } = ChunkCanvas.prototype;
    vi.spyOn(ChunkCanvas.prototype, 'read').mockImplementation(function () {
      read.add(this);
      return realRead.call(this);
    });
    vi.spyOn(ChunkCanvas.prototype, 'notePainted').mockImplementation(function (area) {
      if (!read.has(this)) notePainted.call(this, area);
    });
  },
};

test.each(Object.keys(FAULTS))('it is noticed when %s', async (fault) => {
  FAULTS[fault]();
  let difference;
  for (let seed = 0; seed < 40 && !difference; seed++) {
    const kind = /composer/.test(fault) ? { crowded: true } : { calm: seed % 2 === 1 };
    const locator = memoryLocator(randomWorld(seed, kind));
    difference = firstDifference(await loadScene('maps/map.tmj', { locator }), seed, kind);
  }
  expect(difference).toMatch(/^frame/);
});
