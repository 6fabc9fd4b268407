// Finding and fetching the files that a map names.
import { download, isWebPage } from '../host/network.ts';
import type { Size } from '../math/rect.ts';
import { locate, MapError, pathOf, Problem } from './errors.ts';
import { LIMITS } from './fields.ts';
import type { ReadFile } from './types.ts';

export const IMAGE_FILE = /\.(png|jpe?g|gif|webp|avif|bmp|svg)$/i;

/** Tiled writes file names, not URLs: in `50% off #2.png` every character is just itself. */
export function resolveFile(name: string, baseUrl: string): string {
  if (/^((https?|file):\/\/|data:)/i.test(name)) return toUrl(name, name);
  const path = name.replaceAll('\\', '/').replace(/[%#?\s]/g, encodeURIComponent);
  // An absolute path is a place on somebody's disk, and not on the site.
  if (/^([a-z]:)?\//i.test(path)) return toUrl(name, `file:///${path.replace(/^\/+/, '')}`);
  return toUrl(name, `./${path}`, baseUrl);
}

function toUrl(name: string, address: string, baseUrl?: string): string {
  try {
    return new URL(address, baseUrl).href;
  } catch {
    throw new Problem(`"${name}" cannot be found from here. Choose the file again in Tiled.`);
  }
}

export function notFound(url: string): MapError {
  return new MapError(
    url,
    `not found at ${pathOf(url)}. Check the name and its letter case, and that the file is in public/.`,
  );
}

export const fetchFile: ReadFile = async (url) => {
  if (url.startsWith('file:')) {
    const remedy = 'Move it into public/, and choose it again in Tiled.';
    throw new MapError(url, `a game cannot reach ${pathOf(url)} on your disk. ${remedy}`);
  }
  const { status, bytes } = await download(url).catch((error: unknown) => {
    throw locate(error, url);
  });
  if (status === 404 || (status < 300 && isWebPage(bytes))) throw notFound(url);
  if (status >= 300) {
    throw new MapError(
      url,
      `the host refused ${pathOf(url)} (status ${status}). Check that it is uploaded.`,
    );
  }
  return bytes;
};

/** Refuses an image that no browser could hold, before it is decoded. */
export function checkImageSize(url: string, { width, height }: Size): void {
  if (Math.max(width, height) > LIMITS.imageSide || width * height > LIMITS.imagePixels) {
    const limit = `${LIMITS.imageSide} pixels a side and ${LIMITS.imagePixels} in all`;
    throw new MapError(url, `${width} x ${height} is over the limit of ${limit}. Split the image.`);
  }
}
