// While a layer's tint changes, its chunks are baked with no tint. If that is the ground, as at dusk,
// they are drawn so, with all that follows them in the same tint, and the screen is then multiplied
// by it once. Any other such layer is drawn tile by tile.
import type { DrawItem } from '../depth/draw-list.ts';
import { matrix } from '../math/matrix.ts';
import type { Context } from '../pictures/canvas.ts';
import { cssOf, overBlack, type Coloring } from '../pictures/color.ts';
import { collect, type FrameInputs } from '../render/collect.ts';
import { emptyItem } from '../render/custom-drawing.ts';
import { BakedLayers } from './baked-layers.ts';
import { FrameStats } from './speed-ups.ts';

const TINT = { name: 'the tint of all that is behind' };

/** The list's items, with no chunk that still lacks its tint. */
export function withSharedTint(inputs: FrameInputs): readonly DrawItem[] {
  let { items } = inputs.list;
  if (!items.some(lacksTint)) return items;

  const shared = tintOfGround(inputs);
  if (shared) {
    const sharesIt = ({ coloring, blend, custom }: DrawItem): boolean =>
      coloring?.key === shared.key && blend === 'source-over' && !custom;
    let count = 0;
    while (count < items.length && sharesIt(items[count])) items[count++].coloring = undefined;
    items = items.toSpliced(count, 0, tintItem(shared, inputs));
  }
  return items.flatMap((item, at) => {
    if (!lacksTint(item)) return item;
    // The tiles take the place of their stack's first chunk. They have been counted already.
    const layers = item.source === items[at - 1]?.source ? [] : item.source.stack.layers;
    return layers.flatMap((layer) => collect(layer, { ...inputs, stats: new FrameStats() }));
  });
}

function lacksTint(item: DrawItem): item is DrawItem & { source: BakedLayers } {
  return item.coloring !== undefined && item.source instanceof BakedLayers;
}

/** Tinting the screen would also tint any background that shows, unless that is black. */
function tintOfGround({ list: { items }, scene }: FrameInputs): Coloring | undefined {
  const [first] = items;
  const isBlack = overBlack(scene.background).every((channel) => channel === 0);
  return lacksTint(first) && (first.source.coversScreen || isBlack) ? first.coloring : undefined;
}

function tintItem({ tint }: Coloring, { list, viewport: { screen } }: FrameInputs): DrawItem {
  const draw = (context: Context): void => {
    context.fillStyle = cssOf(tint);
    context.fillRect(0, 0, screen.width, screen.height);
  };
  const item = emptyItem(list, TINT, screen);
  item.blend = 'multiply';
  item.custom = { draw, matrix: matrix() };
  return item;
}
