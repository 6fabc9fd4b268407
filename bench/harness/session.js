// One contestant on one workload, in a browser of its own. lib/page.js is the other half.
import { launchChromium } from '../../tools/chromium.ts';
import { SCREEN } from '../lib/geometry.js';
import { isOurs } from './contestants.js';
import { heapMb, residentMb, settle, startProfile } from './probes.js';

const LIMIT_MS = 120_000;
export const FLAGS = ['--disable-gpu', '--no-first-run', '--disable-sync'];
const UNCAPPED = ['--disable-frame-rate-limit', '--disable-gpu-vsync'];

export async function withPage(url, name, flags, use) {
  const browser = await launchChromium(flags);
  const limit = setTimeout(() => {
    console.error(`  ${name}: stopped after ${LIMIT_MS / 1000} s.`);
    browser.close();
  }, LIMIT_MS);
  try {
    const page = await browser.newPage({ viewport: SCREEN });
    page.on('pageerror', (error) => console.error(`  ${name}: ${error.stack}`));
    await page.goto(url);
    return await use(page, browser);
  } finally {
    clearTimeout(limit);
    await browser.close();
  }
}

/** Calls a function of lib/page.js. */
const call = (page, name, argument) =>
  page.evaluate(`import('/lib/page.js').then((page) => page.${name}(${JSON.stringify(argument)}))`);

function start(page, workload, name) {
  const [file, variant] = name.split(':');
  return call(page, 'start', { workload, file, variant });
}

async function check(page, spec, name) {
  // The log expects one call per sprite on the screen. Pivot2D trims, cuts and skips sprites, and
  // zoomed naive draws them on another canvas.
  const judgeLog = !isOurs(name) && (name !== 'naive' || spec.zoom === 1);
  const { png, ...facts } = await call(page, 'check', judgeLog);
  return { picture: Buffer.from(png.split(',')[1], 'base64'), facts };
}

/** Times one run. With `withCheck`, the result also has the checked frame's `picture` and `facts`. */
export function timeRun(url, spec, name, { budget, raf, profile, withCheck }) {
  return withPage(url, name, raf ? [...FLAGS, ...UNCAPPED] : FLAGS, async (page, browser) => {
    await settle(browser);
    const session = await page.context().newCDPSession(page);
    const firstMs = await start(page, spec, name);
    await call(page, 'warm', budget / 2);
    const stopProfile = profile ? await startProfile(session) : undefined;
    const frames = await call(page, raf ? 'measureRaf' : 'measure', budget);
    return {
      chromium: browser.version(),
      firstMs,
      ...frames,
      hot: await stopProfile?.(),
      heapMb: await heapMb(session),
      rssMb: await residentMb(browser),
      noDraw: await call(page, 'measureNoDraw', budget / 5),
      ...(withCheck && (await check(page, spec, name))),
    };
  });
}

/** Naive's picture, with nothing timed. */
export function drawReference(url, spec) {
  return withPage(url, 'naive', FLAGS, async (page) => {
    await start(page, spec, 'naive');
    return (await check(page, spec, 'naive')).picture;
  });
}
