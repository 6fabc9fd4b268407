// Makes a Sprite that needs no scene: from a strip or a grid, a folder of numbered frames, a sheet
// with an index, a tile of a tileset, or a drawing in code.
import { Art } from '../assets/art.ts';
import { Frame } from '../pictures/frame.ts';
import { readFrames, type Grid } from '../assets/sprite-frames.ts';
import { withCaller } from '../host/call-site.ts';
import { publicPath, siteUrl } from '../host/site.ts';
import type { Scene } from '../scene/scene.ts';
import type { Sprite } from '../scene/sprite.ts';
import { MapError } from '../tiled/errors.ts';
import { checkImageSize } from '../tiled/files.ts';
import { createScene } from './create-scene.ts';
import { checkNames, makeSprite, type CommonOptions } from './make-sprite.ts';

export interface SpriteOptions extends Grid, CommonOptions {
  /** Give `scene.art` to free the pictures with that scene. Otherwise they last. */
  art?: Art;
}

export interface PaintOptions extends CommonOptions {
  /** How many frames to paint. The default is 1. */
  frames?: number;
}

/** It draws off the screen, and fits a helper that is written for either kind of canvas. */
type Pen = OffscreenCanvasRenderingContext2D & CanvasRenderingContext2D;

const COMMON_OPTIONS = 'fps animations pivot body className properties';
const LOAD_OPTIONS = `frameWidth frameHeight columns rows margin spacing ${COMMON_OPTIONS} art`;
const PAINT_OPTIONS = `frames ${COMMON_OPTIONS}`;

let lastingArt: Art | undefined;
/** Is never shown. It holds the tilesets of `loadTile`. */
let tileHolder: Scene | undefined;

/** `path` is under public/: an image, a folder of images, or a sheet's index. */
export function loadSprite(path: string, options: SpriteOptions = {}): Promise<Sprite> {
  const load = async (): Promise<Sprite> => {
    checkNames(path, options, LOAD_OPTIONS);
    if (import.meta.hot && !options.art) reloadOnSave(path);
    const source = await readFrames(options.art ?? (lastingArt ??= new Art()), path, options);
    if (source.frames.length === 0) throw new MapError(path, 'has no frames. Export it again.');
    return makeSprite(source, path, options);
  };
  return withCaller(load());
}

/**
 * A tile of a Tiled tileset, with its shapes and animations. Unlike `scene.tiles.load`, it needs no
 * scene, so it can go in a legend. Its pictures last.
 */
export function loadTile(path: string, id = 0): Promise<Sprite> {
  const load = async (): Promise<Sprite> => {
    // On an isometric grid, a tile's default anchor is its bottom middle, as for any other sprite.
    tileHolder ??= createScene({ columns: 1, rows: 1, tileSize: 16, isometric: true });
    if (import.meta.hot) {
      const tileset = await tileHolder.art.tileset(path);
      reloadOnSave(path);
      const image = tileset.tiles.get(id)?.image ?? tileset.image;
      if (image) reloadOnSave(image.url);
    }
    return tileHolder.tiles.load(path, id);
  };
  return withCaller(load());
}

/** `paint` is a CSS colour for a plain rectangle, or a function that is called once for each frame. */
export function paintSprite(
  width: number,
  height: number,
  paint: string | ((context: Pen, frame: number) => void),
  options: PaintOptions = {},
): Sprite {
  const name = 'paintSprite';
  checkNames(name, options, PAINT_OPTIONS);
  const { frames: count = 1 } = options;
  if (!(width > 0 && height > 0) || !['string', 'function'].includes(typeof paint)) {
    throw new MapError(
      name,
      "give a width, a height, and a colour or a function: (16, 16, 'red').",
    );
  }
  if (!Number.isInteger(count) || count < 1) {
    throw new MapError(name, `frames is ${count}. Give a whole number from 1 up.`);
  }
  checkImageSize(name, { width, height });
  const frames = Array.from({ length: count }, (_, frame) =>
    Frame.paint(width, height, (context) => {
      if (typeof paint === 'function') return paint(context as Pen, frame);
      context.fillStyle = paint;
      context.fillRect(0, 0, width, height);
    }),
  );
  return makeSprite({ frames, columns: count, animations: new Map() }, name, options);
}

/** Under `npm start`. Lasting art is loaded once, so only a new page shows a change to it. */
function reloadOnSave(path: string): void {
  const start = publicPath(siteUrl(path)).replace(/\.\w+$|\/$/, '');
  import.meta.hot?.on('pivot2d:changed', ({ file }: { file: string }) => {
    if (file.startsWith(`${start}.`) || file.startsWith(`${start}/`))
      import.meta.hot?.send('pivot2d:reload');
  });
}
