// A build stops for a load that must fail, and for nothing else.
import { spawnSync } from 'node:child_process';
import { join, resolve } from 'node:path';
import { build } from 'vite';
import { expect, test } from 'vitest';
import { sheets } from '../../tools/plugin/sheets.ts';
import { solid, tempFolder } from './fixtures.ts';

const START = `import { Art, Game, loadScene, loadSprite, loadTile, useFont } from 'pivot2d';
import * as pivot from 'pivot2d'; import { MUSIC } from './src/other.ts';
interface Unused { lives: number }
const game = new Game(), art = new Art();`;

/** The lines begin at line 5 of main.ts. */
async function buildGame(lines) {
  const root = tempFolder({
    'index.html': '<script type="module" src="./main.ts"></script>',
    'main.ts': [START, ...lines].join('\n'),
    'src/other.ts': `// 'tune.mp3'\nexport const MUSIC = 'tune.mp3';`,
    'own.ts': `export function loadSprite(name) { console.log(name); }`,
    'imported.png': solid(2, 2),
    'public/art/ruby.png': solid(2, 2),
    'public/art/é #1.png': solid(2, 2),
    'public/art/hero/1.png': solid(2, 2),
  });
  await build({
    root,
    cacheDir: join(root, '.cache'),
    logLevel: 'silent',
    configFile: false,
    base: './',
    resolve: { alias: { pivot2d: resolve('src/pivot2d.ts') } },
    plugins: [sheets()],
  });
}

test('each load of no file is named, with its place and the nearest name', async () => {
  const lines = [
    `await loadSprite('art/rubby.png');`,
    `await loadSprite('art/Hero');`,
    `await loadSprite('art/Ruby.png');`,
    'await pivot.loadSprite(`./a.png`);',
    `await loadTile('a.tsx', 3);`,
    `await loadScene(window.hard ? 'a.tmx' : window.map);`,
    `await useFont('a.ttf', 8);`,
    `await art.frame('b.png');`,
    `game.onScene((scene) => scene.tiles.load('b.tsx'));`,
    `const MAP = 'b.tmx'; game.start(MAP);`,
    `try { game.stage.goTo('c.tmx'); } catch {}`,
    `game.speaker.play('a.wav');`,
    `new Game({ sounds: ['b.wav', [1, 0]] });`,
    `try { await loadSprite('c.png'); } finally { console.log(1); }`,
    `await loadSprite('art/ruby.png').catch(() => loadSprite('art/ruby.png')), loadSprite('d.png');`,
  ];
  const error = await buildGame([...lines, 'game.speaker.playMusic(MUSIC);']).catch((it) => it);
  const { message } = error;
  expect(lines.filter((_, at) => !message.includes(`main.ts, line ${at + 5}: `))).toEqual([]);
  expect(message).toContain('src/other.ts, line 2: "tune.mp3"');
  expect(message).toContain(
    '"art/rubby.png" is not in public/. The nearest name is "art/ruby.png"',
  );
  expect(message).toContain('The nearest name is "art/hero"');
  expect(message).not.toMatch(/^\s+at /m);
});

test('what is there, optional, elsewhere or never loaded is let through', async () => {
  const building = buildGame([
    `for (const it of [loadSprite('/art/ruby.png'), loadSprite('public/art/ruby.png?v=2')]) await it;`,
    `loadSprite('art/hero'), loadSprite('./art/hero/'), loadSprite('art\\\\ruby.png');`,
    `loadSprite('art/é #1.png'), loadSprite('art/%C3%A9%20%231.png');`,
    `loadSprite('https://example.com/a.png'), loadSprite('data:image/png,'), loadSprite('../a.png');`,
    `import url from './imported.png'; loadSprite(url);`,
    `import file from './imported.png?no-inline'; loadSprite(file);`,
    `import { loadSprite as own } from './own.ts'; own('a.png');`,
    `console.log('screenshot.png'); window.stage.goTo('intro'); window.video.play('a.mp3');`,
    'loadSprite(`art/${window.name}.png`);',
    `try { await loadSprite('b.png'); } catch {}`,
    `loadSprite('c.png').then(console.log).catch(() => {});`,
    `loadSprite('d.png').then(console.log, () => {});`,
    `Promise.allSettled([loadSprite('e.png')]);`,
    `const skin = () => loadSprite('f.png'); try { await skin(); } catch {}`,
    `const hat = loadSprite('g.png'); hat.catch(() => {});`,
    `function unused() { loadSprite('h.png'); } // loadSprite('i.png')`,
    `if (import.meta.env.SSR) loadSprite('j.png');`,
  ]);
  await expect(building).resolves.toBeUndefined();
});

test('`npm run build` prints the fault once, with no stack', () => {
  const plugin = JSON.stringify(resolve('tools/plugin/sheets.ts'));
  const root = tempFolder({
    'vite.config.mjs': `import { sheets } from ${plugin}; export default { plugins: [sheets()] };`,
    'index.html': '<script type="module" src="./main.js"></script>',
    'main.js': `console.log('Ruby.png');`,
    'public/ruby.png': solid(2, 2),
  });
  const words = ['tools/run.js', 'tools/build.ts', root];
  const { status, stderr } = spawnSync(process.execPath, words, { encoding: 'utf8' });
  expect(status).toBe(1);
  expect(stderr.match(/main.js, line 1: "Ruby.png" is really/g)).toHaveLength(1);
  expect(stderr).not.toMatch(/^\s+at |Getter/m);
});
