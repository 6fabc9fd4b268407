// Decides which custom properties of a map are meant for the engine. Words such as `level` and `z`
// are common in other people's maps, where they mean something else and must change nothing.
import type { Size } from '../math/rect.ts';
import { NO_PROPERTIES } from '../tiled/properties.ts';
import { allLayers } from '../tiled/tiles.ts';
import type { Described, LayerData, MapData, ObjectData, Properties } from '../tiled/types.ts';
import { depthProperties, numberIn, sortRuleIn } from './properties.ts';

export const NUMBERS = ['level', 'toLevel', 'z', 'cut', 'slice', 'boxX', 'boxY', 'boxZ'];
const NAMES = [...NUMBERS, 'sort'];

export class OurProperties {
  readonly #cell: Size;
  /** The map's property `pivot2d` settles the question, if it has one. */
  readonly #isOff: boolean;
  readonly isMadeForUs: boolean;
  readonly floors: Set<number>;

  constructor(map: MapData) {
    const layers = [...allLayers(map)];
    const objects = layers.flatMap(objectsWithProperties);
    const mark = String(map.properties.pivot2d);
    this.#cell = { width: map.tileWidth, height: map.tileHeight };
    this.#isOff = mark === 'false';
    this.isMadeForUs = mark === 'true' || (!this.#isOff && hasOurSigns(map, layers, objects));

    const ramps = objects.filter(({ properties }) => numberIn(properties, 'toLevel') !== undefined);
    const rampEnds = numbersOf(ramps, 'toLevel');
    const floors = numbersOf(layers, 'level');
    if (this.isMadeForUs)
      floors.push(
        ...rampEnds,
        ...ramps.flatMap(({ ownProperties }) => numberIn(ownProperties, 'level') ?? []),
      );
    this.floors = new Set(this.isMadeForUs || areFloors(map, rampEnds) ? floors : []).add(0);
  }

  /** `properties`, less those that only share a name with ours. `picture` is a tile's size. */
  among(properties: Properties, picture?: Size): Properties {
    let ours = properties;
    for (const name of NAMES) {
      if (properties[name] === undefined || this.#isOurs(properties, name, picture)) continue;
      ours = { ...ours, [name]: undefined };
    }
    return ours;
  }

  /** The same for an object. A `level` that only its class gives it is never a floor. */
  ofObject(
    { properties, ownProperties }: Pick<ObjectData, 'properties' | 'ownProperties'>,
    picture?: Size,
  ): Properties {
    if (properties === NO_PROPERTIES) return properties;
    const ours = this.among(properties, picture);
    return ours.level === ownProperties.level ? ours : { ...ours, level: undefined };
  }

  #isOurs(properties: Properties, name: string, picture?: Size): boolean {
    if (this.#isOff) return false;
    const value = numberIn(properties, name) ?? NaN;
    if (name === 'level') return this.floors.has(value);
    if (this.isMadeForUs) return true;
    if (name === 'toLevel') return this.floors.size > 1 && this.floors.has(value);
    if (!picture || (name !== 'cut' && name !== 'slice')) return false;
    // Only a picture that is larger than a cell needs dividing, and only into smaller parts.
    const side = name === 'cut' ? 'height' : 'width';
    return picture[side] > this.#cell[side] && value < picture[side];
  }
}

function numbersOf(things: Described[], name: string): number[] {
  return things.flatMap(({ properties }) => numberIn(properties, name) ?? []);
}

export function objectsWithProperties(layer: LayerData): ObjectData[] {
  if (layer.kind !== 'objects') return [];
  return layer.objects.filter(({ properties }) => properties !== NO_PROPERTIES);
}

/** Does the map use something that nobody would write for another engine? */
function hasOurSigns(map: MapData, layers: LayerData[], objects: ObjectData[]): boolean {
  const tiles = map.tilesets.flatMap((tileset) => [...tileset.tiles.values()]);
  const isGroundMark = ({ name }: ObjectData): boolean => /^\s*(pivot|baseline)\s*$/i.test(name);
  return (
    tiles.some(({ shapes }) => shapes.some(isGroundMark)) ||
    layers.some(({ properties }) => sortRuleIn(properties) || 'NoDraw' in properties) ||
    [...tiles, ...objects].some(({ properties }) => depthProperties(properties).box)
  );
}

/**
 * Are the layers' levels floors, in a map with no other sign? They are if a ramp leads to one of
 * them, or if they count up from 0 in the order that Tiled draws them.
 */
function areFloors(map: MapData, ramps: number[]): boolean {
  const levelsIn = (layers: LayerData[], outer: number): number[] =>
    layers.flatMap((layer) => {
      const level = numberIn(layer.properties, 'level') ?? outer;
      return layer.kind === 'group' ? levelsIn(layer.layers, level) : level;
    });
  const levels = levelsIn(map.layers, 0);
  const countsUp = levels.every((level, at) =>
    at === 0 ? level === 0 : level === levels[at - 1] || level === levels[at - 1] + 1,
  );
  return countsUp || (ramps.includes(0) && ramps.some((to) => to !== 0 && levels.includes(to)));
}
