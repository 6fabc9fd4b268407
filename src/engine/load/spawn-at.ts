// Most maps mark the player and the enemies with points or rectangles. This puts entities on them.
import { apply } from '../math/matrix.ts';
import type { Point } from '../math/rect.ts';
import type { Area } from '../scene/area.ts';
import type { Entity } from '../scene/entity.ts';
import type { Behaviour } from '../scene/entity-list.ts';
import type { Scene } from '../scene/scene.ts';
import { checkSprite, type Sprite } from '../scene/sprite.ts';
import { settingsFor } from './add-object.ts';

/**
 * Puts an entity in the place of each shape whose class or name is `word`, in any letter case, and
 * gives the class its code. `{ at: 'Start', as: 'player' }` gives the entities another class.
 */
export function spawnAt(
  scene: Scene,
  word: string | { at: string; as: string },
  sprite: Sprite,
  behaviour?: Behaviour,
): Entity[] {
  checkSprite(sprite);
  const { at, as: className } = typeof word === 'string' ? { at: word, as: word } : word;
  const isWord = (text: string): boolean => text !== '' && text.toLowerCase() === at.toLowerCase();
  const places = scene.areas.filter((area) => isWord(area.className) || isWord(area.name));
  for (const place of places) place.remove();
  if (behaviour) scene.define(className, behaviour);

  return places.map((place) => {
    const { layer } = place;
    const properties = { ...sprite.properties, ...place.properties };
    const object = {
      ...place,
      ...anchorIn(place, sprite, scene),
      className,
      properties,
      rotation: 0,
    };
    // A layer of shapes often lies under the ground or over the trees, which is no place to stand.
    const home = layer.shapesOnly || !layer.isDrawn ? scene.layerFor(place.level) : undefined;
    const settings = settingsFor(scene, layer, object, sprite, home);
    settings.order = place.order;
    // A sprite that was made in code has depth settings that no property shows.
    settings.cut ||= sprite.cut;
    settings.slice ||= sprite.slice;
    settings.box ??= sprite.box;
    return scene.spawn(sprite, settings);
  });
}

/**
 * Where a sprite's anchor goes, from the offset of the shape's layer. In a rectangle or an ellipse
 * it is as far across and down as it is in the picture, so feet stand on the bottom edge.
 */
export function anchorIn(area: Area, { anchor }: Sprite, { projection }: Scene): Point {
  if (area.width === 0 && area.height === 0) return { x: area.x, y: area.y };
  const { x, y, width, height } = area.outline.bounds;
  const part = projection.isometric ? { x: 0.5, y: 0.5 } : anchor;
  const offset = apply(projection.offsetToObject, area.layer.offset.x, area.layer.offset.y);
  return { x: x + width * part.x - offset.x, y: y + height * part.y - offset.y };
}
