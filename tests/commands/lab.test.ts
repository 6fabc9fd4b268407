// The lab's static build works from a subfolder with no network, and the game works without a lab.
import { execFileSync } from 'node:child_process';
import { cpSync, mkdirSync, mkdtempSync, readdirSync, readFileSync, rmSync } from 'node:fs';
import { join, resolve } from 'node:path';
import { preview } from 'vite';
import { afterAll, beforeAll, expect, test } from 'vitest';
import { launchChromium } from '../../tools/chromium.ts';

const FOLDER = '/course/2/';
const VITE = resolve('node_modules/vite/bin/vite.js');
const PROJECT = [
  'index.html',
  'package.json',
  'tsconfig.json',
  'vite.config.ts',
  'public',
  'src',
  'tiled',
  'tools',
  'course',
  'examples',
];

// Inside the project, so that the copy finds its packages.
mkdirSync('dist', { recursive: true });
const root = mkdtempSync(resolve('dist', 'lab-test-'));
let browser;

beforeAll(async () => {
  for (const name of PROJECT) cpSync(name, join(root, name), { recursive: true });
  browser = await launchChromium();
});
afterAll(async () => {
  await browser?.close();
  rmSync(root, { recursive: true });
});

function build(...options) {
  const env = { ...process.env, NODE_ENV: 'production' };
  execFileSync(process.execPath, [VITE, 'build', ...options], { cwd: root, env, stdio: 'pipe' });
}

/** Serves the build under FOLDER. Any error, and any request for something outside it, fails. */
async function visit(look) {
  const options = { root, base: FOLDER, configFile: false, appType: 'mpa' };
  const server = await preview({ ...options, preview: { port: 0, host: '127.0.0.1' } });
  const [site] = server.resolvedUrls.local;
  const page = await browser.newPage();
  const faults = [];
  page.on('pageerror', (error) => faults.push(error.message));
  page.on('console', (message) => message.type() === 'error' && faults.push(message.text()));
  page.on('request', (request) => {
    const url = request.url();
    if (!url.startsWith(site) && !url.startsWith('blob:')) faults.push(url);
  });
  try {
    await look(page, site);
    expect(faults).toEqual([]);
  } finally {
    await page.close();
    await server.close();
  }
}

test('the static lab runs every demo, and links to the game', async () => {
  build('--mode', 'lab');
  await visit(async (page, site) => {
    await page.goto(`${site}lab/`);
    await page.locator('.gallery').waitFor();
    const links = await page
      .locator('a[href*="demo="]')
      .evaluateAll((all) => all.map(({ href }) => href));
    expect(links).toHaveLength(13);
    for (const link of links) {
      await page.goto(link);
      await page.locator('.pane dd').first().waitFor();
    }
    await page.goto(`${site}lab/?demo=frame`);
    await page.locator('.pane dd').first().waitFor();
    await page.keyboard.press('p');
    await page.getByText(/^0 of \d+: background/).waitFor();
    await page.goto(`${site}lab/?page=measure`);
    await page.getByRole('button', { name: 'Start' }).waitFor();
    await page.goto(`${site}lab/?demo=sheets&show=packer`);
    await page.getByRole('button', { name: "Try the village's sprites" }).click();
    await page.getByText(/\d+ frames on 1 sheet/).waitFor();
    await page.getByRole('link', { name: 'Lab' }).click();
    await page.getByRole('link', { name: 'Play the adventure' }).click();
    await page.waitForFunction('window.game?.stage.scene');
    expect(await page.locator('link[rel=stylesheet]').count()).toBe(0);
  });
});

test('the plain build is the same with and without the lab, and plays', async () => {
  const assets = () =>
    readdirSync(join(root, 'dist', 'assets')).map((name) =>
      readFileSync(join(root, 'dist', 'assets', name), 'utf8'),
    );
  build();
  const withLab = assets();
  rmSync(join(root, 'src', 'lab'), { recursive: true });
  build();
  expect(assets()).toEqual(withLab);
  await visit(async (page, site) => {
    await page.goto(site);
    await page.waitForFunction('window.game?.stage.scene');
  });
  expect(() => build('--mode', 'lab')).toThrow('This project has no src/lab');
});
