// From the bytes of a file, as a person saved it, to its fields. What is in a file decides whether
// it is XML or JSON, never its name.
import { checkMap } from './check-map.ts';
import { jsonProblem, wrongKind, xmlProblem } from './damage.ts';
import { Problem } from './errors.ts';
import { asFields, asList, asText, isFields, LIMITS, type Fields } from './fields.ts';
import type { FileKind } from './open-file.ts';

export async function parseAs(kind: FileKind, bytes: Uint8Array): Promise<Fields> {
  const fields = await parseFile(bytes);
  const found = kindOf(fields);
  if (found !== kind) throw wrongKind(found, kind);
  if (kind === 'map') checkMap(fields);
  // A built file that has been saved again may have been changed.
  return { ...fields, builtAs: undefined };
}

/** Old JSON files do not say what they are. */
export function kindOf(fields: Fields): string {
  if (fields.type) return asText(fields.type, 'type');
  if (fields.maps || fields.patterns) return 'world';
  if (fields.layers) return 'map';
  if (fields.object) return 'template';
  return fields.tilewidth ? 'tileset' : '';
}

export async function parseFile(bytes: Uint8Array): Promise<Fields> {
  const text = decode(bytes);
  if (/^\s*</.test(text)) {
    // The XML parser is a third as large as a whole game's script.
    const { findFault, xmlToFields } = await import('./xml.ts');
    const fault = findFault(text);
    if (fault) throw xmlProblem(text, fault.msg, fault.line);
    return xmlToFields(text);
  }
  const fields = parseJson(text);
  for (const tileset of [fields, ...asList(fields.tilesets, 'tilesets')]) listTiles(tileset);
  return fields;
}

export function parseJson(text: string): Fields {
  try {
    return asFields(JSON.parse(text), 'the file');
  } catch (error) {
    throw jsonProblem(text, error);
  }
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

export function decode(bytes: Uint8Array): string {
  if (bytes.length > LIMITS.fileBytes) {
    throw new Problem(`the file is over the limit of ${LIMITS.fileBytes >> 20} MB. Split it up.`);
  }
  try {
    return new TextDecoder('utf-8', { fatal: true }).decode(bytes);
  } catch {
    throw new Problem('the file is not UTF-8 text. Save it from Tiled, or as UTF-8.');
  }
}
