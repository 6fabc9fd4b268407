// Files that exist only in memory, for tests that load maps.
import { PNG } from 'pngjs';
import { Locator } from '../../src/engine/assets/locator.ts';
import { MapError } from '../../src/engine/tiled/errors.ts';

/** A picture as plain RGBA. `colorAt(x, y)` gives [red, green, blue, alpha]. */
export function pixels(width, height, colorAt) {
  const data = new Uint8Array(width * height * 4);
  for (let y = 0; y < height; y++) {
    for (let x = 0; x < width; x++) data.set(colorAt(x, y), (y * width + x) * 4);
  }
  return { width, height, data };
}

/** The same, as a PNG file. */
export function png(width, height, colorAt) {
  return PNG.sync.write({ width, height, data: Buffer.from(pixels(width, height, colorAt).data) });
}

/**
 * Reads from `files`, by path from the site's root: text, bytes, or an object to be sent as JSON.
 * They may be changed later. Each path asked for is added to `requests`.
 */
export function memoryReader(files, requests = []) {
  return async (url) => {
    const path = decodeURIComponent(new URL(url).pathname.slice(1));
    requests.push(path);
    const file = files[path];
    if (file === undefined) throw new MapError(url, `not found at ${path}.`);
    if (file instanceof Uint8Array) return file;
    return new TextEncoder().encode(typeof file === 'string' ? file : JSON.stringify(file));
  };
}

/** A locator over such files. Its `requests` lists the paths that it has asked for. */
export function memoryLocator(files, options = {}) {
  const requests = [];
  const locator = new Locator({ readFile: memoryReader(files, requests), ...options });
  return Object.assign(locator, { requests });
}

/** A frame's untrimmed picture, as plain RGBA. */
export function untrimmed(frame) {
  const context = new OffscreenCanvas(frame.width, frame.height).getContext('2d');
  context.drawImage(frame.image, frame.trim.x, frame.trim.y);
  const { data } = context.getImageData(0, 0, frame.width, frame.height);
  return { width: frame.width, height: frame.height, data: new Uint8Array(data) };
}
