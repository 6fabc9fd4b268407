// Makes an entity of a tile object or a text, and an area of any other object.
import { apply } from '../math/matrix.ts';
import { MapError } from '../tiled/errors.ts';
import type { ObjectData } from '../tiled/types.ts';
import { createArea } from './area.ts';
import { Entity } from './entity.ts';
import type { ObjectLayer } from './object-layer.ts';
import { depthProperties, numberIn, problemIn } from './properties.ts';
import type { Scene } from './scene.ts';
import type { Sprite } from './sprite.ts';
import { textSprite } from './text.ts';

export function addObject(scene: Scene, layer: ObjectLayer, object: ObjectData): void {
  const problem = hasProperties(object) && problemIn(object.properties, false);
  if (problem) {
    throw new MapError(scene.map.url, problem, `layer "${layer.name}", object ${object.id}`);
  }
  const tile = object.shape === 'tile' ? scene.tiles.byGid(object.gid) : undefined;
  const sprite = object.text ? textSprite(object, object.text) : tile;
  if (sprite) {
    const entity = entityFor(scene, layer, object, sprite);
    scene.add(entity, tile !== undefined && object.visible && layer.isDrawn);
    if (tile) {
      entity.flags = object.gid;
      entity.scaleX = object.width / sprite.frame.width || 1;
      entity.scaleY = object.height / sprite.frame.height || 1;
    }
    scene.settle();
  } else {
    const area = createArea(object, layer, scene.projection, scene.created++);
    scene.areas.push(area);
    scene.levels.add(area);
  }
}

/** An entity with an object's name, place and settings. It is not yet in the scene's list. */
export function entityFor(
  scene: Scene,
  layer: ObjectLayer,
  object: ObjectData,
  sprite: Sprite,
): Entity {
  const { properties } = object;
  const z = numberIn(properties, 'z') ?? 0;
  const level = numberIn(properties, 'level') ?? layer.level;
  const home = level === layer.level || !layer.isDrawn ? layer : scene.layerFor(level);
  // Tiled shows the lifted picture. The ground under it is z lower on the screen.
  const { x, y } =
    z === 0
      ? object
      : apply({ ...scene.projection.offsetToObject, e: object.x, f: object.y }, 0, z);
  const entity = new Entity(scene, home, sprite, x, y, z);
  entity.id = object.id;
  entity.name = object.name;
  entity.className = object.className;
  entity.properties = properties;
  entity.visible = object.visible;
  entity.opacity = object.opacity;
  entity.rotation = object.rotation;
  if (hasProperties(object)) {
    const { cut, slice, box } = depthProperties(properties);
    if ('cut' in properties) entity.cut = cut;
    if (slice || ('slice' in properties && !sprite.baseline)) entity.slice = slice;
    if (box && JSON.stringify(box) !== JSON.stringify(sprite.box)) entity.box = box;
  }
  return entity;
}

/** Most objects of a big map have none, and skip the work. */
function hasProperties({ properties }: ObjectData): boolean {
  for (const name in properties) if (name) return true;
  return false;
}
