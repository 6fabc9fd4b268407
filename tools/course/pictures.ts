// Takes TODO.md's pictures from the running game: `node tools/run.js tools/course/pictures.ts [numbers]`.
import { mkdirSync } from 'node:fs';
import { join } from 'node:path';
import type { Page } from 'playwright-core';
import { EXERCISES } from '../../course/index.ts';
import { launchChromium } from '../chromium.ts';
import { PROJECT_FOLDER, runCommand } from '../project/command.ts';
import { readFolder } from '../project/files.ts';
import { isMaterial, makeHandout } from './handout.ts';
import { readCounters, startPreview } from './preview.ts';

const OUTPUT = join(PROJECT_FOLDER, 'docs/images/course');
const WINDOW = { width: 660, height: 380 };
/** Only the counters, in a corner. The task is in the text, and times differ between computers. */
const STYLE = `
  html > body { inset: 0 !important }
  #checklist { inset: 6px auto auto 6px !important; width: 260px !important; height: auto !important; border-radius: 6px }
  #view { height: 100% !important }
  #checklist .pages { display: block !important; position: static !important }
  #checklist :is(summary, nav, p, .next, .time), body > div:not(#frames) { display: none !important }`;

/** What to do in the game before the picture is taken. */
const POSES: Record<number, (page: Page) => Promise<unknown>> = {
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
      // What a student has then: part one up to here, and of part two nothing else.
      const before = EXERCISES.slice(0, numbers.indexOf(number)).filter(({ part }) => part === 1);
      const earlier = before.map((exercise) => exercise.number);
      for (const [moment, solved] of Object.entries({
        before: earlier,
        after: [...earlier, number],
      })) {
        preview.save(makeHandout(finished, solved));
        const page = await browser.newPage({ viewport: WINDOW });
        await page.goto(`${preview.url}?exercise=${number}`);
        await page.addStyleTag({ content: STYLE });
        await readCounters(page);
        await page.waitForFunction('debug.stage.scene.time > 0.5');
        await POSES[number]?.(page);
        console.log(number, moment, await readCounters(page));
        const path = join(OUTPUT, `${String(number).padStart(2, '0')}-${moment}.png`);
        await page.screenshot({ path });
        if (number === 3) await drawRuledAtlas(page, preview.url);
        await page.close();
      }
    }
  } finally {
    await browser.close();
    await preview.close();
  }
});
