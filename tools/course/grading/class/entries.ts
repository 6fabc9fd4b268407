// Folders and zips, seen as one kind of tree. Zips are read in memory, and only the files that the
// checks look at are unpacked.
import { isUtf8 } from 'node:buffer';
import { readdirSync, readFileSync, statSync } from 'node:fs';
import { basename, join } from 'node:path';
import { unzipSync, type Unzipped } from 'fflate';
import type { Files } from '../../../project/files.ts';
import { isWork } from '../../work.ts';
import { groupBy } from '../group-by.ts';

/** Far above any real project. */
const MOST_BYTES = { file: 20e6, zip: 1e9, project: 200e6 };
/** What tools and operating systems leave behind. No student is named so. */
const LITTER =
  /^(\.(git|github|vscode|vite|DS_Store|_.*|~lock.*)|~\$.*|node_modules|__MACOSX|Thumbs\.db|desktop\.ini)$/;
/** The letters from byte 0x80 on in code page 850, in which Windows writes the names in a zip. */
const WINDOWS_LETTERS = 'ÇüéâäàåçêëèïîìÄÅÉæÆôöòûùÿÖÜø£Ø×ƒáíóúñÑ';

/** A file, a folder or a zip. Both functions may throw. */
export interface Entry {
  name: string;
  size: number;
  bytes(): Uint8Array;
  inside?(): Entry[];
}

export const isZip = (name: string): boolean => /\.zip$/i.test(name);
export const isArchive = (name: string): boolean => /\.(zip|rar|7z|tar|t?gz)$/i.test(name);
const isWanted = (name: string): boolean => !LITTER.test(name);
const byName = (a: Entry, b: Entry): number =>
  a.name.localeCompare(b.name, 'en', { numeric: true });

/** It asks `stat` what each thing is, because `readdir` calls a file that OneDrive syncs a link. */
export function onDisk(path: string): Entry {
  const stats = statSync(path, { throwIfNoEntry: false });
  const entry = file(basename(path).normalize(), stats?.size ?? 0, () => readFileSync(path));
  if (stats?.isFile()) return entry;
  const inside = (): Entry[] =>
    readdirSync(path)
      .filter(isWanted)
      .map((name) => onDisk(join(path, name)))
      .sort(byName);
  return { ...entry, inside };
}

/**
 * Unless a zip flags its names as UTF-8, fflate gives one character for each byte. A Mac writes
 * UTF-8 without the flag, and Windows writes its old code page.
 */
function readable(name: string): string {
  const bytes = Buffer.from(name, 'latin1');
  if (bytes.toString('latin1') !== name) return name.normalize();
  if (isUtf8(bytes)) return bytes.toString().normalize();
  return [...name].map((sign) => WINDOWS_LETTERS[sign.charCodeAt(0) - 0x80] ?? sign).join('');
}

function file(name: string, size: number, bytes: () => Uint8Array): Entry {
  const inside = (): Entry[] => {
    if (size > MOST_BYTES.zip) throw new Error('it is over 1 GB');
    return openZip(bytes());
  };
  return { name, size, bytes, inside: isZip(name) ? inside : undefined };
}

function openZip(zip: Uint8Array): Entry[] {
  const listed: [steps: string[], Entry][] = [];
  const unpack = (wanted: string): Uint8Array =>
    unzipSync(zip, { filter: ({ name }) => name === wanted })[wanted];
  // Each pass reads the whole list of names, which is long if node_modules was zipped too. So the
  // one that makes the list also unpacks what may be work, up to a limit.
  let room = MOST_BYTES.project;
  const unpacked: Unzipped = unzipSync(zip, {
    filter({ name, originalSize }) {
      // Windows PowerShell writes backslashes.
      const steps = readable(name)
        .split(/[\\/]/)
        .filter((step) => step !== '.');
      const last = steps.at(-1);
      if (!last || !steps.every(isWanted)) return false;
      listed.push([
        steps.slice(0, -1),
        file(last, originalSize, () => unpacked[name] ?? unpack(name)),
      ]);
      return steps.some((_, at) => isWork(steps.slice(at).join('/'))) && (room -= originalSize) > 0;
    },
  });
  return asFolders(listed);
}

/** From files with the folders that lead to each, to the entries at the top. */
function asFolders(listed: [steps: string[], Entry][]): Entry[] {
  const files = listed.filter(([steps]) => steps.length === 0).map(([, entry]) => entry);
  const deeper = listed.filter(([steps]) => steps.length > 0);
  const folders = [...groupBy(deeper, ([[first]]) => first)].map(([name, inside]) => ({
    ...file(name, 0, () => new Uint8Array()),
    inside: () => asFolders(inside.map(([steps, entry]) => [steps.slice(1), entry])),
  }));
  return [...files, ...folders].sort(byName);
}

/** The files under `entries` whose paths are wanted. Each path starts with `folder`. */
export function readFiles(
  entries: Entry[],
  isWanted: (path: string) => boolean,
  folder = '',
): Files {
  const files: Files = new Map();
  let total = 0;
  const read = (some: Entry[], above: string): void => {
    for (const entry of some) {
      const path = above + entry.name;
      if (entry.inside && !isZip(path)) read(entry.inside(), `${path}/`);
      if (entry.inside || !isWanted(path)) continue;
      total += entry.size;
      if (entry.size > MOST_BYTES.file || total > MOST_BYTES.project) {
        throw new Error(`${path} is too large`);
      }
      files.set(path, entry.bytes());
    }
  };
  read(entries, folder);
  return files;
}
