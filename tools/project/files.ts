// A project as data: its files by path. The course and the jam starter are both made by reading
// one of these, changing it, and writing it to a folder or a branch.
import { existsSync, mkdirSync, readdirSync, readFileSync, writeFileSync } from 'node:fs';
import { dirname, join, posix } from 'node:path';
import { UserError } from './command.ts';

/** Paths are from the project's folder, with forward slashes. */
export type Files = Map<string, Uint8Array>;

/** What tools and operating systems leave in a project. */
const LITTER =
  /(^|\/)(\.git|node_modules|dist|__MACOSX|\.DS_Store|Thumbs\.db|desktop\.ini|[^/]*\.tiled-session)(\/|$)/;

export const isLitter = (path: string): boolean => LITTER.test(path);

/** The files under `folder`, as they are on disk. It needs no git, and follows no links. */
export function listFolder(folder: string, inside = ''): string[] {
  return readdirSync(join(folder, inside), { withFileTypes: true })
    .flatMap((entry) => {
      const path = posix.join(inside, entry.name);
      if (isLitter(path)) return [];
      return entry.isDirectory() ? listFolder(folder, path) : entry.isFile() ? [path] : [];
    })
    .sort();
}

export function readFolder(folder: string, isWanted: (path: string) => boolean): Files {
  const paths = listFolder(folder).filter(isWanted);
  return new Map(paths.map((path) => [path, readFileSync(join(folder, path))]));
}

/** Refuses a folder that holds anything, so that no work is overwritten. */
export function writeFolder(folder: string, files: Files): void {
  if (existsSync(folder) && readdirSync(folder).length > 0) {
    throw new UserError(`${folder} is not empty, so nothing was written. Name a new folder.`);
  }
  for (const [path, bytes] of files) {
    mkdirSync(dirname(join(folder, path)), { recursive: true });
    writeFileSync(join(folder, path), bytes);
  }
}

/** With plain line ends and no byte order mark, however it was saved. Empty if it is missing. */
export function textOf(files: Files, path: string): string {
  return new TextDecoder().decode(files.get(path)).replaceAll('\r\n', '\n');
}

export function setText(files: Files, path: string, text: string): void {
  files.set(path, Buffer.from(text));
}

/** The `entries`, and every file that their code names in quotes, and so on: what they need to run. */
export function neededBy(files: Files, entries: string[]): Set<string> {
  const needed = new Set(entries.filter((path) => files.has(path)));
  for (const path of needed) {
    if (!/\.[jt]s$/.test(path)) continue;
    for (const [, name] of textOf(files, path).matchAll(/'([\w./-]+\.[jt]s)'/g)) {
      const named = name.startsWith('.') ? posix.join(posix.dirname(path), name) : name;
      if (files.has(named)) needed.add(named);
    }
  }
  return needed;
}
