// The pictures that one scene needs. They stay decoded until the scene lets go of them.
import { rect, type Rect, type Size } from '../math/rect.ts';
import { MapError } from '../tiled/errors.ts';
import { resolveFile } from '../tiled/files.ts';
import { readMap, readTileset } from '../tiled/read-map.ts';
import { allLayers, checkGids, tileRects } from '../tiled/tiles.ts';
import type { ImageRef, MapData, TilesetData } from '../tiled/types.ts';
import type { Cache } from './cache.ts';
import type { Frame } from './frame.ts';
import { loadAtlas, type Atlas } from './load-atlas.ts';
import { allFinished, blame, Load } from './load.ts';

export type OnProgress = (fraction: number) => void;

const whole = ({ width, height }: Size): Rect => rect(0, 0, width, height);

export class Art {
  readonly #tiles = new Map<TilesetData, Map<number, Frame>>();
  readonly #images = new Map<string, Frame>();
  readonly #requests = new Map<string, Promise<unknown>>();
  readonly #loads: Load[] = [];
  #released = false;
  readonly #cache: Cache;
  readonly #root: string;

  /** `root` is the URL of the folder that paths start from. */
  constructor(cache: Cache, root: string) {
    this.#cache = cache;
    this.#root = root;
  }

  /** Every tile of a tileset of this scene's map, or of one from `tileset`, by id. */
  tilesOf(tileset: TilesetData): ReadonlyMap<number, Frame> {
    return this.#tiles.get(tileset) ?? notLoaded(tileset.url);
  }

  /** The picture of one of the map's image layers. */
  imageOf(image: ImageRef): Frame {
    return this.#images.get(image.url + image.trans) ?? notLoaded(image.url);
  }

  /** An image, or a part of it, by its path under public/: 'maps/images/coin.png'. */
  frame(path: string, part?: Rect): Promise<Frame> {
    const url = resolveFile(path, this.#root);
    const partsOf = (size: Size): Rect[] => [part ? checkPart(url, part, size) : whole(size)];
    return this.#once(['frame', url, part], async (load) => {
      const [frame] = await load.frames({ url, trans: undefined }, partsOf, part !== undefined);
      return frame;
    });
  }

  /** A sheet from Aseprite, TexturePacker or `npm run sheets`, by the path of its JSON file. */
  atlas(path: string): Promise<Atlas> {
    const url = resolveFile(path, this.#root);
    return this.#once(['atlas', url], (load) => loadAtlas(load, url));
  }

  /** A tileset that the map does not use itself, by its path. Then `tilesOf` works for it. */
  tileset(path: string): Promise<TilesetData> {
    const url = resolveFile(path, this.#root);
    return this.#once(['tileset', url], async (load) => {
      const tileset = await readTileset(url, load.read, (await load.manifest()).classes);
      await allFinished(this.#loadTiles(load, tileset));
      return tileset;
    });
  }

  /** Reads a map and loads its images. The locator calls this. */
  async openMap(url: string, onProgress?: OnProgress): Promise<MapData> {
    onProgress?.(0);
    const { map, used } = await this.#run(async (load) => {
      const classes = load.manifest().then((manifest) => manifest.classes);
      const [map] = await Promise.all([readMap(url, load.read, classes), classes]);
      const images = [
        ...map.tilesets.flatMap((tileset) => this.#loadTiles(load, tileset)),
        ...allLayers(map).flatMap((layer) =>
          layer.kind === 'image' && layer.image ? [this.#loadImage(load, layer.image, url)] : [],
        ),
      ];
      // One step for the map, one for each image, and a last one for cutting the frames.
      let steps = 0;
      const step = (): void => onProgress?.(++steps / (images.length + 2));
      await allFinished([Promise.resolve(), ...images].map((image) => image.then(step)));
      return { map, used: this.#usedFrames(map) };
    });
    for (const frame of used) frame?.prepare();
    onProgress?.(1);
    return map;
  }

  /** Lets the cache evict these pictures when it needs the room. */
  release(): void {
    this.#released = true;
    for (const load of this.#loads.splice(0)) load.unpin();
  }

  /** One promise for each image. */
  #loadTiles(load: Load, tileset: TilesetData): Promise<void>[] {
    const frames = new Map<number, Frame>();
    this.#tiles.set(tileset, frames);
    const loading: Promise<void>[] = [];
    if (tileset.image) {
      const cutting = load.frames(tileset.image, (size) => tileRects(tileset, size));
      loading.push(cutting.then((all) => all.forEach((frame, id) => frames.set(id, frame))));
    }
    for (const { id, image, imageRect } of tileset.tiles.values()) {
      if (!image) continue;
      const cutting = load.frames(image, (size) => [imageRect ?? whole(size)]);
      loading.push(cutting.then(([frame]) => void frames.set(id, frame)));
    }
    return loading.map((image) => image.catch(blame(tileset.url)));
  }

  async #loadImage(load: Load, image: ImageRef, mapUrl: string): Promise<void> {
    const [frame] = await load.frames(image, (size) => [whole(size)]).catch(blame(mapUrl));
    this.#images.set(image.url + image.trans, frame);
  }

  /** Checks that each tile in the map exists. Their frames are cut now, not in mid-game. */
  #usedFrames(map: MapData): Set<Frame | undefined> {
    const used = new Set<Frame | undefined>();
    checkGids(map, (tileset, id) => {
      const frames = this.tilesOf(tileset);
      used.add(frames.get(id));
      for (const { tileId } of tileset.tiles.get(id)?.animation ?? []) used.add(frames.get(tileId));
      return frames.has(id);
    });
    return used;
  }

  /** Asking again, as a game does for each bullet, costs nothing. A failure can be tried again. */
  #once<Result>(what: unknown[], steps: (load: Load) => Promise<Result>): Promise<Result> {
    const key = JSON.stringify(what);
    if (!this.#requests.has(key)) {
      const request = this.#run(steps);
      this.#requests.set(key, request);
      request.catch(() => this.#requests.delete(key));
    }
    return this.#requests.get(key) as Promise<Result>;
  }

  async #run<Result>(steps: (load: Load) => Promise<Result>): Promise<Result> {
    const load = new Load(this.#cache, this.#root);
    const result = await load.run(steps);
    if (this.#released) load.unpin();
    else this.#loads.push(load);
    return result;
  }
}

function notLoaded(url: string): never {
  throw new MapError(url, "is not part of this scene. Load it through the scene's art first.");
}

function checkPart(url: string, part: Rect, size: Size): Rect {
  const { x, y, width, height } = part;
  const edges = [x, y, width - 1, height - 1, size.width - x - width, size.height - y - height];
  if (edges.every((edge) => Number.isInteger(edge) && edge >= 0)) return part;
  throw new MapError(
    url,
    `has no part of ${width} x ${height} at ${x}, ${y}. ` +
      `Give a rectangle of whole pixels within its ${size.width} x ${size.height}.`,
  );
}
