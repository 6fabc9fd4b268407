// The one file in which the Vite plugin tells the engine what it knows: the class defaults of the
// Tiled project, and which images were packed into which sheets. Maps load without it too.
import { rect, type Rect, type Size } from '../math/rect.ts';
import { MapError } from '../tiled/errors.ts';
import type { ClassDefaults } from '../tiled/types.ts';

/** From the site's root, as are all paths in it. */
export const MANIFEST_PATH = 'maps/pivot2d.json';
const MANIFEST_VERSION = 1;

export interface Manifest {
  version: number;
  classes: ClassDefaults;
  /** Each is a pair of files: this path with .png, and with .json. */
  sheets: string[];
  /** By `imageName`. */
  images: Record<string, PackedImage | undefined>;
}

export interface PackedImage extends Size {
  /** The places in `sheets` of those that hold pieces of it. */
  sheets: number[];
  /** Whether those pieces hold all of it that shows. If not, the original ships too. */
  complete: boolean;
}

export function emptyManifest(): Manifest {
  return { version: MANIFEST_VERSION, classes: {}, sheets: [], images: {} };
}

/** A site may have none. But if the server or the network failed, its defaults would be lost. */
export function withoutManifest(error: Error): Manifest {
  const isOutage = /\((status 5\d\d|TypeError)/.test(error.message);
  // Another site's "not found" is hidden from the page, and looks like a failure of the network.
  const ownSite = `${new URL(document.baseURI).origin}/`;
  if (isOutage && error instanceof MapError && error.url.startsWith(ownSite)) throw error;
  return emptyManifest();
}

export function readManifest(file: Uint8Array, url: string): Manifest {
  const manifest = readJson(file, url) as Manifest | null;
  if (manifest?.version !== MANIFEST_VERSION) {
    throw new MapError(url, 'was made by another version of the engine. Build the game again.');
  }
  return manifest;
}

export function readJson(file: Uint8Array, url: string): unknown {
  try {
    return JSON.parse(new TextDecoder().decode(file));
  } catch (error) {
    throw new MapError(url, `is not valid JSON (${(error as Error).message}). Export it again.`);
  }
}

/** The folder that public/ is served as: the one that holds maps/, or else the page's own. */
export function siteRoot(mapUrl: string): string {
  const { href } = new URL('.', new URL(mapUrl, document.baseURI));
  const maps = href.lastIndexOf('/maps/');
  if (maps >= 0) return href.slice(0, maps + 1);
  return new URL(/^(\.\.\/)+/.exec(mapUrl)?.[0] ?? '.', document.baseURI).href;
}

/** The file name that a URL spells, however its accents and odd characters were written. */
export function plainName(url: string): string {
  return url.replace(/(%[\da-f]{2})+/gi, decodeEscapes).normalize();
}

function decodeEscapes(escapes: string): string {
  const bytes = escapes.slice(1).split('%');
  return new TextDecoder().decode(Uint8Array.from(bytes, (hex) => parseInt(hex, 16)));
}

/** An image with a transparent colour is not the same picture as the file without one. */
export function imageName(path: string, trans: string | undefined): string {
  return trans ? `${path}?trans=${trans.slice(1)}` : path;
}

/** What a piece of an image is called in a sheet's index. A whole image goes by its own name. */
export function pieceName(image: string, size: Size, { x, y, width, height }: Rect): string {
  const isWhole = x === 0 && y === 0 && width === size.width && height === size.height;
  return isWhole ? image : `${image}#${x},${y},${width},${height}`;
}

/** The reverse of `pieceName`. Undefined if the piece belongs to another image. */
export function pieceRect(image: string, size: Size, piece: string): Rect | undefined {
  if (piece === image) return rect(0, 0, size.width, size.height);
  if (!piece.startsWith(`${image}#`)) return undefined;
  return rect(
    ...piece
      .slice(image.length + 1)
      .split(',')
      .map(Number),
  );
}
