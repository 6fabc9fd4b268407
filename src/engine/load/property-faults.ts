// Finds the bad values of our properties, in a map that was made for this engine.
import { NUMBERS, objectsWithProperties, OurProperties } from '../scene/our-properties.ts';
import { numberIn, sortRuleIn } from '../scene/properties.ts';
import { MapError } from '../tiled/errors.ts';
import { allLayers } from '../tiled/tiles.ts';
import type { MapData, Properties } from '../tiled/types.ts';

type Fault = { place: string; message: string };

export function checkProperties(map: MapData, ours = new OurProperties(map)): void {
  const [fault] = propertyFaults(map, ours);
  if (fault) throw new MapError(map.url, fault.message, fault.place);
}

/** It needs no browser, so the build can report them too. */
export function propertyFaults(map: MapData, ours = new OurProperties(map)): Fault[] {
  if (!ours.isMadeForUs) return [];
  const faults: Fault[] = [];
  const check = (place: string, properties: Properties, isLayer = false): void => {
    const message = problemIn(properties, isLayer, ours);
    if (message) faults.push({ place, message });
  };
  for (const { name, properties, tiles } of map.tilesets) {
    check(`tileset "${name}"`, properties);
    for (const tile of tiles.values()) check(`tileset "${name}", tile ${tile.id}`, tile.properties);
  }
  for (const layer of allLayers(map)) {
    check(`layer "${layer.name}"`, layer.properties, true);
    for (const { id, properties } of objectsWithProperties(layer)) {
      check(`layer "${layer.name}", object ${id}`, properties);
    }
  }
  return faults;
}

/** What is wrong with our settings of a layer, a tile or an object, if anything. */
function problemIn(
  properties: Properties,
  isLayer: boolean,
  ours: OurProperties,
): string | undefined {
  const problem = (name: string, remedy: string): string =>
    `the property "${name}" is "${String(properties[name])}". ${remedy} If it is your game's ` +
    'own, rename it, or give the map a bool property "pivot2d" and leave it unticked.';
  if (isLayer && properties.sort && !sortRuleIn(properties)) {
    return problem('sort', 'Set it to none, y or box.');
  }
  // A word may be the game's own property of the same name; "1,5" or "10px" is a slip.
  const isSlip = (name: string): boolean =>
    name in properties &&
    numberIn(properties, name) === undefined &&
    /^\s*-?\d/.test(String(properties[name])) &&
    (name !== 'level' || isLayer || ours.floors.size > 1);
  const name = [...NUMBERS, 'AnimationSpeed'].find(isSlip);
  return name && problem(name, 'Give it the type int or float.');
}
