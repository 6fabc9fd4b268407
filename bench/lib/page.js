// The in-browser half of the harness: harness/session.js calls these functions.
import { countWrites, judgeSprites, logCalls } from './draw-log.js';
import { createActionSim } from './action-sim.js';
import { screenOf } from './geometry.js';
import { createSim, MAX_FRAME } from './sim.js';
import { loadJson } from './tiled.js';

const WARM_FRAMES = 40;
const CHECK_FRAME = 101;
const MIN_FRAMES = 12;

let spec, sim, game, context, tmj;
const now = () => performance.now();
/** Reading one pixel back makes Chromium rasterise all that it has queued. */
const flush = () => context.getImageData(0, 0, 1, 1);

function advance() {
  sim.step();
  game.frame();
}

/** Left to itself, Chromium takes a canvas that is read back off the graphics card. */
export function stayAccelerated() {
  const { getContext } = HTMLCanvasElement.prototype;
  HTMLCanvasElement.prototype.getContext = function (kind, options) {
    return getContext.call(this, kind, { willReadFrequently: false, ...options });
  };
}

/** Returns the ms from before the bundle is fetched until the first frame is rasterised. */
export async function start({ workload, file, variant }) {
  spec = workload;
  sim = spec.action ? createActionSim(spec) : createSim(spec);
  tmj = `/data/${spec.name}.tmj`;
  const began = now();
  const { default: create } = await import(`/dist/${file.replace('/', '-')}.js`);
  const [tmx, built] = [`/data/${spec.name}.tmx`, `/data/${spec.name}.built.tmj`];
  game = await create({ sim, spec, variant, tmj, tmx, built });
  context = game.canvas.getContext('2d');
  if (!context) throw new Error('not a Canvas2D renderer');
  game.frame();
  flush();
  return now() - began;
}

export const cacheMb = () => game.cacheMb?.();

export function warm(budgetMs) {
  const end = now() + budgetMs;
  while (sim.frame < WARM_FRAMES && now() < end) {
    advance();
    flush();
  }
  sim.seek(WARM_FRAMES - 1);
  advance();
  flush();
}

/** Times frames, in ms: `js` stops before the flush and `total` after it. */
export function measure(budgetMs) {
  const js = [];
  const total = [];
  const end = now() + budgetMs;
  while (sim.frame < MAX_FRAME && (now() < end || js.length < MIN_FRAMES)) {
    const began = now();
    advance();
    const drawn = now();
    flush();
    js.push(drawn - began);
    total.push(now() - began);
  }
  return { js, total };
}

/** The same frames with drawImage stubbed out: `js` includes raster when Chromium's queue fills. */
export function measureNoDraw(budgetMs) {
  sim.seek(WARM_FRAMES);
  context.drawImage = () => {};
  const { js } = measure(budgetMs);
  delete context.drawImage;
  return js;
}

/** The same frames with no read-back, one per uncapped requestAnimationFrame. */
export async function measureRaf(budgetMs) {
  const js = [];
  const total = [];
  await new Promise((done) => {
    const end = now() + budgetMs;
    let last;
    requestAnimationFrame(function tick() {
      const began = now();
      if (last) total.push(began - last);
      last = began;
      if (sim.frame >= MAX_FRAME || (began > end && js.length >= MIN_FRAMES)) return done();
      advance();
      js.push(now() - began);
      requestAnimationFrame(tick);
    });
  });
  return { js, total };
}

/** Draws CHECK_FRAME, and returns its picture and what the calls on the screen canvas show. */
export async function check(judgeLog) {
  sim.seek(CHECK_FRAME - 3);
  for (let i = 0; i < 2; i++) {
    advance();
    flush();
  }
  const calls = logCalls(context, advance);
  const { width, height } = game.canvas;
  return {
    png: game.canvas.toDataURL(),
    sizeOk: width === screenOf(spec).width && height === screenOf(spec).height,
    calls: calls.filter((call) => call.method === 'drawImage').length,
    writes: countWrites(calls),
    ...(judgeLog && judgeSprites(calls, await loadJson(tmj), spec, sim)),
  };
}
