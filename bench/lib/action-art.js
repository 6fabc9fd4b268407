// What the bare loop and the peers start from in an action scene. It is their best case: the ground
// baked into one opaque picture, a bitmap for each sprite, and a canvas at the art's resolution.
import { createCanvas } from './canvas.js';
import { firstPictureOf, FRAMES_A_PICTURE, kindOf, paintCast } from './cast.js';
import { screenOf, viewSize } from './geometry.js';
import { COLUMNS, loadMapAndSheets, tileLayers, VARIANTS } from './tiled.js';

function bitmapOf({ width, height }, alpha, draw) {
  const context = createCanvas({ width, height }).getContext('2d', { alpha });
  draw(context);
  return createImageBitmap(context.canvas);
}

function drawTiles(context, { columns, tile: { width, height } }, sheet, { data }) {
  data.forEach((gid, cell) => {
    if (gid === 0) return;
    const from = [((gid - 1) % COLUMNS) * width, Math.floor((gid - 1) / COLUMNS) * height];
    const to = [(cell % columns) * width, Math.floor(cell / columns) * height];
    context.drawImage(sheet, ...from, width, height, ...to, width, height);
  });
}

/** `sprites` has each picture, followed by its white silhouette. `roof` is undefined in most scenes. */
export async function loadActionArt(spec, tmj) {
  const [map, tiles, , movers] = await loadMapAndSheets(tmj);
  const size = { width: spec.columns * spec.tile.width, height: spec.rows * spec.tile.height };
  const layers = tileLayers(map);
  const ground = await bitmapOf(size, false, (context) => {
    for (const layer of layers.slice(0, 3)) drawTiles(context, spec, tiles, layer);
  });
  const { x, y, width, height } = spec.roof ?? {};
  const roof =
    spec.roof &&
    (await bitmapOf({ width, height }, true, (context) => {
      context.translate(-x, -y);
      drawTiles(context, spec, tiles, layers[3]);
    }));
  const cellOf = (variant) => {
    const context = createCanvas(spec.mover).getContext('2d');
    context.drawImage(movers, -variant * spec.mover.width, 0);
    return context.canvas;
  };
  const pictures = spec.kinds
    ? paintCast(spec).flat()
    : Array.from({ length: VARIANTS }, (_, variant) => cellOf(variant));
  const cells = pictures.flatMap((picture) =>
    [false, true].map((isWhite) =>
      bitmapOf(picture, true, (context) => {
        context.drawImage(picture, 0, 0);
        Object.assign(context, { globalCompositeOperation: 'source-atop', fillStyle: 'white' });
        if (isWhite) context.fillRect(0, 0, picture.width, picture.height);
      }),
    ),
  );
  return { ground, roof, sprites: await Promise.all(cells), size: viewSize(spec) };
}

/** Which of the `sprites` an actor shows now. */
export function spriteIndex(sim, spec, actor) {
  if (!spec.kinds) return 2 * actor.variant + Number(actor.flash);
  const played = firstPictureOf(spec, actor) + Math.floor(sim.frame / FRAMES_A_PICTURE);
  return 2 * (kindOf(spec, actor) * spec.pictures + (played % spec.pictures)) + Number(actor.flash);
}

export function isSeen({ camX, camY, viewWidth, viewHeight }, spec, actor) {
  const { x, y, scale } = actor;
  const mover = spec.kinds ? spec.kinds[kindOf(spec, actor)] : spec.mover;
  const reach = (Math.hypot(mover.width, mover.height) * scale) / 2;
  return (
    x + reach > camX &&
    x - reach < camX + viewWidth &&
    y + reach > camY &&
    y - reach < camY + viewHeight
  );
}

/** A contestant whose `draw` fills the canvas `view`: this adds the night, and scales it once. */
export function shown(sim, spec, view, draw) {
  const canvas = document.body.appendChild(spec.zoom === 1 ? view : createCanvas(screenOf(spec)));
  const screen = canvas.getContext('2d', { alpha: false });
  function frame() {
    draw();
    if (sim.light) {
      screen.save();
      screen.resetTransform();
      Object.assign(screen, {
        globalAlpha: 1,
        globalCompositeOperation: 'multiply',
        fillStyle: sim.light,
      });
      screen.fillRect(0, 0, canvas.width, canvas.height);
      screen.restore();
    }
    if (view === canvas) return;
    screen.imageSmoothingEnabled = false;
    screen.drawImage(view, 0, 0, view.width * spec.zoom, view.height * spec.zoom);
  }
  return { canvas, frame };
}
