// Decodes any image file that a person may have made.
import { pngSize } from '../pictures/png-size.ts';
import { clearColor } from '../pictures/clear-color.ts';
import { MapError } from '../tiled/errors.ts';
import { checkImageSize } from '../tiled/files.ts';
import type { ImageRef } from '../tiled/types.ts';
import { bitmapOf, canReadPixels, drawPixels, pixelReadError } from '../pictures/canvas.ts';
import { withoutExif } from './exif.ts';

/** Gives the colours that Tiled shows. A huge image is refused before it is decoded. */
export async function decodeImage(
  file: Uint8Array,
  { url, trans }: ImageRef,
): Promise<ImageBitmap> {
  const refuse = (): never => {
    throw new MapError(url, 'cannot be read as an image. Save it again, as a PNG for instance.');
  };
  // Browsers tell every other type from its first bytes, but decode SVG only in an element.
  const isSvg = /\.svg$/i.test(url);
  const blob = isSvg ? new Blob([file as BlobPart], { type: 'image/svg+xml' }) : withoutExif(file);
  const element = pngSize(file) ? undefined : await openImage(blob).catch(refuse);
  const size = pngSize(file) ?? element ?? refuse();
  checkImageSize(url, size);

  const source = isSvg && element ? element : blob;
  const bitmap = await createImageBitmap(source, { colorSpaceConversion: 'none' }).catch(refuse);
  // Where a browser scrambles the pixels that are read back, the image would turn into noise.
  if (!trans || !canReadPixels()) return bitmap;
  const pixels = drawPixels(bitmap, (context) => context.drawImage(bitmap, 0, 0));
  bitmap.close();
  clearColor(pixels, trans, 2 * pixelReadError());
  return bitmapOf(pixels);
}

/** An image element knows its size before any pixel is decoded. */
function openImage(blob: Blob): Promise<HTMLImageElement> {
  const element = new Image();
  const url = URL.createObjectURL(blob);
  return new Promise<HTMLImageElement>((resolve, reject) => {
    element.onload = () => resolve(element);
    element.onerror = reject;
    element.src = url;
  }).finally(() => URL.revokeObjectURL(url));
}
