// What every demo shares: the gallery, the address, the two tools, keyboard, phone and notices.
import { resolve } from 'node:path';
import { expect, test } from 'vitest';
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
  expect(links).toHaveLength(11);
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

test('stepping starts from the bare background, and ends with the whole frame', async () => {
  const lab = await openDemo(browser, 'slices&play=false&tool=step');
  const colours = () =>
    lab
      .pane(1)
      .locator('canvas')
      .evaluate((canvas) => {
        const { data } = canvas.getContext('2d').getImageData(0, 0, canvas.width, canvas.height);
        return new Set(new Uint32Array(data.buffer)).size;
      });
  expect(await colours()).toBe(1);
  await lab.page.getByLabel('Items drawn').press('End');
  await card(lab.page).toMatch(/^(\d+) of \1:/);
  expect(await colours()).toBeGreaterThan(20);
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
  expect(await page.getByRole('status').innerText()).toBe('Waits for exercise 6 (Add the pivot).');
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
  await page.getByRole('combobox').selectOption({ label: 'maps/courtyard.tmx' });
  await lab.until('isometric', (figures) => figures.length === 1);
  const canvas = page.locator('canvas');
  await canvas.press('+');
  await canvas.press('Enter');
  await page.locator('.facts').getByText('cell').waitFor();
  await page.getByLabel(/^things/).uncheck();
  await lab.shows('entities drawn', [0]);
  // The browser asks for the page's icon again whenever the address changes.
  expect(requests.filter((url) => url !== browser.url('icon.png'))).toEqual([]);
  expect(errors).toEqual([]);
});
