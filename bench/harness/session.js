// One contestant on one workload, in a browser of its own. lib/page.js is the other half.
import { launchChromium } from '../../tools/chromium.ts';
import { launchFirefox } from '../../tools/firefox.ts';
import { SCREEN, screenOf } from '../lib/geometry.js';
import { entryOf, isOurs, referenceFor } from './contestants.js';
import { heapMb, residentMb, settle, startProfile, startThreadClock } from './probes.js';

const LIMIT_MS = 120_000;
export const FLAGS = ['--disable-gpu', '--no-first-run', '--disable-sync'];
/** An accelerated canvas with no graphics card. Only the main thread's share of it means much. */
const GPU = ['--use-angle=swiftshader', '--enable-unsafe-swiftshader', '--ignore-gpu-blocklist'];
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

async function start(page, workload, name) {
  await page.setViewportSize?.(screenOf(workload));
  return call(page, 'start', {
    workload,
    file: entryOf(name, workload),
    variant: name.split(':')[1],
  });
}

async function check(page, spec, name) {
  // The log expects one call per sprite on the screen. Pivot2D trims, cuts and skips sprites, and
  // zoomed naive draws them on another canvas.
  const judgeLog = !spec.action && !isOurs(name) && (name !== 'naive' || spec.zoom === 1);
  const { png, ...facts } = await call(page, 'check', judgeLog);
  return { picture: Buffer.from(png.split(',')[1], 'base64'), facts };
}

/** Opens the server's page in a new Firefox. It can be told to `evaluate`, and no more. */
async function withFirefox(server, use) {
  const firefox = launchFirefox(`${server.url}orders`, { 'privacy.reduceTimerPrecision': false });
  try {
    return await use({ evaluate: (code) => Promise.race([server.order(code), firefox.stopped]) });
  } finally {
    await firefox.close();
    server.forgetPage();
  }
}

function timeInFirefox(server, spec, name, { budget, raf, withCheck }) {
  return withFirefox(server, async (page) => {
    // A new Firefox is busy for a while.
    const browser = await page.evaluate(
      'new Promise((done) => setTimeout(done, 1500, navigator.userAgent))',
    );
    const firstMs = await start(page, spec, name);
    await call(page, 'warm', budget / 2);
    const frames = await call(page, raf ? 'measureRaf' : 'measure', budget);
    return {
      browser,
      firstMs,
      ...frames,
      noDraw: [],
      ...(withCheck && (await check(page, spec, name))),
    };
  });
}

/** Times one run. With `withCheck`, the result also has the checked frame's `picture` and `facts`. */
export function timeRun(server, spec, name, options) {
  if (options.firefox) return timeInFirefox(server, spec, name, options);
  const { budget, gpu, raf = gpu, profile, withCheck } = options;
  const flags = [...(gpu ? GPU : FLAGS), ...(raf ? UNCAPPED : [])];
  return withPage(server.url, name, flags, async (page, browser) => {
    await settle(browser);
    const session = await page.context().newCDPSession(page);
    if (gpu) await call(page, 'stayAccelerated');
    const firstMs = await start(page, spec, name);
    await call(page, 'warm', budget / 2);
    const stopProfile = profile ? await startProfile(session) : undefined;
    const stopClock = raf ? await startThreadClock(session) : undefined;
    const frames = await call(page, raf ? 'measureRaf' : 'measure', budget);
    return {
      browser: browser.version(),
      firstMs,
      ...frames,
      threadMs: stopClock && (await stopClock()) / frames.js.length,
      hot: await stopProfile?.(),
      heapMb: await heapMb(session),
      cacheMb: await call(page, 'cacheMb'),
      rssMb: await residentMb(browser),
      noDraw: gpu ? [] : await call(page, 'measureNoDraw', budget / 5),
      ...(withCheck && (await check(page, spec, name))),
    };
  });
}

/** The reference picture, with nothing timed. */
export function drawReference(server, spec, { firefox, gpu }) {
  const name = referenceFor(spec);
  const draw = async (page) => {
    if (gpu) await call(page, 'stayAccelerated');
    await start(page, spec, name);
    return (await check(page, spec, name)).picture;
  };
  return firefox ? withFirefox(server, draw) : withPage(server.url, name, gpu ? GPU : FLAGS, draw);
}
