// Makes an animated Sprite from art that has no tileset: a strip or a grid, a folder of numbered
// frames, or a sheet with a JSON index.
import { Animation } from '../assets/animation.ts';
import { Art } from '../assets/art.ts';
import { cutoutOfDrawing, type Draw } from '../pictures/cutout.ts';
import { Frame } from '../pictures/frame.ts';
import { sheetAnchors } from '../assets/region.ts';
import {
  readFrames,
  withoutEmptyEnd,
  type Grid,
  type SpriteFrames,
} from '../assets/sprite-frames.ts';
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

const DEFAULT_FPS = 10;
const SHARED_OPTIONS = 'fps animations pivot body className properties';
const LOAD_OPTIONS = `frameWidth frameHeight columns rows margin spacing ${SHARED_OPTIONS} art`;
const PAINT_OPTIONS = `frames ${SHARED_OPTIONS}`;
const CHOICES = 'row column frames from to count fps';

let lastingArt: Art | undefined;

/** `path` is under public/: an image, a folder of images, or a sheet's JSON index. */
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
  return spriteOf({ frames, columns: count, runs: new Map() }, name, options);
}

/** `path` is only for messages. */
function spriteOf(source: SpriteFrames, path: string, options: SpriteOptions): Sprite {
  const { pivot, className = '', properties = {} } = options;
  const { width, height } = source.frames[0];
  const body = options.body === true ? rect(0, 0, width, height) : options.body;
  const { align, anchor, corner } = alignment(path, source.frames, pivot);

  const animate = (
    frames: readonly Frame[],
    fps = options.fps,
    durations?: number[],
  ): Animation => {
    if (fps !== undefined && !(fps > 0))
      throw new MapError(path, `fps is ${fps}. Give a number above 0.`);
    const evenly = frames.map(() => 1000 / (fps ?? DEFAULT_FPS));
    return new Animation(frames.map(align), fps ? evenly : (durations ?? evenly));
  };
  const animations = new Map<string, Animation>();
  for (const [name, given] of Object.entries(options.animations ?? {})) {
    const choice = Array.isArray(given) ? { frames: given } : given;
    animations.set(name, animate(choose(source, choice, path, name), choice.fps));
  }
  for (const [name, { frames, durations }] of source.runs) {
    if (name && !animations.has(name)) animations.set(name, animate(frames, undefined, durations));
  }
  const idle = [...animations].find(([name]) => /(^|[^a-z])idle$/i.test(name))?.[1];
  const [first] = animations.values();
  const all = source.runs.get('');
  const animation =
    idle ?? first ?? animate(all?.frames ?? source.frames, undefined, all?.durations);

  if (body && !(body.width > 0 && body.height > 0 && Number.isFinite(body.x + body.y))) {
    throw new MapError(path, 'the body should be a rectangle: { x, y, width, height }.');
  }
  const solid = body && rect(body.x + corner.x, body.y + corner.y, body.width, body.height);
  return new Sprite(animation.frames[0], {
    anchor,
    animations,
    className,
    properties,
    animation: animation.frames.length > 1 ? animation : undefined,
    outlines: solid ? [{ points: cornersOf(solid), closed: true }] : [],
  });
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

/**
 * An entity stretches each frame to its sprite's size, and flips it about its middle. So frames get
 * clear edges where they need them, until all have one size with the pivot on its middle line.
 * `corner` is where that moves the first frame's top-left.
 */
function alignment(
  path: string,
  frames: Frame[],
  pivot: Point | undefined,
): { align: (frame: Frame) => Frame; anchor: Point; corner: Point } {
  const [first] = frames;
  if (pivot && !Number.isFinite(pivot.x + pivot.y)) {
    throw new MapError(path, 'the pivot should be a point: { x, y }.');
  }
  const pivotOf = (frame: Frame): Point => {
    const { width, height } = frame;
    // Frames of other sizes share the first one's bottom middle.
    if (pivot)
      return { x: pivot.x + (width - first.width) / 2, y: pivot.y + height - first.height };
    const { x, y } = sheetAnchors.get(frame) ?? { x: 0.5, y: 1 };
    return { x: Math.round(2 * x * width) / 2, y: Math.round(y * height) };
  };
  let [side, above, below] = [0, 0, 0];
  for (const frame of frames) {
    const { x, y } = pivotOf(frame);
    side = Math.max(side, x, frame.width - x);
    above = Math.max(above, y);
    below = Math.max(below, frame.height - y);
  }
  const size = { width: Math.ceil(2 * side), height: Math.ceil(above + below) };
  checkImageSize(path, size);
  const cornerOf = (frame: Frame): Point => {
    const { x, y } = pivotOf(frame);
    return { x: Math.floor(side - x), y: Math.floor(above - y) };
  };
  const align = (frame: Frame): Frame => {
    if (frame.width === size.width && frame.height === size.height) return frame;
    const { x, y } = cornerOf(frame);
    const draw: Draw = (context) =>
      context.drawImage(frame.image, x + frame.trim.x, y + frame.trim.y);
    return frame.copy(`at ${[x, y, size.width, size.height]}`, size, () =>
      cutoutOfDrawing(size, draw),
    );
  };
  return { align, anchor: { x: 0.5, y: above / size.height }, corner: cornerOf(first) };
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
    if (file.startsWith(`${start}.`) || file.startsWith(`${start}/`)) location.reload();
  });
}
