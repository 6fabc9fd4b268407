// Trying out a map by naming it in the page's address, as in ?map=meadow or ?map=levels/cave.tmx.
import { fileUrl } from '../engine/index.ts';

const MAP_ENDING = /\.(tmx|tmj|json)$/i;

/** A shipped game has no choice of map, so that players cannot skip to the last level. */
const IS_SHIPPED = !import.meta.env?.DEV && import.meta.env?.MODE !== 'lab';

/** Its likely path. */
export function mapInAddress(): string | undefined {
  if (IS_SHIPPED) return undefined;
  const name = new URLSearchParams(location.search).get('map');
  if (!name) return undefined;
  return MAP_ENDING.test(name) ? `maps/${name}` : `maps/${name}.tmx`;
}

/** The project's maps, as paths from public/. Only `npm start` and the lab have this list. */
export async function listMaps(): Promise<string[]> {
  const response = await fetch(fileUrl('__maps'));
  return (await response.json()) as string[];
}

/** The likely path if there is such a map, or else a map of that name in any folder of public/. */
export async function findMap(likelyPath: string): Promise<string> {
  // A shipped game never gets here. Saying so lets the build leave the search out.
  if (IS_SHIPPED) return likelyPath;
  const paths = await listMaps().catch((): string[] => []);
  if (paths.includes(likelyPath)) return likelyPath;
  const plain = (path: string): string => `/${path.replace(MAP_ENDING, '').toLowerCase()}`;
  const name = plain(likelyPath.replace(/^maps\/+/, ''));
  const matches = paths.filter((path) => plain(path).endsWith(name));
  return matches.sort((a, b) => a.length - b.length)[0] ?? likelyPath;
}
