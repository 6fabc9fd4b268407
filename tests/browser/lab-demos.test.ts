// Each demo opens with no error, and shows the effect that it teaches.
import { afterEach, expect, test } from 'vitest';
import { openDemo } from '../lab/page.ts';
import { useBrowser } from '../support/browser.ts';

const browser = useBrowser();
let lab;
const open = async (query) => (lab = await openDemo(browser, query));
afterEach(() => expect(lab.errors).toEqual([]));

/** From figures such as "315 / 1248". */
const pairs = (figures) => figures.map((text) => text.split(' / ').map(Number));

test('culling draws and visits a small part of the map, and more for a larger camera', async () => {
  await open('culling&play=false');
  const [[allTiles, allCells], [tiles, cells]] = pairs(await lab.figures('tiles / visited'));
  expect(tiles).toBeLessThan(allTiles / 10);
  expect(cells).toBeLessThan(allCells / 10);
  await lab.page.getByLabel('Cell range').uncheck();
  await lab.until('tiles / visited', ([, on]) => on === `${tiles} / ${allCells}`);
  await lab.drag('size', 120, 60);
  await lab.until('tiles / visited', (figures) => pairs(figures)[1][0] > 1.5 * tiles);
  const [[all], [drawn, visited]] = pairs(await lab.figures('entities / visited'));
  expect(drawn).toBeLessThan(visited);
  expect(visited).toBeLessThan(all / 2);
});

test('only the pivot puts the player behind the statue, until it is dragged up', async () => {
  await open('sorting');
  await lab.shows('in front', ['player', 'player', 'statue']);
  await lab.drag('pivot', 0, -120);
  await lab.shows('in front', ['player', 'player', 'player']);
});

test('insertion sort compares less than a full sort, but not on a shuffled crowd', async () => {
  await open('layers');
  await lab.until('comparisons a frame', ([full, repair]) => repair > 0 && repair < full / 2);
  await lab.shows('layers, back to front', ['under, things, over', 'under, things, over']);
  await lab.page.getByLabel('Shuffle').check();
  await lab.until('comparisons a frame', ([full, repair]) => repair > full);
});

test('a cut puts the player inside the stall, and its top over a tree in front', async () => {
  await open('cuts');
  await lab.page.getByRole('button', { name: 'Where it fails' }).click();
  await lab.shows('back to front', ['player, stall, tree', 'bottom, player, tree, top']);
});

test('walking up the ramp changes the level and the colliders, and turning back undoes it', async () => {
  await open('bridge&play=false');
  await lab.shows("villager's level", [0, 1]);
  await lab.page.getByRole('button', { name: 'To the ramp' }).click();
  await lab.nextFrame();
  await lab.drag('player', 180, 0);
  await lab.shows("player's level", [0, 1]);
  await lab.until('colliders in force', ([ground, deck]) => deck > 0 && deck < ground);
  await lab.drag('player', -180, 0);
  await lab.shows("player's level", [0, 0]);
});

test('strips put the player before the barn, and follow the two sliders', async () => {
  await open('slices');
  await lab.shows('in front', ['barn', 'player']);
  const [[, draws], [, height]] = [
    await lab.figures('draws of the barn'),
    await lab.figures('mean height of the line'),
  ];
  await lab.page.getByLabel('Threshold').fill('0.1');
  await lab.until('mean height of the line', ([, lowered]) => lowered < height);
  await lab.page.getByLabel('Strip width').fill('40');
  await lab.until('draws of the barn', ([whole, wide]) => whole === 1 && wide < draws / 2);
});

test('a cycle of boxes is cut into a few strips, and is whole again once one is lifted', async () => {
  await open('boxes');
  await lab.until('pieces drawn', ([byY, byBox]) => byY === 3 && byBox > 3 && byBox < 12);
  await lab.page.getByLabel('Lift wood').fill('48');
  await lab.shows('pieces drawn', [3, 3]);
  await lab.page.getByRole('button', { name: 'Make a cycle' }).click();
  await lab.shows('cycle', ['not looked for', 'found and cut']);
  await lab.drag('brick', 130, 0);
  await lab.shows('cycle', ['not looked for', 'none']);
});

test('occlusion writes less for the same picture, and the run is the same every time', async () => {
  const query = 'overdraw&play=false&heat=false&time=20';
  await open(query);
  const [off, pictures, boxes] = await lab.figures('writes a pixel');
  expect(pictures).toBeLessThan(off);
  expect(boxes).toBeLessThan(pictures * 0.7);
  await lab.page.getByLabel('Rain').check();
  await lab.until('writes a pixel', ([, , wet]) => wet > boxes + 2.5);
  const again = await openDemo(browser, `${query}&rain=true`);
  expect((await again.picture(2)) === (await lab.picture(2))).toBe(true);
});

test('a tight cache evicts, and decodes again with no new request', async () => {
  await open('sheets&tour=false&budget=2');
  for (const map of ['Forest', 'Village']) {
    const [pinned] = await lab.figures('MB pinned');
    await lab.page.getByLabel(map, { exact: true }).check();
    await lab.until(
      'MB pinned',
      ([roomy, tight]) => roomy === tight && Math.abs(roomy - pinned) > 2 && roomy < 6,
    );
  }
  await lab.until('MB decoded', ([roomy, tight]) => roomy > 4 && tight <= 2);
  await lab.until('decodes', ([roomy, tight]) => tight > roomy);
  await lab.until('requests', ([roomy, tight]) => tight === roomy);

  await lab.page.getByLabel('The packer').check();
  await lab.page.getByRole('button', { name: "Try the village's sprites" }).click();
  await lab.page.getByText(/\d+ frames on 1 sheet/).waitFor();
});

test('a larger world costs the plain path more draws, and the fast one none', async () => {
  await open('stress&play=false&reuse=false&spans=false');
  const [plain, fast] = await lab.figures('draw calls');
  expect(fast).toBeLessThan(plain / 10);
  await lab.page.getByLabel('World side').fill('128');
  await lab.until('draw calls', ([off, on]) => off > 3 * plain && on < 1.2 * fast);
  await lab.page.getByLabel('Baked chunks').uncheck();
  await lab.until('draw calls', ([, on]) => on > 2 * fast);
});
