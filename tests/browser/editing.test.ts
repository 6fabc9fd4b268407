// What a map maker sees while saving files under a running game, and when something is broken.
import { cpSync, mkdtempSync, realpathSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { afterAll, expect, test } from 'vitest';
import { useBrowser } from '../support/browser.ts';
import { png } from '../support/files.ts';
import { advance, advanceUntil, hold, openGame, playerPlace } from '../support/play.ts';

const scratch = realpathSync(mkdtempSync(join(tmpdir(), 'pivot2d-editing-')));
const publicDir = join(scratch, 'public');
cpSync('public', publicDir, { recursive: true });
afterAll(() => rmSync(scratch, { recursive: true }));
const browser = useBrowser({ vite: { publicDir } });

const save = (name, content) => writeFileSync(join(publicDir, 'maps', name), content);
const paint = (color) =>
  save(
    'floor.png',
    png(16, 16, () => color),
  );
const PLAYER = '<object id="1" gid="2" x="400" y="400" width="16" height="24"/>';

/** A floor of one colour, with a player on it unless other objects are given. */
const room = (objects = PLAYER, gid = 1) => `<?xml version="1.0" encoding="UTF-8"?>
<map version="1.10" orientation="orthogonal" width="50" height="50" tilewidth="16" tileheight="16">
 <tileset firstgid="1" name="floor" tilewidth="16" tileheight="16" tilecount="1" columns="1">
  <image source="floor.png" width="16" height="16"/>
 </tileset>
 <tileset firstgid="2" source="tilesets/player.tsx"/>
 <layer id="1" name="floor" width="50" height="50">
  <data encoding="csv">${Array(2500).fill(gid)}</data>
 </layer>
 <objectgroup id="2" name="things">${objects}</objectgroup>
</map>`;

paint([0, 200, 0, 255]);
for (const name of ['edited', 'spoilt', 'buggy']) save(`${name}.tmx`, room());
save('empty.tmx', room(''));
const porchOf = (map) =>
  room(`${PLAYER}<object id="2" type="door" x="390" y="380" width="30" height="30">
    <properties><property name="map" type="file" value="${map}"/></properties></object>`);
save('hall.tmx', room());
save('porch.tmx', porchOf('hall.tmx'));
save('dead-end.tmx', porchOf('empty.tmx'));

const FLOOR = `game.display.canvas.getContext('2d').getImageData(300, 300, 1, 1).data.join()`;
const ERROR = `document.getElementById('error-panel')?.textContent`;
const CAMERA = '[game.camera.x, game.camera.y, game.camera.zoom]';

test('a map with no player still shows', async () => {
  const { page } = await openGame(browser, '?map=empty');
  expect(await page.evaluate(FLOOR)).toBe('0,200,0,255');
});

test('a door that the player starts on opens only once it is entered anew', async () => {
  const { page } = await openGame(browser, '?map=porch');
  await hold(page, 'KeyD', 40);
  expect(await page.evaluate('game.stage.url')).toBe('maps/porch.tmx');
  await page.keyboard.down('KeyA');
  await advanceUntil(page, `game.stage.url.endsWith('hall.tmx')`);
});

test('a door to a map with no player says so, and the game plays on', async () => {
  const { page } = await openGame(browser, '?map=dead-end');
  await hold(page, 'KeyD', 40);
  await page.keyboard.down('KeyA');
  await advanceUntil(page, ERROR);
  expect(await page.evaluate(ERROR)).toMatch(/empty\.tmx.*has no player/);
  expect(await page.evaluate('game.stage.url')).toBe('maps/dead-end.tmx');
});

test('the player stops at the edge of a map with no walls', async () => {
  const { page } = await openGame(browser, '?map=hall');
  await hold(page, 'KeyA', 400);
  expect(await page.evaluate('game.stage.player.bodyBounds.x')).toBeCloseTo(0);
});

test('a saved map or image shows at once, with the player and camera where they were', async () => {
  const { page } = await openGame(browser, '?map=edited');
  await hold(page, 'Digit2', 1);
  await hold(page, 'KeyD', 20);
  const before = [await playerPlace(page), await page.evaluate(CAMERA)];

  save('edited.tmx', room(`${PLAYER}<object id="2" name="new" x="0" y="0"/>`));
  await advanceUntil(page, `game.stage.scene.findObject({ name: 'new' })`);
  expect(await page.evaluate(FLOOR)).toBe('0,200,0,255');
  paint([0, 0, 200, 255]);
  await advanceUntil(page, `${FLOOR} === '0,0,200,255'`);
  expect([await playerPlace(page), await page.evaluate(CAMERA)]).toEqual(before);
});

test('a bad save keeps the last good map and shows why, until a good save', async () => {
  const { page } = await openGame(browser, '?map=spoilt');
  const floor = await page.evaluate(FLOOR);
  save('spoilt.tmx', room().slice(0, 600));
  await advanceUntil(page, ERROR);
  expect(await page.evaluate(ERROR)).toContain('spoilt.tmx');
  expect((await hold(page, 'KeyD', 6)).x).toBeCloseTo(8);
  expect(await page.evaluate(FLOOR)).toBe(floor);

  save('spoilt.tmx', room());
  await advanceUntil(page, `!${ERROR}`);
  expect((await playerPlace(page)).x).toBeCloseTo(408);
});

test('an exception in game code ends in a message that names the file', async () => {
  const { page } = await openGame(browser, '?map=buggy');
  await page.evaluate('game.stage.player.onUpdate(() => (game.stage.player.x = 0 / 0))');
  // From a timer, so that the exception goes to the page as it would from a real frame.
  await page.evaluate('setTimeout(advance, 0, 1)');
  expect(await page.innerText('#error-panel')).toMatch(/x cannot be NaN[^]*in src\/.*\.ts/);
  await expect(advance(page, 1)).resolves.toBeUndefined();
});

test('a missing map is named on the page, and plays once it is there', async () => {
  const { page } = await browser.open('?map=later');
  expect(await page.innerText('#error-panel')).toMatch(/later\.tmx.*not found/i);
  save('later.tmx', room());
  await page.waitForFunction(`game.stage.player && !${ERROR}`);
});

test('a broken map says what is wrong with it', async () => {
  save('broken.tmx', room(PLAYER, 999));
  const { page } = await browser.open('?map=broken');
  expect(await page.innerText('#error-panel')).toMatch(/broken\.tmx.*floor.*999/);

  // The dev server's overlay says the same, so only one of the two shows at a time.
  await page.locator('vite-error-overlay').waitFor({ state: 'attached' });
  expect(await page.isVisible('#error-panel')).toBe(false);
  await page.keyboard.press('Escape');
  expect(await page.isVisible('#error-panel')).toBe(true);

  // The server answers in turn, so it has by now said where each of the two errors came from.
  await page.evaluate(`game.stage.goTo('maps/broken.tmx')`);
  const panel = await page.waitForSelector('#error-panel');
  await page.evaluate(`setTimeout(() => game.onStep(5)), undefined`);
  await page.waitForFunction(`${ERROR}?.includes('in src/engine')`);
  expect(await panel.textContent()).toMatch(/^(?![^]*in src\/engine).*broken\.tmx/);
});
