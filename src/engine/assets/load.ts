// One piece of loading, such as a map with its images. It finds each frame wherever that is: in a
// loose file, or in the sheets that the build made. It succeeds as a whole or pins nothing.
import { overlaps, type Rect, type Size } from '../math/rect.ts';
import { MapError } from '../tiled/errors.ts';
import { resolveFile } from '../tiled/files.ts';
import type { ImageRef, ReadFile } from '../tiled/types.ts';
import { readAtlas } from './atlas.ts';
import type { Cache } from './cache.ts';
import { cutoutOfDrawing, type Draw } from './cutout.ts';
import { Frame } from './frame.ts';
import * as manifests from './manifest.ts';
import { cutOfPart, type Picture } from './picture.ts';

/** Chooses the parts of an image, given its real size. */
export type PartsOf = (size: Size) => Rect[];

/** Bytes. The text of a larger map would take more memory than all of its art. */
const LARGEST_KEPT_MAP = 4 * 2 ** 20;

export class Load {
  /** Pinned by this load. Whoever runs it takes the pins over, or calls `unpin`. */
  readonly #pictures = new Set<Picture>();
  readonly #textFiles = new Set<string>();
  readonly #sheets = new Map<string, Promise<Map<string, Frame>>>();
  #manifestRequest: Promise<manifests.Manifest> | undefined;
  readonly #cache: Cache;
  readonly #root: string;

  constructor(cache: Cache, root: string) {
    this.#cache = cache;
    this.#root = root;
  }

  /** Runs `steps`, then gets all the frames that they asked for ready to draw. */
  async run<Result>(steps: (load: Load) => Promise<Result>): Promise<Result> {
    try {
      const result = await steps(this);
      await allFinished([...this.#pictures].map((picture) => picture.prepare()));
      return result;
    } catch (error) {
      this.unpin();
      // Any of them may be at fault, and mended by the next try.
      for (const url of this.#textFiles) this.#cache.dropFile(url);
      throw error;
    }
  }

  unpin(): void {
    for (const picture of this.#pictures) picture.unpin();
    this.#pictures.clear();
  }

  readonly read: ReadFile = (url) => {
    this.#textFiles.add(url);
    return this.#cache.read(url).then((file) => {
      if (file.length > LARGEST_KEPT_MAP) this.#cache.dropFile(url);
      return file;
    });
  };

  manifest(): Promise<manifests.Manifest> {
    const url = this.#root + manifests.MANIFEST_PATH;
    this.#textFiles.add(url);
    return (this.#manifestRequest ??= this.#cache
      .read(url, { optional: true })
      .then((file) => manifests.readManifest(file, url), manifests.withoutManifest));
  }

  picture(image: ImageRef): Picture {
    const picture = this.#cache.picture(image);
    if (!this.#pictures.has(picture)) picture.pin();
    this.#pictures.add(picture);
    return picture;
  }

  /** One frame for each part. `keepOpen` says that other parts may well be asked for later. */
  async frames(image: ImageRef, partsOf: PartsOf, keepOpen = false): Promise<Frame[]> {
    const packed = await this.#packedFrames(image, partsOf);
    if (packed) return packed;
    const picture = this.picture(image);
    picture.keepsSheet ||= keepOpen;
    return partsOf(await picture.measure()).map((part) => picture.frame(cutOfPart(part)));
  }

  /** Undefined if the sheets do not hold all these parts. */
  async #packedFrames(image: ImageRef, partsOf: PartsOf): Promise<Frame[] | undefined> {
    const manifest = await this.manifest();
    const path = manifests.plainName(image.url).replace(manifests.plainName(this.#root), '');
    const name = manifests.imageName(path, image.trans);
    const packed = manifest.images[name];
    if (!packed) return undefined;

    const sheets = await allFinished(packed.sheets.map((at) => this.#sheet(manifest.sheets[at])));
    const frames = partsOf(packed).map((part) => {
      const piece = manifests.pieceName(name, packed, part);
      const exact = sheets.find((sheet) => sheet.has(piece))?.get(piece);
      return exact ?? (packed.complete ? this.#assemble(name, packed, part, sheets) : undefined);
    });
    return frames.every((frame) => frame !== undefined) ? frames : undefined;
  }

  /** A part that was not packed as such, put together from the pieces that were. */
  #assemble(image: string, size: Size, part: Rect, sheets: Map<string, Frame>[]): Frame {
    const pieces = sheets.flatMap((sheet) =>
      [...sheet].flatMap(([name, frame]) => {
        const area = manifests.pieceRect(image, size, name);
        return area && overlaps(area, part) ? [{ area, frame }] : [];
      }),
    );
    const draw: Draw = (context) => {
      context.translate(-part.x, -part.y);
      for (const { area, frame } of pieces) {
        // Pieces may overlap, and what is translucent must not be drawn twice.
        context.clearRect(area.x, area.y, area.width, area.height);
        context.drawImage(frame.image, area.x + frame.trim.x, area.y + frame.trim.y);
      }
    };
    const owner = pieces[0]?.frame ?? Frame.paint(0, 0, draw);
    const key = manifests.pieceName(image, size, part);
    return owner.copy(key, part, () => cutoutOfDrawing(part, draw));
  }

  /** Every frame of a sheet that the build made, by name. */
  #sheet(path: string): Promise<Map<string, Frame>> {
    const open = async (): Promise<Map<string, Frame>> => {
      const url = resolveFile(`${path}.json`, this.#root);
      const picture = this.picture({
        url: resolveFile(`${path}.png`, this.#root),
        trans: undefined,
      });
      const request = this.read(url);
      await allFinished<unknown>([request, picture.measure()]);
      const index = await request;
      return (picture.named ??= new Map(
        [...readAtlas(index, url).frames].map(([name, cut]) => [name, picture.frame(cut)]),
      ));
    };
    const sheet = this.#sheets.get(path) ?? open();
    this.#sheets.set(path, sheet);
    return sheet;
  }
}

/** Like Promise.all, but a failure waits for the rest, so that none pins a picture afterwards. */
export async function allFinished<Value>(promises: Promise<Value>[]): Promise<Value[]> {
  await Promise.allSettled(promises);
  return Promise.all(promises);
}

/** For `catch`: says which file wanted the image that failed. */
export function blame(userUrl: string): (error: Error) => never {
  return (error) => {
    throw new MapError(userUrl, `cannot use one of its images. ${error.message}`);
  };
}
