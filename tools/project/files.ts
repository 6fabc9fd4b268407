// A project as data: its files by path. The course and the jam starter are both made by reading
// one of these, changing it, and writing it to a folder or a branch.
import { existsSync, lstatSync, mkdirSync, readdirSync, readFileSync } from 'node:fs';
import { statSync, writeFileSync } from 'node:fs';
import { dirname, join, posix } from 'node:path';
import { UserError } from './command.ts';

/** Paths are from the project's folder, with forward slashes. */
export type Files = Map<string, Uint8Array>;

/** What tools and operating systems leave in a project. */
const LITTER =
  /(^|\/)(\.git|node_modules|dist|test-results|__MACOSX|\.DS_Store|Thumbs\.db|desktop\.ini|[^/]*\.tiled-session)(\/|$)/;

export const isLitter = (path: string): boolean => LITTER.test(path);

interface ListOptions {
  /** Files and whole folders to pass over, by their path. The default is litter. */
  isSkipped?: (path: string) => boolean;
  followsLinks?: boolean;
}

/**
 * The files under `folder`, as sorted paths from it. Every command lists folders through this:
 * in a synced folder such as OneDrive's, `readdir` calls ordinary files and folders links, and
 * only asking about each one gives the truth.
 */
export function listFolder(folder: string, options: ListOptions = {}): string[] {
  const { isSkipped = isLitter, followsLinks = false } = options;
  const stat = followsLinks ? statSync : lstatSync;
  const filesIn = (inside: string): string[] =>
    readdirSync(join(folder, inside)).flatMap((name) => {
      const path = posix.join(inside, name);
      if (isSkipped(path)) return [];
      const entry = stat(join(folder, path), { throwIfNoEntry: false });
      return entry?.isDirectory() ? filesIn(path) : entry?.isFile() ? [path] : [];
    });
  return filesIn('').sort();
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

export function setJson(files: Files, path: string, value: unknown): void {
  setText(files, path, `${JSON.stringify(value, null, 2)}\n`);
}
