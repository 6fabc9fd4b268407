// Records one frame's calls on a canvas, and reads from them what was drawn.
import { inView, SCREEN } from './geometry.js';
import { follow, objectsOf, spawn } from './tiled.js';

/** From each method's arguments, the [x, y, width, height] that it writes to. */
const TARGETS = {
  drawImage(image, ...rest) {
    const [x, y, width = image.width, height = image.height] =
      rest.length === 8 ? rest.slice(4) : rest;
    return [x, y, width, height];
  },
  fillRect: (...rect) => rect,
  putImageData(image, x, y, left = 0, top = 0, width = image.width, height = image.height) {
    return [x + left, y + top, width, height];
  },
};

/** Keeps a stack of [x, y, width, height] clips, for those set as one untransformed rectangle. */
function watchClips(context) {
  const clips = [[0, 0, SCREEN.width, SCREEN.height]];
  let path;
  const watchers = {
    save: () => clips.push(clips.at(-1)),
    restore: () => clips.length > 1 && clips.pop(),
    rect: (...box) => (path = context.getTransform().isIdentity ? box : undefined),
    clip: () => path && clips.splice(-1, 1, path),
  };
  for (const [method, watch] of Object.entries(watchers)) {
    context[method] = (...args) => {
      watch(...args);
      CanvasRenderingContext2D.prototype[method].apply(context, args);
    };
  }
  return clips;
}

/** Runs `draw`, and returns { method, left, top, right, bottom } per call, in screen pixels. */
export function logCalls(context, draw) {
  const calls = [];
  const clips = watchClips(context);
  for (const [method, target] of Object.entries(TARGETS)) {
    context[method] = (...args) => {
      const [x, y, width, height] = target(...args);
      const matrix = method === 'putImageData' ? new DOMMatrix() : context.getTransform();
      const from = matrix.transformPoint({ x, y });
      const to = matrix.transformPoint({ x: x + width, y: y + height });
      calls.push({
        method,
        left: Math.min(from.x, to.x),
        top: Math.min(from.y, to.y),
        right: Math.max(from.x, to.x),
        bottom: Math.max(from.y, to.y),
        clip: clips.at(-1),
      });
      CanvasRenderingContext2D.prototype[method].apply(context, args);
    };
  }
  draw();
  for (const method of [...Object.keys(TARGETS), 'save', 'restore', 'rect', 'clip']) {
    Reflect.deleteProperty(context, method);
  }
  return calls;
}

/** Writes a pixel: the calls' areas, within their clips and the screen, over the screen's area. */
export function countWrites(calls) {
  const clipped = (from, to, start, size, screen) =>
    Math.max(0, Math.min(to, start + size, screen) - Math.max(from, start, 0));
  let area = 0;
  for (const { left, top, right, bottom, clip } of calls) {
    const [x, y, width, height] = clip;
    area +=
      clipped(left, right, x, width, SCREEN.width) * clipped(top, bottom, y, height, SCREEN.height);
  }
  return area / (SCREEN.width * SCREEN.height);
}

/** Is every visible sprite among the calls, in its place and in foot order? */
export function judgeSprites(calls, map, spec, sim) {
  const isSprite = ([, , width, height]) =>
    [spec.prop, spec.mover].some((size) => size.width === width && size.height === height);
  const drawn = calls
    .filter((call) => call.method === 'drawImage')
    .map(({ left, top, right, bottom }) => [left, bottom, right - left, bottom - top])
    .map((box) => box.map((pixels) => Math.round(pixels / spec.zoom)))
    .map(([x, y, width, height]) => [x + sim.camX, y + sim.camY, width, height])
    .filter((box) => isSprite(box) && inView(sim, ...box));

  const { movers, all } = spawn(spec, objectsOf(map), (object) => object);
  follow(sim, movers);
  const expected = all
    .map(({ x, y, width, height }) => [x, y, width, height])
    .filter((box) => inView(sim, ...box));
  const seen = new Set(drawn.map(String));
  return {
    visible: expected.length,
    missing: expected.filter((box) => !seen.has(String(box))).length,
    misordered: drawn.filter(([, y], i) => i > 0 && y < drawn[i - 1][1]).length,
  };
}
