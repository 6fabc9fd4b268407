// An example that is copied into a new game brings its art along.
import { mkdtempSync, readFileSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { resolveConfig } from 'vite';
import { expect, onTestFinished, test, vi } from 'vitest';
import { EXAMPLES } from '../../examples/shelf/list.ts';
import { readWorld } from '../../src/engine/load/read-world.ts';
import { Art, loadScene } from '../../src/engine/index.ts';
import { newProject } from '../../tools/create/new-project.ts';
import { stringsIn } from '../../tools/plugin/code-paths.ts';
import { EXAMPLE_ART, exampleArt } from '../../tools/plugin/example-art.ts';
import { readFolder, writeFolder } from '../../tools/project/files.ts';
import { memoryLocator } from '../support/files.ts';

const template = readFolder('.', (path) => !path.startsWith('bench/'));
const zip = newProject(template, 'my-game', 'blank').get(EXAMPLE_ART);

/** What public/ holds once Vite has started on a game with this code. */
async function publicOf(code, more = []) {
  vi.spyOn(console, 'log')
    .mockImplementation(() => {})
    .mockClear();
  const root = mkdtempSync(join(tmpdir(), 'pivot2d example '));
  onTestFinished(() => rmSync(root, { recursive: true }));
  const own = [['src/game/index.ts', code], ['public/icon.png', ''], ...more];
  writeFolder(root, new Map([[EXAMPLE_ART, zip], ...own]));
  await resolveConfig({ root, configFile: false, plugins: [exampleArt()] }, 'build');
  return readFolder(join(root, 'public'), (path) => path !== 'icon.png');
}

test.each(EXAMPLES)('$name finds all that it names', async ({ name }) => {
  const code = readFileSync(`examples/${name}.ts`, 'utf8');
  const files = await publicOf(code);
  const paths = new Set(stringsIn(code).filter((it) => it.startsWith('maps/')));
  expect(files.size === 0).toBe(name === 'bricks');
  expect(console.log).toHaveBeenCalledTimes(name === 'bricks' ? 0 : 1);
  const locator = memoryLocator(Object.fromEntries(files));
  for (const path of paths) {
    if (path.endsWith('.world'))
      for (const it of await readWorld(path, locator)) paths.add(it.path);
    else if (path.endsWith('.tmx')) await loadScene(path, { locator });
    else await new Art(locator)[path.endsWith('.png') ? 'frame' : 'tileset'](path);
  }
});

test("only what is named is unpacked, and never over the game's own file", async () => {
  const code = `load('maps/tilesets/hen.tsx', 'maps/tilesets/cat.tsx'); // 'maps/farm.tmx'`;
  const files = await publicOf(code, [['public/maps/tilesets/cat.tsx', 'mine']]);
  expect([...files.keys()]).toEqual([
    'maps/images/characters/hen.png',
    'maps/tilesets/cat.tsx',
    'maps/tilesets/hen.tsx',
  ]);
  expect(String(files.get('maps/tilesets/cat.tsx'))).toBe('mine');
});
