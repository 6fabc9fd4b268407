// Makes an animated Sprite from art that has no tileset: a strip or a grid, a folder of numbered
// frames, a sheet with an index, or a drawing in code.
import { alignFrames, type Alignment } from '../assets/align-frames.ts';
import { Animation } from '../assets/animation.ts';
import { Art } from '../assets/art.ts';
import { Frame } from '../pictures/frame.ts';
import {
  evenAnimation,
  readFrames,
  withoutEmptyEnd,
  type Grid,
  type SpriteFrames,
} from '../assets/sprite-frames.ts';
import type { Outline } from '../collision/shape.ts';
import { withCaller } from '../host/call-site.ts';
import { publicPath, siteUrl } from '../host/site.ts';
import { cornersOf, rect, type Point, type Rect } from '../math/rect.ts';
import { Sprite, type SpriteSettings } from '../scene/sprite.ts';
import { MapError } from '../tiled/errors.ts';
import { checkImageSize } from '../tiled/files.ts';

/** Which frames an animation plays. They count from 0, row by row; `to` is included. */
export interface FrameChoice {
  row?: number;
  column?: number;
  frames?: number[];
  /** Within the row or the column, if one is given. */
  from?: number;
  to?: number;
  count?: number;
  fps?: number;
}

export interface SpriteOptions extends Grid, Pick<SpriteSettings, 'className' | 'properties'> {
  /** Frames a second. The default is 10, or a sheet's own durations. */
  fps?: number;
  animations?: Record<string, FrameChoice | number[]>;
  /** In the first frame's pixels: what x and y name, and where it meets the ground. */
  pivot?: Point;
  /** In the first frame's pixels: what is solid. With `true`, all of it is. */
  body?: Rect | true;
  /** Give `scene.art` to free the pictures with that scene. Otherwise they last. */
  art?: Art;
}

export interface PaintOptions extends Omit<SpriteOptions, keyof Grid | 'art'> {
  /** How many frames to paint. The default is 1. */
  frames?: number;
}

const SHARED_OPTIONS = 'fps animations pivot body className properties';
const LOAD_OPTIONS = `frameWidth frameHeight columns rows margin spacing ${SHARED_OPTIONS} art`;
const PAINT_OPTIONS = `frames ${SHARED_OPTIONS}`;
const CHOICES = 'row column frames from to count fps';

let lastingArt: Art | undefined;

/** `path` is under public/: an image, a folder of images, or a sheet's index. */
export function loadSprite(path: string, options: SpriteOptions = {}): Promise<Sprite> {
  const load = async (): Promise<Sprite> => {
    checkNames(path, options, LOAD_OPTIONS);
    if (import.meta.hot && !options.art) reloadOnSave(path);
    const source = await readFrames(options.art ?? (lastingArt ??= new Art()), path, options);
    if (source.frames.length === 0) throw new MapError(path, 'has no frames. Export it again.');
    return spriteOf(source, path, options);
  };
  return withCaller(load());
}

/** `paint` is a CSS colour for a plain rectangle, or a function that is called once for each frame. */
export function paintSprite(
  width: number,
  height: number,
  paint: string | ((context: OffscreenCanvasRenderingContext2D, frame: number) => void),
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
      if (typeof paint === 'function') return paint(context, frame);
      context.fillStyle = paint;
      context.fillRect(0, 0, width, height);
    }),
  );
  return spriteOf({ frames, columns: count, animations: new Map() }, name, options);
}

/** `path` is only for messages. */
function spriteOf(source: SpriteFrames, path: string, options: SpriteOptions): Sprite {
  const { pivot, body, className = '', properties = {} } = options;
  if (pivot && !Number.isFinite(pivot.x + pivot.y)) {
    throw new MapError(path, 'the pivot should be a point: { x, y }.');
  }
  const named = namedAnimations(source, path, options);
  const start =
    [...named].find(([name]) => /(^|[^a-z])idle$/i.test(name))?.[1] ??
    [...named.values()].at(0) ??
    atSpeed(source.animations.get('') ?? evenAnimation(source.frames), options.fps, path);

  // A pivot or a body is in one frame's pixels, so all frames must then have one size. Without
  // either, the pictures may be unrelated, and each animation keeps a size of its own.
  const shared = pivot || body ? alignFrames(source.frames, pivot) : undefined;
  const outlines = body && shared ? [bodyOutline(body, source.frames[0], shared, path)] : [];
  const animations = new Map<string, Animation>();
  const variants = new Map<Animation, Sprite>();
  const spriteFor = ({ frames, durations }: Animation, name?: string): Sprite => {
    const alignment = shared ?? alignFrames(frames);
    checkImageSize(path, alignment);
    const animation = new Animation(frames.map(alignment.align), durations);
    const sprite = new Sprite(animation.frames[0], {
      anchor: alignment.anchor,
      animation: frames.length > 1 ? animation : undefined,
      animations,
      variants,
      outlines,
      className,
      properties,
    });
    if (name) animations.set(name, animation);
    variants.set(animation, sprite);
    return sprite;
  };
  const sprites = new Map([...named].map(([name, one]) => [one, spriteFor(one, name)]));
  const sprite = sprites.get(start) ?? spriteFor(start);
  // An animation of the usual size needs no sprite of its own.
  for (const [animation, variant] of variants) {
    if (isSameShape(variant, sprite)) variants.set(animation, sprite);
  }
  if (new Set(variants.values()).size === 1) sprite.variants = undefined;
  return sprite;
}

function isSameShape(first: Sprite, second: Sprite): boolean {
  const { width, height } = first.frame;
  return (
    width === second.frame.width &&
    height === second.frame.height &&
    first.anchor.y === second.anchor.y
  );
}

/** Those that the options list, and then those that the files have. */
function namedAnimations(
  source: SpriteFrames,
  path: string,
  options: SpriteOptions,
): Map<string, Animation> {
  const animations = new Map<string, Animation>();
  for (const [name, given] of Object.entries(options.animations ?? {})) {
    const choice = Array.isArray(given) ? { frames: given } : given;
    const animation = evenAnimation(choose(source, choice, path, name));
    animations.set(name, atSpeed(animation, choice.fps ?? options.fps, path));
  }
  for (const [name, animation] of source.animations) {
    if (name && !animations.has(name)) animations.set(name, atSpeed(animation, options.fps, path));
  }
  return animations;
}

function atSpeed(animation: Animation, fps: number | undefined, path: string): Animation {
  if (fps === undefined) return animation;
  if (!(fps > 0)) throw new MapError(path, `fps is ${fps}. Give a number above 0.`);
  return evenAnimation(animation.frames, 1000 / fps);
}

function bodyOutline(body: Rect | true, first: Frame, alignment: Alignment, path: string): Outline {
  const { x, y, width, height } = body === true ? rect(0, 0, first.width, first.height) : body;
  if (!(width > 0 && height > 0 && Number.isFinite(x + y))) {
    throw new MapError(path, 'the body should be a rectangle: { x, y, width, height }.');
  }
  const corner = alignment.cornerOf(first);
  return { points: cornersOf(rect(x + corner.x, y + corner.y, width, height)), closed: true };
}

function choose(
  { frames, columns }: SpriteFrames,
  choice: FrameChoice,
  path: string,
  name: string,
): Frame[] {
  const place = `animation "${name}"`;
  if (typeof choice !== 'object') {
    throw new MapError(path, `give a list such as [0, 1], or an object with ${CHOICES}.`, place);
  }
  checkNames(path, choice, CHOICES, place);
  const { row, column, from = 0, count, to = count && from + count - 1 } = choice;
  const line = frames.filter(
    (_, at) =>
      (row ?? Math.floor(at / columns)) === Math.floor(at / columns) &&
      (column ?? at % columns) === at % columns,
  );
  const last = to ?? withoutEmptyEnd(line).length - 1;
  const length = Math.min(Math.abs(last - from), line.length) + 1;
  const numbers =
    choice.frames ?? Array.from({ length }, (_, at) => from + (last < from ? -at : at));
  if (numbers.length > 0 && numbers.every((at) => line[at])) return numbers.map((at) => line[at]);
  throw new MapError(
    path,
    `asks for a frame that is not there. The art has ${frames.length} frames, ${columns} to a ` +
      'row, and they count from 0. Check the numbers, and frameWidth and frameHeight.',
    place,
  );
}

/** Vite does not check types, so a misspelt option would otherwise do nothing, in silence. */
function checkNames(path: string, given: object, known: string, place?: string): void {
  const names = known.split(' ');
  const unknown = Object.keys(given).find((name) => !names.includes(name));
  if (!unknown) return;
  throw new MapError(path, `"${unknown}" is not an option. Use ${names.join(', ')}.`, place);
}

/** Under `npm start`. Lasting art is loaded once, so only a new page shows a change to it. */
function reloadOnSave(path: string): void {
  const start = publicPath(siteUrl(path)).replace(/\.\w+$|\/$/, '');
  import.meta.hot?.on('pivot2d:changed', ({ file }: { file: string }) => {
    if (file.startsWith(`${start}.`) || file.startsWith(`${start}/`))
      import.meta.hot?.send('pivot2d:reload');
  });
}
