// The one file in which the Vite plugin tells the engine what it knows: the class defaults of the
// Tiled project, and which images were packed into which sheets. Maps load without it too.
import type { Rect, Size } from '../math/rect.ts';
import { MapError } from '../tiled/errors.ts';
import { readJson } from '../tiled/parse.ts';
import type { ClassDefaults } from '../tiled/types.ts';
import { regionOf, type IndexEntry, type Region } from './region.ts';

/** Under public/, as are all paths in it. */
export const MANIFEST_PATH = 'maps/pivot2d.json';
const MANIFEST_VERSION = 1;

export interface Manifest {
  version: number;
  classes: ClassDefaults;
  /** Each is a pair of files: this path with .png, and with .json. */
  sheets: string[];
  /** By `imageName`. */
  images: Record<string, PackedImage | undefined>;
  /** Every image file, since a web host does not list its folders. */
  imageFiles?: string[];
  /** Every file that could be a map, if there is a .world file whose patterns may match them. */
  mapFiles?: string[];
}

export interface PackedImage extends Size {
  /** The places in `sheets` of those that hold parts of it. */
  sheets: number[];
}

export function emptyManifest(): Manifest {
  return { version: MANIFEST_VERSION, classes: {}, sheets: [], images: {} };
}

export function readManifest(file: Uint8Array, url: string): Manifest {
  const manifest = readJson(file, url) as Partial<Manifest>;
  if (manifest.version !== MANIFEST_VERSION) {
    throw new MapError(url, 'was made by another version of the engine. Build the game again.');
  }
  return manifest as Manifest;
}

/** The index of a sheet that the build made, by `partName`. */
export function readRegions(file: Uint8Array, url: string): Map<string, Region> {
  const { frames } = readJson(file, url) as { frames: Record<string, IndexEntry> };
  return new Map(Object.entries(frames).map(([name, entry]) => [name, regionOf(entry)]));
}

/** An image with a transparent colour is not the same picture as the file without one. */
export function imageName(path: string, trans: string | undefined): string {
  return trans ? `${path}?trans=${trans.slice(1)}` : path;
}

/** What a part of an image is called in a sheet's index. A whole image goes by its own name. */
export function partName(image: string, size: Size, { x, y, width, height }: Rect): string {
  const isWhole = x === 0 && y === 0 && width === size.width && height === size.height;
  return isWhole ? image : `${image}#${x},${y},${width},${height}`;
}
