// Makes an entity of a tile object or a text, and an area of any other object.
import { apply } from '../math/matrix.ts';
import { NO_PROPERTIES } from '../tiled/properties.ts';
import type { ObjectData } from '../tiled/types.ts';
import { areaFromObject } from '../scene/area.ts';
import type { SpawnSettings } from '../scene/entity.ts';
import type { ObjectLayer } from '../scene/layer.ts';
import { copyOf, depthProperties, numberIn } from '../scene/properties.ts';
import { recordOf } from '../scene/records.ts';
import type { Scene } from '../scene/scene.ts';
import type { Sprite } from '../scene/sprite.ts';

export function addObject(
  scene: Scene,
  layer: ObjectLayer,
  object: ObjectData,
  text?: Sprite,
): void {
  const tile = object.shape === 'tile' ? scene.tiles.byGid(object.gid) : undefined;
  const sprite = text ?? tile;
  if (sprite) {
    const settings = settingsFor(scene, layer, object, sprite);
    if (tile && object.gid >>> 28) settings.flags = object.gid;
    const { width, height } = sprite.frame;
    if (tile && (object.width !== width || object.height !== height)) {
      settings.scaleX = object.width / width || 1;
      settings.scaleY = object.height / height || 1;
    }
    scene.spawn(sprite, settings);
  } else {
    // Its floor and its ramp come from our properties alone. The game then gets all of them.
    const properties = recordOf(scene).ourProperties.ofObject(object);
    const area = areaFromObject(scene, layer, { ...object, properties });
    if (properties !== object.properties) Object.assign(area.properties, copyOf(object.properties));
  }
}

/** What `settingsFor` reads of an object or an area. */
type Placed = Omit<ObjectData, 'shape' | 'width' | 'height' | 'gid' | 'points' | 'text'>;

/** An object's name, place and properties, for `spawn`. `into` is another layer to put it in. */
export function settingsFor(
  scene: Scene,
  layer: ObjectLayer,
  object: Placed,
  sprite: Sprite,
  into?: ObjectLayer,
): SpawnSettings {
  const { id, name, className, properties, visible, opacity } = object;
  const ours = recordOf(scene).ourProperties.ofObject(object, sprite.frame);
  const z = numberIn(ours, 'z') ?? 0;
  const level = numberIn(ours, 'level') ?? layer.level;
  const home = into ?? (level === layer.level || !layer.isDrawn ? layer : scene.layerFor(level));
  // The picture stays where Tiled shows it, though z lifts it and another layer has another offset.
  const shiftX = layer.offset.x - home.offset.x;
  const shiftY = layer.offset.y - home.offset.y + z;
  const { x, y } =
    shiftX || shiftY
      ? apply({ ...scene.projection.offsetToObject, e: object.x, f: object.y }, shiftX, shiftY)
      : object;
  const settings: SpawnSettings = {
    fromTiled: true,
    id,
    name,
    className,
    properties,
    visible,
    opacity,
    x,
    y,
    z,
    layer: home,
  };
  if (object.rotation !== 0) settings.rotation = object.rotation;
  if (properties !== NO_PROPERTIES) {
    // The object's properties include its tile's. A baseline asks for slices by itself.
    const { cut, slice, box } = depthProperties(ours);
    Object.assign(settings, { cut, box, slice: slice || (sprite.baseline ? sprite.slice : 0) });
  }
  return settings;
}
