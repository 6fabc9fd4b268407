// The viewer's lists: a map's layers, and the facts about whatever was clicked.
import { element } from '../../debug/dom.ts';
import type { View } from '../../debug/view.ts';
import { itemsAt } from '../../debug/why.ts';
import {
  Entity,
  ObjectLayer,
  TileLayer,
  type Layer,
  type Point,
  type Scene,
} from '../../engine/index.ts';
import { inputOf } from '../kit/controls.ts';
import type { Setting } from '../kit/settings.ts';

type Facts = Record<string, unknown>;

/**
 * A switch for each layer, the front one first, as Tiled lists them. `flipped` lists the places of
 * those that are not as the map has them, as in "0-3".
 */
export function layerSwitches({ layers }: Scene, flipped: Setting<string>): HTMLElement[] {
  const places = new Set(flipped.value.split('-').filter(Boolean));
  const switches = layers.map((layer, place) => {
    const inMap = layer.visible && !layer.noDraw;
    const input = inputOf({ type: 'checkbox', checked: inMap !== places.has(`${place}`) });
    const note = element('small', {}, notesOn(layer).join(', '));
    const apply = (): unknown => Object.assign(layer, { visible: input.checked, noDraw: false });
    if (input.checked !== inMap) apply();
    input.onchange = () => {
      apply();
      if (input.checked === inMap) places.delete(`${place}`);
      else places.add(`${place}`);
      flipped.value = [...places].join('-');
    };
    return element('label', { className: 'toggle' }, input, layer.name || 'unnamed', note);
  });
  return switches.reverse();
}

function notesOn(layer: Layer): string[] {
  const notes = [];
  if (layer.group) notes.push(`in ${layer.group.name}`);
  if (layer.noDraw) notes.push('guide');
  if (layer.level !== 0) notes.push(`level ${layer.level}`);
  if (layer instanceof ObjectLayer)
    notes.push(layer.shapesOnly ? 'shapes' : `sort ${String(layer.sort)}`);
  return notes;
}

/** The rows of a list about the front entity, the shapes and the tiles at a point of the world. */
export function inspect(view: View, point: Point): HTMLElement[] {
  const { scene, camera } = view;
  const corner = camera.toWorld({ x: 0, y: 0 });
  const sources = itemsAt(view, { x: point.x - corner.x, y: point.y - corner.y }).map(
    (item) => item.source,
  );
  const entity = sources.findLast((source) => source instanceof Entity);
  const { x, y } = scene.projection.worldToObject(point.x, point.y);
  const areas = scene.areas.filter((area) => area.outline.contains(x, y));
  const objects = [...(entity ? [entity] : []), ...areas].map(
    ({ name, className, id, layer, x, y, properties }): Facts => ({
      object: `${name} #${id}`,
      class: className,
      layer: layer.name,
      'x, y': `${x}, ${y}`,
      ...properties,
    }),
  );
  return [...objects, tilesAt(scene, point)].flatMap(Object.entries).flatMap(([name, value]) => {
    const text = typeof value === 'object' ? JSON.stringify(value) : String(value);
    return text ? [element('dt', {}, name), element('dd', {}, text)] : [];
  });
}

function tilesAt({ projection, layers }: Scene, point: Point): Facts {
  const cell = projection.worldToCell(point.x, point.y);
  const facts: Facts = { cell: `${cell.x}, ${cell.y}` };
  for (const layer of layers.toReversed()) {
    if (!(layer instanceof TileLayer) || !layer.isDrawn) continue;
    const { x, y } = projection.worldToCell(point.x - layer.offset.x, point.y - layer.offset.y);
    const sprite = layer.spriteAt(x, y);
    if (!sprite) continue;
    const properties =
      Object.keys(sprite.properties).length > 0 ? JSON.stringify(sprite.properties) : '';
    facts[layer.name] = `gid ${layer.getTile(x, y)} ${sprite.className} ${properties}`;
  }
  return facts;
}
