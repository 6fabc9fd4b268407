// Object templates. This file loads on demand, for the maps that use one.
import { fileNameOf, inFile, MapError, Problem } from './errors.ts';
import { asFields, asGid, asText, asWhole, checkNesting, LIMITS, type Fields } from './fields.ts';
import { resolveFile } from './files.ts';
import { withoutFlags } from './gid.ts';
import { openFile } from './open-file.ts';
import { NO_PROPERTIES, overlay, ownProperties, type Source } from './properties.ts';
import { SHAPES, type Template } from './read-object.ts';
import { readTileset } from './read-tileset.ts';
import type { ReadFile, TilesetData } from './types.ts';

/** `chain` has the templates that led to this one. */
export async function loadTemplate(
  name: unknown,
  namedIn: Source,
  readFile: ReadFile,
  chain: string[],
): Promise<Template> {
  const url = resolveFile(asText(name, 'template'), namedIn.url);
  if (chain.includes(url)) {
    const loop = [...chain, url].map(fileNameOf).join(' > ');
    throw new Problem(`templates use each other in a loop (${loop}). Detach one from the next.`);
  }
  checkNesting(chain.length, 'templates');
  const file = await openFile(url, 'template', readFile, namedIn.url);
  return inFile(url, async () => {
    const source = { url, classes: namedIn.classes };
    const object = asFields(file.object, 'object');
    const parent = object.template
      ? await loadTemplate(object.template, source, readFile, [...chain, url])
      : undefined;
    const fields = parent?.fill(object) ?? object;
    return {
      url,
      fields,
      fill: (instance) => applyTemplate(fields, instance),
      properties: overlay(parent?.properties ?? NO_PROPERTIES, ownProperties(object, source)),
      tileset: asGid(object.gid) ? readTilesetLink(file, url) : parent?.tileset,
    };
  });
}

function readTilesetLink(file: Fields, url: string): Template['tileset'] {
  const tileset = asFields(file.tileset, 'tileset');
  if (!tileset.source) {
    throw new Problem(
      'its tile has no tileset file. Export the tileset, and save the template again.',
    );
  }
  return {
    url: resolveFile(asText(tileset.source, 'source'), url),
    firstGid: asWhole(tileset.firstgid, 'firstgid', 1),
  };
}

/** The instance wins field by field. As in Tiled, a blank name or class, or half a size, does not. */
function applyTemplate(template: Fields, instance: Fields): Fields {
  const fields = { ...template, ...instance };
  fields.name = instance.name || template.name;
  fields.type = instance.type || instance.class || template.type || template.class;
  fields.gid = asGid(instance.gid) || template.gid;
  if (!(Number(instance.width) > 0 && Number(instance.height) > 0)) {
    Object.assign(fields, { width: template.width, height: template.height });
  }
  if (SHAPES.some((shape) => instance[shape])) {
    for (const shape of SHAPES) fields[shape] = instance[shape];
  }
  return fields;
}

/** Turns a template's gid into a gid of the map, and adds its tileset if the map lacks it. */
export async function adoptTile(
  template: Template,
  tilesets: TilesetData[],
  source: Source,
  readFile: ReadFile,
): Promise<void> {
  const link = template.tileset;
  if (!link) return;
  let tileset = tilesets.find(({ url }) => url === link.url);
  if (!tileset) {
    tileset = await readTileset(link.url, readFile, source.classes, template.url);
    // Only its image can tell how many tiles the last tileset has, so leave room for the most.
    const last = tilesets.at(-1);
    if (last) tileset.firstGid = last.firstGid + LIMITS.tilesPerTileset;
    tilesets.push(tileset);
  }
  const gid = asGid(template.fields.gid);
  if (withoutFlags(gid) < link.firstGid) {
    throw new MapError(
      template.url,
      `gid ${gid} is in no tileset. Save the template again in Tiled.`,
    );
  }
  template.fields.gid = gid - link.firstGid + tileset.firstGid;
}
