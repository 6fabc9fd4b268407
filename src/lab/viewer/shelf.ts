// The files of one dropped map. The engine reads from here instead of the network. Each map has a
// shelf of its own, so what is given for one student's map can never change another's.
import { emptyManifest, fetchFile, loadScene, Locator, MANIFEST_PATH } from '../../engine/index.ts';
import { MapError, pathOf, readClasses, type Scene } from '../../engine/index.ts';
import type { Drop, Given } from './drop.ts';
import { likeness, plain } from './paths.ts';

/** Deep, so that a map may name files in folders above its own. Nothing is ever fetched from it. */
const SITE = 'https://files.invalid/-/-/-/-/-/-/-/-/';

/** What came of opening a map. It has a scene, an error or missing files. */
export interface Opened {
  scene?: Scene;
  error?: Error;
  missing: string[];
}

/** A file from another drop than the map's. */
interface Extra {
  file: Given;
  drop: Drop;
  /** Does it take the place of a file that came with the map? */
  replaces: boolean;
}

/** The paths that one load has asked for, each with the file that it got. */
type Reads = Map<string, Given | undefined>;

export class Shelf {
  /** By the path that the map names. */
  readonly extras = new Map<string, Extra>();
  /** The Tiled projects that give the map its class defaults. */
  projects: Given[];
  /** Other drops that may fill a gap, the latest first. */
  readonly #spares: Drop[];
  #lastReads: Reads = new Map();

  /** `earlier` are drops without a map that came just before this one. */
  constructor(
    readonly map: string,
    private readonly drop: Drop,
    earlier: readonly Drop[] = [],
  ) {
    this.#spares = earlier.toReversed();
    this.projects = drop.projectsOf(map);
    for (const spare of this.#spares) if (this.projects.length === 0) this.#takeProject(spare);
  }

  /** Takes files that were dropped while this map was open. They fill gaps, or else replace. */
  supply(drop: Drop): void {
    this.#spares.unshift(drop);
    this.#take(drop, [...this.#lastReads.keys()]);
    this.#takeProject(drop);
  }

  uses(drop: Drop): boolean {
    return [...this.extras.values()].some((extra) => extra.drop === drop);
  }

  async open(): Promise<Opened> {
    const opened = await this.#load();
    // A tileset that was missing may name more files, so each gap that is filled means a new load.
    const isFilled = this.#spares.some((spare) => this.#take(spare, opened.missing));
    return isFilled ? this.open() : opened;
  }

  async #load(): Promise<Opened> {
    const reads: Reads = (this.#lastReads = new Map());
    const locator = new Locator({ readFile: (url) => this.#read(url, reads) });
    const url = SITE + this.map.split('/').map(encodeURIComponent).join('/');
    const result: Partial<Opened> = await loadScene(url, { locator }).then(
      (scene) => ({ scene }),
      (error: Error) => ({ error }),
    );
    const missing = [...reads.keys()].filter((path) => !reads.get(path)).sort();
    if (missing.length === 0) return { ...result, missing };
    result.scene?.dispose();
    return { missing };
  }

  async #read(url: string, reads: Reads): Promise<Uint8Array> {
    if (url.startsWith('data:')) return fetchFile(url);
    if (url.endsWith(MANIFEST_PATH)) return this.#manifest();
    const wanted = pathOf(url).replace(/^(\/-)*\//, '');
    const file = this.extras.get(wanted)?.file ?? this.#findOwn(wanted, reads);
    reads.set(wanted, file);
    if (file) return bytesOf(file);
    // An empty tileset or template lets the load go on, and so find all else that is missing.
    if (/\.(tsx|tsj|json|xml)$/i.test(wanted)) return jsonFile({ type: 'tileset' });
    if (/\.(tx|tj)$/i.test(wanted)) return jsonFile({ type: 'template' });
    throw new MapError(url, 'is not among the files.');
  }

  /**
   * Files that are picked one by one lose their folders, and a map may name a path on another's
   * disk. So a file will do if its whole path is how the wanted one ends. None does for two paths.
   */
  #findOwn(wanted: string, reads: Reads): Given | undefined {
    const name = plain(wanted);
    const isTaken = (file: Given): boolean =>
      [...reads].some(([other, got]) => got === file && plain(other) !== name);
    return this.drop
      .named(wanted)
      .find((file) => file.path === wanted || (name.endsWith(plain(file.path)) && !isTaken(file)));
  }

  /**
   * Gives each file of another drop, whatever its folder, to the path that it is most like. Among
   * equals, a gap comes first. Returns whether any file was taken.
   */
  #take(drop: Drop, paths: string[]): boolean {
    const isThere = (path: string): number => (this.#lastReads.get(path) ? 1 : 0);
    const pairs = paths
      .flatMap((path) => drop.named(path).map((file) => ({ path, file })))
      .map((pair) => ({ ...pair, score: likeness(pair.path, pair.file.path) }))
      .sort((a, b) => b.score - a.score || isThere(a.path) - isThere(b.path));
    const used = new Set([...this.extras.values()].map(({ file }) => file));
    const filled = new Set<string>();
    for (const { path, file } of pairs) {
      if (used.has(file) || filled.has(path)) continue;
      this.extras.set(path, { file, drop, replaces: isThere(path) === 1 });
      used.add(file);
      filled.add(path);
    }
    return filled.size > 0;
  }

  #takeProject(drop: Drop): void {
    // Of several projects with no maps, there is no telling which is this map's.
    if (drop.projects.length !== 1) return;
    const [{ file }] = drop.projects;
    const [old] = this.projects;
    this.extras.delete(old?.path);
    this.extras.set((old ?? file).path, { file, drop, replaces: old !== undefined });
    this.projects = [file];
  }

  /** Carries the class defaults to the engine, as a build does. */
  async #manifest(): Promise<Uint8Array> {
    const manifest = emptyManifest();
    for (const file of this.projects) {
      Object.assign(manifest.classes, readClasses(await bytesOf(file), file.path));
    }
    return jsonFile(manifest);
  }
}

function jsonFile(value: unknown): Uint8Array {
  return new TextEncoder().encode(JSON.stringify(value));
}

async function bytesOf({ blob }: Given): Promise<Uint8Array> {
  return new Uint8Array(await blob.arrayBuffer());
}
