// Finds the Tiled files in a folder.
import { existsSync, readdirSync, readFileSync } from 'node:fs';
import { join, sep } from 'node:path';

/** Unfinished maps: they play on the dev server, but are never checked at build and never ship. */
export const DRAFTS = 'maps/drafts';

export function isDraft(file: string): boolean {
  return file.toLowerCase().startsWith(`${DRAFTS}/`);
}

/** Every file and folder under `folder`, as sorted paths from it with forward slashes. */
export function listFiles(folder: string): string[] {
  if (!existsSync(folder)) return [];
  const paths = readdirSync(folder, { recursive: true, encoding: 'utf8' });
  // Names that start with a dot are the leavings of editors and of macOS.
  return paths
    .map((path) => path.replaceAll(sep, '/'))
    .filter((path) => !/(^|\/)\./.test(path))
    .sort();
}

/** Tiled also saves maps as .json and .xml, names which any other data may have too. */
function isMap(folder: string, file: string): boolean {
  if (/\.(tmx|tmj)$/i.test(file)) return true;
  if (!/\.(json|xml)$/i.test(file)) return false;
  const text = readFileSync(join(folder, file), 'utf8');
  return /\borientation"?\s*[:=]/.test(text) && /"tilesets"\s*:|<map\s[^>]*tilewidth/.test(text);
}

/** The maps under public/, drafts included, as 'maps/village.tmx'. */
export function listMaps(publicDir: string): string[] {
  return listFiles(publicDir).filter((file) => isMap(publicDir, file));
}
