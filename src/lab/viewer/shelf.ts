// The files that someone has given the viewer. The engine reads from here instead of the network.
import {
  emptyManifest,
  fetchFile,
  MANIFEST_PATH,
  MapError,
  pathOf,
  readClasses,
} from '../../engine/index.ts';

/** Deep, so that a map may name files in folders above its own. Nothing is ever fetched from it. */
const FOLDER = '/-/-/-/-/-/-/-/-/';
const HIDDEN = /(^|\/)(\.|node_modules\/|__MACOSX\/)/;

/** Tiled also saves maps as .json and .xml, names which any other data may have too. */
async function isMap(path: string, file: Blob): Promise<boolean> {
  if (/\.(tmx|tmj)$/i.test(path)) return true;
  if (!/\.(json|xml)$/i.test(path)) return false;
  return /"tilesets"\s*:|<map\s[^>]*tilewidth/.test(await file.text());
}

export class Shelf {
  /** Paths of the maps among the files. */
  maps: string[] = [];
  /** What was asked for and is not here. */
  readonly missing = new Set<string>();
  private readonly files = new Map<string, Blob>();
  /** By a file's path, the name that it has answered to. No file answers to two. */
  private readonly standsFor = new Map<string, string>();

  /** Files with a new map among them start afresh. Others join, or replace, those that are here. */
  async add(given: [path: string, file: Blob][]): Promise<void> {
    const files = given.filter(([path]) => !HIDDEN.test(path));
    const verdicts = await Promise.all(files.map(([path, file]) => isMap(path, file)));
    const maps = files.filter((_, at) => verdicts[at]).map(([path]) => path);
    if (maps.some((map) => !this.maps.includes(map))) {
      this.files.clear();
      this.maps = maps.sort();
    }
    for (const [path, file] of files) this.files.set(path, file);
  }

  /** The address to load a map by. Ask for it at the start of each load. */
  urlOf(map: string): string {
    this.missing.clear();
    this.standsFor.clear();
    return `https://files.invalid${FOLDER}${map.split('/').map(encodeURIComponent).join('/')}`;
  }

  readonly readFile = async (url: string): Promise<Uint8Array> => {
    if (url.startsWith('data:')) return fetchFile(url);
    if (url.endsWith(MANIFEST_PATH)) return this.manifest();
    const wanted = pathOf(url).replace(/^(\/-)*\//, '');
    const found = this.find(wanted);
    if (found) return bytesOf(found);
    this.missing.add(wanted);
    throw new MapError(url, 'is not among the files. Drop it here too.');
  };

  /**
   * Files that are picked one by one lose their folders, and a map may name a path on another's
   * disk. So a file will do if its whole path is how the wanted one ends, in any letter case.
   */
  private find(wanted: string): Blob | undefined {
    const exact = this.files.get(wanted);
    if (exact) return exact;
    const name = plain(wanted);
    const endsAlike = (path: string): boolean => name.endsWith(plain(path));
    const free = [...this.files.keys()].filter(
      (path) => (this.standsFor.get(path) ?? name) === name,
    );
    const [path] = free.filter(endsAlike).sort((a, b) => b.length - a.length);
    if (path !== undefined) this.standsFor.set(path, name);
    return this.files.get(path);
  }

  /** Carries the class defaults of a Tiled project that came with the map. */
  private async manifest(): Promise<Uint8Array> {
    const manifest = emptyManifest();
    for (const [path, file] of this.files) {
      if (path.endsWith('.tiled-project'))
        Object.assign(manifest.classes, readClasses(await bytesOf(file), path));
    }
    return new TextEncoder().encode(JSON.stringify(manifest));
  }
}

function plain(path: string): string {
  return `/${path.normalize().toLowerCase()}`;
}

async function bytesOf(file: Blob): Promise<Uint8Array> {
  return new Uint8Array(await file.arrayBuffer());
}
