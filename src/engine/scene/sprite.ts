// A picture as its author set it up: where it is held, where it meets the ground, what is solid.
// Every tile of a tileset is a Sprite, and game code can make one from any Frame.
import type { Animation } from '../assets/animation.ts';
import type { Frame } from '../assets/frame.ts';
import type { BoxSize } from '../depth/box.ts';
import { SLICE_THRESHOLD } from '../depth/ground-line.ts';
import type { Point } from '../math/rect.ts';
import type { Outline } from '../math/shape.ts';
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
  properties: Properties = {};
  /** The point that an entity's x and y name, as fractions of the picture. */
  anchor: Point = { x: 0.5, y: 1 };
  /** Tiled's tile offset: it moves the picture, and not the anchor. */
  offset: Point = { x: 0, y: 0 };
  /** In a tile layer, is it drawn at the size of a cell rather than at its own? */
  fitsCell = false;
  /** When stretched, does it keep its proportions? */
  keepsAspect = false;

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

  constructor(frame: Frame, settings: Partial<Omit<Sprite, 'frame'>> = {}) {
    this.frame = frame;
    Object.assign(this, settings);
  }
}
