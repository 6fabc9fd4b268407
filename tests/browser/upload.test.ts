// The game as a player on itch.io gets it: unzipped into a subfolder, and shown in an iframe.
import { execFileSync } from 'node:child_process';
import { mkdirSync, mkdtempSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { createServer } from 'node:http';
import { tmpdir } from 'node:os';
import { dirname, extname, join } from 'node:path';
import { pathToFileURL } from 'node:url';
import { gzipSync } from 'node:zlib';
import { strFromU8, unzipSync } from 'fflate';
import { afterAll, beforeAll, expect, test } from 'vitest';
import { launchChromium } from '../../tools/chromium.ts';
import { advance, hold, takeOverClock, waitForMap, walkTo } from '../support/play.ts';

const FOLDER = '/html/123/';
const HOST_PAGE = `<!doctype html><link rel="icon" href="data:,"><body style="height: 5000px">
  <iframe src="${FOLDER}index.html" width="854" height="480"></iframe>`;
const TYPES = { '.html': 'text/html', '.js': 'text/javascript' };

const scratch = mkdtempSync(join(tmpdir(), 'pivot2d-upload-'));
let files, server, browser;

beforeAll(async () => {
  const zipFile = join(scratch, 'game.zip');
  const env = { ...process.env, NODE_ENV: 'production' };
  execFileSync(process.execPath, ['tools/run.js', 'tools/zip.ts', zipFile], { env });
  files = unzipSync(readFileSync(zipFile));
  server = createServer((request, response) => {
    const [url] = request.url.split('?');
    const file = url.startsWith(FOLDER) && files[decodeURIComponent(url.slice(FOLDER.length))];
    const body = url === '/' ? HOST_PAGE : file;
    const type = url === '/' ? 'text/html' : (TYPES[extname(url)] ?? 'application/octet-stream');
    response.writeHead(body ? 200 : 404, { 'content-type': type }).end(body || '');
  });
  await new Promise((resolve) => server.listen(0, '127.0.0.1', resolve));
  browser = await launchChromium();
});

afterAll(async () => {
  await browser?.close();
  server?.close();
  rmSync(scratch, { recursive: true });
});

const scripts = () => Object.keys(files).filter((name) => name.endsWith('.js'));

test('the zip has index.html at its root, and forward slashes', () => {
  expect(Object.keys(files)).toEqual(expect.arrayContaining(['index.html', 'maps/village.tmx']));
  expect(Object.keys(files).filter((name) => /\\|^\/|^lab\//.test(name))).toEqual([]);
});

test('its JavaScript holds no debug code', () => {
  for (const name of scripts()) {
    expect(
      strFromU8(files[name]).match(/lil-gui|attachDebug|pivot2d:changed/)?.[0],
    ).toBeUndefined();
  }
});

test('opened as a file, it explains how to serve it', async () => {
  for (const name of ['index.html', ...scripts()]) {
    mkdirSync(dirname(join(scratch, name)), { recursive: true });
    writeFileSync(join(scratch, name), files[name]);
  }
  const page = await browser.newPage();
  await page.goto(pathToFileURL(join(scratch, 'index.html')).href);
  expect(await page.innerText('body')).toMatch(/needs a web server[^]*npx serve/);
});

test('it plays to its ending and again, and keeps to its folder and its iframe', async () => {
  const origin = `http://127.0.0.1:${server.address().port}`;
  const page = await browser.newPage();
  const [errors, requests] = [[], []];
  page.on('pageerror', (error) => errors.push(error.message));
  page.on('console', (message) => message.type() === 'error' && errors.push(message.text()));
  page.on('request', (request) => requests.push(request.url()));
  await page.addInitScript(takeOverClock);
  await page.goto(origin);
  const frame = page.frames()[1];
  const state = () =>
    frame.evaluate('({ menu: !!game.screen, phase: game.quest.phase, found: game.quest.found })');
  const placesOf = (test) =>
    frame.evaluate(`[...game.stage.scene.entities, ...game.stage.scene.areas]
      .filter((it) => ${test})
      .map(({ id, x, y, level, outline: { bounds: box } = {} }) =>
        box ? { id, level, x: box.x + box.width / 2, y: box.y + box.height / 2 } : { x, y, level })`);
  const visit = async (test, within) => {
    for (const place of await placesOf(test)) await walkTo(page, place, within, frame);
  };
  const HIDING = `it.properties.lost && it.className === 'animal'`;

  await waitForMap(frame, 'village');
  expect(await state()).toEqual({ menu: true, phase: 'unasked', found: [] });
  await page.mouse.click(400, 200);
  await visit(`it.className === 'elder'`, 20);
  // Talk, ask where they are, and read the three hints.
  do await hold(page, 'Space', 30, frame);
  while ((await state()).menu);
  expect(await state()).toEqual({ menu: false, phase: 'searching', found: [] });

  await visit(HIDING, 12);
  expect((await state()).found.sort()).toEqual(['hen', 'sheep']);
  await visit(`it.className === 'door'`, 0);
  await waitForMap(frame, 'courtyard');
  expect(await placesOf(`it.className === 'follower'`)).toHaveLength(2);
  await visit(HIDING, 11);
  expect((await state()).found).toHaveLength(3);
  await visit(`it.className === 'door'`, 0);
  await waitForMap(frame, 'village');
  expect(await placesOf(HIDING)).toEqual([]);
  await visit(`it.className === 'elder'`, 20);
  await advance(frame, 120);
  await hold(page, 'Space', 1, frame);
  await advance(frame, 30);
  expect(await state()).toMatchObject({ menu: true, phase: 'ended' });
  expect(await frame.evaluate(`localStorage['lost-and-found']`)).toMatch(/"bestSeconds":[1-9]/);

  await hold(page, 'Space', 1, frame);
  await waitForMap(frame, 'village');
  expect(await state()).toEqual({ menu: false, phase: 'unasked', found: [] });
  expect(await placesOf(HIDING)).toHaveLength(2);

  expect(await page.evaluate('scrollY')).toBe(0);
  expect(requests.filter((url) => !url.startsWith(origin + FOLDER))).toEqual([`${origin}/`]);
  expect(errors).toEqual([]);

  const fetched = scripts().filter((name) => requests.includes(origin + FOLDER + name));
  const bytes = fetched.reduce((sum, name) => sum + gzipSync(files[name]).length, 0);
  expect(bytes).toBeGreaterThan(20_000);
  expect(bytes, 'gzipped bytes of script that the page fetched').toBeLessThanOrEqual(100_000);
  const xmlParser = scripts().filter((name) => strFromU8(files[name]).includes('stopNodes'));
  expect(xmlParser).toHaveLength(1);
  expect(fetched).not.toContain(xmlParser[0]);
});
