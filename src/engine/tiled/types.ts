// What a Tiled map holds, as plain data. XML and JSON files both end up in this form, with
// defaults filled in, templates and classes applied, and every file name resolved to a URL.
import type { Point, Rect } from '../math/rect.ts';

/** Colours are CSS colours, files are URLs, objects are ids, classes are nested properties. */
export type PropertyValue = string | number | boolean | PropertyValue[] | Properties;
export interface Properties {
  [name: string]: PropertyValue | undefined;
}

/** What maps, layers, tilesets and objects have in common. */
export interface Described {
  name: string;
  className: string;
  properties: Properties;
}

export interface MapData extends Described {
  url: string;
  orientation: 'orthogonal' | 'isometric' | 'staggered' | 'hexagonal' | 'oblique';
  renderOrder: 'right-down' | 'right-up' | 'left-down' | 'left-up';
  /** In cells. On an infinite map these are not its bounds. */
  width: number;
  height: number;
  infinite: boolean;
  tileWidth: number;
  tileHeight: number;
  hexSideLength: number;
  staggerAxis: 'x' | 'y';
  staggerIndex: 'odd' | 'even';
  skew: Point;
  parallaxOrigin: Point;
  background: string | undefined;
  /** By rising `firstGid`. Those that only templates use come last. */
  tilesets: TilesetData[];
  /** Back to front. */
  layers: LayerData[];
}

export interface ImageRef {
  url: string;
  /** The colour that stands for "transparent", as #rrggbb. */
  trans?: string;
}

export interface TilesetData extends Described {
  /** The file that it stands in: the map's own, if it is embedded. */
  url: string;
  firstGid: number;
  /** The picture that is cut into tiles. A collection has none: each of its tiles has its own. */
  image: ImageRef | undefined;
  tileWidth: number;
  tileHeight: number;
  margin: number;
  spacing: number;
  tileOffset: Point;
  /** Where tile objects are anchored, as fractions of the picture: bottom-left is 0, 1. */
  objectAlignment: Point | undefined;
  tileRenderSize: 'tile' | 'grid';
  fillMode: 'stretch' | 'preserve-aspect-fit';
  /** The cell size, if collision shapes were drawn on an isometric grid. */
  isometricGrid: { width: number; height: number } | undefined;
  /** Only the tiles that the file says something about, by id. */
  tiles: Map<number, TileData>;
}

export interface TileData {
  id: number;
  className: string;
  properties: Properties;
  /** Without its class's defaults: what an object inherits from it. */
  ownProperties: Properties;
  image: ImageRef | undefined;
  /** The part of `image` to show, if not all of it. */
  imageRect: Rect | undefined;
  /** Durations are in milliseconds. Empty for a still tile. */
  animation: { tileId: number; duration: number }[];
  /** What was drawn in the collision editor. */
  shapes: ObjectData[];
}

/** A layer's own settings: those of the groups around it are not mixed in. */
interface LayerBase extends Described {
  id: number;
  visible: boolean;
  opacity: number;
  /** #rrggbb or #rrggbbaa. */
  tint: string | undefined;
  blend: GlobalCompositeOperation;
  offset: Point;
  parallax: Point;
}

/** A rectangle of cells, row by row. Each is a gid with its flags; 0 is empty. */
export interface CellBlock extends Rect {
  gids: Uint32Array;
}

export interface TileLayerData extends LayerBase {
  kind: 'tiles';
  /** One for a finite map, one for each chunk of an infinite one. */
  blocks: CellBlock[];
  /** Each gid that its cells hold, once. */
  used: Set<number>;
}

export interface ObjectLayerData extends LayerBase {
  kind: 'objects';
  drawOrder: 'topdown' | 'index';
  objects: ObjectData[];
}

export interface ImageLayerData extends LayerBase {
  kind: 'image';
  image: ImageRef | undefined;
  repeatX: boolean;
  repeatY: boolean;
}

export interface GroupLayerData extends LayerBase {
  kind: 'group';
  layers: LayerData[];
}

export type LayerData = TileLayerData | ObjectLayerData | ImageLayerData | GroupLayerData;

/** Class and properties are its own, over its template's, its tile's and its class's defaults. */
export interface ObjectData extends Described {
  id: number;
  /** Without its class's defaults. */
  ownProperties: Properties;
  shape: 'tile' | 'rectangle' | 'ellipse' | 'capsule' | 'point' | 'polygon' | 'polyline' | 'text';
  x: number;
  y: number;
  /** 0 where the file gives no size. */
  width: number;
  height: number;
  /** Degrees, clockwise about x, y. */
  rotation: number;
  opacity: number;
  visible: boolean;
  /** With its flags; 0 unless the shape is `tile`. */
  gid: number;
  /** Of a polygon or polyline, from x, y. */
  points: readonly Point[];
  text: TextData | undefined;
}

export interface TextData {
  text: string;
  fontFamily: string;
  pixelSize: number;
  color: string;
  wrap: boolean;
  bold: boolean;
  italic: boolean;
  underline: boolean;
  strikeout: boolean;
  kerning: boolean;
  horizontalAlign: 'left' | 'center' | 'right' | 'justify';
  verticalAlign: 'top' | 'center' | 'bottom';
}

/** The default properties of each class in the Tiled project, by class name. */
export type ClassDefaults = Record<string, Properties>;

/** Gets a file's bytes: from the network, from disk, or from what was dropped on a page. */
export type ReadFile = (url: string) => Promise<Uint8Array>;
