// While the ground's tint changes, as at dusk, its chunks are baked with no tint. They are drawn so,
// with all that follows them in the same tint, and the screen is then multiplied by it once.
import type { DrawItem, DrawList } from '../depth/draw-list.ts';
import { matrix } from '../math/matrix.ts';
import type { Rect } from '../math/rect.ts';
import type { Context } from '../pictures/canvas.ts';
import { cssOf } from '../pictures/color.ts';
import { emptyItem } from '../render/custom-drawing.ts';
import { ChunkPicture } from './chunk-canvas.ts';

const TINT = { name: 'the tint of all that is behind' };

/** The list's items; with one more, for the tint, if the ground needs it. */
export function withSharedTint(list: DrawList, screen: Rect): readonly DrawItem[] {
  const { items } = list;
  const shared = items[0]?.picture instanceof ChunkPicture && items[0].coloring;
  if (!shared) return items;

  const sharesIt = ({ coloring, blend, custom }: DrawItem): boolean =>
    coloring?.key === shared.key && blend === 'source-over' && !custom;
  let count = 0;
  while (count < items.length && sharesIt(items[count])) items[count++].coloring = undefined;

  const draw = (context: Context): void => {
    context.fillStyle = cssOf(shared.tint);
    context.fillRect(0, 0, screen.width, screen.height);
  };
  const tint = emptyItem(list, TINT, screen);
  tint.blend = 'multiply';
  tint.custom = { draw, matrix: matrix() };
  return items.toSpliced(count, 0, tint);
}
