// Exercise 14: what a picture is sure to hide.
import type { Exercise } from '../exercise.ts';

export default {
  number: 14,
  part: 2,
  folder: '14-opaque-box',
  title: 'The largest opaque box',
  name: 'largestOpaqueBox',
  task: 'This finds a box only if the whole picture is opaque. Find the largest in any picture.',
  starter: `const { width, height, data } = pixels;
for (let alpha = 3; alpha < data.length; alpha += 4) {
  if (data[alpha] < 255) return { x: 0, y: 0, width: 0, height: 0 };
}
return { x: 0, y: 0, width, height };`,
  hints: [
    'Go down row by row. For each column, keep the number of opaque pixels that end at this row with no gap: a bar chart standing on the row.',
    'The best box on that row is as tall as one of the bars, and reaches left and right until a lower bar. Walking outward from every bar is right, but too slow.',
    'Keep a stack of columns whose bars rise. A lower bar ends the boxes of the taller ones on the stack: pop each, and measure it from just after the column now on top to just before the lower bar. A last bar of 0 ends the rest.',
  ],
  questions: [
    'A 100x100 picture is opaque, except for one clear pixel at x=50, y=50. How big is its largest opaque box, and where is it?',
    'A classmate counts every pixel with alpha above 0 as opaque. What goes wrong on the screen, and why is a box that is too small harmless?',
  ],
  show: {
    map: 'forest',
    off: [],
    counters: ['Pixels in opaque boxes', 'Writes a pixel'],
    overlay: 'Opaque boxes',
    hiddenLayers: 'rain',
    before: 'Only wholly opaque pictures have a box. The hills and trees have none.',
    look: 'Hills and trees get a box each. If subtractRect works, writes a pixel falls further.',
  },
} satisfies Exercise;
