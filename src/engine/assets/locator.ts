// Where scenes get their maps and pictures. One locator fetches each file once and decodes each
// image once, however many scenes use it, and keeps what is decoded within a memory budget.
import { fetchFile } from '../tiled/files.ts';
import type { MapData, ReadFile } from '../tiled/types.ts';
import { Art, type OnProgress } from './art.ts';
import { Cache, type CacheStats } from './cache.ts';
import { MANIFEST_PATH, plainName, siteRoot } from './manifest.ts';
import { Memory } from './memory.ts';

export interface LocatorOptions {
  /** Where files come from, if not from the network. */
  readFile?: ReadFile;
  /** Bytes of decoded pictures, at four a pixel. The default is 256 MB. */
  budget?: number;
}

export class Locator {
  readonly #cache: Cache;

  constructor({ readFile = fetchFile, budget }: LocatorOptions = {}) {
    this.#cache = new Cache(readFile, new Memory(budget));
  }

  /** Resolves once everything can be drawn. Release the art when you are done with it. */
  async openMap(url: string, onProgress?: OnProgress): Promise<{ map: MapData; art: Art }> {
    const art = new Art(this.#cache, siteRoot(url));
    try {
      return { map: await art.openMap(new URL(url, document.baseURI).href, onProgress), art };
    } catch (error) {
      art.release();
      throw error;
    }
  }

  /**
   * Makes the next load fetch a file again, or all files if none is given. Give its URL or its
   * path under public/. Scenes that are open keep what they have.
   */
  forget(file?: string): void {
    const href = file && plainName(new URL(file, document.baseURI).href);
    const endings = [`/${file?.normalize()}`, `/${MANIFEST_PATH}`];
    this.#cache.forget((url) => {
      const name = plainName(url);
      return !file || name === href || endings.some((ending) => name.endsWith(ending));
    });
  }

  get stats(): CacheStats {
    return this.#cache.stats;
  }
}

/** The one that `loadScene` uses unless it is given another. */
export const locator = new Locator();
