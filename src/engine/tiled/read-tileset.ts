// Tilesets, whether in a file of their own or inside a map.
import type { Point, Rect } from '../math/rect.ts';
import { inFile, placed } from './errors.ts';
import {
  asChoice,
  asColor,
  asFields,
  asList,
  asNumber,
  asText,
  asWhole,
  LIMITS,
  type Fields,
} from './fields.ts';
import { resolveFile } from './files.ts';
import { openFile } from './open-file.ts';
import {
  classDefaults,
  overlay,
  ownProperties,
  readDescription,
  type Source,
} from './properties.ts';
import { readObjects, readPoint, type ObjectSource } from './read-object.ts';
import { loadTemplates } from './templates.ts';
import type { ClassDefaults, ImageRef, ReadFile, TileData, TilesetData } from './types.ts';

const ALIGNMENTS: Record<string, Point | undefined> = {
  unspecified: undefined,
  topleft: { x: 0, y: 0 },
  top: { x: 0.5, y: 0 },
  topright: { x: 1, y: 0 },
  left: { x: 0, y: 0.5 },
  center: { x: 0.5, y: 0.5 },
  right: { x: 1, y: 0.5 },
  bottomleft: { x: 0, y: 1 },
  bottom: { x: 0.5, y: 1 },
  bottomright: { x: 1, y: 1 },
};

/** Its `firstGid` is 1. `namedIn` is the URL of the file that asks for it, for messages. */
export async function readTileset(
  url: string,
  readFile: ReadFile,
  classes: ClassDefaults | Promise<ClassDefaults> = {},
  namedIn?: string,
): Promise<TilesetData> {
  const [fields, known] = await Promise.all([openFile(url, 'tileset', readFile, namedIn), classes]);
  return inFile(url, () => toTileset(fields, { url, classes: known }, readFile));
}

export async function toTileset(
  fields: Fields,
  source: Source,
  readFile: ReadFile,
): Promise<TilesetData> {
  const tiles = asList(fields.tiles, 'tiles');
  const shapeLayers = tiles.map((tile) => asFields(tile.objectgroup, 'objectgroup'));
  const templates = await loadTemplates(shapeLayers, source, readFile);
  const shapeSource: ObjectSource = { ...source, templates, tiles: new Map() };
  const image = readImage(fields, source.url);
  const leastSide = image ? 1 : 0;
  const alignment = asChoice(fields.objectalignment, 'objectalignment', Object.keys(ALIGNMENTS));
  return {
    ...readDescription(fields, source, 'tileset'),
    url: source.url,
    firstGid: 1,
    image,
    tileWidth: asWhole(fields.tilewidth, 'tilewidth', leastSide, LIMITS.imageSide),
    tileHeight: asWhole(fields.tileheight, 'tileheight', leastSide, LIMITS.imageSide),
    margin: asWhole(fields.margin, 'margin'),
    spacing: asWhole(fields.spacing, 'spacing'),
    tileOffset: readPoint(asFields(fields.tileoffset, 'tileoffset')),
    objectAlignment: ALIGNMENTS[alignment],
    tileRenderSize: asChoice(fields.tilerendersize, 'tilerendersize', ['tile', 'grid']),
    fillMode: asChoice(fields.fillmode, 'fillmode', ['stretch', 'preserve-aspect-fit']),
    isometricGrid: readIsometricGrid(asFields(fields.grid, 'grid')),
    tiles: new Map(tiles.map((tile) => readTile(tile, shapeSource)).map((tile) => [tile.id, tile])),
  };
}

/** The image of a tileset, a tile or an image layer. */
export function readImage(owner: Fields, baseUrl: string): ImageRef | undefined {
  const name = asText(owner.image, 'image');
  if (!name) return undefined;
  const trans = asColor(owner.transparentcolor, 'the transparent colour')?.slice(0, 7);
  return { url: resolveFile(name, baseUrl), trans };
}

function readIsometricGrid(grid: Fields): TilesetData['isometricGrid'] {
  if (grid.orientation !== 'isometric') return undefined;
  return {
    width: asWhole(grid.width, 'the grid width', 1),
    height: asWhole(grid.height, 'the grid height', 1),
  };
}

function readTile(fields: Fields, source: ObjectSource): TileData {
  const id = asWhole(fields.id, 'a tile id');
  try {
    const className = asText(fields.type || fields.class, 'class');
    const own = ownProperties(fields, source);
    return {
      id,
      className,
      properties: overlay(classDefaults(source.classes, className, 'tile'), own),
      ownProperties: own,
      image: readImage(fields, source.url),
      imageRect: readImageRect(fields),
      animation: asList(fields.animation, 'animation').map((frame) => ({
        tileId: asWhole(frame.tileid, "a frame's tile"),
        duration: Math.max(0, asNumber(frame.duration, "a frame's duration")),
      })),
      shapes: readObjects(asFields(fields.objectgroup, 'objectgroup'), source),
    };
  } catch (error) {
    throw placed(error, `tile ${id}`);
  }
}

function readImageRect(tile: Fields): Rect | undefined {
  const width = asWhole(tile.width, 'width', 0, LIMITS.imageSide);
  const height = asWhole(tile.height, 'height', 0, LIMITS.imageSide);
  if (width === 0 || height === 0) return undefined;
  return { x: asWhole(tile.x, 'x'), y: asWhole(tile.y, 'y'), width, height };
}
