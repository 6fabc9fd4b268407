import { spawnSync } from 'node:child_process';
import { existsSync, readFileSync } from 'node:fs';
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
    'src/main.ts': "import './game/lives';",
    'src/game/lives.ts': `export const lives: number = ${value};`,
    'src/unused.ts': 'export const ships: boolean = 0;',
  });
  const { scripts } = JSON.parse(readFileSync('package.json', 'utf8'));
  expect(scripts.postzip).toBe(scripts.postbuild);
  const [, ...files] = scripts.postbuild.split(' ');
  const words = files.map((file) => resolve(file));
  // The second run has the first one's notes.
  for (let run = 0; run < 2; run++) {
    const { status, stdout, stderr } = spawnSync(process.execPath, words, {
      cwd,
      encoding: 'utf8',
    });
    expect([status, stdout + stderr]).toEqual([0, expect.stringMatching(message)]);
  }
});
