// A throwaway game folder, for the tests of the Vite plugin.
import { mkdirSync, mkdtempSync, realpathSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { dirname, join } from 'node:path';
import { onTestFinished } from 'vitest';
import { checkMaps } from '../../tools/plugin/check-maps.ts';
import { fixture, SQUARE, tileLayer, tmx } from './support.ts';

export const GOOD_MAP = tmx(SQUARE + tileLayer('1,2,3,8'));

/** `files` are by path from public/maps/, and come on top of a small healthy map. */
export function projectFolder(files = {}) {
  // The space and the accent are there because home folders have them.
  const root = realpathSync(mkdtempSync(join(tmpdir(), 'pivot2d é ')));
  onTestFinished(() => rmSync(root, { recursive: true, force: true }));
  const save = (name, content) => {
    const path = join(root, 'public/maps', name);
    mkdirSync(dirname(path), { recursive: true });
    writeFileSync(path, content);
  };
  const usual = {
    '../../index.html': '<!doctype html><p>Game',
    'a.tmx': GOOD_MAP,
    'square.tsx': fixture('square.tsx'),
    'images/square.png': fixture('images/square.png'),
  };
  // A broken file fails the build only if the game uses it.
  usual['../../src/names.ts'] =
    `export default ${JSON.stringify(Object.keys({ ...usual, ...files }).map((name) => name.split('/').at(-1)))};`;
  for (const [name, content] of Object.entries({ ...usual, ...files })) save(name, content);
  return {
    root,
    save,
    config: { root, configFile: false, logLevel: 'silent', plugins: [checkMaps()] },
  };
}
