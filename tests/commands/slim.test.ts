// The libraries still do the engine's work once the build has slimmed them.
import { mkdirSync, mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join, resolve } from 'node:path';
import { build, normalizePath } from 'vite';
import { afterAll, expect, test } from 'vitest';
import { parseFile } from '../../src/engine/tiled/parse.ts';
import { launchChromium } from '../../tools/chromium.ts';
import { slim } from '../../tools/plugin/slim.ts';

const scratch = mkdtempSync(join(tmpdir(), 'pivot2d-slim-'));
const browser = await launchChromium();
afterAll(async () => {
  await browser.close();
  rmSync(scratch, { recursive: true });
});

/** Builds a game that is only the map reader, and runs it in a page, as `built`. */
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
  await build({ root, configFile: false, logLevel: 'error', plugins: [slim()] });
  const page = await browser.newPage();
  await page.route('**/*', (route) => {
    const { pathname } = new URL(route.request().url());
    return route.fulfill({ path: join(root, 'dist', pathname) });
  });
  await page.goto('http://localhost/index.html');
  return page;
}

/** A zstd frame of one uncompressed block: the bytes 1, 2, 3, 4. */
const ZSTD = [0x28, 0xb5, 0x2f, 0xfd, 0x20, 4, 0x21, 0, 0, 1, 2, 3, 4];
const inflateIn = (page) =>
  page.evaluate(
    async (bytes) => [...(await window.built.inflate(new Uint8Array(bytes), 'zstd', 4))],
    ZSTD,
  );

test('XML reads the same, old DOCTYPE lines and entities included', async () => {
  const page = await buildReader('plain', '<map/>');
  for (const doctype of [
    '',
    '<!DOCTYPE map SYSTEM "map.dtd">',
    '<!DOCTYPE map [<!ELEMENT a (b)>]>',
  ]) {
    const text = `<?xml version="1.0"?>${doctype}<map name="&lt;a&gt; &amp; &quot;b&apos;&#10;&#xe9;é &amp;lt; &#9;&#13;&#32;&#x1F600;" width="007"/>`;
    const bytes = new TextEncoder().encode(text);
    const built = await page.evaluate((bytes) => window.built.parseFile(bytes), bytes);
    expect(built).toEqual(parseFile(bytes));
  }
  await expect(inflateIn(page)).rejects.toThrow('cannot read zstd maps');
});

test('the zstd decoder ships when a map needs it', async () => {
  const page = await buildReader('zstd', '<map><data compression="zstd"/></map>');
  expect(await inflateIn(page)).toEqual([1, 2, 3, 4]);
});
