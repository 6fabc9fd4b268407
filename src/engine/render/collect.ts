// The first stage of a frame: for each layer, the items that the camera can see.
import type { DrawItem, DrawList } from '../depth/draw-list.ts';
import { intersect, rect } from '../math/rect.ts';
import { PictureLayer } from '../scene/image-layer.ts';
import { ObjectLayer, type Layer } from '../scene/layer.ts';
import type { Scene } from '../scene/scene.ts';
import { TileLayer } from '../scene/tile-layer.ts';
import { collectEntities } from './collect-entities.ts';
import { collectTiles } from './collect-tiles.ts';
import type { Culling } from './cull.ts';
import { applyStyle, styleOfLayer } from './style.ts';
import type { Viewport } from './viewport.ts';

/** What the steps of one frame work with. */
export interface FrameInputs {
  scene: Scene;
  viewport: Viewport;
  list: DrawList;
  culling: Culling;
  stats: { cellsVisited: number; tiles: number; entitiesVisited: number; entities: number };
}

/** Back to front. A tile layer that is `sortedIn` an object layer is drawn with that layer. */
export function drawnLayers({ layers }: Scene): Layer[] {
  return layers.filter((layer) => {
    if (layer instanceof TileLayer) return layer.isDrawn && !layer.sortedIn;
    if (!(layer instanceof ObjectLayer)) return layer instanceof PictureLayer && layer.isDrawn;
    const hasTiles = layers.some((other) => other instanceof TileLayer && other.sortedIn === layer);
    return hasTiles || (layer.isDrawn && (!layer.grid.isEmpty || layer.underlays.length > 0));
  });
}

/** One layer's items. Only those of an object layer still need sorting. */
export function collect(layer: Layer, inputs: FrameInputs): DrawItem[] {
  if (layer instanceof TileLayer)
    return collectTiles(layer, inputs.viewport.cameraFor(layer), inputs);
  if (layer instanceof ObjectLayer && layer.isDrawn) return collectEntities(layer, inputs);
  return layer instanceof PictureLayer ? collectPictures(layer, inputs) : [];
}

function collectPictures(layer: PictureLayer, { viewport, list }: FrameInputs): DrawItem[] {
  const camera = viewport.cameraFor(layer);
  const style = styleOfLayer(layer);
  return layer.picturesIn(camera.view).map(({ picture, x, y, part }) => {
    const item = applyStyle(list.create(picture, layer, x - camera.x, y - camera.y), style);
    if (part) {
      intersect(item, rect(part.x - camera.x, part.y - camera.y, part.width, part.height), item);
    }
    return item;
  });
}
