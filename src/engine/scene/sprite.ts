// A picture as its author set it up: where it is held, where it meets the ground, what is solid.
// Every tile of a tileset is a Sprite, and game code can make one from any Frame.
import type { Animation } from '../assets/animation.ts';
import { Frame } from '../pictures/frame.ts';
import { sheetAnchors } from '../assets/region.ts';
import type { BoxSize } from '../depth/box.ts';
import { SLICE_THRESHOLD } from '../depth/ground-line.ts';
import type { Point } from '../math/rect.ts';
import type { Outline } from '../collision/shape.ts';
import type { Properties } from '../tiled/types.ts';

/** How a picture takes part in sorting. An entity starts with its sprite's settings. */
export interface DepthSettings {
  /** Where the picture meets the ground, in its own pixels. Without one, its anchor does. */
  pivot: Point | undefined;
  /** Rows from the bottom that go under the layer's sprites; the rest goes over. 0: not cut. */
  cut: number;
  /** The width of its strips. 0: not sliced. */
  slice: number;
  /** The alpha, from 0 to 1, above which a pixel counts as standing on the ground. */
  sliceThreshold: number;
  box: BoxSize | undefined;
}

/** Points are in pixels from the top-left of the untrimmed picture. */
export class Sprite implements DepthSettings {
  readonly frame: Frame;
  className = '';
  /** Each entity gets a copy of these. */
  properties: Properties = {};
  /** The point that an entity's x and y name, as fractions of the picture. */
  anchor: Point = { x: 0.5, y: 1 };
  /** Tiled's tile offset: it moves the picture, and not the anchor. */
  offset: Point = { x: 0, y: 0 };
  /** In a tile layer, is it drawn at the size of a cell rather than at its own? */
  fitsCell = false;
  /** When stretched, does it keep its proportions? */
  keepsAspect = false;
  /** Is it the picture of a text object? */
  isText = false;

  pivot: Point | undefined;
  /** The line along which it meets the ground, for slices. */
  baseline: readonly Point[] | undefined;
  cut = 0;
  slice = 0;
  sliceThreshold = SLICE_THRESHOLD;
  box: BoxSize | undefined;
  /** What is solid. */
  outlines: readonly Outline[] = [];

  /** What it plays unless told otherwise. */
  animation: Animation | undefined;
  /** What `entity.play` can choose from, by name or by tile id. */
  animations: ReadonlyMap<string | number, Animation> = new Map();
  /** Where its animations differ in size: the sprite that an entity takes to play each. */
  variants: ReadonlyMap<Animation, Sprite> | undefined;

  constructor(frame: Frame, { animations, ...settings }: SpriteSettings = {}) {
    if (!(frame instanceof Frame)) {
      throw new TypeError(
        "A Sprite is made from a Frame, as in new Sprite(await scene.art.frame('a.png')).",
      );
    }
    this.frame = frame;
    this.anchor = sheetAnchors.get(frame) ?? this.anchor;
    Object.assign(this, settings);
    if (!animations) return;
    this.animations = animations instanceof Map ? animations : new Map(Object.entries(animations));
  }
}

export type SpriteSettings = Partial<Omit<Sprite, 'frame' | 'animations'>> & {
  animations?: Sprite['animations'] | Record<string, Animation>;
};

/** Says what to do about the things that are most often given in place of a sprite. */
export function checkSprite(given: unknown, user = 'An entity'): void {
  if (given instanceof Sprite) return;
  let remedy = `it was given ${String(given)}. Get one from scene.tiles, or from another entity.`;
  if (given instanceof Frame) remedy = 'it was given a Frame. Write new Sprite(frame).';
  if (given instanceof Promise)
    remedy = 'that is still loading. Put await before the call that loads it.';
  throw new TypeError(`${user} needs a Sprite, but ${remedy}`);
}
