// Objects: their shapes, and what they inherit from a template, a tile and a class.
import type { Point } from '../math/rect.ts';
import { placed } from './errors.ts';
import { asBoolean, asChoice, asColor, asFields, asGid, asList, asNumber } from './fields.ts';
import { asOpacity, asText, wrongValue, type Fields } from './fields.ts';
import { withoutFlags } from './gid.ts';
import { classDefaults, NO_PROPERTIES, overlay, ownProperties, type Source } from './properties.ts';
import { applyTemplate, SHAPES, type Template } from './templates.ts';
import type { ObjectData, TextData, TileData } from './types.ts';

export interface ObjectSource extends Source {
  /** By the name that the file's objects use for them. */
  templates: ReadonlyMap<unknown, Template>;
  /** By gid, without flags. */
  tiles: ReadonlyMap<number, TileData>;
}

const NO_POINTS: readonly Point[] = Object.freeze([]);

/**
 * A build writes a layer with many objects in a shorter form. `objects` then has each distinct object once, and `places`
 * has four numbers for every object: its index in `objects`, its id, its x and its y.
 */
export function readObjects({ objects, places }: Fields, source: ObjectSource): ObjectData[] {
  const read = asList(objects, 'objects').map((fields) => {
    try {
      return readObject(fields, source);
    } catch (error) {
      throw placed(error, `object ${asText(fields.id, 'id', 'without an id')}`);
    }
  });
  if (!Array.isArray(places)) return read;
  const all: ObjectData[] = [];
  for (let at = 0; at < places.length; at += 4) {
    const model = read[places[at]];
    if (!model) throw wrongValue(places[at], 'each of the places', 'that of an object');
    const object = { ...model };
    object.id = asNumber(places[at + 1], 'id');
    object.x = asNumber(places[at + 2], 'x');
    object.y = asNumber(places[at + 3], 'y');
    all.push(object);
  }
  return all;
}

/** This runs tens of thousands of times for a large map, so it allocates as little as it can. */
function readObject(own: Fields, source: ObjectSource): ObjectData {
  const template = own.template === undefined ? undefined : source.templates.get(own.template);
  const fields = template ? applyTemplate(template.fields, own) : own;
  const gid = asGid(fields.gid);
  const tile = source.tiles.get(withoutFlags(gid));
  // Tiled 1.9 wrote `class`; all other versions write `type`.
  const className = asText(fields.type || fields.class, 'class') || (tile?.className ?? '');
  const inherited = overlay(
    tile?.ownProperties ?? NO_PROPERTIES,
    template?.properties ?? NO_PROPERTIES,
  );
  const written = overlay(inherited, ownProperties(own, source));
  const outline = fields.polygon ?? fields.polyline;
  return {
    id: asNumber(own.id, 'id'),
    name: asText(fields.name, 'name'),
    className,
    properties: overlay(classDefaults(source.classes, className, 'object'), written),
    ownProperties: written,
    shape: gid === 0 ? shapeOf(fields) : 'tile',
    x: asNumber(own.x, 'x'),
    y: asNumber(own.y, 'y'),
    width: asNumber(fields.width, 'width'),
    height: asNumber(fields.height, 'height'),
    rotation: asNumber(fields.rotation, 'rotation'),
    opacity: asOpacity(fields.opacity),
    visible: asBoolean(fields.visible, 'visible', true),
    gid,
    points: outline ? asList(outline, 'points').map(readPoint) : NO_POINTS,
    text: fields.text && gid === 0 ? readText(asFields(fields.text, 'text')) : undefined,
  };
}

function shapeOf(fields: Fields): ObjectData['shape'] {
  return SHAPES.find((shape) => fields[shape]) ?? 'rectangle';
}

export function readPoint(fields: Fields): Point {
  return { x: asNumber(fields.x, 'x'), y: asNumber(fields.y, 'y') };
}

function readText(fields: Fields): TextData {
  return {
    text: asText(fields.text, 'text'),
    fontFamily: asText(fields.fontfamily, 'fontfamily', 'sans-serif'),
    pixelSize: asNumber(fields.pixelsize, 'pixelsize', 16),
    color: asColor(fields.color, 'color') ?? '#000000',
    wrap: asBoolean(fields.wrap, 'wrap'),
    bold: asBoolean(fields.bold, 'bold'),
    italic: asBoolean(fields.italic, 'italic'),
    underline: asBoolean(fields.underline, 'underline'),
    strikeout: asBoolean(fields.strikeout, 'strikeout'),
    kerning: asBoolean(fields.kerning, 'kerning', true),
    horizontalAlign: asChoice(fields.halign, 'halign', ['left', 'center', 'right', 'justify']),
    verticalAlign: asChoice(fields.valign, 'valign', ['top', 'center', 'bottom']),
  };
}
