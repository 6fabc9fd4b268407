// The cache of files and images. One locator fetches each file once and decodes each image once,
// however many scenes use it. An image that is evicted is decoded again from the kept file.
import { outageIn } from '../host/network.ts';
import { publicPath, siteUrl } from '../host/site.ts';
import { MapError } from '../tiled/errors.ts';
import { fetchFile } from '../tiled/files.ts';
import type { ClassDefaults, ImageRef, ReadFile } from '../tiled/types.ts';
import { decodeImage } from './decode.ts';
import { emptyManifest, MANIFEST_PATH, readManifest, type Manifest } from './manifest.ts';
import { Memory, sharedMemory } from '../pictures/memory.ts';
import { SourceImage } from './source-image.ts';

export interface LocatorOptions {
  /** Where files come from, if not from the network. */
  readFile?: ReadFile;
  /** Bytes of decoded images, at four per pixel. The default is 256 MB. */
  budget?: number;
}

export interface CacheStats {
  budget: number;
  /** All that counts against the budget, in bytes: images and their copies. */
  decodedBytes: number;
  /** The part that scenes need now. It stays even if it is past the budget. */
  pinnedBytes: number;
  /** The part that is flipped and coloured copies. */
  copyBytes: number;
  /** Of all files, kept as they were fetched. */
  fileBytes: number;
  /** How many times a file was fetched, and how many times an image was decoded. */
  requests: number;
  decodes: number;
  images: { url: string; bytes: number; state: 'pinned' | 'decoded' | 'compressed' }[];
}

/** Browsers fail requests outright once a page has a thousand or so waiting. */
const MAX_REQUESTS = 128;
/** In bytes. The text of a larger map would take more memory than all of its art. */
const LARGEST_KEPT_MAP = 4 * 2 ** 20;

export class Locator {
  readonly #files = new Map<string, { bytes: Promise<Uint8Array>; length: number }>();
  readonly #images = new Map<string, SourceImage>();
  #manifest: Promise<Manifest> | undefined;
  readonly #waiting: (() => void)[] = [];
  #running = 0;
  #requests = 0;
  #decodes = 0;
  readonly #readFile: ReadFile;
  readonly #memory: Memory;

  constructor({ readFile = fetchFile, budget }: LocatorOptions = {}, memory = new Memory(budget)) {
    this.#readFile = readFile;
    this.#memory = memory;
  }

  /** A map, a tileset, a template or an index. */
  readonly read: ReadFile = async (url) => {
    const bytes = await this.#fetchOnce(url);
    if (bytes.length > LARGEST_KEPT_MAP) this.#files.delete(url);
    return bytes;
  };

  image(image: ImageRef): SourceImage {
    const key = `${image.url} ${image.trans}`;
    const source =
      this.#images.get(key) ?? new SourceImage(image.url, () => this.#decode(image), this.#memory);
    this.#images.set(key, source);
    return source;
  }

  /** A site may have no manifest. But to go on during an outage would lose its class defaults. */
  manifest(): Promise<Manifest> {
    const url = siteUrl(MANIFEST_PATH);
    return (this.#manifest ??= this.read(url).then(
      (file) => readManifest(file, url),
      (error: unknown) => {
        if (!outageIn(error)) return emptyManifest();
        this.#manifest = undefined;
        throw error;
      },
    ));
  }

  async classes(): Promise<ClassDefaults> {
    return (await this.manifest()).classes;
  }

  /**
   * Makes the next load fetch a file again, or all files if none is given. Give its URL or its
   * path under public/. Scenes that are open keep what they have.
   */
  forget(file?: string): void {
    const path = file && publicPath(siteUrl(file));
    this.#forget((url) => !path || publicPath(url) === path);
  }

  /**
   * After a load has failed with this error, any file but an image may have been at fault, so those
   * are forgotten. After an outage all are kept, and what has been played still plays offline.
   */
  forgetAfter(error: unknown): void {
    if (outageIn(error)) return;
    const images = new Set([...this.#images.values()].map(({ url }) => url));
    this.#forget((url) => !images.has(url));
  }

  /** Bytes of decoded images. Lowering it evicts at once what no longer fits. */
  get budget(): number {
    return this.#memory.budget;
  }

  set budget(bytes: number) {
    this.#memory.budget = bytes;
    this.#memory.makeRoom();
  }

  get stats(): CacheStats {
    const { budget, imageBytes, pinnedBytes, copyBytes } = this.#memory;
    return {
      budget,
      decodedBytes: imageBytes + copyBytes,
      pinnedBytes,
      copyBytes,
      fileBytes: [...this.#files.values()].reduce((sum, file) => sum + file.length, 0),
      requests: this.#requests,
      decodes: this.#decodes,
      images: [...this.#images.values()]
        .filter(({ url }) => this.#files.has(url))
        .map(({ url, bytes, pins }) => ({
          url,
          bytes,
          state: pins > 0 ? 'pinned' : bytes > 0 ? 'decoded' : 'compressed',
        })),
    };
  }

  #forget(matches: (url: string) => boolean): void {
    this.#manifest = undefined;
    this.#files.delete(siteUrl(MANIFEST_PATH));
    for (const url of this.#files.keys()) if (matches(url)) this.#files.delete(url);
    for (const [key, image] of this.#images) {
      if (!matches(image.url)) continue;
      this.#images.delete(key);
      if (image.pins === 0) image.evict();
    }
  }

  /** All who ask for a file share one request. One that fails is made again next time. */
  #fetchOnce(url: string): Promise<Uint8Array> {
    const known = this.#files.get(url);
    if (known) return known.bytes;
    const file = { bytes: this.#fetchInTurn(url), length: 0 };
    this.#files.set(url, file);
    file.bytes.then(
      (bytes) => (file.length = bytes.length),
      () => this.#files.delete(url),
    );
    return file.bytes;
  }

  async #fetchInTurn(url: string): Promise<Uint8Array> {
    this.#requests++;
    if (++this.#running > MAX_REQUESTS) await new Promise<void>((go) => this.#waiting.push(go));
    try {
      return await this.#readFile(url);
    } finally {
      this.#running--;
      this.#waiting.shift()?.();
    }
  }

  async #decode(image: ImageRef): Promise<ImageBitmap> {
    try {
      const bitmap = await decodeImage(await this.#fetchOnce(image.url), image);
      this.#decodes++;
      return bitmap;
    } catch (error) {
      this.#files.delete(image.url);
      throw error;
    }
  }
}

/** The locator that `loadScene` uses unless it is given another. */
export const locator = new Locator({}, sharedMemory);

/** Like Promise.all, but a failure waits for the rest, so that none pins an image afterwards. */
export async function allFinished<Value>(promises: Promise<Value>[]): Promise<Value[]> {
  await Promise.allSettled(promises);
  return Promise.all(promises);
}

/** For `catch`: says which file wanted the image that failed. */
export function blame(userUrl: string): (error: Error) => never {
  return (error) => {
    throw new MapError(userUrl, `cannot use one of its images. ${error.message}`, undefined, error);
  };
}
