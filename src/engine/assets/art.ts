// The frames that one scene needs, or that the whole game does. Each is found wherever it is: in a
// loose file, or in a sheet that the build made. They stay decoded until `release` is called.
import { withCaller } from '../host/call-site.ts';
import { publicPath, siteUrl } from '../host/site.ts';
import { rect, type Rect, type Size } from '../math/rect.ts';
import { MapError } from '../tiled/errors.ts';
import { readMap } from '../tiled/read-map.ts';
import { readTileset } from '../tiled/read-tileset.ts';
import { allLayers, checkGids } from '../tiled/tiles.ts';
import { tileRects } from '../tiled/tile-rects.ts';
import type { ImageRef, MapData, TilesetData } from '../tiled/types.ts';
import { loadAtlas, type Atlas } from './atlas.ts';
import type { Frame } from '../pictures/frame.ts';
import { allFinished, blame, locator as defaultLocator, type Locator } from './locator.ts';
import { imageName, partName, readRegions } from './manifest.ts';
import { partOf } from './region.ts';
import type { SourceImage } from './source-image.ts';
import { wrongKind, type Kind } from './wrong-kind.ts';

/** Called with a fraction from 0 to 1. */
export type OnProgress = (fraction: number) => void;
/** Chooses the parts of an image, given its real size. */
type PartsOf = (size: Size) => Rect[];

const whole = ({ width, height }: Size): Rect => rect(0, 0, width, height);

export class Art {
  /** Where its files come from. */
  readonly locator: Locator;
  readonly #tiles = new Map<TilesetData, Map<number, Frame>>();
  readonly #loadingTiles = new Map<TilesetData, Promise<void>[]>();
  readonly #layerImages = new Map<ImageRef, Frame>();
  readonly #requests = new Map<string, Promise<unknown>>();
  /** Pinned images are those that the cache may not evict. */
  readonly #pinned = new Set<SourceImage>();
  /** How many loads are under way. */
  #running = 0;
  #released = false;

  constructor(locator = defaultLocator) {
    this.locator = locator;
  }

  /** Every tile of a tileset of the map, or of one from `tileset`, by id. */
  tilesOf(tileset: TilesetData): ReadonlyMap<number, Frame> {
    return this.#tiles.get(tileset) ?? new Map();
  }

  /** The frame of one of the map's image layers. */
  imageOf(image: ImageRef): Frame | undefined {
    return this.#layerImages.get(image);
  }

  /** An image, or a part of it, by its path under public/: 'maps/images/coin.png'. */
  frame(path: string, part?: Rect): Promise<Frame> {
    const partsOf: PartsOf = (size) => [part ? checkPart(path, part, size) : whole(size)];
    return this.#once(path, 'image', part, async (url) => {
      return (await this.#frames({ url }, partsOf, true))[0];
    });
  }

  /** One frame for each part of an image. Unlike `frame`, it does not remember the request. */
  async parts(path: string, partsOf: PartsOf): Promise<Frame[]> {
    return this.#load(path, 'image', (url) => this.#frames({ url }, partsOf, true));
  }

  /** A ready-made sheet, and the sheets that it names, by the path of its index. */
  atlas(path: string): Promise<Atlas> {
    return this.#once(path, 'index', undefined, async (url) => {
      return loadAtlas(url, this.locator, (image) => this.#pin(image));
    });
  }

  /** A tileset that the map does not use itself, by its path. Then `tilesOf` works for it. */
  tileset(path: string): Promise<TilesetData> {
    return this.#once(path, 'tileset', undefined, async (url) => {
      const tileset = await readTileset(url, this.locator.read, this.locator.classes());
      await allFinished(this.#loadTiles(tileset));
      return tileset;
    });
  }

  /** Reads a map, loads all its images, and checks that each of its tiles exists. */
  async map(path: string, onProgress?: OnProgress): Promise<MapData> {
    const { locator } = this;
    const map = await readMap(siteUrl(path), locator.read, locator.classes(), (tileset) => {
      // Its images download while the layers are read. Any failure is reported below.
      this.#running++;
      void Promise.allSettled(this.#loadTiles(tileset)).then(() => this.#finish());
    });
    await this.#run(() => this.#loadImages(map, onProgress));
    // The tiles in use are cut out now, and not in the middle of the game.
    checkGids(map, (tileset, id) => {
      const frames = this.tilesOf(tileset);
      for (const step of tileset.tiles.get(id)?.animation ?? []) frames.get(step.tileId)?.prepare();
      frames.get(id)?.prepare();
      return frames.has(id);
    });
    onProgress?.(1);
    return map;
  }

  /** Lets the cache evict these images when it needs the room. Loads under way finish first. */
  release(): void {
    this.#released = true;
    if (this.#running > 0) return;
    for (const image of this.#pinned) image.unpin();
    this.#pinned.clear();
  }

  async #loadImages(map: MapData, onProgress?: OnProgress): Promise<void> {
    const loading: Promise<unknown>[] = map.tilesets.flatMap((set) => this.#loadTiles(set));
    for (const layer of allLayers(map)) {
      const image = layer.kind === 'image' && layer.image;
      if (!image) continue;
      const frames = this.#frames(image, (size) => [whole(size)]).catch(blame(map.url));
      loading.push(frames.then(([frame]) => this.#layerImages.set(image, frame)));
    }
    // One step for the map, one for each image, and a last one for cutting out the frames.
    let steps = 0;
    const step = (): void => onProgress?.(++steps / (loading.length + 2));
    await allFinished([Promise.resolve(), ...loading].map((image) => image.then(step)));
  }

  /** Gives one promise for each image. */
  #loadTiles(tileset: TilesetData): Promise<void>[] {
    const known = this.#loadingTiles.get(tileset);
    if (known) return known;
    const tiles = new Map<number, Frame>();
    this.#tiles.set(tileset, tiles);
    const load = async (image: ImageRef, firstId: number, partsOf: PartsOf): Promise<void> => {
      const frames = await this.#frames(image, partsOf).catch(blame(tileset.url));
      frames.forEach((frame, index) => tiles.set(firstId + index, frame));
    };
    const loading = [...tileset.tiles.values()].flatMap(({ id, image, imageRect }) =>
      image ? load(image, id, (size) => [imageRect ?? whole(size)]) : [],
    );
    if (tileset.image) loading.push(load(tileset.image, 0, (size) => tileRects(tileset, size)));
    this.#loadingTiles.set(tileset, loading);
    return loading;
  }

  /** One frame for each part. Game code asks for few at a time, so its images stay decoded whole. */
  async #frames(image: ImageRef, partsOf: PartsOf, fromCode = false): Promise<Frame[]> {
    const packed = await this.#packedFrames(image, partsOf, fromCode);
    if (packed) return packed;
    const source = this.#pin(image);
    const size = await source.measure();
    return partsOf(size).map((part) => {
      source.keepsBitmap ||= fromCode && part.width * part.height < size.width * size.height;
      return source.frame({ ...part, place: whole(part) });
    });
  }

  /** Undefined if the build's sheets do not hold all these parts. */
  async #packedFrames(
    image: ImageRef,
    partsOf: PartsOf,
    fromCode: boolean,
  ): Promise<Frame[] | undefined> {
    const manifest = await this.locator.manifest();
    const name = imageName(publicPath(image.url), image.trans);
    const packed = manifest.images[name];
    if (!packed) return undefined;

    const sheets = await allFinished(packed.sheets.map((at) => this.#sheet(manifest.sheets[at])));
    const frames = partsOf(packed).map((part) => {
      for (const sheet of sheets) {
        // A part was packed by itself, or else it may lie in the image that was packed whole.
        const all = sheet.regions?.get(name);
        const region =
          sheet.regions?.get(partName(name, packed, part)) ?? (all && partOf(all, part));
        sheet.keepsBitmap ||= fromCode;
        if (region) return sheet.frame(region);
      }
    });
    return frames.every((frame) => frame !== undefined) ? frames : undefined;
  }

  /** A sheet that the build made, with its index read. */
  async #sheet(path: string): Promise<SourceImage> {
    const sheet = this.#pin({ url: siteUrl(`${path}.png`) });
    const url = siteUrl(`${path}.json`);
    const index = this.locator.read(url);
    await allFinished<unknown>([index, sheet.measure()]);
    const file = await index;
    sheet.regions ??= readRegions(file, url);
    return sheet;
  }

  #pin(image: ImageRef): SourceImage {
    const source = this.locator.image(image);
    if (!this.#pinned.has(source)) source.pin();
    this.#pinned.add(source);
    return source;
  }

  /** Asking again, as a game does for each bullet, costs nothing. A failure can be tried again. */
  #once<Result>(
    path: string,
    kind: Kind,
    part: Rect | undefined,
    load: (url: string) => Promise<Result>,
  ): Promise<Result> {
    const key = JSON.stringify([path, kind, part]);
    if (!this.#requests.has(key)) {
      const request = this.#load(path, kind, load);
      this.#requests.set(key, request);
      request.catch((error: unknown) => {
        this.#requests.delete(key);
        this.locator.forgetAfter(error);
      });
    }
    return this.#requests.get(key) as Promise<Result>;
  }

  /** If it fails, the first thing to look at is whether the file is of the right kind. */
  #load<Result>(path: string, kind: Kind, load: (url: string) => Promise<Result>): Promise<Result> {
    const loading = this.#run(() => load(siteUrl(path))).catch((error: unknown) => {
      throw wrongKind(path, kind) ?? error;
    });
    return withCaller(loading);
  }

  /** Runs `load`, then gets all the frames that it asked for ready to draw. */
  async #run<Result>(load: () => Promise<Result>): Promise<Result> {
    this.#running++;
    try {
      const result = await load();
      await allFinished([...this.#pinned].map((image) => image.prepare()));
      return result;
    } finally {
      this.#finish();
    }
  }

  #finish(): void {
    this.#running--;
    if (this.#released) this.release();
  }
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
