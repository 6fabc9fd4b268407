// What every demo shares: the gallery, the address, the two tools, keyboard, phone and notices.
import { readdirSync, readFileSync } from 'node:fs';
import { basename, join, resolve } from 'node:path';
import { expect, test } from 'vitest';
import { tempFolder } from '../assets/fixtures.ts';
import { openDemo, SOON } from '../lab/page.ts';
import { useBrowser } from '../support/browser.ts';

const browser = useBrowser();
const card = (page) => expect.poll(() => page.locator('.frame-tools ol').innerText(), SOON);

test('every demo in the gallery has a picture, fits a phone, and has both tools', async () => {
  const { page, errors } = await browser.open('lab', { viewport: { width: 360, height: 740 } });
  await page.locator('.gallery').waitFor();
  await page.locator('img').evaluateAll((all) => Promise.all(all.map((image) => image.decode())));
  const links = await page
    .locator('a[href*="demo="]')
    .evaluateAll((all) => all.map(({ href }) => href));
  expect(links).toHaveLength(13);
  const games = await page.getByRole('link', { name: 'Play the' }).all();
  expect(games).toHaveLength(readdirSync('starters').filter((name) => name !== 'blank').length);
  for (const game of games) {
    const response = await page.request.get(await game.evaluate(({ href }) => href));
    expect(await response.text()).toContain('main.ts');
  }
  for (const link of links) {
    await page.goto(`${link}&play=false&tool=step&item=1`);
    await card(page).toMatch(/^1 of \d+/);
    await page.getByRole('button', { name: 'Why is this in front?' }).click();
    await card(page).toContain('drawn first');
    expect(await page.evaluate(() => document.documentElement.scrollWidth), link).toBe(360);
    const unlabelled = page.locator('input:not(label *, [aria-label], [hidden])');
    expect(await unlabelled.count(), link).toBe(0);
  }
  expect(errors).toEqual([]);
});

test('keys move a handle, and the address then restores the picture and the open tool', async () => {
  const lab = await openDemo(browser, 'sorting&play=false');
  const [, depth] = await lab.figures('player depth');
  await lab.handle('player').press('ArrowDown');
  await lab.until('player depth', ([, moved]) => moved === depth + 2);
  await lab.page.getByLabel('Depth lines').press('Space');
  await lab.page.getByRole('button', { name: 'Why is this in front?' }).press('Enter');
  await card(lab.page).toMatch(/player: \d+ \+ \d+ = \d+, before statue: \d+ \+ \d+ = \d+/);
  await lab.page.waitForURL(/pixelX/);

  const again = await openDemo(browser, lab.page.url().split('demo=')[1]);
  await card(again.page).toBe(await lab.page.locator('.frame-tools ol').innerText());
  expect((await again.picture(2)) === (await lab.picture(2))).toBe(true);
});

test.each([
  ['layers&shuffle=true', 1, (lab) => lab.press('Pause')],
  ['bridge', 1, (lab) => lab.press('Why is this in front?')],
  ['overdraw&heat=false&rain=true', 2, (lab) => lab.press('Pause')],
  [
    'viewer&play=false',
    0,
    async ({ page }) => {
      await page.locator('canvas').press('+');
      await page.getByLabel(/^things/).uncheck();
    },
  ],
])('a link restores the very picture of %s', async (query, pane, change) => {
  const lab = await openDemo(browser, query);
  await lab.page.waitForTimeout(400);
  await change(lab);
  const link = await lab.link();
  expect(link).toMatch(/time=|layers=/);
  const again = await openDemo(browser, link);
  expect((await again.picture(pane)) === (await lab.picture(pane))).toBe(true);
});

test('a link restores the view of the stress demo', async () => {
  const lab = await openDemo(browser, 'stress&play=false&world=48&crowd=0');
  const [, atFirst] = await lab.figures('listed');
  await lab.page.mouse.move(900, 300);
  await lab.page.mouse.down();
  await lab.page.mouse.move(550, 100);
  await lab.page.mouse.up();
  await lab.until('listed', ([, panned]) => panned !== atFirst);
  const again = await openDemo(browser, await lab.link());
  await again.shows('listed', await lab.figures('listed'));
});

test.each([
  ['sheets&tour=false', 'Budget, MB', '2'],
  ['layers&play=false&shuffle=true&rule=own', 'Crowd', '20'],
])('after Back, the controls of %s are as they were left', async (query, slider, value) => {
  const lab = await openDemo(browser, query);
  const controls = () =>
    lab.page
      .locator('.controls input')
      .evaluateAll((all) => all.map(({ value, checked }) => [value, checked]));
  await lab.page.getByRole('slider', { name: slider }).fill(value);
  const left = await controls();
  await lab.page.getByRole('link', { name: 'Lab', exact: true }).click();
  await lab.page.locator('.gallery').waitFor();
  await lab.page.goBack();
  await lab.page.locator('.pane dd').first().waitFor();
  expect(await controls()).toEqual(left);
});

test('a tag is never covered by another, nor taken for another', async () => {
  // The elder's tag is just below the player's, and then on the very same spot.
  for (const elderY of [-10, -22]) {
    const lab = await openDemo(browser, `sorting&play=false&elderX=11&elderY=${elderY}`);
    await lab.drag('player', -30, 0);
    expect(await lab.link()).toMatch(new RegExp(`elderX=11&elderY=${elderY}&playerX=1$`));
  }
});

test('a slow load shows a sign, and one that failed can be tried again', async () => {
  const { page } = await browser.open('lab/');
  const asked = new Promise((hold) => page.route('**/maps/meadow.tmx', hold, { times: 1 }));
  await page.goto(browser.url('lab/?page=measure&scene=rocks&seconds=0.2'), {
    waitUntil: 'commit',
  });
  const request = await asked;
  expect(await page.locator('.sign').innerText()).toBe('Loading…');
  await request.fulfill({ status: 404 });
  await page.getByRole('alert').getByText('meadow.tmx').waitFor();
  await page.getByRole('button', { name: 'Try again' }).click();

  await page.getByRole('button', { name: 'Start' }).dblclick();
  const result = await page.getByLabel('Result').inputValue({ timeout: 120_000 });
  expect(result).toMatch(
    /^\| rocks \| (450|1800|7200|28800)( \| \d+\.\d){3} \|[^]*Browser: Mozilla/m,
  );
  expect(await page.getByRole('alert').count()).toBe(0);
  expect(await page.locator('.verdict').innerText()).toMatch(/bare .*loop/);

  await page.getByLabel('Seconds each').fill('10');
  await page.getByRole('button', { name: 'Start' }).click();
  await page.getByRole('button', { name: 'Stop' }).click();
  await page.getByText('Stopped.').waitFor();
  expect(await page.getByLabel('Result').inputValue()).toBe(result);
});

test('the three that are measured draw the same scenes', async () => {
  const { page } = await browser.open('lab/');
  // As text, or the test runner would take the imports for its own.
  const differences = await page.evaluate(`(async () => {
    const { CONTESTANTS, pebbles } = await import('/src/lab/measure/contestants.ts');
    const { Action, SCENES, SCREEN } = await import('/src/lab/measure/scenes.ts');
    const map = await (await import('/src/lab/kit/scenes.ts')).loadMap('meadow');
    const found = {};
    for (const [name, scene] of Object.entries(SCENES)) {
      const pictures = {};
      for (const [who, prepare] of Object.entries(CONTESTANTS)) {
        const canvas = Object.assign(document.createElement('canvas'), SCREEN);
        const action = new Action(scene);
        const draw = await prepare({ action, map, frames: pebbles(scene.sprite), canvas });
        for (let frame = 0; frame < 3; frame++) action.step(), draw();
        pictures[who] = canvas.getContext('2d').getImageData(0, 0, 1280, 720).data;
      }
      const { loop, plain, fast } = pictures;
      const off = (one, other) => one.reduce((sum, it, at) => sum + Math.abs(it - other[at]), 0) / one.length;
      const canvas = Object.assign(document.createElement('canvas'), SCREEN);
      const action = new Action(scene, 0);
      const draw = await CONTESTANTS.loop({ action, map, frames: pebbles(scene.sprite), canvas });
      for (let frame = 0; frame < 3; frame++) action.step(), draw();
      const ground = canvas.getContext('2d').getImageData(0, 0, 1280, 720).data;
      found[name] = { loop: off(fast, loop), plain: off(fast, plain), noSprites: off(ground, loop) };
    }
    return found;
  })()`);
  for (const [name, { loop, plain, noSprites }] of Object.entries(differences)) {
    // Of 255. The loop rounds turned and scaled pixels in its own way.
    expect(loop, name).toBeLessThan(Math.min(8, noSprites / 3));
    expect(plain, name).toBeLessThan(0.5);
  }
});

test('nonsense in the address is clamped or ignored', async () => {
  const lab = await openDemo(
    browser,
    'layers&crowd=1e9&rule=<b>&shuffle=maybe&playerX=x&pane=7&tool=0',
  );
  expect(await lab.page.getByLabel('Crowd').first().inputValue()).toBe('1000');
  expect(await lab.page.getByLabel('y + pivot').isChecked()).toBe(true);
  expect(lab.errors).toEqual([]);
});

test('with reduced motion, nothing moves until Play is pressed', async () => {
  const lab = await openDemo(browser, 'layers', { reducedMotion: 'reduce' });
  const still = await lab.picture(0);
  await lab.page.waitForTimeout(500);
  expect((await lab.picture(0)) === still).toBe(true);
  await lab.page.getByRole('button', { name: 'Play', exact: true }).click();
  await expect.poll(async () => (await lab.picture(0)) === still, SOON).toBe(false);
});

test('in a starter, a demo names the unsolved exercises that it needs, and no others', async () => {
  const { page } = await browser.open('lab/');
  const unsolved = [
    { number: 6, title: 'Add the pivot' },
    { number: 10, title: 'Cross a bridge' },
  ];
  const tag = `<meta name="unsolved-exercises" content='${JSON.stringify(unsolved)}'>`;
  await page.route(/demo=sorting/, async (route) => {
    const html = await (await route.fetch()).text();
    await route.fulfill({ contentType: 'text/html', body: html.replace('<head>', `<head>${tag}`) });
  });
  await page.goto(browser.url('lab/?demo=sorting'));
  expect(await page.locator('.waiting').innerText()).toBe('Waits for exercise 6 (Add the pivot).');
});

test('the viewer lists missing files, takes a dropped folder, and sends nothing anywhere', async () => {
  const lab = await openDemo(browser, 'viewer&play=false');
  const { page, errors } = lab;
  const requests = [];
  page.on('request', (request) => requests.push(request.url()));
  await page.locator('input[multiple]').setInputFiles('public/maps/forest.tmx');
  await page.getByRole('alert').getByText('tilesets/forest-ground.tsx').waitFor();

  const devtools = await page.context().newCDPSession(page);
  const data = { items: [], files: [resolve('public/maps')], dragOperationsMask: 1 };
  for (const type of ['dragEnter', 'dragOver', 'drop']) {
    await devtools.send('Input.dispatchDragEvent', { type, x: 400, y: 300, data });
  }
  await lab.until('isometric', (figures) => figures.length === 1);
  expect(await page.getByRole('combobox').inputValue()).toBe('/maps/courtyard.tmx');
  const canvas = page.locator('canvas');
  await canvas.press('+');
  await canvas.press('Enter');
  await page.locator('.facts').getByText('cell').waitFor();
  await page.getByLabel(/^things/).uncheck();
  await lab.shows('entities drawn', [0]);
  await lab.press('Share');
  expect(await page.getByRole('dialog').innerText()).toContain('Files cannot go in a link');
  expect(await page.getByLabel('Link', { exact: true }).count()).toBe(0);
  await page.keyboard.press('Escape');

  const world = { name: 'all.world', mimeType: 'text/plain', buffer: Buffer.from('{"maps":[]}') };
  await page.locator('input[multiple]').setInputFiles(world);
  await page.getByRole('alert').getByText('A .world file').waitFor();

  // The next student's folder has the same name, and lacks every image.
  const textFiles = readdirSync('public/maps', { recursive: true }).filter((path) =>
    /\.t\w+$/.test(path),
  );
  const next = tempFolder(
    Object.fromEntries(
      textFiles.map((path) => [join('maps', path), readFileSync(join('public/maps', path))]),
    ),
  );
  await page.locator('input[webkitdirectory]').setInputFiles(join(next, 'maps'));
  await page.getByText('That map did not open.').waitFor();
  const missing = await page.locator('.faults li').allInnerTexts();
  expect(missing.length).toBeGreaterThan(3);
  const late = tempFolder(
    Object.fromEntries(
      missing.map((path) => [`late/${basename(path)}`, readFileSync(`public/${path}`)]),
    ),
  );
  await page.locator('input[webkitdirectory]').setInputFiles(join(late, 'late'));
  await page.locator('.sign').waitFor({ state: 'detached' });
  await lab.until('entities drawn', ([count]) => count > 0);
  await page.getByRole('alert').getByText('Completed from another drop').waitFor();
  await page.locator('input[multiple]').setInputFiles(`public/${missing[0]}`);
  await page.getByRole('alert').getByText('Replaced from another drop').waitFor();
  await page.getByRole('combobox').selectOption('/maps/village.tmx');
  await page.getByText('That map did not open.').waitFor();
  expect(await page.getByRole('alert').innerText()).not.toContain('another drop');
  // The browser asks for the page's icon again whenever the address changes.
  expect(requests.filter((url) => url !== browser.url('icon.png'))).toEqual([]);
  expect(errors).toEqual([]);
});
