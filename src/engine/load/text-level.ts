// Fills a scene from a level that is typed as rows of text. A legend says what each symbol is.
import { lettersOf } from '../host/wrap.ts';
import type { Point } from '../math/rect.ts';
import type { SpawnSettings } from '../scene/entity.ts';
import type { Scene } from '../scene/scene.ts';
import { checkSprite, Sprite } from '../scene/sprite.ts';

/** What is in one cell. With no `entity`, a `className` or a `name` makes an area of the cell. */
export interface LegendEntry extends SpawnSettings {
  /** A tile for the layer 'floor', in place of the scene's `floor`. */
  floor?: Sprite;
  /** A tile for the layer 'walls', which is solid. */
  wall?: Sprite;
  /** An entity that stands in the cell. The other settings are its own. */
  entity?: Sprite;
}

/** By symbol. A sprite by itself is short for `{ floor: sprite }`. A space is empty unless listed. */
export type Legend = Readonly<Record<string, Sprite | LegendEntry>>;

const SPRITE_KEYS = ['floor', 'wall', 'entity'];

/** A row of symbols. Plain text is a list of its own symbols already. */
type Row = string | readonly string[];

/** One text loses its empty first and last lines, and the indentation that all its lines share. */
export function symbolsOf(level: string | readonly string[]): Row[] {
  if (typeof level !== 'string') return level.map(splitRow);
  const lines = level.split(/\r?\n/).map((line) => line.trimEnd());
  const rows = lines.slice(lines.findIndex(Boolean), lines.findLastIndex(Boolean) + 1);
  const indents = rows.filter(Boolean).map((row) => row.length - row.trimStart().length);
  const shared = indents.reduce((least, indent) => Math.min(least, indent), Infinity);
  return rows.map((row) => splitRow(row.slice(shared)));
}

/** An emoji or an accented letter is one symbol, though JavaScript may count it as several. */
function splitRow(row: Row): Row {
  if (Array.isArray(row)) return row;
  if (typeof row !== 'string')
    throw new TypeError(`createScene: a row is a text, not ${String(row)}.`);
  return /^[ -~]*$/.test(row) ? row : lettersOf(row);
}

export function addTextLevel(scene: Scene, rows: Row[], legend: Legend, floor?: Sprite): void {
  const entries = entriesOf(legend, floor);
  // A wall that is taller than its cell can hide an entity, so it is sorted among them.
  const isTall = ({ wall }: LegendEntry): boolean =>
    (wall?.frame.height ?? 0) > scene.map.tileHeight;
  const sort = [...entries.values()].some(isTall) ? 'y' : undefined;
  for (const entry of entries.values()) entry.wall &&= withPivot(entry.wall, scene);
  const floors = scene.addTileLayer({ name: 'floor' });
  const walls = scene.addTileLayer({ name: 'walls', solid: true, sort });

  rows.forEach((symbols, row) => {
    for (let column = 0; column < symbols.length; column++) {
      const entry = entries.get(symbols[column]);
      if (!entry) throw unknownSymbol(symbols[column], column, row, legend);
      if (entry.floor) floors.setTile(column, row, entry.floor);
      if (entry.wall) walls.setTile(column, row, entry.wall);
      if (entry.entity || entry.className || entry.name) addThing(scene, entry, column, row);
    }
  });
}

function entriesOf(legend: Legend, floor: Sprite | undefined): Map<string, LegendEntry> {
  if (floor !== undefined) checkSprite(floor, 'The floor');
  const entries = new Map<string, LegendEntry>([[' ', {}]]);
  for (const [symbol, given] of Object.entries(legend)) {
    if (splitRow(symbol).length !== 1) {
      throw new RangeError(
        `createScene: each key of the legend is one symbol, and "${symbol}" is not.`,
      );
    }
    const isSettings = given?.constructor === Object;
    const entry = (isSettings ? given : { floor: given }) as LegendEntry;
    for (const [key, value] of Object.entries(entry)) {
      const user = `The legend's "${symbol}"`;
      if (SPRITE_KEYS.includes(key)) checkSprite(value, user);
      else if (value instanceof Sprite) {
        throw new TypeError(`${user} has a sprite under "${key}". Write floor, wall or entity.`);
      }
    }
    entries.set(symbol, { floor, ...entry });
  }
  return entries;
}

/**
 * A tile is sorted by its bottom edge. An isometric wall would then hide those who stand right in
 * front of its two visible sides, so it gets a pivot in the middle of its cell.
 */
function withPivot(wall: Sprite, { projection, map }: Scene): Sprite {
  if (!projection.isometric || wall.pivot || wall.slice > 0) return wall;
  const { frame, offset } = wall;
  const pivot = {
    x: map.tileWidth / 2 - offset.x,
    y: frame.height - map.tileHeight / 2 - offset.y,
  };
  return new Sprite(frame, { ...wall, pivot });
}

/** An entity or an area. Like one from a map, such an entity is scenery until it first moves. */
function addThing(scene: Scene, entry: LegendEntry, column: number, row: number): void {
  const { tileWidth, tileHeight: height } = scene.map;
  const { isometric } = scene.projection;
  const width = isometric ? height : tileWidth;
  const [left, top] = [column * width, row * height];
  if (entry.entity) {
    // As in `spawnAt`, the anchor is as far across and down the cell as it is in the picture.
    const share: Point = isometric ? { x: 0.5, y: 0.5 } : entry.entity.anchor;
    const [x, y] = [left + width * share.x, top + height * share.y];
    scene.spawn(entry.entity, { fromTiled: true, x, y, ...entry });
  } else {
    scene.addArea({ ...entry, x: left, y: top, width, height });
  }
}

function unknownSymbol(symbol: string, column: number, row: number, legend: Legend): Error {
  const known = Object.keys(legend).map((key) => JSON.stringify(key));
  return new RangeError(
    `createScene: the level has ${JSON.stringify(symbol)} in column ${column} of row ${row}, counted from 0. ` +
      `The legend has only ${known.join(', ') || 'nothing'}. Add that symbol to it. An entry of {} is plain floor.`,
  );
}
