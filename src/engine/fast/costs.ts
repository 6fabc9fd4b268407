// Every tuned figure by which the speed-ups decide whether they pay. They were measured on
// Chromium's software canvas. A cost is the number of pixels that could be blended in that time.

/** One `drawImage` of a whole image, and one of a rectangle of an image. */
export const CALL_COST = 3000;
export const PART_CALL_COST = 4500;
/** Copying a pixel of a canvas that has no alpha channel. */
export const COPY_COST = 0.2;

/** Occlusion: hiding an area splits what is behind it into a few more draw calls. */
export const HIDING_COST = 3 * CALL_COST;
/** With more gaps than this, searching them would cost more than they could save. */
export const MOST_GAPS = 48;

/** Making a bitmap, which the canvas needs of each new tinted or turned copy. */
export const BITMAP_COST = 30_000;
/** What the composer pays for one pixel. */
export const BY_HAND = {
  /**
   * Of its whole area: to put a finished frame on the canvas, or to blend a transparent one. The
   * first is set high, since a narrow win in Chromium is a clear loss in Firefox.
   */
  put: 0.7,
  blend: 2.2,
  /** Of a sprite. Each run of opaque pixels has a cost of its own, too. */
  opaque: 0.3,
  run: 15,
  translucent: 4.5,
};
/** With more sprites than this on each pixel, it first finds out what is hidden. */
export const DEEP_CROWD = 2;
export const FEWEST_COMPOSED = 32;
/** A picture of more pixels than this is cheaper to blend than to compose. */
export const LARGEST_COMPOSED = 128 * 128;
/** Each composed run needs a canvas of its own. */
export const MOST_RUNS = 3;

/** Reuse: with more changed items than this, painting everything is the simpler job. */
export const MOST_CHANGES = 192;
/** After this many busy frames in a row, it stops looking for a while, and the composer may start. */
export const PATIENCE = 3;
export const FRAMES_OFF = 30;

/** Chunks: each stack of baked layers holds a screenful. Further stacks are drawn tile by tile. */
export const MOST_STACKS = 8;
/** A layer is being rewritten if, frame after frame, it has more edits than one in this many pixels. */
export const AREA_FOR_AN_EDIT = 192 * 192;
/** After that, or a change of its opacity or tint, it is drawn tile by tile for this many frames. */
export const FRAMES_TO_CALM = 30;
