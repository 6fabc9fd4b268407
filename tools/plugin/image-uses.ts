// Finds out which images the maps use, which parts of them, and which images belong together.
import type { Rect } from '../../src/engine/math/rect.ts';
import { imageName } from '../../src/engine/assets/manifest.ts';
import { pngSize } from '../../src/engine/pictures/png-size.ts';
import { readMap } from '../../src/engine/tiled/read-map.ts';
import { readTileset } from '../../src/engine/tiled/read-tileset.ts';
import { allLayers } from '../../src/engine/tiled/tiles.ts';
import type { ImageRef, TilesetData } from '../../src/engine/tiled/types.ts';
import { isTileset } from './check-file.ts';
import { isDraft } from './map-files.ts';
import type { PublicFolder } from './public-folder.ts';

/** A larger image that only code names, such as a title screen, is better fetched by itself. */
const MAX_SPRITE_PIXELS = 512 * 512;

export interface ImageUse {
  /** Its path under public/. */
  file: string;
  trans: string | undefined;
  /** What is wanted of it: a tileset's tiles, a rectangle, or where undefined, all of it. */
  parts: (TilesetData | Rect | undefined)[];
  /** The maps that need it, and whatever game code loads by name. */
  users: Set<string>;
}

export class ImageUses {
  /** By `imageName`. */
  readonly images = new Map<string, ImageUse>();
  /** The maps, tilesets and templates that were read. */
  readonly tiledFiles = new Set<string>();

  constructor(private readonly folder: PublicFolder) {}

  async addMap(file: string): Promise<void> {
    const read = this.folder.readerFor(file, this.tiledFiles);
    const map = await readMap(this.folder.urlOf(file), read);
    for (const tileset of map.tilesets) this.addTileset(tileset, file);
    for (const layer of allLayers(map)) {
      if (layer.kind === 'image' && layer.image) this.add(layer.image, file);
    }
  }

  /** Tilesets, images and folders of frames that game code loads by their path. */
  async addNamed(paths: Set<string>): Promise<void> {
    const ofMaps = new Set([...this.images.values()].map(({ file }) => file));
    for (const file of this.folder.files) {
      const parts = file.normalize().split('/');
      const isInNamedFolder = parts.some(
        (_, count) => paths.has(parts.slice(0, count).join('/')) && count > 0,
      );
      const isNamed =
        paths.has(file.normalize()) || (isInNamedFolder && !ofMaps.has(file) && !isTileset(file));
      if (!isNamed || isDraft(file) || !/\.(png|tsx|tsj)$/i.test(file)) continue;
      const url = this.folder.urlOf(file);
      if (isTileset(file)) {
        const read = this.folder.readerFor(file, this.tiledFiles);
        this.addTileset(await readTileset(url, read), file);
      } else if (isSprite(this.folder.read(file))) {
        this.add({ url, trans: undefined }, 'code');
      }
    }
  }

  /** Images with just the same users share sheets, so no level loads another's art. */
  groups(): Map<string, ImageUse>[] {
    const groups = new Map<string, Map<string, ImageUse>>();
    for (const name of [...this.images.keys()].sort()) {
      const use = this.images.get(name) as ImageUse;
      const users = JSON.stringify([...use.users].sort());
      groups.set(users, (groups.get(users) ?? new Map<string, ImageUse>()).set(name, use));
    }
    return [...groups.values()];
  }

  private addTileset(tileset: TilesetData, user: string): void {
    if (tileset.image) this.add(tileset.image, user, tileset);
    for (const { image, imageRect } of tileset.tiles.values()) {
      if (image) this.add(image, user, imageRect);
    }
  }

  private add({ url, trans }: ImageRef, user: string, part?: TilesetData | Rect): void {
    const file = this.folder.fileAt(url);
    // Photographs would grow as PNG, and browsers differ in how they decode them.
    if (!file || !this.folder.files.has(file) || !/\.png$/i.test(file)) return;
    const name = imageName(file.normalize(), trans);
    const use = this.images.get(name) ?? { file, trans, parts: [], users: new Set() };
    this.images.set(name, use);
    use.parts.push(part);
    use.users.add(user);
  }
}

function isSprite(file: Uint8Array): boolean {
  const size = pngSize(file);
  return size !== undefined && size.width * size.height <= MAX_SPRITE_PIXELS;
}
