// Adds a tile layer that is made in code, at the place in the scene where a map would have it.
import type { Side } from '../collision/shape.ts';
import { check } from '../host/arguments.ts';
import { rect } from '../math/rect.ts';
import { ObjectLayer, type LayerSettings } from './layer.ts';
import type { Scene } from './scene.ts';
import type { Sprite } from './sprite.ts';
import { TileLayer } from './tile-layer.ts';

/** What `scene.addTileLayer` takes. */
export interface TileLayerSettings extends Partial<LayerSettings> {
  /** Makes each of its tiles a wall, even one with no solid shape. */
  solid?: boolean;
  oneWay?: Side;
  /** Sorts its tiles among the entities, so that one can walk behind a tall wall. */
  sort?: 'y' | 'box';
  /** Draws it over the entities: for roofs and fog. */
  inFront?: boolean;
  /** The tile that every cell starts with. */
  fill?: Sprite | number;
}

export function addTileLayer(scene: Scene, all: TileLayerSettings): TileLayer {
  check(typeof all === 'object', "addTileLayer needs settings, such as { name: 'walls' }", all);
  const { solid, oneWay, sort, inFront, fill, ...settings } = all;
  check([undefined, 'y', 'box'].includes(sort), "A tile layer's sort needs 'y' or 'box'", sort);
  const { width, height, parallaxOrigin } = scene.map;
  const level = settings.level ?? 0;
  // The entities' layer is made now, so that it never comes to lie over a layer that is in front.
  const entities = scene.layerFor(level);
  const cells = { ...rect(0, 0, width, height), gids: new Uint32Array(width * height) };
  const layer = new TileLayer(
    scene,
    { parallaxOrigin, ...settings, level },
    { blocks: [cells], used: new Set() },
  );
  if (solid !== undefined) layer.solid = solid;
  if (oneWay) layer.oneWay = oneWay;
  if (fill !== undefined) layer.fill(fill);
  if (sort) {
    layer.sortedIn = entities;
    if (sort === 'box') entities.sort = sort;
  }

  const { layers } = scene;
  const firstWithEntities = layers.findIndex(
    (it) => it === entities || (it instanceof ObjectLayer && it.level === level && !it.shapesOnly),
  );
  const lastOfLevel = layers.findLastIndex((it) => it.level === level);
  layers.splice(inFront ? lastOfLevel + 1 : firstWithEntities, 0, layer);
  return layer;
}
