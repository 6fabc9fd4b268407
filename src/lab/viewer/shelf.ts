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

  /** Files with a map among them start afresh. Others join those that are here. */
  async add(given: [path: string, file: Blob][]): Promise<void> {
    const files = given.filter(([path]) => !HIDDEN.test(path));
    const verdicts = await Promise.all(files.map(([path, file]) => isMap(path, file)));
    const maps = files.filter((_, at) => verdicts[at]).map(([path]) => path);
    if (maps.length > 0) {
      this.files.clear();
      this.maps = maps.sort();
    }
    for (const [path, file] of files) this.files.set(path, file);
  }

  /** The address to load a map by. */
  urlOf(map: string): string {
    return `https://files.invalid${FOLDER}${map.split('/').map(encodeURIComponent).join('/')}`;
  }

  readonly readFile = async (url: string): Promise<Uint8Array> => {
    if (url.startsWith('data:')) return fetchFile(url);
    if (url.endsWith(MANIFEST_PATH)) return this.manifest();
    const wanted = pathOf(url).replace(/^(\/-)*\//, '');
    const found = this.closestTo(wanted);
    if (found.length === 1) return bytesOf(found[0][1]);
    const twins = found.map(([path]) => path).join(' or ');
    this.missing.add(twins ? `${wanted} (is it ${twins}?)` : wanted);
    throw new MapError(url, 'is not among the files. Drop it here too.');
  };

  /**
   * Files that are picked one by one lose their folders, and a map may name a path on another's
   * disk. So the best match is the file whose path ends most like the wanted one, in any case.
   */
  private closestTo(wanted: string): [string, Blob][] {
    const exact = this.files.get(wanted);
    if (exact) return [[wanted, exact]];
    const partsOf = (path: string): string[] => path.normalize().toLowerCase().split('/').reverse();
    const parts = partsOf(wanted);
    const scores = [...this.files.keys()].map((path) => {
      const differs = partsOf(path).findIndex((part, at) => part !== parts[at]);
      return differs < 0 ? partsOf(path).length : differs;
    });
    const best = scores.reduce((most, score) => Math.max(most, score), 1);
    return [...this.files].filter((_, at) => scores[at] === best);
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

async function bytesOf(file: Blob): Promise<Uint8Array> {
  return new Uint8Array(await file.arrayBuffer());
}
