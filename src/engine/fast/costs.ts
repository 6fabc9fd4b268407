// Every tuned figure by which the speed-ups decide whether they pay. They were measured on
// Chromium's software canvas. A cost is the number of pixels that could be blended in that time.
import type { DrawItem } from '../depth/draw-list.ts';
import { isUpright } from '../math/matrix.ts';
import { ChunkPicture } from './chunk-canvas.ts';

/** One `drawImage` of a whole image, and how much more one of a rectangle of an image costs. */
export const CALL_COST = 3000;
export const PART_COST = 1500;
/** Copying a pixel of a canvas that has no alpha channel. */
export const COPY_COST = 0.2;
/** Transforming a picture: for the call, for each pixel, and if turned for each pixel of its side. */
const TRANSFORM = { call: 1000, pixel: 2, side: 150 };
/** Painting a frame again in a colour that keeps changing. */
const REPAINT = { call: 20_000, pixel: 3 };

/** What the canvas takes to draw this many pixels of an item. */
export function canvasCost({ picture, matrix, coloring }: DrawItem, pixels: number): number {
  if (picture instanceof ChunkPicture) {
    return CALL_COST + pixels * (picture.canvas.hasNoAlpha ? COPY_COST : 1);
  }
  const call = coloring?.isChanging ? CALL_COST + REPAINT.call + pixels * REPAINT.pixel : CALL_COST;
  if (!matrix) return call + pixels;
  const edges = isUpright(matrix) ? 0 : Math.sqrt(pixels) * TRANSFORM.side;
  return call + TRANSFORM.call + pixels * TRANSFORM.pixel + edges;
}

/** Occlusion: hiding an area splits what is behind it into a few more draw calls. */
export const HIDING_COST = 3 * CALL_COST;
/** With more gaps than this, searching them would cost more than they could save. */
export const MOST_GAPS = 48;

/** What the composer pays for one pixel. */
export const BY_HAND = {
  /**
   * Of its whole area: to put a finished frame on the canvas, or to blend a transparent one. The
   * first is set high, since a narrow win in Chromium is a clear loss in Firefox.
   */
  put: 0.7,
  blend: 2.2,
  /** Of a picture, by what the pixel is. */
  clear: 0.08,
  opaque: 0.3,
  translucent: 4.5,
  /** On top of that, if it is turned or scaled; and if it is coloured. */
  sampled: 1,
  colored: 2,
  /** Of a chunk that is partly transparent. */
  partialChunk: 1.5,
  /** Of a picture that the cache had no room for, and that has to be read again. */
  reread: 12,
};
/** What the composer pays for each row of a picture. */
export const ROW_COST = 15;
/** An item of at most this many pixels is not weighed. What it saves is mostly its draw call. */
export const SMALL_AREA = 600;
export const SMALL_SAVING = { plain: 2600, transformed: 3600 };
/** With more sprites than this on each pixel, it first finds out what is hidden. */
export const DEEP_CROWD = 2;
/** In pixels. Wider pictures do not count towards that: they are quicker to copy in long runs. */
export const LARGE_SPRITE = 128;
/** Each transparent run needs a canvas of its own, which has a cost whatever its area. */
export const RUN_COST = 30 * CALL_COST;
export const MOST_RUNS = 3;
/** In pixels. A picture with a longer side is left to the canvas. */
export const LARGEST_COMPOSED = 2040;

/** Reuse: with more changed items than this, painting everything is the simpler job. */
export const MOST_CHANGES = 192;
/** After this many busy frames in a row, it stops looking for a while, and the composer may start. */
export const PATIENCE = 3;
export const FRAMES_OFF = 30;

/** Chunks: each stack of baked layers holds a screenful. Further stacks are drawn tile by tile. */
export const MOST_STACKS = 8;
/** A layer is being rewritten if, frame after frame, it has more edits than one in this many pixels. */
export const AREA_FOR_AN_EDIT = 192 * 192;
/** After that, or a change of its opacity or tint, it counts as changing for this many frames. */
export const FRAMES_TO_CALM = 30;
