// Takes the files that one of template/'s lists names, with all that they need.
import { posix } from 'node:path';
import { importsOf } from '../course/imports.ts';
import { textOf, type Files } from '../project/files.ts';

export interface Contents {
  /** Paths from the top. A whole folder ends in /. A file may have one *, for any part of a name. */
  files: string[];
  scripts: Record<string, string>;
}

/** A link or a picture, in Markdown or in HTML. */
const LINK = /(?:\]\(|\bsrc=")([^)"#]+)/g;

export const isCode = (path: string): boolean => /\.[cm]?[jt]s$/.test(path);

export function isListed(list: readonly string[], path: string): boolean {
  return list.some((entry) => {
    if (entry.endsWith('/')) return path.startsWith(entry);
    if (!entry.includes('*')) return path === entry;
    const [start, end] = entry.split('*');
    const middle = path.slice(start.length, path.length - end.length);
    return path === start + middle + end && !middle.includes('/');
  });
}

export function only(files: Files, isWanted: (path: string) => boolean): Files {
  return new Map([...files].filter(([path]) => isWanted(path)));
}

/** The files in a folder, by their paths from it. */
export function inside(files: Files, folder: string): Files {
  const within = [...files].filter(([path]) => path.startsWith(folder));
  return new Map(within.map(([path, bytes]) => [path.slice(folder.length), bytes]));
}

/** Adds from `source` the files that the scripts run, that code imports, and that pages show. */
export function addWhatIsNeeded(files: Files, source: Files, scripts: Contents['scripts']): void {
  const add = (path: string): void => {
    const bytes = source.get(path);
    if (bytes && !files.has(path)) files.set(path, bytes);
  };
  for (const command of Object.values(scripts)) command.split(' ').forEach(add);
  // A Map's loop also visits what is added on the way.
  for (const path of files.keys()) {
    const fromTop = (name: string): string => posix.join(posix.dirname(path), name.split('?')[0]);
    if (isCode(path)) {
      const imported = importsOf(textOf(files, path)).filter((name) => name.startsWith('.'));
      for (const name of imported.map(fromTop)) [name, `${name}.ts`].forEach(add);
    } else if (path.endsWith('.md')) {
      const links = [...textOf(files, path).matchAll(LINK)].map(([, link]) => fromTop(link));
      const pictures = links.filter((link) => link.startsWith('docs/images/'));
      for (const link of pictures) add(link.replaceAll('%20', ' '));
    }
  }
}
