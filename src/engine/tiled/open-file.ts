// Fetches a map, a tileset or a template, and parses it into fields. What is in a file decides
// whether it is XML or JSON, never its name.
import { isWebPage } from '../host/network.ts';
import { fileNameOf, inFile, MapError, Problem } from './errors.ts';
import { asFields, asList, asText, isFields, type Fields } from './fields.ts';
import { notFound } from './files.ts';
import { decodeText, isXml, parseJson, parseXml } from './parse.ts';
import type { ReadFile } from './types.ts';

/** `namedIn` is the URL of the file that asks for this one. */
export async function openFile(
  url: string,
  kind: 'map' | 'tileset' | 'template',
  readFile: ReadFile,
  namedIn?: string,
): Promise<Fields> {
  const bytes = await readFile(url).catch((error: unknown) => {
    if (!(error instanceof MapError) || !namedIn) throw error;
    throw new MapError(url, error.problem, `a ${kind} of ${fileNameOf(namedIn)}`, error.cause);
  });
  if (isWebPage(bytes)) throw notFound(url);
  return inFile(url, async () => {
    const fields = await parseFile(bytes);
    const found = kindOf(fields);
    if (found !== kind) throw wrongKind(found, kind);
    return fields;
  });
}

/** Old JSON files do not say what they are. */
function kindOf(fields: Fields): string {
  if (fields.type) return asText(fields.type, 'type');
  if (fields.maps || fields.patterns) return 'world';
  if (fields.layers) return 'map';
  if (fields.object) return 'template';
  return fields.tilewidth ? 'tileset' : '';
}

export async function parseFile(bytes: Uint8Array): Promise<Fields> {
  const text = decodeText(bytes);
  if (isXml(text)) return parseXml(text);
  const fields = parseJson(text);
  for (const tileset of [fields, ...asList(fields.tilesets, 'tilesets')]) listTiles(tileset);
  return fields;
}

/** Before Tiled 1.2, JSON kept tiles in a table by id, and their properties in two more. */
function listTiles(tileset: Fields): void {
  if (!isFields(tileset.tiles) && !tileset.tileproperties) return;
  const tiles = asFields(tileset.tiles, 'tiles');
  const properties = asFields(tileset.tileproperties, 'tileproperties');
  const types = asFields(tileset.tilepropertytypes, 'tilepropertytypes');
  tileset.tiles = Object.keys({ ...tiles, ...properties }).map((id) => ({
    ...asFields(tiles[id], 'a tile'),
    id,
    properties: properties[id],
    propertytypes: types[id],
  }));
  delete tileset.tileproperties;
  delete tileset.tilepropertytypes;
}

function wrongKind(found: string, wanted: string): Problem {
  return new Problem(
    found === 'world'
      ? 'this is a world, not a map. Pass it to game.start or stage.goTo, or load one of its maps.'
      : `this is not a Tiled ${wanted}${found && ` but a ${found}`}. Name a ${wanted} saved by Tiled.`,
  );
}
