// Reads a Tiled map and its layers, with the tilesets and templates that it names, into plain data.
// Start here.
import type { Point } from '../math/rect.ts';
import { readCells } from './cells.ts';
import { inFile, placed } from './errors.ts';
import { asBoolean, asChoice, asColor, asList, asNumber, asOpacity } from './fields.ts';
import { asText, asWhole, checkNesting, LIMITS, type Fields } from './fields.ts';
import { resolveFile } from './files.ts';
import { tilesetOf } from './gid.ts';
import { openFile } from './open-file.ts';
import { readDescription, type Source } from './properties.ts';
import { loadTemplates, readObjects, readPoint } from './read-object.ts';
import type { ObjectSource } from './read-object.ts';
import { readImage, readTileset, toTileset } from './read-tileset.ts';
import type {
  ClassDefaults,
  Described,
  LayerData,
  MapData,
  ReadFile,
  TileData,
  TilesetData,
} from './types.ts';

export type GridSettings = Omit<
  MapData,
  keyof Described | 'url' | 'isBuilt' | 'tilesets' | 'layers'
>;

const ORIENTATIONS = ['orthogonal', 'isometric', 'staggered', 'hexagonal', 'oblique'] as const;
const RENDER_ORDERS = ['right-down', 'right-up', 'left-down', 'left-up'] as const;

/** `url` is absolute. Rejects with a MapError if any of the files is missing or broken. */
export async function readMap(
  url: string,
  readFile: ReadFile,
  classes: ClassDefaults | Promise<ClassDefaults> = {},
  onTileset: (tileset: TilesetData) => void = () => {},
): Promise<MapData> {
  const [fields, known] = await Promise.all([openFile(url, 'map', readFile), classes]);
  return inFile(url, () => toMap(fields, { url, classes: known }, readFile, onTileset));
}

async function toMap(
  fields: Fields,
  source: Source,
  readFile: ReadFile,
  onTileset: (tileset: TilesetData) => void,
): Promise<MapData> {
  const settings = { ...readDescription(fields, source, 'map'), ...readGrid(fields) };
  const { infinite } = settings;
  const [tilesets, templates] = await Promise.all([
    loadTilesets(fields, source, readFile),
    loadTemplates(listLayers(fields), source, readFile),
  ]);
  for (const template of templates.values()) {
    await (await import('./templates.ts')).adoptTile(template, tilesets, source, readFile);
  }

  const tiles = new Map<number, TileData>();
  for (const tileset of tilesets) {
    onTileset(tileset);
    for (const [id, tile] of tileset.tiles) {
      const gid = tileset.firstGid + id;
      if (tilesetOf(tilesets, gid) === tileset) tiles.set(gid, tile);
    }
  }
  const layers = await readLayers(fields, { ...source, templates, tiles, infinite });
  return { ...settings, url: source.url, isBuilt: !!fields.builtAs, tilesets, layers };
}

export function readGrid(fields: Fields): GridSettings {
  return {
    orientation: asChoice(fields.orientation, 'orientation', ORIENTATIONS),
    renderOrder: asChoice(fields.renderorder, 'renderorder', RENDER_ORDERS),
    width: asWhole(fields.width, 'width'),
    height: asWhole(fields.height, 'height'),
    infinite: asBoolean(fields.infinite, 'infinite'),
    tileWidth: asWhole(fields.tilewidth, 'tilewidth', 1, LIMITS.imageSide),
    tileHeight: asWhole(fields.tileheight, 'tileheight', 1, LIMITS.imageSide),
    hexSideLength: asWhole(fields.hexsidelength, 'hexsidelength', 0, LIMITS.imageSide),
    staggerAxis: asChoice(fields.staggeraxis, 'staggeraxis', ['y', 'x']),
    staggerIndex: asChoice(fields.staggerindex, 'staggerindex', ['odd', 'even']),
    skew: readPair(fields, 'skew', 0),
    parallaxOrigin: readPair(fields, 'parallaxorigin', 0),
    background: asColor(fields.backgroundcolor, 'backgroundcolor'),
  };
}

async function loadTilesets(
  map: Fields,
  source: Source,
  readFile: ReadFile,
): Promise<TilesetData[]> {
  const loading = asList(map.tilesets, 'tilesets').map(async (entry) => {
    const file = asText(entry.source, 'source');
    try {
      const firstGid = asWhole(entry.firstgid, 'firstgid', 1);
      const tileset = file
        ? await readTileset(resolveFile(file, source.url), readFile, source.classes, source.url)
        : await toTileset(entry, source, readFile);
      return { ...tileset, firstGid };
    } catch (error) {
      throw placed(error, `tileset "${file || asText(entry.name, 'name')}"`);
    }
  });
  return (await Promise.all(loading)).sort((first, second) => first.firstGid - second.firstGid);
}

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

export function layerPlace(layer: Fields): string {
  return `layer "${asText(layer.name, 'a layer name')}"`;
}

function readLayers(parent: Fields, source: LayerSource): Promise<LayerData[]> {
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
function readPair(fields: Fields, name: string, fallback: number): Point {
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
