// Exercise 15's exhibit: the engine's frame, the student's own, and the pixels in which they differ.
import { drawFrame, type Thing, type World } from '../../src/course/my-frame.ts';
import { element } from '../../src/debug/dom.ts';
import { Camera, Entity, Renderer, TileLayer } from '../../src/engine/index.ts';
import type { DrawItem, Scene } from '../../src/engine/index.ts';
import { counterRow, type Running } from './counters.ts';
import './frames.css';

const SIZE = { width: 160, height: 112 };
/** The student's world reaches this far beyond the view, so that there is something to cull. */
const MARGIN = 64;
/** Blending a soft shadow in another way can change a channel by this much. */
const TOLERANCE = 2;
const DIFFERENT = [255, 64, 160, 255];

function pane(): CanvasRenderingContext2D {
  const context = element('canvas', SIZE).getContext('2d', { willReadFrequently: true });
  if (!context) throw new Error('This browser has no Canvas2D.');
  return context;
}

const [engines, mine, differences] = [pane(), pane(), pane()];
const strip = element(
  'div',
  { id: 'frames' },
  ...["The engine's frame", 'Your frame', 'What differs'].map((title, at) =>
    element(
      'figure',
      {},
      element('figcaption', {}, title),
      [engines, mine, differences][at].canvas,
    ),
  ),
);
const wide = new Renderer(
  element('canvas', { width: SIZE.width + 2 * MARGIN, height: SIZE.height + 2 * MARGIN }),
);
Object.assign(wide.speedUps.setAll(false), {
  cullTiles: true,
  cullEntities: true,
  cellRange: true,
});

export function compareFrames({ scene, stage }: Running): HTMLElement {
  if (!strip.isConnected) document.body.append(strip);
  const camera = Object.assign(new Camera(), SIZE);
  camera.follow((stage.player ?? scene).bounds, scene.bounds);
  const around = Object.assign(new Camera(), { x: camera.x - MARGIN, y: camera.y - MARGIN });
  wide.draw(scene, around);
  engines.drawImage(wide.context.canvas, -MARGIN, -MARGIN);

  // Setting the width makes a canvas blank, whatever was left set on it.
  mine.canvas.width = SIZE.width;
  drawFrame(mine, worldOf(scene, wide.list.items, around), camera);
  return counterRow('Pixels that differ', markDifferences().toLocaleString('en'));
}

/** The engine's own pictures and places, with the order taken out of them. */
function worldOf({ map }: Scene, items: readonly DrawItem[], corner: Camera): World {
  const tileSize = map.tileWidth;
  const layers = new Map<TileLayer, Map<number, CanvasImageSource>>();
  const things: Thing[] = [];
  for (const { source, picture, x, y, width, height, left, top, depth, order } of items) {
    if (source instanceof Entity) {
      const bounds = { x: x + corner.x, y: y + corner.y, width, height };
      things.push({ image: picture.image, bounds, pivotY: depth - y, order, depth: 0 });
    } else if (source instanceof TileLayer) {
      const cell = ((top + corner.y) * map.width + left + corner.x) / tileSize;
      layers.set(source, (layers.get(source) ?? new Map()).set(cell, untrimmed(picture)));
    }
  }
  return {
    tileSize,
    columns: map.width,
    rows: map.height,
    layers: [...layers.values()].map((tiles) => ({
      tileAt: (column, row) => tiles.get(row * map.width + column),
    })),
    things: things.sort((a, b) => a.order - b.order),
  };
}

const wholePictures = new WeakMap<DrawItem['picture'], HTMLCanvasElement>();

function untrimmed(picture: DrawItem['picture']): HTMLCanvasElement {
  let whole = wholePictures.get(picture);
  if (whole) return whole;
  whole = element('canvas', { width: picture.width, height: picture.height });
  whole.getContext('2d')?.drawImage(picture.image, picture.trim.x, picture.trim.y);
  wholePictures.set(picture, whole);
  return whole;
}

/** Returns how many pixels differ. */
function markDifferences(): number {
  const [right, said] = [engines, mine].map(
    (it) => it.getImageData(0, 0, SIZE.width, SIZE.height).data,
  );
  const marks = differences.createImageData(SIZE.width, SIZE.height);
  let count = 0;
  for (let at = 0; at < right.length; at += 4) {
    if (
      DIFFERENT.every(
        (_, channel) => Math.abs(right[at + channel] - said[at + channel]) <= TOLERANCE,
      )
    )
      continue;
    marks.data.set(DIFFERENT, at);
    count++;
  }
  differences.putImageData(marks, 0, 0);
  return count;
}
