// `npm run bench kit`: particles beside Phaser's emitter, night, a crowd's paths, and how costs grow.
import { join } from 'node:path';
import { buildSync } from 'esbuild';
import { inBench } from '../harness/paths.js';
import { serve } from '../harness/server.js';
import { FLAGS, withPage } from '../harness/session.js';

/** Each is timed in turns with its rival, so that both meet the same machine. */
const CONTESTS = [
  ['10,000 particles, zoom 1', ['phaserSparks', 1], ['sparks', 1]],
  ['10,000 particles, zoom 3', ['phaserSparks', 3], ['sparks', 3]],
  ...[3, 1].map((zoom) => [
    `Village with 30 lights, zoom ${zoom}`,
    ['village', { lights: 0, zoom }],
    ['village', { lights: 30, zoom }],
  ]),
];

export async function kitReport() {
  buildSync({
    entryPoints: [inBench('kit', 'page.js')],
    outfile: inBench('dist', 'kit.js'),
    bundle: true,
    format: 'esm',
    logLevel: 'error',
  });
  const server = await serve(inBench('data'));
  const inPage = (call) =>
    withPage(server.url, 'kit', FLAGS, async (page) => {
      await page.route(/\/maps\/.*\.(tmx|tsx|png)$/, (route) => {
        const { pathname } = new URL(route.request().url());
        return route.fulfill({ path: join(inBench('..', 'public'), pathname) });
      });
      return page.evaluate(`import('/dist/kit.js').then((page) => page.${call})`);
    });
  try {
    const lines = [
      '| Scene | Against | Its ms | Our ms | Its time / ours |',
      '|---|---|---|---|---|',
    ];
    for (const [title, ...pair] of CONTESTS) {
      const [rival, ours] = await inPage(`contest(${JSON.stringify(pair)})`);
      const figures = [rival.ms, ours.ms, rival.ms / ours.ms].map((value) => value.toFixed(2));
      lines.push(`| ${title} (${ours.note}) | ${rival.note} | ${figures.join(' | ')} |`);
    }
    const { median, p99, worst } = await inPage('chase()');
    const [a, b, c] = [median, p99, worst].map((ms) => ms.toFixed(2));
    lines.push(
      '',
      `Ways for 200 chasers in the village, ms a step: median ${a}, p99 ${b}, worst ${c}.`,
      '',
      '| Feature | How many | ms | Ten times as many, ms |',
      '|---|---|---|---|',
    );
    for (const { title, count, small, large } of await inPage('growth()'))
      lines.push(`| ${title} | ${count} | ${small.toFixed(2)} | ${large.toFixed(2)} |`);
    return lines.join('\n');
  } finally {
    server.close();
  }
}
