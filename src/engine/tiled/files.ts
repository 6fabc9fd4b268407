// Finding and fetching the files that a map names.
import { MapError, pathOf, Problem } from './errors.ts';
import type { ReadFile } from './types.ts';

/** Tiled writes file names, not URLs: in `50% off #2.png` every character is just itself. */
export function resolveFile(name: string, baseUrl: string): string {
  if (/^(https?|data|file):/i.test(name) && URL.canParse(name)) return new URL(name).href;
  const path = name.replaceAll('\\', '/').replace(/[%#?\s]/g, encodeURIComponent);
  // A path from the top of somebody's disk must not pass for one from the top of the site.
  if (/^([a-z]:)?\//i.test(path)) return new URL(`file:///${path.replace(/^\/+/, '')}`).href;
  if (!URL.canParse(`./${path}`, baseUrl)) {
    throw new Problem(`"${name}" cannot be found from here. Load the map from a folder's URL.`);
  }
  return new URL(`./${path}`, baseUrl).href;
}

export function notFound(url: string): MapError {
  return new MapError(
    url,
    `not found at ${pathOf(url)}. Check the name and its letter case, and that the file is in public/.`,
  );
}

/** Many hosts answer a request for a missing file with their home page. */
export function isWebPage(bytes: Uint8Array): boolean {
  const start = new TextDecoder().decode(bytes.subarray(0, 512));
  return /^\s*(<(\?|!--)[^>]*>\s*)*<(!doctype html|html|head|body)\b/i.test(start);
}

export const fetchFile: ReadFile = async (url) => {
  if (url.startsWith('file:')) {
    const remedy = 'Move it into public/, and choose it again in Tiled.';
    throw new MapError(url, `a game cannot reach ${pathOf(url)} on your disk. ${remedy}`);
  }
  const failed = (reason: unknown): never => {
    const remedy = 'Check the connection and that the server is running.';
    throw new MapError(url, `could not load ${pathOf(url)} (${String(reason)}). ${remedy}`);
  };
  const response = await fetch(url).catch(failed);
  if (response.status === 404) throw notFound(url);
  if (!response.ok) failed(`status ${response.status}`);
  const bytes = new Uint8Array(await response.arrayBuffer().catch(failed));
  if (isWebPage(bytes)) throw notFound(url);
  return bytes;
};
