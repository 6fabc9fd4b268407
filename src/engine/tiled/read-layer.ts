// A map's layers, of all four kinds: tiles, objects, an image, or a group of other layers.
import type { Point } from '../math/rect.ts';
import { countCells, readCells } from './cells.ts';
import { placed, Problem } from './errors.ts';
import { asBoolean, asChoice, asColor, asList, asNumber, asOpacity } from './fields.ts';
import { asText, checkNesting, LIMITS, type Fields } from './fields.ts';
import { readDescription } from './properties.ts';
import { readObjects, readPoint, type ObjectSource } from './read-object.ts';
import { readImage } from './read-tileset.ts';
import type { LayerData } from './types.ts';

interface LayerSource extends ObjectSource {
  infinite: boolean;
}

/** A canvas has other names for the first two only. */
const BLEND_MODES = [
  ...['normal', 'add', 'multiply', 'screen', 'overlay', 'darken', 'lighten'],
  ...['color-dodge', 'color-burn', 'hard-light', 'soft-light', 'difference', 'exclusion'],
];

/** Every layer under `parent`, those in groups included, still unread. */
export function listLayers(parent: Fields, depth = 0): Fields[] {
  const layers = asList(parent.layers, 'layers');
  if (layers.length > 0) checkNesting(depth, 'groups');
  return layers.flatMap((layer) => [layer, ...listLayers(layer, depth + 1)]);
}

/** Refuses a map that is too large, before any cell is read. */
export function checkCellCount(layers: Fields[], infinite: boolean): void {
  let cells = 0;
  for (const layer of layers) {
    try {
      if ((layer.type || 'tilelayer') === 'tilelayer') cells += countCells(layer, infinite);
      if (cells > LIMITS.cells) {
        throw new Problem(
          `the map has more than the limit of ${LIMITS.cells} cells, over all its layers. ` +
            'Split it up, or make it infinite so that empty parts cost nothing.',
        );
      }
    } catch (error) {
      throw placed(error, layerPlace(layer));
    }
  }
}

function layerPlace(layer: Fields): string {
  return `layer "${asText(layer.name, 'a layer name')}"`;
}

export function readLayers(parent: Fields, source: LayerSource): Promise<LayerData[]> {
  const reading = asList(parent.layers, 'layers').map((fields) =>
    readLayer(fields, source).catch((error: unknown) => {
      throw placed(error, layerPlace(fields));
    }),
  );
  return Promise.all(reading);
}

async function readLayer(fields: Fields, source: LayerSource): Promise<LayerData> {
  const base = {
    ...readDescription(fields, source, 'layer'),
    id: asNumber(fields.id, 'id'),
    visible: asBoolean(fields.visible, 'visible', true),
    opacity: asOpacity(fields.opacity),
    tint: readTint(asText(fields.tintcolor, 'tintcolor')),
    blend: readBlend(fields.mode),
    offset: readPair(fields, 'offset', 0),
    parallax: readPair(fields, 'parallax', 1),
  };
  switch (asChoice(fields.type, 'type', ['tilelayer', 'objectgroup', 'imagelayer', 'group'])) {
    case 'tilelayer':
      return { ...base, kind: 'tiles', ...(await readCells(fields, source.infinite)) };
    case 'objectgroup':
      return {
        ...base,
        kind: 'objects',
        drawOrder: asChoice(fields.draworder, 'draworder', ['topdown', 'index']),
        objects: readObjects(fields, source),
      };
    case 'imagelayer':
      return {
        ...base,
        kind: 'image',
        // Old files place the image with x and y.
        offset: base.offset.x || base.offset.y ? base.offset : readPoint(fields),
        image: readImage(fields, source.url),
        repeatX: asBoolean(fields.repeatx, 'repeatx'),
        repeatY: asBoolean(fields.repeaty, 'repeaty'),
      };
    case 'group':
      return { ...base, kind: 'group', layers: await readLayers(fields, source) };
  }
}

/** Two fields such as `offsetx` and `offsety`. */
export function readPair(fields: Fields, name: string, fallback: number): Point {
  const read = (key: string): number => asNumber(fields[key], key, fallback);
  return { x: read(`${name}x`), y: read(`${name}y`) };
}

/** Tiled shows no tint if the # is missing. */
function readTint(color: string): string | undefined {
  return color.startsWith('#') ? asColor(color, 'tintcolor') : undefined;
}

function readBlend(value: unknown): GlobalCompositeOperation {
  const mode = asChoice(value, 'mode', BLEND_MODES);
  if (mode === 'normal') return 'source-over';
  return mode === 'add' ? 'lighter' : (mode as GlobalCompositeOperation);
}
