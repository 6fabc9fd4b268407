// Arithmetic on whole pixels. A pixel is one number: alpha, blue, green and red from the top byte
// down. It is premultiplied: each colour has been multiplied by alpha already.

/** All four channels times alpha / 255, rounded. Each multiplication does two channels. */
export function faded(pixel: number, alpha: number): number {
  return divided(Math.imul(pixel & 0xff00ff, alpha), Math.imul((pixel >>> 8) & 0xff00ff, alpha));
}

/** Makes a pixel from two pairs of 16-bit channels, by dividing each by 255 and rounding. */
function divided(redBlue: number, greenAlpha: number): number {
  const low = (redBlue + 0x800080) | 0;
  const high = (greenAlpha + 0x800080) | 0;
  return (
    (((low + ((low >>> 8) & 0xff00ff)) >>> 8) & 0xff00ff) |
    ((high + ((high >>> 8) & 0xff00ff)) & 0xff00ff00)
  );
}

/** From a pixel of an ImageData, which is not premultiplied. */
export function premultiplied(pixel: number): number {
  return faded(pixel | 0xff000000, pixel >>> 24);
}

/** The blend mode 'source-over'. */
export function over(front: number, back: number): number {
  return (front + faded(back, 255 - (front >>> 24))) | 0;
}

/** An opaque pixel at some alpha, over another. It is `over(faded(...))` with one rounding, not two. */
export function fadedOver(front: number, alpha: number, back: number): number {
  const rest = 255 - alpha;
  const redBlue = Math.imul(front & 0xff00ff, alpha) + Math.imul(back & 0xff00ff, rest);
  const greenAlpha =
    Math.imul((front >>> 8) & 0xff00ff, alpha) + Math.imul((back >>> 8) & 0xff00ff, rest);
  return divided(redBlue | 0, greenAlpha | 0);
}

/** The blend mode 'lighter': the sum, with no channel past 255. */
export function added(a: number, b: number): number {
  const redBlue = (a & 0xff00ff) + (b & 0xff00ff);
  const greenAlpha = ((a >>> 8) & 0xff00ff) + ((b >>> 8) & 0xff00ff);
  return capped(redBlue) | (capped(greenAlpha) << 8);
}

/** Holds each of two 16-bit halves to 255. */
function capped(halves: number): number {
  return (halves | (((halves >>> 8) & 0x10001) * 255)) & 0xff00ff;
}
