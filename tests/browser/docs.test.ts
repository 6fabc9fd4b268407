// Plays the first game, and runs the code of the recipes and the reference, just as the docs give them.
import { readFileSync } from 'node:fs';
import ts from 'typescript';
import { expect, test } from 'vitest';
import { useBrowser } from '../support/browser.ts';
import { codeBlocksIn } from '../support/markdown.ts';
import { advance, hold, takeOverClock, waitForMap } from '../support/play.ts';

const browser = useBrowser();

const blocksOf = (page) =>
  codeBlocksIn(readFileSync(`docs/${page}.md`, 'utf8'))
    .filter(({ language }) => language === 'ts')
    .map(({ code }) => ({
      file: /^\/\/ src\/game\/(\S+)/.exec(code)?.[1],
      code: ts.transpile(code.replaceAll("'pivot2d'", "'/src/pivot2d.ts'"), {
        target: 'esnext',
        module: 'preserve',
      }),
    }));

/** Opens the first game, and presses Play. */
async function play() {
  const blank = { ...browser, url: () => 'about:blank' };
  const { page, errors } = await blank.open('', { viewport: { width: 640, height: 400 } });
  const files = blocksOf('first-game');
  await page.route('**/src/game/*', (route) => {
    const name = new URL(route.request().url()).pathname.split('/').pop();
    const body = files.find(({ file }) => file === name).code;
    return route.fulfill({ contentType: 'text/javascript', body });
  });
  await page.addInitScript(takeOverClock);
  await page.goto(browser.url());
  await waitForMap(page);
  await page.evaluate(`import('/src/game/game.ts').then(({ round }) => (window.round = round))`);
  await hold(page, 'Enter', 1);
  return { page, errors };
}

const spawnNearby = (page, className) =>
  page.evaluate(`{ const { scene, player: { x, y } } = game.stage;
    scene.tiles.load('maps/tilesets/hen.tsx')
      .then((hen) => void scene.spawn(hen, { x: x + 24, y, className: '${className}' })) }`);

test('the first game is played from its title to its end, and again', async () => {
  const { page, errors } = await play();
  await spawnNearby(page, 'sheep');
  await hold(page, 'ArrowRight', 30);
  expect(await page.evaluate('round.score')).toBeGreaterThan(0);
  await advance(page, 30 * 60);
  expect(await page.evaluate('[round.secondsLeft, game.playing]')).toEqual([0, false]);
  await hold(page, 'Enter', 1);
  await waitForMap(page);
  expect(await page.evaluate('[round.secondsLeft > 29, game.playing]')).toEqual([true, true]);
  expect(errors).toEqual([]);
});

test('each recipe, and each example of the reference that uses `game`, runs in the first game', async () => {
  const { page, errors } = await play();
  await page.evaluate(`import('/src/pivot2d.ts')
    .then((pivot2d) => void Object.assign(window, pivot2d, { first: game, scene: game.stage.scene, entity: game.stage.player }))`);
  const usingGame = blocksOf('reference').filter(
    ({ code }) => /\bgame\b/.test(code) && !code.includes('import '),
  );
  const examples = [...blocksOf('recipes'), ...usingGame];
  expect(examples.length).toBeGreaterThan(10);
  for (const { code } of examples) {
    // Dialogue waits for the player, so that is not awaited.
    const run = `(async (game) => { ${code} })(first)`;
    await page.evaluate(code.includes('say(') ? `void ${run}` : run);
    await advance(page, 3);
    await page.evaluate('first.closeAll(), (first.paused = false)');
  }
  expect(errors).toEqual([]);
});
