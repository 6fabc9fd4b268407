// The words and the font of each text object.
import { locate, placed } from './errors.ts';
import { asBoolean, asChoice, asColor, asNumber, asText, type Fields } from './fields.ts';
import { allLayers } from './tiles.ts';
import type { MapData, ObjectData, TextData } from './types.ts';

export function readTexts(map: MapData): Map<ObjectData, TextData> {
  const texts = new Map<ObjectData, TextData>();
  for (const layer of allLayers(map)) {
    for (const object of layer.kind === 'objects' ? layer.objects : []) {
      try {
        if (object.text) texts.set(object, readText(object.text));
      } catch (error) {
        throw locate(placed(error, `layer "${layer.name}", object ${object.id}`), map.url);
      }
    }
  }
  return texts;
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
