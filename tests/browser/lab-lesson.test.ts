// Each row of the lesson in docs/teaching.md, done as it says on a projector's 1024 x 768.
import { readFileSync } from 'node:fs';
import { afterEach, expect, test } from 'vitest';
import { openDemo, SOON } from '../lab/page.ts';
import { useBrowser } from '../support/browser.ts';

const browser = useBrowser();
let lab;
const open = async (query, options) => (lab = await openDemo(browser, query, options));
afterEach(() => expect(lab?.errors ?? []).toEqual([]));

const minutes = [];
function row(minute, claim, run) {
  minutes.push(minute);
  test(`minute ${minute}: ${claim}`, run);
}

/** From figures such as "315 / 1248". */
const pairs = (figures) => figures.map((text) => text.split(' / ').map(Number));

/** How many pixels of a pane are not of the colour of its last one. */
const painted = (at) =>
  lab
    .pane(at)
    .locator('canvas')
    .evaluate((canvas) => {
      const { data } = canvas.getContext('2d').getImageData(0, 0, canvas.width, canvas.height);
      const pixels = new Uint32Array(data.buffer);
      return pixels.filter((pixel) => pixel !== pixels.at(-1)).length / pixels.length;
    });

row(0, 'P steps from the bare background through a list of rectangles', async () => {
  await open('frame&play=false');
  const [count] = await lab.figures('rectangles');
  await lab.page.keyboard.press('p');
  await lab.card().toContain(`0 of ${count}: background`);
  expect(await painted(0)).toBe(0);
  await lab.page.getByLabel('Items drawn').press('End');
  await lab.card().toMatch(new RegExp(`^${count} of ${count}:[^]*\\d+ × \\d+ at`));
  expect(await painted(0)).toBeGreaterThan(0.5);
});

row(4, 'two switches save drawing, and two save looking', async () => {
  await open('culling&play=false&cullTiles=false&cullEntities=false&cellRange=false&grid=false');
  const counts = async () => [
    ...pairs(await lab.figures('tiles / visited'))[1],
    ...pairs(await lab.figures('entities / visited'))[1],
  ];
  let before = await counts();
  expect(before.slice(0, 2)).toEqual(pairs(await lab.figures('tiles / visited'))[0]);
  for (const [label, falls] of [
    ['Cull tiles', 0],
    ['Cull entities', 2],
    ['Cell range', 1],
    ['Spatial grid', 3],
  ]) {
    await lab.page.getByLabel(label).check();
    await expect.poll(async () => (await counts())[falls], SOON).toBeLessThan(before[falls] / 3);
    const after = await counts();
    expect(after.toSpliced(falls, 1), label).toEqual(before.toSpliced(falls, 1));
    before = after;
  }

  await lab.press('Step through a frame');
  await lab.page.getByLabel('Items drawn').press('End');
  await lab.card().toMatch(/^(\d+) of \1:/);
  // A picture that is cut or sliced is several items.
  const items = Number(await lab.page.getByLabel('Items drawn').inputValue());
  expect(items - before[0] - before[2]).toSatisfy((more) => more >= 0 && more < 20);
  expect(await painted(1)).toBeLessThan(0.3);
  await lab.page.keyboard.press('Escape');
  await lab.drag('size', 120, 60);
  await lab.until('tiles / visited', (figures) => pairs(figures)[1][0] > 1.5 * before[0]);
});

row(15, 'only the pivot puts the player behind the statue, until it is dragged up', async () => {
  await open('sorting');
  await lab.shows('in front', ['player', 'player', 'statue']);
  const [number] = await lab.figures('player no.');
  await lab.press('Why is this in front?');
  await lab.card().toMatch(/player: \d+ \+ \d+ = \d+, before statue: \d+ \+ \d+ = \d+/);
  await lab.press('No sort');
  await lab.card().toMatch(new RegExp(`before player, no. ${number}$`, 'm'));
  await lab.page.keyboard.press('Escape');
  await lab.drag('player', 0, 110);
  await lab.shows('in front', ['player', 'player', 'player']);
  await lab.drag('player', 0, -110);
  await lab.shows('in front', ['player', 'player', 'statue']);
  await lab.drag('pivot', 0, -120);
  await lab.shows('in front', ['player', 'player', 'player']);
});

row(24, 'insertion sort compares less than a full sort, but not on a shuffled crowd', async () => {
  await open('layers');
  await lab.until('comparisons a frame', ([full, repair]) => repair > 0 && repair < full / 2);
  await lab.shows('layers, back to front', ['under, things, over', 'under, things, over']);
  await lab.page.getByLabel('Shuffle').check();
  await lab.until('comparisons a frame', ([full, repair]) => repair > full);
  // A link to the paused moment has no earlier figures that could linger.
  await lab.press('Pause');
  await open(await lab.link());
  for (let frames = 0; frames < 8; frames++) await lab.nextFrame();
  await lab.page.waitForTimeout(250);
  const [full, repair] = await lab.figures('comparisons a frame');
  expect(repair).toBeGreaterThan(full);
  await lab.page.getByLabel('All in one layer').check();
  await lab.shows('layers, back to front', ['things', 'things']);
});

row(31, 'a phone is told how to get in, and can drag, and its link shows the same', async () => {
  await open('slices&play=false', { viewport: { width: 360, height: 740 }, hasTouch: true });
  await lab.shows('in front', ['barn', 'player']);
  await lab.handle('player').scrollIntoViewIfNeeded();
  await lab.drag('player', 400, 0);
  await lab.shows('in front', ['apart', 'apart']);
  const { x, width } = await lab.handle('player').boundingBox();
  expect(x + width).toBeLessThanOrEqual(360);
  expect(await lab.page.evaluate(() => document.documentElement.scrollWidth)).toBe(360);
  const link = await lab.link();
  await lab.press('Share');
  await lab.page.getByText('npx vite preview --host').waitFor();
  await (await open(link)).shows('in front', ['apart', 'apart']);
});

row(38, 'a cut puts the player inside the stall, and its top over a tree in front', async () => {
  await open('cuts');
  await lab.press('Where it works');
  await lab.until(
    'back to front',
    ([whole, cut]) => /^player, stall/.test(whole) && /^bottom, player.*top$/.test(cut),
  );
  await lab.page.getByRole('button', { name: 'Where it fails' }).click();
  await lab.shows('back to front', ['player, stall, tree', 'bottom, player, tree, top']);
});

row(43, 'one passes under the bridge, or up a ramp to other colliders and back', async () => {
  await open('bridge&play=false');
  await lab.shows("villager's level", [0, 1]);
  const { y } = await lab.handle('player').boundingBox();
  await lab.drag('player', 0, -200);
  await expect
    .poll(async () => (await lab.handle('player').boundingBox()).y)
    .toBeCloseTo(y - 200, -1);
  await lab.shows("player's level", [0, 0]);
  await lab.page.getByRole('button', { name: 'To the ramp' }).click();
  await lab.nextFrame();
  await lab.drag('player', 120, 0);
  await lab.shows("player's level", [0, 1]);
  await lab.until('colliders in force', ([ground, deck]) => deck > 0 && deck < ground);
  await lab.drag('player', -120, 0);
  await lab.shows("player's level", [0, 0]);
});

row(49, 'strips put the player before the barn, until they are too wide', async () => {
  await open('slices');
  await lab.shows('in front', ['barn', 'player']);
  const [[, draws], [, height]] = [
    await lab.figures('draws of the barn'),
    await lab.figures('mean height of the line'),
  ];
  await lab.page.getByLabel('Threshold').fill('0.1');
  await lab.until('mean height of the line', ([, lowered]) => lowered < height);
  await lab.page.getByLabel('Strip width').fill('84');
  await lab.page.getByLabel('Threshold').fill('0.7');
  await lab.until('draws of the barn', ([whole, wide]) => whole === 1 && wide < draws / 2);
  await lab.shows('in front', ['barn', 'barn strip']);
});

row(
  55,
  'a cycle of boxes is cut into a few strips, and is whole again once one is lifted',
  async () => {
    await open('boxes');
    await lab.until('pieces drawn', ([byY, byBox]) => byY === 3 && byBox > 3 && byBox < 12);
    await lab.press('Step through a frame');
    await lab.page.getByLabel('Items drawn').press('End');
    await expect
      .poll(async () => {
        const text = await lab.page.locator('.frame-tools ol').innerText();
        await lab.press('Previous item');
        return text;
      }, SOON)
      .toContain('beam');
    await lab.page.keyboard.press('Escape');
    await lab.page.getByLabel('Lift wood').fill('48');
    await lab.shows('pieces drawn', [3, 3]);
    await lab.page.getByRole('button', { name: 'Make a cycle' }).click();
    await lab.shows('cycle', ['not looked for', 'found and cut']);
    await lab.drag('brick', 130, 0);
    await lab.shows('cycle', ['not looked for', 'none']);
  },
);

row(63, 'opaque boxes save most writes, and rain adds to them', async () => {
  await open('overdraw&play=false&heat=false&time=20');
  const [off, pictures, boxes] = await lab.figures('writes a pixel');
  expect(pictures).toBeLessThan(off);
  expect(boxes).toBeLessThan(pictures * 0.7);
  const bare = await lab.picture(2);
  await lab.page.getByLabel('Outline opaque boxes').check();
  await expect.poll(async () => (await lab.picture(2)) === bare, SOON).toBe(false);
  await lab.page.getByLabel('Rain').check();
  await lab.until('writes a pixel', ([, , wet]) => wet > boxes + 2.5);
});

row(69, 'a lower budget evicts, and then decodes rise and requests do not', async () => {
  await open('sheets&tour=false&budget=8');
  const [[, requests], [, decodes]] = [await lab.figures('requests'), await lab.figures('decodes')];
  const fetched = [];
  lab.page.on(
    'request',
    (request) => request.url().includes('/maps/') && fetched.push(request.url()),
  );
  await lab.until('MB decoded', ([, tight]) => tight > 4);
  for (const megabytes of ['6', '4', '2']) await lab.page.getByLabel('Budget, MB').fill(megabytes);
  await lab.until('MB decoded', ([roomy, tight]) => roomy > 4 && tight <= 2);
  await lab.page.getByLabel('Forest', { exact: true }).check();
  await lab.until('decodes', ([, tight]) => tight > decodes);
  await lab.shows('requests', [requests, requests]);
  expect(fetched).toEqual([]);

  await lab.page.getByRole('link', { name: 'Pack pictures into a sheet' }).click();
  await lab.press("Try the village's sprites");
  await lab.page.getByText(/\d+ frames on 1 sheet/).waitFor();
});

row(74, 'culling matters for a large world, and the span painter for a crowd', async () => {
  await open('stress&play=false&reuse=false&spans=false');
  const [plain, fast] = await lab.figures('draw calls');
  expect(fast).toBeLessThan(plain / 10);
  await lab.page.getByLabel('World side').fill('128');
  await lab.until('draw calls', ([off, on]) => off > 3 * plain && on < 1.2 * fast);
  await lab.page.getByLabel('Cull tiles').uncheck();
  await lab.page.getByText('Baked chunks stand in for the tiles').waitFor();
  await lab.page.getByLabel('Cull tiles').check();
  // Each switch that the lesson names, in its order, at least doubles a figure.
  const switches = /World: clear ([^.]*)/.exec(readFileSync('docs/teaching.md', 'utf8'))[1];
  for (const [at, label] of switches.split(', ').entries()) {
    const figure = ['draw calls', 'visited', 'listed'][at];
    const [, before] = await lab.figures(figure);
    await lab.page.getByLabel(label).uncheck();
    await lab.until(figure, ([, on]) => on > 2 * before);
  }

  await open('stress&play=false&reuse=false&spans=false&crowd=2000&spin=true');
  await lab.until('draw calls', ([, on]) => on > 1000);
  await lab.page.getByLabel('Span painter').check();
  await lab.until('draw calls', ([, on]) => on < 100);
  await lab.page.getByText('the span painter joins the sprites').waitFor();
});

row(
  80,
  'a denser crowd hides more, and by hand it is the picture that the engine draws',
  async () => {
    await open('by-hand&play=false');
    const [mask, covered, toWrite] = (await lab.page.locator('.rows code').allInnerTexts()).map(
      (bits) => parseInt(bits, 2),
    );
    expect(toWrite).toBe(mask & ~covered);
    expect(toWrite).toSatisfy((bits) => bits > 0 && bits !== mask);
    const runs = (await lab.page.locator('.rows td').first().innerText()).split(', ');
    const spelled = runs.map((run) => (run.endsWith('clear') ? '0' : '1').repeat(parseInt(run)));
    expect(parseInt(spelled.join(''), 2)).toBe(mask);

    const [[hidden], [written]] = [await lab.figures('hidden'), await lab.figures('written')];
    await lab.page.getByLabel('Added, %').fill('100');
    await lab.page.getByLabel('Crowd').fill('600');
    await lab.until('hidden', ([more]) => more > 10 * hidden);
    await lab.until('written', ([more]) => more < 3 * written);

    const keepPixels = (canvas) => {
      const { data } = canvas.getContext('2d').getImageData(0, 0, canvas.width, canvas.height);
      const before = window.kept ?? data;
      window.kept = data;
      return data.filter((value, at) => Math.abs(value - before[at]) > 3).length / data.length;
    };
    await lab.pane(0).locator('canvas').evaluate(keepPixels);
    await lab.press('Step through a frame');
    await lab.page.getByLabel('Items drawn').press('End');
    await lab.card().toMatch(/^(\d+) of \1:/);
    // Stepping outlines the last item.
    expect(await lab.pane(0).locator('canvas').evaluate(keepPixels)).toBeLessThan(0.005);
  },
);

test('the two tools describe the crowd that has been added, from the front', async () => {
  await open('by-hand&play=false&crowd=600&added=1&tool=why');
  await lab.card().toContain('drawn first');
  const spritesOnPixel = await lab.page.locator('.frame-tools li').count();
  expect(spritesOnPixel - 1).toSatisfy((count) => count >= 1 && count <= 6);

  await open('by-hand&play=false&added=100&tool=step&item=9999');
  await lab.card().toMatch(/^(\d+) of \1:/);
  const top = async () => {
    await lab.nextFrame();
    return Number(/ at \d+, (\d+)/.exec(await lab.page.locator('.frame-tools').innerText())[1]);
  };
  const last = await top();
  await lab.page.getByLabel('Items drawn').fill('20');
  expect(await top()).toBeGreaterThan(last + 40);
});

test('every row of the lesson is above, but the last, which the course tests', () => {
  const table = readFileSync('docs/teaching.md', 'utf8').matchAll(/^\| (\d+) /gm);
  expect([...table].map(([, minute]) => Number(minute))).toEqual([...minutes, 86]);
});
