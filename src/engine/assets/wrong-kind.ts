// Tells from a file's name that it was given to the wrong call.
import { siteUrl } from '../host/site.ts';
import { MapError } from '../tiled/errors.ts';
import { IMAGE_FILE } from '../tiled/files.ts';

/** What may be the index of a sprite sheet. The reader refuses the last two, by their format. */
export const INDEX_FILE = /\.(json|xml|atlas|plist)$/i;

/** The kinds of file, with the names that surely mean one, and the call that loads it. */
const KINDS = {
  image: [IMAGE_FILE, 'is an image. Load it with loadSprite or art.frame.'],
  tileset: [/\.ts[xj]$/i, 'is a Tiled tileset. Load it with scene.tiles.load.'],
  map: [/\.tm[xj]$/i, 'is a map. Load it with loadScene or stage.goTo.'],
  drawing: [/\.(ase|aseprite|psd|kra|xcf)$/i, "is an editor's own file. Export it as a PNG."],
} as const;
export type Kind = keyof typeof KINDS | 'index';

export function wrongKind(path: string, wanted: Kind): MapError | undefined {
  const url = siteUrl(path);
  if (wanted === 'image' && INDEX_FILE.test(path)) {
    return new MapError(url, "is not an image. Load a sheet's index with loadSprite or art.atlas.");
  }
  const found = Object.entries(KINDS).find(
    ([kind, [names]]) => kind !== wanted && names.test(path),
  );
  return found && new MapError(url, found[1][1]);
}
