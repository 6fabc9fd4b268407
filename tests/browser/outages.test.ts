// What the error panel says and offers, with a real dev server and a real network stack.
import { expect, test } from 'vitest';
import { useBrowser } from '../support/browser.ts';
import { advanceUntil, takeOverClock, waitForMap } from '../support/play.ts';

/** Each stands in for src/main.ts. The types make the compiled lines differ from these. */
const START = `import { Game, loadSprite, paintSprite } from 'pivot2d';
interface Unused {
  lives: number;
}

const game = new Game({ controls: {} });
`;
const PROGRAMS = {
  path: `await loadSprite('art/nobody.png');`,
  map: `game.start('maps/nowhere.tmx');`,
  animation: `game.onScene((scene) => scene.spawn(paintSprite(2, 2, 'red'), { x: 0, y: 0 }).play('fly'));
    game.start('maps/village.tmx');`,
  misspelt: `import { isNeer } from 'pivot2d'; isNeer();`,
  early: `foo();`,
  art: `await loadSprite('icon.png'); game.start('maps/village.tmx');`,
  village: `game.start('maps/village.tmx');`,
};
const programs = {
  name: 'programs',
  enforce: 'pre',
  load(id) {
    const name = /src\/main\.ts\?program=(\w+)/.exec(id)?.[1];
    if (name === 'early') return START.replace(/const game.*/, '') + PROGRAMS[name];
    return name && START + PROGRAMS[name];
  },
  transformIndexHtml: (html, { originalUrl }) =>
    html.replace(/src\/main\.ts[^"]*/, `src/main.ts?${originalUrl.split('?')[1]}`),
};
const browser = useBrowser({ vite: { plugins: [programs] } });
const PATIENT = { timeout: 60_000 };

async function open(program, failing) {
  const { page } = await { ...browser, url: () => 'about:blank' }.open();
  await page.addInitScript(takeOverClock);
  if (failing) await page.route(failing, (route) => route.fulfill({ status: 503 }));
  await page.goto(browser.url(`?program=${program}`));
  return page;
}

test.each([
  ['path', 'nobody.png: not found'],
  ['map', 'nowhere.tmx: not found'],
  ['animation', 'no animation "fly"'],
  ['misspelt', 'isNeer'],
  ['early', 'foo is not defined'],
])("a mistake (%s) is shown with the game's own file and line", async (program, problem) => {
  const page = await open(program);
  const place = `in src/main.ts, line 7:\n  ${PROGRAMS[program].split('\n')[0]}`;
  await expect.poll(() => page.innerText('#error-panel'), PATIENT).toContain(place);
  expect(await page.innerText('#error-panel')).toContain(problem);
  expect(await page.isVisible('[value=Retry]')).toBe(false);
});

test.each([
  ['village', 'the button', '**/village.tmx', (page) => page.click('[value=Retry]')],
  [
    'village',
    'coming online',
    '**/*.tsx',
    (page) => page.evaluate(`dispatchEvent(new Event('online'))`),
  ],
  ['village', 'a reload', '**/tiled/xml.ts*', (page) => page.click('[value=Retry]')],
  ['art', 'a reload', '**/icon.png', (page) => page.click('[value=Retry]')],
])('after an outage at the start, %s loads by %s', async (program, _, failing, retry) => {
  const page = await open(program, failing);
  await page.waitForSelector('[value=Retry]');
  expect(await page.innerText('body')).not.toContain('updated');
  await page.unroute(failing);
  await retry(page);
  await waitForMap(page, 'village');
  expect(await page.isVisible('#error-panel')).toBe(false);
});

test('music that met an outage starts later, for a player with only a gamepad', async () => {
  const page = await open('village');
  await waitForMap(page);
  await page.context().setOffline(true);
  const failures = [];
  page.on('requestfailed', (request) => failures.push(request.url()));
  await page.evaluate(`{
    window.started = [];
    AudioBufferSourceNode.prototype.start = function () { started.push(this.loop); };
    game.speaker.playMusic('sounds/village-waltz.mp3');
    navigator.getGamepads = () => [{ mapping: 'standard', axes: [], buttons: [] }];
  }`);
  await expect.poll(() => failures.length, PATIENT).toBeGreaterThanOrEqual(3);
  await advanceUntil(page, 'game.speaker.play([1, 0, 440]), started.includes(false)');
  await page.context().setOffline(false);
  await expect.poll(() => page.evaluate('started'), PATIENT).toContain(true);
  expect(await page.isVisible('#error-panel')).toBe(false);
});
