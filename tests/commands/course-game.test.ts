// Plays the student's game in Chromium at every step of the course, and watches each exercise work.
import { afterAll, afterEach, beforeAll, describe, expect, test } from 'vitest';
import { EXERCISES, LAST_OF_PART_ONE } from '../../course/index.ts';
import { launchChromium } from '../../tools/chromium.ts';
import { makeHandout, upTo } from '../../tools/course/handout.ts';
import { readCounters, startPreview } from '../../tools/course/preview.ts';
import { textOf } from '../../tools/project/files.ts';
import { edited, exercise, finished, starter, withAnswer } from '../course/support.ts';

const PATIENCE = { timeout: 90_000 };
let browser;
beforeAll(async () => void (browser = await launchChromium()));
afterEach(() => Promise.all(browser.contexts().map((context) => context.close())));
afterAll(() => browser.close());

async function open(url) {
  const page = await browser.newPage({ viewport: { width: 960, height: 540 } });
  page.setDefaultTimeout(PATIENCE.timeout);
  const errors = [];
  page.on('pageerror', (error) => errors.push(error.message));
  page.on('console', (message) => message.type() === 'error' && errors.push(message.text()));
  await page.goto(url);
  return { page, errors };
}

/** Facts about the last frame that the checklist has no counter for. */
function inspect() {
  const { renderer, stage } = window.debug;
  const { items } = renderer.list;
  const placeOf = (name) => items.findIndex(({ source }) => source.name === name);
  const depths = items
    .filter(({ layer }) => layer === stage.player?.layer)
    .map(({ depth }) => depth);
  const { width, height } = renderer.context.canvas;
  return {
    colors: new Set(new Uint32Array(renderer.context.getImageData(0, 0, width, height).data.buffer))
      .size,
    post: placeOf('post') >= 0,
    sorted: depths.every((depth, at) => at === 0 || depths[at - 1] <= depth),
    behindStatue: placeOf('player') < placeOf('statue'),
    beamPieces: items.filter(({ source }) => source.name.endsWith(' beam')).length,
  };
}

/** Walks right for two seconds of the game's time, or until the level changes. */
async function walkUpTheRamp(page) {
  const until = (await page.evaluate('debug.stage.scene.time')) + 2;
  await page.keyboard.down('KeyD');
  await page.waitForFunction(`debug.stage.player.level > 0 || debug.stage.scene.time > ${until}`);
  await page.keyboard.up('KeyD');
}

const falls = (name, times) => (before, after) =>
  expect(after[name] * times).toBeLessThan(before[name]);
const rises = (name) => (before, after) => expect(after[name]).toBeGreaterThan(before[name]);
const turnsTrue = (name) => (before, after) =>
  expect([before[name], after[name]]).toEqual([false, true]);
const EFFECTS = {
  1: falls('Things on camera', 10),
  2: falls('Tiles drawn', 10),
  3: turnsTrue('post'),
  4: falls('Entities drawn', 10),
  5: turnsTrue('sorted'),
  6: turnsTrue('behindStatue'),
  7: falls('Cells visited', 10),
  8: falls('Entities visited', 5),
  9: falls('Layers sorted from scratch', 2),
  10: rises('Level of the player'),
  11: rises('Strips drawn'),
  12: rises('beamPieces'),
  13: falls('Writes a pixel', 1.1),
  14: rises('Pixels in opaque boxes'),
};

describe('step by step', () => {
  let preview;
  beforeAll(async () => void (preview = await startPreview(starter, false)));
  afterAll(() => preview.close());

  async function play(number, solved) {
    preview.save(makeHandout(finished, solved));
    const { page, errors } = await open(`${preview.url}?exercise=${number}`);
    await readCounters(page);
    await page.waitForFunction('debug.stage.scene.time > 0.3');
    if (number === 10) await walkUpTheRamp(page);
    const seen = { ...(await readCounters(page)), ...(await page.evaluate(inspect)) };
    expect(await page.locator('#checklist nav .solved').count()).toBe(solved.length);
    expect(errors).toEqual([]);
    expect(seen.colors).toBeGreaterThan(10);
    await page.context().close();
    return seen;
  }

  test.each(EXERCISES)(
    'the game runs before and after the commit of $number, and shows its effect',
    async ({ number }) => {
      EFFECTS[number](await play(number, upTo(number - 1)), await play(number, upTo(number)));
    },
  );

  test.each(EXERCISES.slice(LAST_OF_PART_ONE + 1))(
    '$number shows its effect as the first of part two',
    async ({ number }) => {
      const partOne = upTo(LAST_OF_PART_ONE);
      EFFECTS[number](await play(number, partOne), await play(number, [...partOne, number]));
    },
  );

  test('the lab is told what is unsolved', async () => {
    preview.save(makeHandout(finished, upTo(13)));
    const { page } = await open(`${preview.url}lab/`);
    const unsolved = await page.getAttribute('meta[name="unsolved-exercises"]', 'content');
    expect(JSON.parse(unsolved)).toEqual([{ number: 14, title: exercise(14).title }]);
  });
});

test('the checklist follows saves, and survives an endless loop and a syntax error', async () => {
  let files = makeHandout(finished, [1, 2, 4]);
  const preview = await startPreview(files, true);
  try {
    const { page } = await open(preview.url);
    const saveAndSee = async (changed, words) => {
      preview.save((files = changed));
      await page.locator('#checklist section', { hasText: words }).waitFor();
    };
    await readCounters(page);
    expect(page.url()).toContain('map=meadow');

    const { file } = exercise(3).mapObject;
    await saveAndSee(
      withAnswer(files, 3).set(file, starter.get(file)),
      'needs an object named post',
    );
    const [, xml] = /```xml\n(.*)/.exec(textOf(starter, 'TODO.md'));
    await readCounters(page);
    await saveAndSee(
      edited(files, file, (map) => map.replace(/name="things".*\n/, `$&${xml}\n`)),
      'Next: 5.',
    );
    await page.waitForFunction(`debug.stage.scene.findEntity({ name: 'post' })`);

    await saveAndSee(withAnswer(files, 6, '  while (true);'), 'depthKey did not finish');
    await saveAndSee(withAnswer(files, 6, '  return (;'), 'There is a mistake at');
    await saveAndSee(withAnswer(files, 6), 'Solved. The statue');
    await readCounters(page);

    // The dev server itself imports this function's file, and restarts when it is saved.
    await saveAndSee(withAnswer(files, 13, '  return (;'), 'There is a mistake at');
    await saveAndSee(withAnswer(files, 13), 'Solved. Writes a pixel');
    expect(await readCounters(page)).toHaveProperty('Writes a pixel');
  } finally {
    await preview.close();
  }
});
