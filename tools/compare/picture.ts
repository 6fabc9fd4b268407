// Draws a map as tmxrasterizer would, with the real renderer, and holds it against Tiled's picture.
// This part runs in the browser.
import { Camera, loadScene, Renderer, type Locator, type Scene } from '../../src/engine/index.ts';

/** One entry of a folder's index.json. Paths start from that folder. */
export interface Entry {
  map: string;
  /** Null if Tiled could not draw the map: it then only has to load and draw. */
  reference: string | null;
  /** The world point at the picture's top-left. */
  origin?: [number, number] | null;
}

export interface Comparison {
  /** The share of pixels that are off, from 0 to 1. Undefined without a reference. */
  off: number | undefined;
  /** Ours, Tiled's and the pixels that are off, as PNG data URLs. Only if they do not match. */
  pictures?: Record<string, string>;
}

/** A pixel is off if a channel differs by more than this, out of 255. */
const TOLERANCE = 3;
const MOST_OFF = 0.001;
const BACKGROUND = '#406080';

function blank(width: number, height: number): CanvasRenderingContext2D {
  const canvas = Object.assign(document.createElement('canvas'), { width, height });
  return canvas.getContext('2d') as CanvasRenderingContext2D;
}

/** The rasterizer has no parallax, and the references were made without text. */
function drawLikeRasterizer(scene: Scene, entry: Entry, width: number, height: number): Renderer {
  scene.background = BACKGROUND;
  for (const layer of scene.layers) layer.parallax = { x: 1, y: 1 };
  const tileObjects = new Set(scene.entities);
  for (const entity of scene.allEntities) entity.visible &&= tileObjects.has(entity);

  const camera = new Camera();
  [camera.x, camera.y] = entry.origin ?? [0, 0];
  const renderer = new Renderer(Object.assign(document.createElement('canvas'), { width, height }));
  renderer.draw(scene, camera);
  return renderer;
}

/** `reference` is Tiled's picture, already decoded. */
export async function compareMap(
  entry: Entry,
  url: string,
  reference: ImageBitmap | undefined,
  locator?: Locator,
): Promise<Comparison> {
  const scene = await loadScene(url, { locator });
  const { width, height } = reference ?? { width: 1024, height: 1024 };
  const ours = drawLikeRasterizer(scene, entry, width, height).context;
  const drawn = ours.getImageData(0, 0, width, height);
  scene.dispose();
  if (!reference) return { off: undefined };

  const tiled = blank(width, height);
  tiled.fillStyle = BACKGROUND;
  tiled.fillRect(0, 0, width, height);
  tiled.drawImage(reference, 0, 0);
  const off = markDifferences(drawn, tiled.getImageData(0, 0, width, height)) / (width * height);
  if (off <= MOST_OFF) return { off };

  const marked = blank(width, height);
  marked.putImageData(drawn, 0, 0);
  const pictures = Object.entries({ ours, tiled, marked });
  return {
    off,
    pictures: Object.fromEntries(pictures.map(([name, { canvas }]) => [name, canvas.toDataURL()])),
  };
}

/** Counts the pixels that are off. In `ours` it paints them red, and darkens the rest. */
function markDifferences({ data: ours }: ImageData, { data: theirs }: ImageData): number {
  let count = 0;
  for (let at = 0; at < ours.length; at += 4) {
    let isOff = false;
    for (let channel = at; channel < at + 3; channel++) {
      isOff ||= Math.abs(ours[channel] - theirs[channel]) > TOLERANCE;
      ours[channel] >>= 2;
    }
    if (!isOff) continue;
    ours[at] = 255;
    count++;
  }
  return count;
}
