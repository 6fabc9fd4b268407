// Finds the maps and tilesets that a game may load. Code can put a path together as it runs, so
// this leans towards yes: a file counts as used if a string could be a part of its path.
import { existsSync, readFileSync } from 'node:fs';
import { join, posix } from 'node:path';
import { listFolder } from '../project/files.ts';
import { stringsIn } from './code-paths.ts';
import type { PublicFolder } from './public-folder.ts';

const CODE_FOLDERS = ['src', 'starters', 'examples'];
/** The engine and its tools name no map of the game's, and neither tests nor comments ship. */
const NOT_GAME_CODE = /^src\/(engine|kit|debug)\b|\.test\.ts$/;
const CODE = /\.([cm]?[jt]s|json|html)$/i;
const DATA = /\.(t[ms][xj]|t[xj]|json|xml|world|txt|csv|ya?ml)$/i;

/** Those of `candidates` that the code names, or the game's data, or another one that is used. */
export function usedAmong(candidates: string[], folder: PublicFolder, root: string): Set<string> {
  const used = new Set([...folder.files].filter((file) => DATA.test(file)));
  for (const file of candidates) used.delete(file);
  const addNamed = (strings: string[]): void => {
    for (const name of new Set(strings)) {
      for (const file of candidates) if (couldName(name, file)) used.add(file);
    }
  };

  addNamed(codeFiles(root).flatMap((path) => stringsIn(readFileSync(join(root, path), 'utf8'))));
  // A Set's loop also visits what is added on the way.
  for (const file of used) {
    const text = folder.read(file).toString();
    addNamed(text.split(/["\r\n,]/).map((word) => posix.basename(word.trim())));
    // A world may find its maps by a pattern.
    if (!/\.world$/i.test(file) || !text.includes('"patterns"')) continue;
    for (const map of candidates) if (posix.dirname(map) === posix.dirname(file)) used.add(map);
  }
  return used;
}

function codeFiles(root: string): string[] {
  if (!existsSync(root)) return [];
  const isSkipped = (path: string): boolean =>
    NOT_GAME_CODE.test(path) || !(CODE_FOLDERS.includes(path.split('/')[0]) || CODE.test(path));
  const paths = listFolder(root, { isSkipped });
  return paths.filter((path) => CODE.test(path) && !path.startsWith('package'));
}

/** 'maps/level2.tmx' could be named by 'level2.tmx', by 'level2', or by `maps/level${number}.tmx`. */
function couldName(string: string, file: string): boolean {
  const plain = (text: string): string => text.normalize().toLowerCase();
  const path = plain(file);
  const stem = path.slice(0, -posix.extname(path).length);
  const unnumbered = stem.replace(/\d+$/, '');
  return plain(string)
    .replace(/^[./]*(public\/)?/, '')
    .split(/\$\{[^}]*\}/)
    .some((part) => {
      const isStart = part.includes('/') && part !== 'maps/' && path.startsWith(part);
      const isEnd = [path, stem, unnumbered].some((one) => `/${one}`.endsWith(`/${part}`));
      return part !== '' && (isStart || isEnd);
    });
}
