// Turns frames, loaded or painted, into a Sprite: picks the frames of each animation, lines them
// up on the pivot, and adds what is solid.
import { alignFrames, type Alignment } from '../assets/align-frames.ts';
import { Animation } from '../assets/animation.ts';
import { evenAnimation, withoutEmptyEnd, type SpriteFrames } from '../assets/sprite-frames.ts';
import type { Outline } from '../collision/shape.ts';
import { cornersOf, rect, type Point, type Rect } from '../math/rect.ts';
import type { Frame } from '../pictures/frame.ts';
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

/** What `loadSprite` and `paintSprite` both take. */
export interface CommonOptions extends Pick<SpriteSettings, 'className' | 'properties'> {
  /** Frames per second. The default is 10, or a sheet's own durations. */
  fps?: number;
  animations?: Record<string, FrameChoice | number[]>;
  /** In the first frame's pixels: what x and y name, and where it meets the ground. */
  pivot?: Point;
  /** In the first frame's pixels: what is solid. With `true`, all of it is. */
  body?: Rect | true;
}

const CHOICES = 'row column frames from to count fps';

/** `path` is only for messages. */
export function makeSprite(source: SpriteFrames, path: string, options: CommonOptions): Sprite {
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
  const spritesBySize = new Map<string, Sprite>();
  const alignedOf = new Map<Animation, Animation>();
  for (const original of new Set([start, ...named.values()])) {
    const { width, height, anchor, align } = shared ?? alignFrames(original.frames);
    checkImageSize(path, { width, height });
    const aligned = new Animation(original.frames.map(align), original.durations);
    const animation = aligned.frames.length > 1 ? aligned : undefined;
    const settings = { anchor, animation, animations, outlines, className, properties };
    const size = [width, height, anchor.y].join();
    const sprite = spritesBySize.get(size) ?? new Sprite(aligned.frames[0], settings);
    spritesBySize.set(size, sprite);
    variants.set(aligned, sprite);
    alignedOf.set(original, aligned);
  }
  for (const [name, original] of named) animations.set(name, alignedOf.get(original) ?? original);
  const sprites = [...spritesBySize.values()];
  if (sprites.length > 1) for (const sprite of sprites) sprite.variants = variants;
  return sprites[0];
}

/** Those that the options list, and then those that the files have. */
function namedAnimations(
  source: SpriteFrames,
  path: string,
  options: CommonOptions,
): Map<string, Animation> {
  const animations = new Map<string, Animation>();
  for (const [name, given] of Object.entries(options.animations ?? {})) {
    const choice = Array.isArray(given) ? { frames: given } : given;
    const animation = evenAnimation(chooseFrames(source, choice, path, name));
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

function chooseFrames(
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

/** Vite does not check types, so a misspelt option would otherwise be ignored with no message. */
export function checkNames(path: string, given: object, known: string, place?: string): void {
  const names = known.split(' ');
  const unknown = Object.keys(given).find((name) => !names.includes(name));
  if (!unknown) return;
  throw new MapError(path, `"${unknown}" is not an option. Use ${names.join(', ')}.`, place);
}
