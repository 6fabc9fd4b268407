// The two shelves behind the locator: every file as it was fetched, and the decoded pictures.
// A picture that is evicted comes back from the first shelf, with no need for the network.
import type { ImageRef, ReadFile } from '../tiled/types.ts';
import { decodeImage } from './decode.ts';
import type { Memory } from './memory.ts';
import { Picture } from './picture.ts';

export interface CacheStats {
  budget: number;
  /** All that counts against the budget, in bytes: images and their copies. */
  decodedBytes: number;
  /** The part that scenes need now. It stays even if it is past the budget. */
  pinnedBytes: number;
  /** The part that is tinted, scaled and turned copies. */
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

interface StoredFile {
  bytes: Promise<Uint8Array>;
  length: number;
}

export class Cache {
  readonly #files = new Map<string, StoredFile>();
  readonly #pictures = new Map<string, Picture>();
  readonly #waiting: (() => void)[] = [];
  #running = 0;
  #requests = 0;
  #decodes = 0;
  readonly #readFile: ReadFile;
  readonly #memory: Memory;

  constructor(readFile: ReadFile, memory: Memory) {
    this.#readFile = readFile;
    this.#memory = memory;
  }

  /**
   * All who ask for a file share one request. One that fails is made again next time,
   * unless the file is optional: then it is taken not to exist.
   */
  read(url: string, { optional = false } = {}): Promise<Uint8Array> {
    const known = this.#files.get(url);
    if (known) return known.bytes;
    const file = { bytes: this.#readInTurn(url), length: 0 };
    this.#requests++;
    this.#files.set(url, file);
    file.bytes.then(
      (bytes) => (file.length = bytes.length),
      () => !optional && this.#files.get(url) === file && this.dropFile(url),
    );
    return file.bytes;
  }

  /** For a file that turned out to be broken, so that trying again fetches it again. */
  dropFile(url: string): void {
    this.#files.delete(url);
  }

  picture(image: ImageRef): Picture {
    const key = `${image.url} ${image.trans}`;
    const picture =
      this.#pictures.get(key) ?? new Picture(image.url, () => this.#decode(image), this.#memory);
    this.#pictures.set(key, picture);
    return picture;
  }

  /** Scenes keep what they have pinned. Once they let go, it is evicted in its turn. */
  forget(matches: (url: string) => boolean): void {
    for (const url of this.#files.keys()) {
      if (matches(url)) this.dropFile(url);
    }
    for (const [key, picture] of this.#pictures) {
      if (!matches(picture.url)) continue;
      this.#pictures.delete(key);
      if (picture.pins === 0) picture.evict();
    }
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
      images: [...this.#pictures.values()]
        .filter(({ url }) => this.#files.has(url))
        .map(({ url, bytes, pins }) => ({
          url,
          bytes,
          state: pins > 0 ? 'pinned' : bytes > 0 ? 'decoded' : 'compressed',
        })),
    };
  }

  async #readInTurn(url: string): Promise<Uint8Array> {
    if (this.#running < MAX_REQUESTS) this.#running++;
    else await new Promise<void>((start) => this.#waiting.push(start));
    try {
      return await this.#readFile(url);
    } finally {
      const next = this.#waiting.shift();
      if (next) next();
      else this.#running--;
    }
  }

  async #decode(image: ImageRef): Promise<ImageBitmap> {
    try {
      const bitmap = await decodeImage(await this.read(image.url), image);
      this.#decodes++;
      return bitmap;
    } catch (error) {
      this.dropFile(image.url);
      throw error;
    }
  }
}
