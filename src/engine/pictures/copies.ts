// The copies of a frame that a canvas needs: flipped, coloured, and with a transparent border. None
// is turned or scaled. All are kept by their frame, within the budget of its `Memory`.
import { applyToAll, chain, matrix, translation, type Matrix } from '../math/matrix.ts';
import { boundsOf, cornersOf, grown, isEmpty, rect, type Rect } from '../math/rect.ts';
import { canReadPixels, createContext, drawBitmap, type Context, type Draw } from './canvas.ts';
import { cssOf, type Coloring } from './color.ts';
import { bytesOf, cutoutOfDrawing } from './cutout.ts';
import type { Frame, Picture } from './frame.ts';

/** The frame, mirrored or turned by quarters as an upright matrix would, but at its own size. */
export function flipped(frame: Frame, by: Matrix): Frame {
  return by.a > 0 && by.d > 0 ? frame : flippedCopy(frame, by);
}

function flippedCopy(frame: Frame, by: Matrix): Frame {
  const [a, b, c, d] = [Math.sign(by.a), Math.sign(by.b), Math.sign(by.c), Math.sign(by.d)];
  const { width, height } = frame;
  // Each of the seven flips gets a number of its own.
  const key = ((a * 3 + b) * 3 + c) * 3 + d;
  return frame.copy(key, a ? frame : { width: height, height: width }, () => {
    const moved = (area: Rect, to: Matrix): Rect => boundsOf(applyToAll(to, cornersOf(area)));
    const whole = moved(rect(0, 0, width, height), matrix(a, b, c, d));
    const flip = matrix(a, b, c, d, -whole.x, -whole.y);
    const trim = moved(frame.trim, flip);
    const { x, y } = frame.trim;
    const opaque = moved(
      frame.opaque,
      chain(translation(x, y), flip, translation(-trim.x, -trim.y)),
    );
    const draw: Draw = (context) => {
      context.imageSmoothingEnabled = false;
      context.transform(a, b, c, d, flip.e, flip.f);
      context.drawImage(frame.image, x, y);
    };
    return cutoutOfDrawing(frame, draw, { trim, opaque });
  });
}

/** In a frame's own pixels. */
const BORDERS = [1, 4, 16, 64];

/**
 * With a transparent border. A canvas blurs the edge of an image that it transforms, so the border has to
 * be wide enough to take that blur: 0.71 px on screen, which is half of a pixel's diagonal.
 */
export function padded(frame: Frame, { a, b, c, d }: Matrix): Frame {
  const leastScale = Math.sqrt(Math.min(a * a + b * b, c * c + d * d));
  const border =
    BORDERS.find((pixels) => pixels * leastScale > Math.SQRT1_2) ?? Math.max(...BORDERS);
  return frame.copy(`border ${border}`, frame, () => {
    const { x, y } = frame.trim;
    const coverage = { trim: grown(frame.trim, border), opaque: rect() };
    return cutoutOfDrawing(frame, (context) => context.drawImage(frame.image, x, y), coverage);
  });
}

/** The frame in other colours. The coloring's opacity is not applied. */
export function colored(frame: Frame, coloring: Coloring): Frame {
  return frame.copy(coloring.key, frame, () => {
    const { trim, opaque } = frame;
    const image = drawBitmap(trim, (context) =>
      paintColored(context, frame, coloring, () => scratchFor(frame)),
    );
    return { trim, opaque, image };
  });
}

/** The same for colours that keep changing. The frame has one canvas for them, which is repainted. */
export function repainted(frame: Frame, coloring: Coloring): Picture {
  const kept = frame.keep(repaintable, repaintable);
  if (kept.key !== coloring.key) {
    paintColored(kept.context, frame, coloring, () => frame.keep(scratchFor, scratchFor));
  }
  kept.key = coloring.key;
  return kept;
}

interface Repaintable extends Picture {
  context: Context;
  /** Of the coloring that it shows. */
  key: string;
  bytes: number;
}

function repaintable({ width, height, trim, opaque }: Frame): Repaintable {
  const context = createContext(trim, { alpha: true }, () => (kept.key = ''));
  const image = context.canvas;
  const kept = { width, height, trim, opaque, image, context, key: '', bytes: bytesOf(trim) };
  return kept;
}

/** Replaces what is on a canvas of the size of the frame's image. */
function paintColored(
  context: Context | OffscreenCanvasRenderingContext2D,
  frame: Frame,
  coloring: Coloring,
  getScratch: () => Scratch,
): void {
  const { image, trim } = frame;
  const isTinted = coloring.tint.some((channel) => channel < 255);
  if (isEmpty(trim)) return;
  if (isTinted && canReadPixels())
    return context.putImageData(coloredPixels(getScratch(), coloring), 0, 0);

  const fillWith = (color: string, blend: GlobalCompositeOperation): void => {
    context.globalCompositeOperation = blend;
    context.fillStyle = color;
    context.fillRect(0, 0, trim.width, trim.height);
  };
  context.clearRect(0, 0, trim.width, trim.height);
  context.globalCompositeOperation = 'source-over';
  context.drawImage(image, 0, 0);
  if (isTinted) {
    // A canvas can tint too, but it makes translucent pixels too light.
    fillWith(cssOf(coloring.tint), 'multiply');
    context.globalCompositeOperation = 'destination-in';
    context.drawImage(image, 0, 0);
  }
  if (coloring.share > 0) fillWith(cssOf(coloring.fill, coloring.share), 'source-atop');
}

/** A frame's pixels, and room for the same in other colours. */
interface Scratch {
  source: Int32Array;
  result: ImageData;
  bytes: number;
}

function scratchFor(frame: Frame): Scratch {
  const { width, height, data } = frame.pixels;
  const source = new Int32Array(data.buffer, data.byteOffset, width * height);
  return { source, result: new ImageData(width, height), bytes: 2 * data.length };
}

function coloredPixels({ source, result }: Scratch, coloring: Coloring): ImageData {
  const target = new Int32Array(result.data.buffer);
  for (let at = 0; at < source.length; at++) {
    const pixel = source[at];
    // These pixels are not premultiplied, so each is coloured as if it were opaque.
    if (pixel !== 0) target[at] = coloring.apply(pixel | 0xff000000) & (pixel | 0xffffff);
  }
  return result;
}
