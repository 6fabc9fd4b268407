// Reads a Tiled world: a .world file, which says where some maps lie next to each other.
import type { Locator } from '../assets/locator.ts';
import { publicPath, siteUrl } from '../host/site.ts';
import type { Rect } from '../math/rect.ts';
import { inFile, Problem } from '../tiled/errors.ts';
import { asFields, asList, asNumber, asText, type Fields } from '../tiled/fields.ts';
import { resolveFile } from '../tiled/files.ts';
import { readJson } from '../tiled/parse.ts';

/** One map of a world, and its rectangle there in pixels. Old files give no size, which reads as 0. */
export interface WorldMap extends Rect {
  /** Under public/. */
  path: string;
}

export function isWorldFile(path: string): boolean {
  return /\.world$/i.test(path);
}

/** The maps that it lists, and then those that its patterns match. There is at least one. */
export async function readWorld(path: string, locator: Locator): Promise<WorldMap[]> {
  const url = siteUrl(path);
  const file = readJson(await locator.read(url), url);
  const { mapFiles = [] } = await locator.manifest();
  return inFile(url, () => {
    const world = asFields(file, 'the world');
    const folder = publicPath(url).replace(/[^/]*$/, '');
    const maps = [
      ...asList(world.maps, 'maps').map((entry) => listedMap(entry, url)),
      ...asList(world.patterns, 'patterns').flatMap((it) => matchingMaps(it, folder, mapFiles)),
    ];
    if (maps.length > 0) return maps;
    throw new Problem(
      'has no maps. Add some in Tiled, or check that its patterns match files in its own folder.',
    );
  });
}

function listedMap(entry: Fields, worldUrl: string): WorldMap {
  const fileName = asText(entry.fileName, 'fileName');
  if (!fileName) throw new Problem('one of its maps has no "fileName". Save it again in Tiled.');
  const [x, y, width, height] = ['x', 'y', 'width', 'height'].map((name) =>
    asNumber(entry[name], name),
  );
  return { path: publicPath(resolveFile(fileName, worldUrl)), x, y, width, height };
}

/** As in Tiled, a pattern looks at the names in the world's folder, and captures a column and a row. */
function matchingMaps(pattern: Fields, folder: string, files: readonly string[]): WorldMap[] {
  const regexp = regexpOf(asText(pattern.regexp, 'regexp'));
  const number = (name: string, fallback: number): number =>
    asNumber(pattern[name], name, fallback);
  const [stepX, stepY] = [number('multiplierX', 1), number('multiplierY', 1)];
  return files.flatMap((file) => {
    const path = file.normalize();
    const name = path.slice(folder.length);
    const match = path.startsWith(folder) && !name.includes('/') && regexp.exec(name);
    if (!match) return [];
    const [column, row] = [Number(match[1]), Number(match[2])];
    if (!Number.isFinite(column + row)) {
      throw new Problem(`the pattern ${regexp.source} has to capture two numbers from "${name}".`);
    }
    return {
      path,
      x: column * stepX + number('offsetX', 0),
      y: row * stepY + number('offsetY', 0),
      width: number('mapWidth', Math.abs(stepX)),
      height: number('mapHeight', Math.abs(stepY)),
    };
  });
}

function regexpOf(source: string): RegExp {
  try {
    return new RegExp(source.normalize());
  } catch (error) {
    throw new Problem(`the pattern ${source} cannot be read (${(error as Error).message}).`);
  }
}
