// Object templates: files that hold an object's usual fields, which each instance may override.
import { fileNameOf, inFile, Problem } from './errors.ts';
import { asFields, asGid, asList, asText, asWhole, checkNesting, type Fields } from './fields.ts';
import { resolveFile } from './files.ts';
import { openFile } from './open-file.ts';
import { NO_PROPERTIES, overlay, ownProperties, type Source } from './properties.ts';
import type { Properties, ReadFile } from './types.ts';

export interface Template {
  url: string;
  fields: Fields;
  /** Read apart from the fields, since their file names start from the template's folder. */
  properties: Properties;
  /** The tileset of its gid. Its `firstGid` may differ from the one that the map gives it. */
  tileset: { url: string; firstGid: number } | undefined;
}

/** An object with none of these fields is a rectangle. */
export const SHAPES = ['text', 'polygon', 'polyline', 'ellipse', 'capsule', 'point'] as const;

/** Loads every template that the objects of these layers use, once, by the name they use. */
export async function loadTemplates(
  layers: Fields[],
  source: Source,
  readFile: ReadFile,
): Promise<Map<unknown, Template>> {
  const names = new Set<unknown>();
  for (const layer of layers) {
    const instances = asList(layer.objects, 'objects').filter((object) => object.template);
    for (const { template } of instances) names.add(template);
  }
  const loading = [...names].map(
    async (name) => [name, await loadTemplate(name, source, readFile, [])] as const,
  );
  return new Map(await Promise.all(loading));
}

/** `chain` has the templates that led to this one. */
async function loadTemplate(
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
    return {
      url,
      fields: parent ? applyTemplate(parent.fields, object) : object,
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
export function applyTemplate(template: Fields, instance: Fields): Fields {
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
