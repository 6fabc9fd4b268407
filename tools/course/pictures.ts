// Takes TODO.md's pictures from the running game: `npx tsx tools/course/pictures.ts [numbers]`.
import { mkdirSync } from 'node:fs';
import { join } from 'node:path';
import type { Page } from 'playwright-core';
import { EXERCISES, LAST_OF_PART_ONE } from '../../course/index.ts';
import { launchChromium } from '../chromium.ts';
import { PROJECT_FOLDER, runCommand } from '../project/command.ts';
import { readFolder } from '../project/files.ts';
import { isMaterial, makeHandout } from './handout.ts';
import { readCounters, startPreview } from './preview.ts';

const OUTPUT = join(PROJECT_FOLDER, 'docs/images/course');
const WINDOW = { width: 960, height: 460 };
const CLIP = { x: 0, y: 50, width: 660, height: 330 };
/** The list is the same in every picture, and the task is in the text beside it. */
const STYLE =
  '#checklist nav, #checklist section > p, #checklist .next { display: none !important }';

/** What to do in the game before the picture is taken. */
const POSES: Record<number, (page: Page) => Promise<unknown>> = {
  5: (page) => standBy(page, 'statue', 185, 28),
  10: async (page) => {
    await page.keyboard.down('KeyD');
    await page
      .waitForFunction(
        `debug.stage.player.x > debug.stage.scene.findObject({ name: 'ramp foot' }).x + 50`,
        null,
        { timeout: 6000 },
      )
      .catch(() => {});
    await page.keyboard.up('KeyD');
  },
};

function standBy(page: Page, name: string, x: number, y: number): Promise<unknown> {
  return page.evaluate(`{
    const { scene, player } = debug.stage;
    const landmark = scene.findObject({ name: '${name}' });
    void Object.assign(player, { x: landmark.x + ${x}, y: landmark.y + ${y} });
  }`);
}

async function drawRuledAtlas(page: Page, url: string): Promise<void> {
  const [zoom, width, height] = [6, 96, 48];
  const marks = (size: number): number[] =>
    Array.from({ length: size / 8 + 1 }, (_, at) => at * 8 * zoom);
  await page.setContent(`<svg width="636" height="330" viewBox="-36 -28 636 330" font-family="sans-serif" font-size="14" style="background: white">
    <rect width="${width * zoom}" height="${height * zoom}" fill="#dfe8d5" />
    <image href="${url}maps/images/village/props-atlas.png" width="${width * zoom}" style="image-rendering: pixelated" />
    ${marks(width)
      .map(
        (x) =>
          `<path d="M${x} -5V${height * zoom}" stroke="#0004" /><text x="${x}" y="-10" text-anchor="middle">${x / zoom}</text>`,
      )
      .join('')}
    ${marks(height)
      .map(
        (y) =>
          `<path d="M-5 ${y}H${width * zoom}" stroke="#0004" /><text x="-10" y="${y + 5}" text-anchor="end">${y / zoom}</text>`,
      )
      .join('')}
  </svg>`);
  await page.locator('svg').screenshot({ path: join(OUTPUT, '03-atlas.png') });
}

await runCommand(async (...wanted) => {
  mkdirSync(OUTPUT, { recursive: true });
  const finished = readFolder(PROJECT_FOLDER, isMaterial);
  const preview = await startPreview(makeHandout(finished), false);
  const browser = await launchChromium();
  try {
    const numbers = EXERCISES.map(({ number }) => number);
    for (const number of wanted.length > 0 ? wanted.map(Number) : numbers) {
      const earlier = numbers.filter(
        (other) => other < number || (number > LAST_OF_PART_ONE && other > number),
      );
      for (const [moment, solved] of Object.entries({
        before: earlier,
        after: [...earlier, number],
      })) {
        preview.save(makeHandout(finished, solved));
        const page = await browser.newPage({ viewport: WINDOW });
        await page.goto(`${preview.url}?exercise=${number}`);
        await readCounters(page);
        await page.waitForFunction('debug.stage.scene.time > 0.5');
        await POSES[number]?.(page);
        console.log(number, moment, await readCounters(page));
        const path = join(OUTPUT, `${String(number).padStart(2, '0')}-${moment}.png`);
        await page.screenshot({ path, clip: CLIP, style: STYLE });
        if (number === 3) await drawRuledAtlas(page, preview.url);
        await page.close();
      }
    }
  } finally {
    await browser.close();
    await preview.close();
  }
});
