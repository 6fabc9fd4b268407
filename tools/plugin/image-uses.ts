// Finds out which images the maps use, which parts of them, and which images belong together.
import type { Rect, Size } from '../../src/engine/math/rect.ts';
import { imageName } from '../../src/engine/assets/manifest.ts';
import { readMap, readTileset } from '../../src/engine/tiled/read-map.ts';
import { allLayers, tileRects } from '../../src/engine/tiled/tiles.ts';
import type { ImageRef, Properties, TilesetData } from '../../src/engine/tiled/types.ts';
import { isTileset } from './check-file.ts';
import { isDraft } from './map-files.ts';
import type { PublicFolder } from './public-folder.ts';

export interface ImageUse {
  /** Its path under public/. */
  file: string;
  trans: string | undefined;
  /** Each gives the parts that one tileset or layer wants, from the image's real size. */
  cutters: ((size: Size) => Rect[])[];
  /** The maps that need it, and whatever game code loads by name. */
  users: Set<string>;
}

export class ImageUses {
  /** By `imageName`. */
  readonly images = new Map<string, ImageUse>();
  /** The maps, tilesets and templates that were read. */
  readonly tiledFiles = new Set<string>();
  /** Of everything in them. A property may name an image, for game code to use as it likes. */
  readonly properties = new Set<Properties>();

  constructor(private readonly folder: PublicFolder) {}

  async addMap(file: string): Promise<void> {
    const read = this.folder.readerFor(file, this.tiledFiles);
    const map = await readMap(this.folder.urlOf(file), read);
    this.properties.add(map.properties);
    for (const tileset of map.tilesets) this.addTileset(tileset, file);
    for (const layer of allLayers(map)) {
      this.properties.add(layer.properties);
      if (layer.kind === 'image' && layer.image) this.add(layer.image, file);
      if (layer.kind === 'objects')
        layer.objects.forEach((one) => this.properties.add(one.properties));
    }
  }

  /** Tilesets and images that game code loads by their path. */
  async addNamedIn(code: string, isSprite: (file: string) => boolean): Promise<void> {
    for (const file of this.folder.files) {
      if (isDraft(file) || !/\.(png|tsx|tsj)$/i.test(file) || !code.includes(file)) continue;
      const url = this.folder.urlOf(file);
      if (isTileset(file)) {
        const read = this.folder.readerFor(file, this.tiledFiles);
        this.addTileset(await readTileset(url, read), file);
      } else if (this.images.has(file.normalize())) {
        // Parts that code asks for are put together from the pieces that the maps use.
        this.images.get(file.normalize())?.users.add('code');
      } else if (isSprite(file)) {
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
    this.properties.add(tileset.properties);
    if (tileset.image) this.add(tileset.image, user, (size) => tileRects(tileset, size));
    for (const { image, imageRect, properties, shapes } of tileset.tiles.values()) {
      this.properties.add(properties);
      for (const shape of shapes) this.properties.add(shape.properties);
      if (image) this.add(image, user, imageRect && (() => [imageRect]));
    }
  }

  private add(
    { url, trans }: ImageRef,
    user: string,
    cutter = ({ width, height }: Size): Rect[] => [{ x: 0, y: 0, width, height }],
  ): void {
    const file = this.folder.fileAt(url);
    // Photographs would grow as PNG, and browsers differ in how they decode them.
    if (!file || !this.folder.files.has(file) || !/\.png$/i.test(file)) return;
    const name = imageName(file.normalize(), trans);
    const use = this.images.get(name) ?? { file, trans, cutters: [], users: new Set() };
    this.images.set(name, use);
    use.cutters.push(cutter);
    use.users.add(user);
  }
}
