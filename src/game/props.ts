// The pictures for props that are placed by name.
import type { Prop } from '../engine/index.ts';

const ATLAS = 'maps/images/village/props-atlas.png';

/**
 * A rectangle of class `static` in a map becomes the prop of the same name. `rect` is its part of
 * the image. `pivot` is where it meets the ground, in pixels from the top-left of that part.
 * @exercise 3
 */
export function namedProps(): Record<string, Prop> {
  return {
    well: { image: ATLAS, rect: { x: 0, y: 0, width: 32, height: 48 }, pivot: { x: 16, y: 42 } },
    lamp: { image: ATLAS, rect: { x: 32, y: 0, width: 16, height: 48 }, pivot: { x: 8, y: 43 } },
    post: { image: ATLAS, rect: { x: 48, y: 0, width: 16, height: 48 }, pivot: { x: 8, y: 43 } },
    signpost: {
      image: ATLAS,
      rect: { x: 64, y: 0, width: 32, height: 48 },
      pivot: { x: 16, y: 43 },
    },
  };
}
