// Makes a scene in code, with no map file: an empty one, or one from a level that is typed as text.
import { Art } from '../assets/art.ts';
import type { Size } from '../math/rect.ts';
import { Scene } from '../scene/scene.ts';
import type { Sprite } from '../scene/sprite.ts';
import { LIMITS } from '../tiled/fields.ts';
import type { MapData, Properties } from '../tiled/types.ts';
import { addTextLevel, symbolsOf, type Legend } from './text-level.ts';

export interface SceneSettings {
  /** In cells. A level that is typed as text needs no `columns`. */
  columns?: number;
  /** How many rows there are, or the level itself: a list of rows, or one text of several lines. */
  rows: number | string | readonly string[];
  /** The size of a cell in pixels. One number is a square, or an isometric cell of that width. */
  tileSize: number | Size;
  isometric?: boolean;
  /** A CSS colour. By default it is the page's. */
  background?: string;
  /** As a map's custom properties: they become `scene.map.properties`. */
  properties?: Properties;
  /** For a level typed as text: what each symbol stands for, and the ground under all but spaces. */
  legend?: Legend;
  floor?: Sprite;
}

const PAGE_COLOR = '#1f1a2e';
/** As large as the largest layer of a map file. */
const MOST_CELLS = LIMITS.cells / 4;

export function createScene(settings: SceneSettings): Scene {
  const { rows, legend, floor } = settings ?? {};
  const text = typeof rows === 'string' || Array.isArray(rows) ? symbolsOf(rows) : undefined;
  const longest = text?.reduce((most, row) => Math.max(most, row.length), 0);
  const width = checkCount(settings?.columns ?? longest, 'columns');
  const height = checkCount(text?.length ?? rows, 'rows');
  if (width * height > MOST_CELLS) {
    throw new RangeError(
      `createScene: ${width} x ${height} is over the limit of ${MOST_CELLS} cells.`,
    );
  }
  if (!text && (legend || floor)) {
    throw new TypeError(
      "createScene: a legend and a floor go with rows of text, as in rows: ['###', '#@#']. " +
        'To cover an empty scene, write scene.addTileLayer({ fill: sprite }).',
    );
  }

  const scene = new Scene(emptyMap(settings, width, height), new Art());
  if (text) addTextLevel(scene, text, legend ?? {}, floor);
  return scene;
}

function emptyMap(settings: SceneSettings, width: number, height: number): Omit<MapData, 'layers'> {
  const { tileSize, isometric, background = PAGE_COLOR, properties = {} } = settings;
  const cell =
    typeof tileSize === 'number'
      ? { width: tileSize, height: isometric ? Math.ceil(tileSize / 2) : tileSize }
      : tileSize;
  return {
    url: '',
    name: '',
    className: '',
    properties,
    orientation: isometric ? 'isometric' : 'orthogonal',
    renderOrder: 'right-down',
    width,
    height,
    infinite: false,
    tileWidth: checkCount(cell?.width, 'tileSize'),
    tileHeight: checkCount(cell?.height, 'tileSize'),
    hexSideLength: 0,
    staggerAxis: 'y',
    staggerIndex: 'odd',
    skew: { x: 0, y: 0 },
    parallaxOrigin: { x: 0, y: 0 },
    background,
    tilesets: [],
  };
}

function checkCount(value: unknown, name: string): number {
  if (typeof value === 'number' && Number.isInteger(value) && value > 0) return value;
  throw new RangeError(
    `createScene: ${name} has to be a whole number above 0, not ${String(value)}. ` +
      'For example: createScene({ columns: 40, rows: 26, tileSize: 16 }).',
  );
}
