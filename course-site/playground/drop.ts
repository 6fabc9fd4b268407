// Finds a place in the project for each file that is dropped on the page, or chosen.
import { decode } from '../../tools/course/work.ts';
import { REPORT_FILE } from '../../tools/project/game-zip.ts';
import type { Bytes } from '../site.ts';
import { checkLimits, isProjectFile, LIMITS, nameOf, pathFrom, sizesOf } from './project.ts';

/** By path, which has folders in it if a folder was dropped. */
export type Dropped = Map<string, File>;

const TILED_FILE = /\.(tm[xj]|ts[xj]|t[xj]|world)$/i;
/** A file that a map, a tileset, a template or a sheet's index names, in XML or in JSON. */
const REFERENCE = /\b(?:source|image|imagePath|template|fileName)"?\s*[=:]\s*"([^"]+)"/g;

/** Call it during the event: the browser takes the items back afterwards. */
export async function filesIn({ items }: DataTransfer): Promise<Dropped> {
  const dropped: Dropped = new Map();
  async function add(entry: FileSystemEntry): Promise<void> {
    if (entry.name.startsWith('.') || dropped.size > LIMITS.files) return;
    if (entry.isFile) {
      const file = await new Promise<File>((...ends) =>
        (entry as FileSystemFileEntry).file(...ends),
      );
      return void dropped.set(entry.fullPath.slice('/'.length), file);
    }
    const reader = (entry as FileSystemDirectoryEntry).createReader();
    for (;;) {
      const some = await new Promise<FileSystemEntry[]>((...ends) => reader.readEntries(...ends));
      if (some.length === 0) return;
      for (const child of some) await add(child);
    }
  }
  const given = [...items].map((item) => [item.webkitGetAsEntry(), item.getAsFile()] as const);
  for (const [entry, file] of given) {
    if (entry?.isDirectory) await add(entry);
    else if (file) dropped.set(file.name, file);
  }
  return dropped;
}

/** Gives the files to write, by their paths. Throws, with nothing read, if they do not fit. */
export async function place(dropped: Dropped, project: Bytes, sample: Bytes): Promise<Bytes> {
  const homes = new Map(
    [...dropped].map(([name, file]) => [homeOf(name.normalize(), project), file]),
  );
  const refused = [...homes.keys()].find((path) => !isProjectFile(path));
  if (refused) throw new Error(`A project cannot hold a file named ${nameOf(refused)}. Rename it`);
  const sizes = [...homes].map(([path, { size }]): [string, number] => [path, size]);
  checkLimits([...new Map([...sizesOf(project), ...sizes])]);

  const added: Bytes = new Map();
  for (const [path, file] of homes) added.set(path, new Uint8Array(await file.arrayBuffer()));
  followReferences(added, project, sample);
  checkLimits(sizesOf(new Map([...project, ...added])));
  return added;
}

function homeOf(name: string, project: Bytes): string {
  if (/^(public|src|tiled)\//.test(name)) return name;
  if (name.toLowerCase() === REPORT_FILE.toLowerCase()) return REPORT_FILE;
  if (name.endsWith('.tiled-project')) return `tiled/${nameOf(name)}`;
  // A new version of a file takes the place of the old one, wherever that went.
  const namesakes = [...project.keys()].filter((path) => nameOf(path) === name);
  if (namesakes.length === 1) return namesakes[0];
  if (/\.[jt]s$/.test(name)) return `src/game/${name}`;
  return TILED_FILE.test(name) && !name.includes('/') ? `public/maps/${name}` : `public/${name}`;
}

/**
 * Loose files have lost their folders. Where a map or a tileset names a file that is not there, one of
 * that name is put there. So it does not matter in which order they are dropped.
 */
function followReferences(added: Bytes, project: Bytes, sample: Bytes): void {
  const all = new Map([...project, ...added]);
  const named = new Set<string>();
  const moved = new Set<string>();
  for (const [path, bytes] of all) {
    if (!path.startsWith('public/') || !(TILED_FILE.test(path) || /\.(json|xml)$/i.test(path)))
      continue;
    for (const [, reference] of decode(bytes).matchAll(REFERENCE)) {
      const wanted = pathFrom(path, reference);
      named.add(wanted);
      if (all.has(wanted) || !wanted.startsWith('public/') || !isProjectFile(wanted)) continue;
      const fits = (it: string): boolean => nameOf(it) === nameOf(wanted);
      const found = [...(sample.has(wanted) ? added : all)].find(([it]) => fits(it));
      if (!found) continue;
      // The loop comes to this file too, in its new place.
      all.set(wanted, found[1]);
      added.set(wanted, found[1]);
      moved.add(found[0]);
    }
  }
  for (const path of moved) if (!named.has(path) && !project.has(path)) added.delete(path);
}
