// Plays a scene at random, and holds a renderer with speed-ups to the plain one, frame by frame.
// It needs only the engine and the kit, so it runs in a browser as well as in Node.
import { Camera, drawnAt, ObjectLayer, Renderer, TileLayer } from '../../src/engine/index.ts';
import { drawPixels } from '../../src/engine/pictures/canvas.ts';
import { apply, invert, translation } from '../../src/engine/math/matrix.ts';
import { contains, cornersOf, overlaps, rect } from '../../src/engine/math/rect.ts';
import { addKit, createTally } from './play-kit.ts';
import { seeded } from './random.ts';

export function createReadableCanvas() {
  const canvas = document.createElement('canvas');
  // Left unsaid, a browser moves a canvas that is read back off the graphics card.
  canvas.getContext('2d', { alpha: false, willReadFrequently: false });
  return canvas;
}

/**
 * However many translucent pixels lie on each other, no channel may be further off than this. Under
 * a dozen faded sprites, the canvas and the composer are each up to 4 from the exact colour.
 */
const MOST_ROUNDING = 8;
/** In texels. This near to the line between two, the canvas's rounding may take either. */
const TIE = 1 / 2048;
/** In pixels. A graphics card moves each corner to a grid, which on SwiftShader is 1/16 of a pixel. */
const TIE_ON_CARD = Math.SQRT2 / 32;

/**
 * Gives a description of the first frame that differs, or undefined. `only` names the speed-ups
 * that are on; with `mix`, a random set is; else all are. The plain frame can come from a `twin` of
 * the scene. In a `calm` game little changes from frame to frame, and in a `crowded` one most things move.
 * `watch` sees each pair of frames.
 * Unless `kit` is false, the kit's things join in, and the tally `ran` counts what they did.
 *
 * Blending in another order rounds differently. A channel may be off by 2 out of 255, and by 1
 * more for each further translucent pixel where several lie on each other.
 */
export function firstDifference(scene, seed, options = {}) {
  const { only, mix = false, calm = false, crowded = false, twin = scene, watch } = options;
  const { kit = true, ran = createTally(), onCard = false } = options;
  const scenes = [...new Set([scene, twin])];
  let kits = [];
  const random = seeded(seed);
  // A second source, so that a seed that once found a fault still plays the same without the kit.
  const more = seeded(seed + 1);
  const [fast, plain] = [0, 1].map(() => new Renderer(createReadableCanvas()));
  plain.speedUps.setAll(false);
  for (const name of Object.keys(fast.speedUps)) fast.speedUps[name] = only?.includes(name) ?? true;
  const [jumps, pan, scale] = calm ? [0.03, 6, 1.6] : [0.15, 30, 1];
  const camera = new Camera();
  const lookAt = () => {
    const { x, y } = random.pick(scene.entities)?.bounds ?? camera;
    Object.assign(camera, { x: x - random.real(0, 200), y: y - random.real(0, 150) });
  };

  for (let frame = 0; frame < 12; frame++) {
    if (frame === 0 || random.chance(jumps)) {
      const ratio = random.pick([1, 1, 1.25, 1.5]);
      const size = {
        width: Math.round(random.int(150, 260) * ratio * scale),
        height: Math.round(180 * ratio * scale),
      };
      for (const { context } of [fast, plain]) Object.assign(context.canvas, size);
      camera.zoom = random.pick([1, 1, 1, 1.37, 2, 3]) * ratio;
    }
    const isRestless = kit && !calm;
    if ((kit && frame === 0) || (isRestless && more.chance(jumps)))
      camera.zoom = Math.max(1, camera.zoom * more.real(0.7, 1.3));
    // Below zoom 1 the two may differ. But a frame far out must not spoil those that follow it.
    if (isRestless && more.chance(jumps / 2)) {
      const { x, y } = camera;
      fast.draw(scene, Object.assign(new Camera(), { x, y, zoom: more.real(0.2, 1) }));
    }
    if (frame === 0 || random.chance(jumps)) lookAt();
    camera.x += random.real(-pan, pan);
    camera.y += random.real(-pan, pan);
    if (mix && frame % 4 === 0) {
      for (const name of Object.keys(fast.speedUps)) fast.speedUps[name] = random.chance(0.5);
    }
    const stepSeed = random.int(0, 2 ** 30);
    if (kit && frame === 0) kits = scenes.map((each) => addKit(each, camera, stepSeed, ran));
    scenes.forEach((each, at) => change(each, kits[at] ?? each, camera, seeded(stepSeed), calm));

    if (crowded)
      for (const each of scenes) each.entities.forEach((it, at) => (it.x += (at % 3) - 1));

    fast.draw(scene, camera);
    kits[0]?.tally(fast);
    plain.draw(twin, camera);
    watch?.(fast, plain);
    const difference =
      differenceInPixels(fast, plain, camera, onCard) ??
      (twin === scene ? differenceInClicks(fast, plain, camera, more) : undefined);
    if (difference) return `frame ${frame}, ${difference}, with ${JSON.stringify(fast.speedUps)}`;
  }
}

/** The mouse finds an entity in the last frame's list, which the speed-ups change. */
function differenceInClicks(fast, plain, camera, { real }) {
  const point = { x: real(0, camera.width), y: real(0, camera.height) };
  const [ours, right] = [fast, plain].map((renderer) => drawnAt(renderer, camera, point));
  if (ours !== right)
    return `a click at ${point.x}, ${point.y}: ${ours?.order}, not ${right?.order}`;
}

/** Compares the frames that two renderers have just drawn. */
export function differenceInPixels(fast, plain, camera, onCard = false) {
  const [ours, right] = [fast, plain].map(
    ({ context }) => context.getImageData(0, 0, context.canvas.width, context.canvas.height).data,
  );
  const { width } = fast.context.canvas;
  // Counting is slow, and every channel and corner of an art pixel asks for the same count.
  const counts = {};
  const blendsNear = (point) => {
    const [x, y] = [Math.floor(point.x / camera.zoom), Math.floor(point.y / camera.zoom)];
    return (counts[y * width + x] ??= blendsAt(plain, x, y));
  };
  const at = ours.findIndex((value, index) => {
    const off = Math.abs(value - right[index]);
    if (off <= 2) return false;
    // A pixel's centre can fall on the line between two of the art's, and may then show either.
    const [x, y] = [(index >> 2) % width, Math.floor(index / 4 / width)];
    const margin = onCard ? TIE_ON_CARD : 0.001;
    const near = cornersOf(rect(x + 0.5 - margin, y + 0.5 - margin, 2 * margin, 2 * margin));
    const isTie = (point) =>
      isOnTie(plain, Math.floor(point.x / camera.zoom), Math.floor(point.y / camera.zoom), onCard);
    const isWrong = off > MOST_ROUNDING || near.every((point) => off > blendsNear(point) + 1);
    return isWrong && !near.some(isTie);
  });
  if (at < 0) return undefined;
  return `pixel ${(at >> 2) % width}, ${Math.floor(at / 4 / width)}: ${ours[at]}, not ${right[at]}`;
}

/** Where the centre of a pixel of the frame falls in an item's image. */
function inImage({ matrix, left, top, picture }, x, y) {
  const point = apply(invert(matrix ?? translation(left, top)), x + 0.5, y + 0.5);
  return { x: point.x - picture.trim.x, y: point.y - picture.trim.y };
}

/** How many translucent pixels show at one pixel of the frame, before any zoom. */
function blendsAt(renderer, x, y) {
  let blends = 0;
  for (const item of renderer.painted.filter((item) => contains(item, x, y))) {
    const { image } = item.picture;
    const at = inImage(item, x, y);
    const { data, width } =
      item.picture.pixels ?? drawPixels(image, (to) => to.drawImage(image, 0, 0));
    if (at.x < 0 || at.x >= width) continue;
    const alpha = data[(Math.floor(at.y) * width + Math.floor(at.x)) * 4 + 3];
    if (!alpha) continue;
    // A faded pixel is rounded twice: when it is faded, and when it is blended.
    if (item.opacity < 1) blends += 2;
    else blends = alpha === 255 && item.blend === 'source-over' ? 0 : blends + 1;
  }
  return blends;
}

/** Does a pixel's centre fall on the line between two texels of a turned or scaled picture? */
function isOnTie(renderer, x, y, onCard) {
  const isOnLine = (value, texelsInPixel) =>
    Math.abs(value - Math.round(value)) < TIE + (onCard ? TIE_ON_CARD * texelsInPixel : 0);
  // On a card, the picture's own edge can take in the pixel next to its rectangle.
  const pixel = onCard ? rect(x - 1, y - 1, 3, 3) : rect(x, y, 1, 1);
  return renderer.painted.some((item) => {
    if (!item.matrix || !overlaps(item, pixel)) return false;
    // From half size down, Chromium gives a card a smaller copy of the image, which has lost pixels.
    const { matrix: by } = item;
    if (onCard && Math.max(Math.hypot(by.a, by.b), Math.hypot(by.c, by.d)) < 0.51) return true;
    const { a, b, c, d } = invert(by);
    const at = inImage(item, x, y);
    return isOnLine(at.x, Math.hypot(a, c)) || isOnLine(at.y, Math.hypot(b, d));
  });
}

function change(scene, game, camera, random, calm) {
  const { int, real, pick } = random;
  const chance = (odds) => random.chance(calm ? odds / 4 : odds);
  const entity = () => pick(scene.entities);
  for (let moves = 0; moves < (calm ? 3 : 20); moves++) {
    const moved = entity();
    moved.x += real(-9, 9);
    moved.y += real(-9, 9);
  }
  const under = scene.projection.worldToCell(camera.x + 40, camera.y + 40);
  for (const layer of scene.layers) {
    if (layer instanceof TileLayer && chance(0.4)) {
      const [column, row] = [under.x + int(-3, 3), under.y + int(-3, 3)];
      // A scene from code has no tileset, and so no gids but 0.
      layer.setTile(column, row, scene.map.url ? int(0, 8) : pick([0, entity().sprite]));
    }
  }
  const { x, y } = scene.projection.worldToObject(camera.x + 50, camera.y + 50);
  const objectLayers = scene.layers.filter((layer) => layer instanceof ObjectLayer);
  if (chance(0.5)) scene.spawn(entity().sprite, { x, y });
  if (chance(0.3)) entity().remove();
  if (chance(0.3)) Object.assign(entity(), { x, y });
  if (chance(0.3)) entity().layer = pick(objectLayers);
  if (chance(0.2)) entity().level = int(0, 2);
  if (chance(0.2))
    Object.assign(entity(), { scaleX: real(0.5, 4), flipX: chance(0.5), tint: '#80ff80' });
  if (chance(0.5)) Object.assign(entity(), { rotation: real(0, 360), scaleY: real(-2, 3) });
  if (chance(0.3))
    Object.assign(entity(), { fill: pick(['white', 'red']), fillAmount: real(0, 1) });
  if (chance(0.3)) entity().blend = pick(['lighter', 'multiply', undefined]);
  if (chance(0.1)) entity().draw = (context) => context.fillRect(-9, -40, 18, 3);
  // A whole layer fades or glows, so that the composer meets long runs of each.
  const crowd = entity().layer;
  const look = chance(0.1) ? pick([{ opacity: real(0.3, 1) }, { blend: 'lighter' }]) : undefined;
  if (look) for (const each of scene.entities) if (each.layer === crowd) Object.assign(each, look);
  if (chance(0.05)) pick(scene.layers).tint = pick(['gray', '#ffc080', undefined]);
  if (chance(0.1)) pick(scene.layers).visible = chance(0.5);
  if (chance(0.1)) pick(scene.layers).opacity = real(0.3, 1);
  if (chance(0.1)) pick(scene.layers).offset = { x: int(-50, 50), y: int(-50, 50) };
  if (chance(0.1)) scene.background = pick(['teal', '#123456']);
  game.update(real(0, calm ? 0.005 : 0.15));
  scene.interpolate(real(0, 1));
}
