// Paints a frame again with some of its items washed in a colour, each still at its own depth.
import type { View } from '../../debug/view.ts';
import { Frame, type DrawItem } from '../../engine/index.ts';

const washed = new WeakMap<Frame, Map<string, Frame>>();

/** `colorOf` gives #rrggbb, or undefined to leave an item as it is. */
export function washItems(
  { renderer, scene }: View,
  colorOf: (item: DrawItem) => string | undefined,
): void {
  const { items } = renderer.list;
  const pictures = items.map((item) => item.picture);
  for (const item of items) {
    const color = colorOf(item);
    if (color && item.picture instanceof Frame) item.picture = wash(item.picture, color);
  }
  renderer.paint(scene, items);
  items.forEach((item, at) => (item.picture = pictures[at]));
}

function wash(frame: Frame, color: string): Frame {
  const copies = washed.get(frame) ?? new Map<string, Frame>();
  const copy =
    copies.get(color) ??
    Frame.paint(frame.width, frame.height, (context) => {
      context.drawImage(frame.image, frame.trim.x, frame.trim.y);
      context.globalCompositeOperation = 'source-atop';
      context.fillStyle = `${color}99`;
      context.fillRect(0, 0, frame.width, frame.height);
    });
  washed.set(frame, copies.set(color, copy));
  return copy;
}
