// npm run compare FOLDER [PART OF A NAME]
// Renders each map of FOLDER/index.json in Chromium, and compares it with Tiled's own picture.
import { existsSync, mkdirSync, readFileSync, writeFileSync } from 'node:fs';
import { join, resolve, sep } from 'node:path';
import { fileURLToPath } from 'node:url';
import type { Page } from 'playwright-core';
import { createServer } from 'vite';
import { pathOf } from '../../src/engine/tiled/errors.ts';
import { launchChromium } from '../chromium.ts';
import type { Comparison, Entry } from './picture.ts';

const ROOT = fileURLToPath(new URL('../..', import.meta.url));
const PICTURES = join(ROOT, 'node_modules', '.cache', 'compare');

function stop(message: string): never {
  console.error(`${message}\nUsage: npm run compare FOLDER [PART OF A NAME]. See docs/tiled.md.`);
  process.exit(2);
}

function readIndex(folder: string, nameHas: string): Entry[] {
  const path = join(folder, 'index.json');
  try {
    const all = JSON.parse(new TextDecoder().decode(readFileSync(path))) as Entry[];
    const entries = all.filter(({ map }) => map.includes(nameHas));
    return entries.length > 0 ? entries : stop(`${path} lists no such map.`);
  } catch (error) {
    return stop(`Cannot read ${path} as a list of maps (${String(error)}).`);
  }
}

async function serveFolder(page: Page, folderUrl: string, folder: string): Promise<void> {
  await page.route(`${folderUrl}**`, (route) => {
    const path = join(folder, pathOf(route.request().url()).slice(pathOf(folderUrl).length));
    const found = path.startsWith(folder + sep) && existsSync(path);
    return route.fulfill(found ? { path } : { status: 404 });
  });
}

/** Prints one line, and gives the verdict that starts it. */
function report({ map }: Entry, result: Comparison | string): string {
  const say = (verdict: string, detail = ''): string => {
    console.log(`${verdict.padEnd(8)}${map}  ${detail}`.trimEnd());
    return verdict;
  };
  if (typeof result === 'string') return say(/\.world$/i.test(map) ? 'skipped' : 'FAILS', result);
  if (result.off === undefined) return say('loads');
  const share = `${(100 * result.off).toFixed(3)}% off`;
  if (!result.pictures) return say('matches', share);

  mkdirSync(PICTURES, { recursive: true });
  for (const [name, dataUrl] of Object.entries(result.pictures)) {
    const path = join(PICTURES, `${map.replace(/[^\w.-]/g, '_')}.${name}.png`);
    writeFileSync(path, dataUrl.split(',')[1], 'base64');
  }
  return say('DIFFERS', share);
}

const [given = stop('Name a folder.'), nameHas = ''] = process.argv.slice(2);
// npm runs scripts from the project's root, and says in INIT_CWD where the user really is.
const folder = resolve(process.env.INIT_CWD ?? '.', given);
const entries = readIndex(folder, nameHas);

const browser = await launchChromium();
const server = await createServer({
  root: ROOT,
  configFile: false,
  appType: 'mpa',
  logLevel: 'error',
  cacheDir: join(PICTURES, 'vite'),
  optimizeDeps: { entries: 'tools/compare/index.html' },
  server: { port: 0, host: '127.0.0.1', watch: null },
});
try {
  const site = (await server.listen()).resolvedUrls?.local[0];
  const page = await browser.newPage();
  await serveFolder(page, `${site}corpus/`, folder);
  await page.goto(`${site}tools/compare/`);

  const counts = new Map<string, number>();
  for (const entry of entries) {
    const job = { entry, folderUrl: `${site}corpus/` };
    const result = await page.evaluate((job) => window.compareEntry(job.entry, job.folderUrl), job);
    const verdict = report(entry, result);
    counts.set(verdict, (counts.get(verdict) ?? 0) + 1);
  }
  console.log(`\n${[...counts].map(([verdict, count]) => `${verdict}: ${count}`).join(', ')}`);
  if (counts.has('DIFFERS')) console.log(`The pictures that differ are in ${PICTURES}`);
  if (counts.has('DIFFERS') || counts.has('FAILS')) process.exitCode = 1;
} finally {
  await Promise.all([browser.close(), server.close()]);
}
