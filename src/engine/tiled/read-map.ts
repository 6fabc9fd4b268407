// Reads a Tiled map and its layers, with the tilesets and templates that it names, into plain data.
// Start here.
import { inFile, MapError, placed, Problem } from './errors.ts';
import { asBoolean, asChoice, asColor, asGid, asList } from './fields.ts';
import { asText, asWhole, LIMITS, type Fields } from './fields.ts';
import { resolveFile } from './files.ts';
import { tilesetOf, withoutFlags } from './gid.ts';
import { openFile } from './open-file.ts';
import { readDescription, type Source } from './properties.ts';
import { checkCellCount, listLayers, readLayers, readPair } from './read-layer.ts';
import { readTileset, toTileset } from './read-tileset.ts';
import { loadTemplates, type Template } from './templates.ts';
import type {
  ClassDefaults,
  Described,
  MapData,
  ReadFile,
  TileData,
  TilesetData,
} from './types.ts';

type GridSettings = Omit<MapData, keyof Described | 'url' | 'tilesets' | 'layers'>;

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
  checkGrid(settings);
  checkCellCount(listLayers(fields), infinite);
  const [tilesets, templates] = await Promise.all([
    loadTilesets(fields, source, readFile),
    loadTemplates(listLayers(fields), source, readFile),
  ]);
  for (const template of templates.values()) {
    await adoptTile(template, tilesets, source, readFile);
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
  return { ...settings, url: source.url, tilesets, layers };
}

function readGrid(fields: Fields): GridSettings {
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

/** On a grid whose cells have no area, no point is in any cell. */
function checkGrid({ orientation, tileWidth, tileHeight, skew }: GridSettings): void {
  const isStaggered = orientation === 'staggered' || orientation === 'hexagonal';
  if (isStaggered && Math.min(tileWidth, tileHeight) < 2) {
    throw new Problem('staggered cells need at least 2 pixels a side. Change the tile size.');
  }
  if (orientation === 'oblique' && skew.x * skew.y === tileWidth * tileHeight) {
    throw new Problem('its skew squashes the cells flat. Change the skew in Map Properties.');
  }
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

/** Turns a template's gid into a gid of the map, and adds its tileset if the map lacks it. */
async function adoptTile(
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
