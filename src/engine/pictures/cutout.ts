// Makes the small trimmed bitmap behind each frame. A whole small bitmap draws about one and a
// half times as fast as a rectangle of a sheet, and it has no neighbours that could bleed into it.
import { rect, type Rect, type Size } from '../math/rect.ts';
import { bitmapOf, canReadPixels, drawBitmap, drawPixels, type Draw } from './canvas.ts';
import { largestOpaqueBox } from './opaque-box.ts';
import type { Pixels } from './pixels.ts';
import { crop, visibleBounds } from './trim.ts';

export interface Coverage {
  /** What is not transparent, in the pixels of the untrimmed picture. */
  trim: Rect;
  /** The largest opaque box, in the pixels of the trimmed picture. */
  opaque: Rect;
}

export interface Cutout extends Coverage {
  image: ImageBitmap;
}

/**
 * `draw` paints the untrimmed picture. Pixels are read back only to find what it covers, if that is
 * not known yet. The bitmap is drawn afresh, so it is exact even where reading is not.
 */
export function cutoutOfDrawing(size: Size, draw: Draw, known?: Coverage): Cutout {
  const { trim, opaque } = known ?? measureDrawing(size, draw);
  const image = drawBitmap(trim, (context) => {
    context.translate(-trim.x, -trim.y);
    draw(context);
  });
  return { trim, opaque, image };
}

export function cutoutOfPixels(pixels: Pixels): Cutout {
  const { trim, opaque } = coverageOf(pixels);
  return { trim, opaque, image: bitmapOf(crop(pixels, trim)) };
}

function measureDrawing(size: Size, draw: Draw): Coverage {
  if (!canReadPixels()) return { trim: rect(0, 0, size.width, size.height), opaque: rect() };
  return coverageOf(drawPixels(size, draw));
}

function coverageOf(pixels: Pixels): Coverage {
  const trim = visibleBounds(pixels);
  const isTight = trim.width === pixels.width && trim.height === pixels.height;
  return { trim, opaque: largestOpaqueBox(isTight ? pixels : crop(pixels, trim)) };
}

export function bytesOf({ width, height }: Size): number {
  return width * height * 4;
}
