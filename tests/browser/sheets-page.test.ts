// The lab's page for packing sheets, used as a person would.
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { PNG } from 'pngjs';
import { expect, test } from 'vitest';
import { toSprite } from '../../tools/sheets/pack.ts';
import { pngCodec } from '../../tools/sheets/png.ts';
import { readSheet } from '../../tools/sheets/sheet-files.ts';
import { BLUE, RED, solid, tempFolder } from '../assets/fixtures.ts';
import { useBrowser } from '../support/browser.ts';
import { pixels, png } from '../support/files.ts';

const browser = useBrowser({
  vite: { optimizeDeps: { include: ['pngjs/browser.js', 'potpack'] } },
});
const misty = (x, y) => [x * 31, y * 17, 201, 1 + x];

async function openPacker() {
  const { page } = await browser.open('src/engine/math/rect.ts');
  await page.evaluate(`import('/src/lab/sheets/index.ts').then(({ mountPacker }) => {
    document.body.replaceChildren();
    mountPacker(document.body);
  })`);
  const choose = async (button, files) => {
    const chooser = page.waitForEvent('filechooser');
    await page.getByRole('button', { name: button }).click();
    await (await chooser).setFiles(files);
  };
  const download = async (name) => {
    const saving = page.waitForEvent('download');
    await page.getByRole('link', { name: `Download ${name}` }).click();
    return readFileSync(await (await saving).path());
  };
  return { page, choose, download };
}

async function expectSheet(download, pictures) {
  const [index, image] = [await download('sheet.json'), await download('sheet.png')];
  const { sprites } = readSheet('sheet.json', index, (name) => pngCodec(PNG).decode(name, image));
  expect(sprites).toMatchObject(Object.entries(pictures).map((entry) => toSprite(...entry)));
  return { index, image };
}

test('packs a folder exactly, then adds to and changes the sheet that it gave', async () => {
  const { page, choose, download } = await openPacker();
  const root = tempFolder({
    'art/fog/a.png': png(8, 5, misty),
    'art/b.png': solid(3, 3),
    'art/&amp;bad.png': 'text',
    'blue.png': solid(2, 2, BLUE),
  });
  await choose('Choose a folder', join(root, 'art'));
  await page.getByText('2 frames on 1 sheet').waitFor();
  expect(await page.getByRole('alert').textContent()).toContain('&amp;bad.png: is not a PNG');
  const fog = pixels(8, 5, misty);
  const first = await expectSheet(download, { 'b.png': pixels(3, 3, () => RED), 'fog/a.png': fog });

  await page.getByRole('button', { name: 'Start again' }).click();
  const dropped = { 'sheet.png': first.image, 'sheet.json': first.index, 'c.png': solid(1, 1) };
  const dataTransfer = await page.evaluateHandle(
    (files) => {
      const transfer = new DataTransfer();
      for (const [name, bytes] of files)
        transfer.items.add(new File([Uint8Array.from(bytes)], name));
      return transfer;
    },
    Object.entries(dropped).map(([name, bytes]) => [name, [...bytes]]),
  );
  await page.dispatchEvent('.packer-drop', 'drop', { dataTransfer });
  await page.getByText('3 frames on 1 sheet').waitFor();

  await page.getByTitle('b.png').click();
  await choose('Replace', join(root, 'blue.png'));
  await page.getByLabel('Frames').selectOption('c.png');
  await page.getByRole('button', { name: 'Remove' }).click();
  await page.getByText('2 frames on 1 sheet').waitFor();
  await expectSheet(download, { 'b.png': pixels(2, 2, () => BLUE), 'fog/a.png': fog });
});

test('no frame is lost to a second folder or a double click, and a change can be undone', async () => {
  const { page, choose, download } = await openPacker();
  const root = tempFolder({
    'hero/idle.png': solid(3, 3),
    'ghost/idle.png': solid(2, 2, BLUE),
    'idle.png': solid(1, 1),
  });
  await choose('Choose a folder', join(root, 'hero'));
  await choose('Choose a folder', join(root, 'ghost'));
  await page.getByText('2 frames on 1 sheet').waitFor();
  await choose('Choose files', join(root, 'idle.png'));
  await page.getByText('Replaced 1 of the same name: idle.png').waitFor();
  await page.getByRole('button', { name: 'Remove' }).dblclick();
  await page.getByText(/1 frames? on 1 sheet/).waitFor();
  await page.getByRole('button', { name: 'Undo' }).click();
  await page.getByText('2 frames on 1 sheet').waitFor();
  const replaced = await page.locator('figure img').getAttribute('src');
  await page.getByRole('button', { name: 'Undo' }).click();
  await page.locator(`figure img:not([src="${replaced}"])`).waitFor();
  await expectSheet(download, {
    'ghost/idle.png': pixels(2, 2, () => BLUE),
    'idle.png': pixels(3, 3, () => RED),
  });
});

test('it asks before a page with frames is left', async () => {
  const { page } = await browser.open('lab/?page=packer');
  const file = join(tempFolder({ 'a.png': solid(1, 1) }), 'a.png');
  await page.locator('input[multiple]').setInputFiles(file);
  await page.getByText(/1 frames? on 1 sheet/).waitFor();
  const asked = [];
  page.on('dialog', (dialog) => (asked.push(dialog.type()), dialog.dismiss()));
  await page.getByRole('link', { name: 'Lab' }).click({ noWaitAfter: true });
  await expect.poll(() => asked, { timeout: 30_000 }).toEqual(['beforeunload']);
  expect(await page.getByLabel('Frames').inputValue()).toBe('a.png');
});
