// Plays the student's game in Chromium at every step of the course, and watches each exercise work.
import { afterAll, afterEach, beforeAll, describe, expect, onTestFinished, test } from 'vitest';
import answersTo14 from '../../course/14-opaque-box/answers.ts';
import { ALL_EXERCISES } from '../../course/index.ts';
import { overlaps } from '../../src/engine/math/rect.ts';
import { launchChromium } from '../../tools/chromium.ts';
import { makeHandout } from '../../tools/course/handout.ts';
import { readCounters, startPreview } from '../../tools/course/preview.ts';
import { textOf } from '../../tools/project/files.ts';
import {
  edited,
  exercise,
  fileOf,
  find,
  finished,
  NUMBERS,
  PART_ONE,
  solutionOf,
  starter,
  withAnswer,
  withCode,
} from '../course/support.ts';

const PATIENCE = { timeout: 90_000 };
let browser;
beforeAll(async () => void (browser = await launchChromium()));
afterEach(() => Promise.all(browser.contexts().map((context) => context.close())));
afterAll(() => browser.close());

async function open(url, viewport = { width: 1100, height: 540 }) {
  const page = await browser.newPage({ viewport });
  page.setDefaultTimeout(PATIENCE.timeout);
  const errors = [];
  page.on('pageerror', (error) => errors.push(error.message));
  page.on('console', (message) => message.type() === 'error' && errors.push(message.text()));
  await page.goto(url);
  return { page, errors };
}

/** Facts about the last frame that the checklist has no counter for. */
function inspect() {
  const { renderer } = window.debug;
  const { items } = renderer.list;
  const placeOf = (name) => items.findIndex(({ source }) => source.name === name);
  const { width, height } = renderer.context.canvas;
  // The middle of the canvas, clear of the game's own panels.
  const pixels = new Uint32Array(
    renderer.context.getImageData(0, height / 4, width, height / 2).data.buffer,
  );
  return {
    colors: new Set(pixels).size,
    post: placeOf('post') >= 0,
    darkPixels: pixels.filter((color) => color === 0xff2e1a1f).length,
    inStall: placeOf('stall') >= 0 && placeOf('stall') < placeOf('player'),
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
  5: falls('Overlaps in the wrong order', 100),
  6: turnsTrue('behindStatue'),
  7: falls('Cells visited', 10),
  8: falls('Entities visited', 5),
  9: falls('Layers sorted from scratch', 2),
  10: rises('Level of the player'),
  11: rises('Strips drawn'),
  12: rises('beamPieces'),
  13: falls('Writes a pixel', 1.1),
  14: rises('Pixels in opaque boxes'),
  15: (before, after) =>
    expect([before, after].map((it) => it['Pixels that differ'])).toEqual([160 * 112, 0]),
  16: falls('darkPixels', 20),
  17: falls('Pixels in pictures', 5),
  18: turnsTrue('inStall'),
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

  // Each is tried with only those solved that its caption says it waits for.
  test.each(ALL_EXERCISES)(
    'the game runs before and after $number, and shows its effect',
    async ({ number, show: { needs: earlier = [] } }) => {
      EFFECTS[number](await play(number, earlier), await play(number, [...earlier, number]));
    },
  );

  test("a broken try at one exercise leaves another's scene alone", async () => {
    const tries = { 7: 'return rect();', 8: 'throw new Error();', 13: 'for (;;);', 16: 'return {' };
    const partOne = makeHandout(finished, PART_ONE);
    preview.save(
      Object.entries(tries).reduce(
        (all, [number, body]) => withAnswer(all, +number, body),
        partOne,
      ),
    );
    const { page, errors } = await open(`${preview.url}?exercise=11`);
    expect((await readCounters(page))['Strips drawn']).toBeGreaterThan(0);
    expect((await page.evaluate(inspect)).colors).toBeGreaterThan(50);
    expect(errors).toEqual([]);
  });

  test.each([
    [
      'wrong and slow',
      14,
      answersTo14.wrong.findLast(({ says }) => says.endsWith('6 pixels')).body,
      'has an opaque box of 6 pixels',
    ],
    [
      'passing, but endless on a real map',
      6,
      "while (typeof document === 'object');\nreturn top + pivotY;",
      'Solved.',
    ],
    [
      'right, but slow in each of many calls',
      2,
      `for (let i = 0; i < 30_000; i++);\n${solutionOf(2)}`,
      'Solved.',
    ],
  ])('an answer that is %s does not freeze the tab', async (_, number, body, verdict) => {
    preview.save(withAnswer(makeHandout(finished, NUMBERS), number, body));
    const { page } = await open(`${preview.url}?exercise=${number}`);
    await page
      .locator('#checklist', { hasText: `exercise ${number} stopped: it ran for too long` })
      .waitFor();
    await page.waitForFunction('debug.stage.scene.time > 0.3');
    expect(await page.innerText('#checklist')).toContain(verdict);
  });

  test('a post with a wrong pivot, or with no entry, stops no scene', async () => {
    const wrong = withAnswer(
      makeHandout(finished, [1, 2]),
      3,
      solutionOf(3).replace('43 }', '0 }'),
    );
    const unlisted = withCode(wrong, 3, find(starter, 3).code);
    for (const [files, number, hasPost] of [
      [wrong, 3, true],
      [wrong, 4, false],
      [unlisted, 3, false],
    ]) {
      preview.save(files);
      const { page, errors } = await open(`${preview.url}?exercise=${number}`);
      await readCounters(page);
      expect([(await page.evaluate(inspect)).post, errors]).toEqual([hasPost, []]);
      // The caption tells of the starter only while that is what the student has.
      const caption = await page.innerText('#checklist .look');
      expect(caption.includes(exercise(number).show.before)).toBe(!hasPost);
      await page.context().close();
    }
  });

  test.each([
    'export fucntion helper() {}',
    'return 1;',
    "import { nothing } from './nowhere.ts';",
    'for (;;) {}',
  ])("the slip %s is named in every exercise's file, and the game runs on", async (slip) => {
    const paths = [...new Set(NUMBERS.map(fileOf))];
    const working = makeHandout(finished, [1, 2, 4]);
    const withSlip = (files, path) => edited(files, path, (text) => `${text}${slip}\n`);
    preview.save(paths.reduce(withSlip, working));
    const { page, errors } = await open(`${preview.url}?exercise=2`);
    expect((await readCounters(page))['Tiles drawn']).toBeLessThan(5000);
    const said = await page.textContent('#checklist');
    for (const path of paths) {
      expect.soft(said).toContain(`${path}:${textOf(working, path).split('\n').length}`);
    }
    expect([await page.locator('#checklist nav .solved').count(), errors]).toEqual([3, []]);
  });

  test("a throw in the game's start is shown", async () => {
    const broken = (text) => text.replace('start(): void {', '$& throw new Error("oops");');
    preview.save(edited(starter, 'src/game/index.ts', broken));
    const { page } = await open(preview.url);
    await page.locator('#checklist', { hasText: 'The game cannot start. Error: oops' }).waitFor();
  });

  test('beside an editor, what to look at, the hint and the current row are in view', async () => {
    preview.save(makeHandout(finished, [1, 2, 4]));
    for (const number of [1, 15, 18]) {
      const { page } = await open(`${preview.url}?exercise=${number}`, { width: 683, height: 657 });
      await readCounters(page);
      const wanted = '#checklist :is(.place, .passed, .look, [aria-current]), #frames canvas';
      const covered = await page.$$eval(wanted, (all) =>
        all
          .filter((it) => {
            const { right, bottom } = it.getBoundingClientRect();
            return !it.contains(document.elementFromPoint(right - 4, bottom - 4));
          })
          .map((it) => it.outerHTML),
      );
      expect(covered).toEqual([]);
      await page.context().close();
    }
  });

  test.each([1366, 683])(
    'at %i x 650 the checklist covers nothing, and stays folded',
    async (width) => {
      preview.save(starter);
      const { page } = await open(preview.url, { width, height: 650 });
      await readCounters(page);
      expect(await page.innerText('#checklist section')).toMatch(
        /Edit isOnCamera in [^]* save[^]*Walk with[^]*small map/,
      );
      const boxes = () =>
        Promise.all(['#checklist', '#view'].map((it) => page.locator(it).boundingBox()));
      const [list, game] = await boxes();
      expect(overlaps(list, game)).toBe(false);
      expect(game.width * game.height).toBeGreaterThan(0.6 * width * 650);

      await page.click('#checklist summary');
      await page.waitForFunction("Object.values(localStorage).includes('yes')");
      await page.reload();
      const [folded, larger] = await boxes();
      expect([folded.height, larger.width, larger.height]).toEqual([32, width, 650 - 32]);
    },
  );

  test('the lab is told what is unsolved', async () => {
    preview.save(
      makeHandout(
        finished,
        NUMBERS.filter((number) => number !== 14),
      ),
    );
    const { page } = await open(`${preview.url}lab/`);
    const unsolved = await page.getAttribute('meta[name="unsolved-exercises"]', 'content');
    expect(JSON.parse(unsolved)).toEqual([{ number: 14, title: exercise(14).title }]);
  });
});

test('the page follows saves, and recovers from every mistake without a reload by hand', async () => {
  const working = makeHandout(finished, [1, 2, 4]);
  // One that is no part of any function, and is there when the server starts.
  let files = edited(working, fileOf(13), (text) => `import { from;\n${text}`);
  const preview = await startPreview(files, true);
  try {
    const { page } = await open(preview.url);
    const saveAndSee = async (changed, words) => {
      preview.save((files = changed));
      await page.locator('#checklist section', { hasText: words }).waitFor();
    };
    await page.locator('#checklist section', { hasText: `${fileOf(13)}:1` }).waitFor();
    expect(await page.locator('vite-error-overlay').count()).toBe(0);
    preview.save((files = working));
    await page.waitForSelector('#checklist [role=alert]:empty', { state: 'attached' });
    await readCounters(page);
    await page.click('#checklist nav a:has-text("Place a post")');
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
    await saveAndSee(withAnswer(files, 6), 'Solved. Waits for exercise 5.');
    await readCounters(page);

    const mended = files;
    await saveAndSee(
      edited(files, 'src/main.ts', (text) => `${text}\nconst = ;`),
      'The game cannot start',
    );
    await saveAndSee(mended, 'Solved. Waits for exercise 5.');
    await readCounters(page);

    await page.click('#checklist .next');
    await readCounters(page);
    await saveAndSee(withAnswer(files, 5), 'Next: 15.');
    await page.goBack();
    await page.locator('#checklist summary', { hasText: '6 of 18' }).waitFor();
    await readCounters(page);
    const byDepth =
      "import('/src/engine/index.ts').then((it) => it.byDepth({ depth: 1, order: 2 }, { depth: 2, order: 1 }))";
    expect(await page.evaluate(byDepth)).toBe(-1);
  } finally {
    await preview.close();
  }
});

test('a save keeps the place, and a save of another exercise goes to the start of that one', async () => {
  const files = makeHandout(finished, [1, 2, 4, 5]);
  const preview = await startPreview(files, true);
  onTestFinished(() => preview.close());
  const { page, errors } = await open(`${preview.url}?exercise=11`);
  async function placeAfter(change) {
    await page.evaluate('window.isOld = true');
    await change();
    await page.waitForFunction('!window.isOld');
    await readCounters(page);
    return page.evaluate('[game.stage.player.x, game.stage.player.y]');
  }
  const [x, y] = await placeAfter(() => page.reload());
  await page.evaluate('game.stage.player.x += 9');
  expect(await placeAfter(() => preview.save(withAnswer(files, 11)))).toEqual([x + 9, y]);
  expect(await placeAfter(() => page.reload())).toEqual([x, y]);

  await page.evaluate('game.stage.player.x += 9');
  const next = await placeAfter(() => preview.save(withAnswer(withAnswer(files, 11), 6)));
  expect(page.url()).toContain('exercise=6');
  expect(await placeAfter(() => page.reload())).toEqual(next);
  expect(errors).toEqual([]);
});
