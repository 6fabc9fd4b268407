import { spawnSync } from 'node:child_process';
import { existsSync } from 'node:fs';
import { join, resolve } from 'node:path';
import { expect, test } from 'vitest';
import { tempFolder } from '../assets/fixtures.ts';

test.each([
  [999, 0, /game\.zip: 1000 files/],
  [1000, 1, /itch\.io takes at most 1000 files, and this game has 1001[^]*pack: 1000/],
])('a page with %i more files exits with %i', (count, code, message) => {
  const files = Array.from({ length: count }, (_, at) => [`public/pack/${at}.txt`, '']);
  const cwd = tempFolder({ 'index.html': '<p>Game', ...Object.fromEntries(files) });
  const words = [resolve('tools/run.js'), resolve('tools/zip.ts')];
  const { status, stdout, stderr } = spawnSync(process.execPath, words, { cwd, encoding: 'utf8' });
  expect(stdout + stderr).toMatch(message);
  expect([status, existsSync(join(cwd, 'game.zip'))]).toEqual([code, true]);
});

test.each([
  ['3', /^$/],
  ["'three'", /src\/game\/lives\.ts\(1,14\).*'string'[^]*is built, but its code has a type error/],
])('after a build, `lives: number = %s` is judged and stops nothing', (value, message) => {
  const cwd = tempFolder({
    'tsconfig.json': '{ "compilerOptions": { "lib": ["ES5"], "types": [] } }',
    'index.html': '<script type="module" src="/src/main.ts"></script>',
    'src/main.ts': "import './game/lives';",
    'src/game/lives.ts': `export const lives: number = ${value};`,
    'src/unused.ts': 'export const ships: boolean = 0;',
  });
  // The second command has the first one's notes.
  for (const command of ['tools/build.ts', 'tools/zip.ts']) {
    const words = [resolve('tools/run.js'), resolve(command)];
    const { status, stderr } = spawnSync(process.execPath, words, {
      cwd,
      encoding: 'utf8',
    });
    expect([status, stderr]).toEqual([0, expect.stringMatching(message)]);
  }
});
