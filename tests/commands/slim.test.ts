// The libraries still do the engine's work once the build has slimmed them.
import { mkdirSync, mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join, resolve } from 'node:path';
import { pathToFileURL } from 'node:url';
import { build, normalizePath } from 'vite';
import { afterAll, expect, test } from 'vitest';
import { parseFile } from '../../src/engine/tiled/parse.ts';
import { slim } from '../../tools/plugin/slim.ts';

const scratch = mkdtempSync(join(tmpdir(), 'pivot2d-slim-'));
afterAll(() => rmSync(scratch, { recursive: true }));

/** Builds a game that is only the map reader, and gives the functions of the built code. */
async function buildReader(name, map) {
  const root = join(scratch, name);
  const source = (file) => JSON.stringify(normalizePath(resolve('src/engine/tiled', file)));
  mkdirSync(join(root, 'public'), { recursive: true });
  writeFileSync(join(root, 'public', 'map.tmx'), map);
  writeFileSync(join(root, 'package.json'), '{ "type": "module" }');
  writeFileSync(join(root, 'index.html'), '<script type="module" src="main.js"></script>');
  writeFileSync(
    join(root, 'main.js'),
    `import { parseFile } from ${source('parse.ts')};
     import { inflate } from ${source('inflate.ts')};
     globalThis.built = { parseFile, inflate };`,
  );
  const { output } = await build({ root, configFile: false, logLevel: 'error', plugins: [slim()] });
  await import(pathToFileURL(join(root, 'dist', output[0].fileName)).href);
  return globalThis.built;
}

/** A zstd frame of one uncompressed block: the bytes 1, 2, 3, 4. */
const ZSTD = new Uint8Array([0x28, 0xb5, 0x2f, 0xfd, 0x20, 4, 0x21, 0, 0, 1, 2, 3, 4]);

test('XML reads the same, old DOCTYPE lines and entities included', async () => {
  const built = await buildReader('plain', '<map/>');
  for (const doctype of [
    '',
    '<!DOCTYPE map SYSTEM "map.dtd">',
    '<!DOCTYPE map [<!ELEMENT a (b)>]>',
  ]) {
    const text = `<?xml version="1.0"?>${doctype}<map name="&lt;a&gt; &amp; &quot;b&apos;&#10;&#xe9;é" width="007"/>`;
    const bytes = new TextEncoder().encode(text);
    expect(built.parseFile(bytes)).toEqual(parseFile(bytes));
  }
  await expect(built.inflate(ZSTD, 'zstd', 4)).rejects.toThrow('cannot read zstd maps');
});

test('the zstd decoder ships when a map needs it', async () => {
  const built = await buildReader('zstd', '<map><data compression="zstd"/></map>');
  expect([...(await built.inflate(ZSTD, 'zstd', 4))]).toEqual([1, 2, 3, 4]);
});
