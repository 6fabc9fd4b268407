// The copies of an image layer's picture that a camera can see, as draw items.
import type { DrawItem, DrawList } from '../depth/draw-list.ts';
import type { Camera } from '../math/camera.ts';
import type { ImageLayer } from '../scene/image-layer.ts';
import { addFrame } from './items.ts';

/** `view` is the camera in the layer's own pixels. */
export function collectImages(
  layer: ImageLayer,
  view: Camera,
  list: DrawList,
  out: DrawItem[],
): void {
  if (!layer.pattern) return;
  const frame = layer.tint ? layer.pattern.tinted(layer.tint) : layer.pattern;
  const { x, y, width, height } = view.view;
  for (const top of copiesAlong(y, height, frame.height, layer.repeatY)) {
    for (const left of copiesAlong(x, width, frame.width, layer.repeatX)) {
      out.push(addFrame(list, frame, layer, layer, left - x, top - y));
    }
  }
}

/** Where the copies that touch the view start, along one axis. */
function copiesAlong(start: number, length: number, size: number, repeat: boolean): number[] {
  const first = Math.floor(start / size);
  const count = Math.ceil((start + length) / size) - first;
  if (!repeat) return first <= 0 && first + count > 0 ? [0] : [];
  return Array.from({ length: count }, (_, copy) => (first + copy) * size);
}
