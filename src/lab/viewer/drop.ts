// The files of one drop, which may hold a whole class's work. It says which of them are maps, and
// which Tiled project each map belongs to. It never changes.
import { pathOf } from '../../engine/index.ts';
import { fileNameOf, folderOf, likeness, plain } from './paths.ts';

export interface Given {
  path: string;
  blob: Blob;
}

/** A .tiled-project file, and the folders whose maps belong to it. */
interface Project {
  file: Given;
  folders: string[];
}

const HIDDEN = /(^|\/)(\.|node_modules\/|__MACOSX\/)/;

export class Drop {
  readonly #byName = new Map<string, Given[]>();

  private constructor(
    readonly files: readonly Given[],
    /** Their paths, sorted. */
    readonly maps: readonly string[],
    readonly projects: readonly Project[],
  ) {
    for (const file of files) {
      const name = plain(fileNameOf(file.path));
      this.#byName.set(name, [...(this.#byName.get(name) ?? []), file]);
    }
  }

  static async of(named: [path: string, blob: Blob][]): Promise<Drop> {
    const files = named.flatMap(([path, blob]) => (HIDDEN.test(path) ? [] : { path, blob }));
    const verdicts = await Promise.all(files.map(isMap));
    const maps = files.filter((_, at) => verdicts[at]).map(({ path }) => path);
    const projects = files.filter(({ path }) => /\.tiled-project$/i.test(path)).map(readProject);
    return new Drop(files, maps.sort(), await Promise.all(projects));
  }

  /** The files that have the file name of `wanted`, in any folder. The likeliest is first. */
  named(wanted: string): Given[] {
    const score = ({ path }: Given): number =>
      path === wanted ? Infinity : likeness(path, wanted);
    const files = this.#byName.get(plain(fileNameOf(wanted))) ?? [];
    return files.toSorted((a, b) => score(b) - score(a));
  }

  /** The project that has the nearest folder around the map. Rarely, there are several. */
  projectsOf(map: string): Given[] {
    const depths = this.projects.map(({ folders }) =>
      Math.max(...folders.filter((it) => map.startsWith(it)).map((it) => it.length)),
    );
    const deepest = Math.max(0, ...depths);
    return this.projects.filter((_, at) => depths[at] === deepest).map(({ file }) => file);
  }
}

/** Tiled also saves maps as .json and .xml, names which any other data may have too. */
async function isMap({ path, blob }: Given): Promise<boolean> {
  if (/\.(tmx|tmj)$/i.test(path)) return true;
  if (!/\.(json|xml)$/i.test(path)) return false;
  return /"tilesets"\s*:|<map\s[^>]*tilewidth/.test(await blob.text());
}

/** A project has the folders that it lists, and the game's own: the one that it, or tiled/, is in. */
async function readProject(file: Given): Promise<Project> {
  const own = folderOf(file.path);
  const folders = [own.replace(/(^|\/)tiled\/$/i, '$1')];
  try {
    const listed = (JSON.parse(await file.blob.text()) as { folders: string[] }).folders;
    folders.push(...listed.map((folder) => joinFolders(own, folder)));
  } catch {
    // If the file is broken, its own maps say so when they read their classes from it.
  }
  return { file, folders };
}

/** Follows any ".." in `relative`. */
function joinFolders(from: string, relative: string): string {
  const path = `${from}${relative}/`.split('/').map(encodeURIComponent).join('/');
  return pathOf(new URL(path, 'https://files.invalid/').href).slice(1);
}
