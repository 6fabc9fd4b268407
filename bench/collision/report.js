// `npm run bench collision`: a step of boxes in a maze, here and in Phaser's Arcade physics.
import { mkdirSync, writeFileSync } from 'node:fs';
import { buildSync } from 'esbuild';
import { PNG } from 'pngjs';
import { inBench } from '../harness/paths.js';
import { settle } from '../harness/probes.js';
import { table } from '../harness/report.js';
import { serve } from '../harness/server.js';
import { FLAGS, withPage } from '../harness/session.js';
import { createMaze, TILE } from './maze.js';

const CASES = [
  { count: 2000, crowds: true },
  { count: 20_000, crowds: true },
  { count: 2000, crowds: false },
];

function writeMap(folder, { side, walls }) {
  const size = { width: side, height: side };
  const tile = { tilewidth: TILE, tileheight: TILE };
  const image = { image: 'wall.png', imagewidth: TILE, imageheight: TILE };
  const map = {
    type: 'map',
    orientation: 'orthogonal',
    ...size,
    ...tile,
    tilesets: [{ firstgid: 1, name: 'wall', columns: 1, tilecount: 1, ...tile, ...image }],
    layers: [{ type: 'tilelayer', name: 'walls', x: 0, y: 0, ...size, data: [...walls] }],
  };
  const picture = new PNG({ width: TILE, height: TILE });
  picture.data.fill(255);
  writeFileSync(inBench(folder, 'wall.png'), PNG.sync.write(picture));
  writeFileSync(inBench(folder, 'maze.tmj'), JSON.stringify(map));
}

/** Each run has a browser of its own. */
function runOnce(url, settings) {
  const all = JSON.stringify({ mapUrl: '/data/maze.tmj', tileUrl: '/data/wall.png', ...settings });
  return withPage(url, settings.engine, FLAGS, async (page, browser) => {
    await settle(browser);
    return page.evaluate(`import('/dist/collision.js').then((module) => module.default(${all}))`);
  });
}

export async function collisionReport({ seed, rounds, contestants = ['pivot2d', 'phaser'] }) {
  const folder = 'data/collision';
  mkdirSync(inBench(folder), { recursive: true });
  buildSync({
    entryPoints: { collision: inBench('collision/page.js') },
    outdir: inBench('dist'),
    bundle: true,
    minify: true,
    format: 'esm',
    logLevel: 'error',
  });
  const engines = ['pivot2d', 'phaser'].filter((name) => contestants.includes(name));
  const server = await serve(inBench(folder));
  const records = [];
  try {
    for (const { count, crowds } of CASES) {
      writeMap(folder, createMaze(count, seed));
      const runs = engines.map(() => []);
      for (let round = 0; round < rounds; round++) {
        for (const [at, engine] of engines.entries()) {
          runs[at].push(await runOnce(server.url, { engine, count, crowds, seed }));
        }
      }
      const medians = runs.map((all) => all.sort((a, b) => a.ms - b.ms)[all.length >> 1]);
      medians.forEach(({ ms, inWalls, overlaps, travelled }, at) =>
        records.push({
          boxes: `${count}${crowds ? '' : ', walls only'}`,
          engine: engines[at],
          'ms a step': ms.toPrecision(3),
          ratio: (ms / medians[0].ms).toFixed(2),
          'in walls': inWalls,
          'pairs overlapping': overlaps,
          'mean px from start': travelled.toFixed(0),
        }),
      );
    }
  } finally {
    server.close();
  }
  return table(records);
}
