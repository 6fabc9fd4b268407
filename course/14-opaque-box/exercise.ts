// Exercise 14: what a picture is sure to hide.
import type { Exercise } from '../exercise.ts';

export default {
  number: 14,
  folder: '14-opaque-box',
  title: 'The largest opaque box',
  name: 'largestOpaqueBox',
  task: 'This finds a box only if the whole picture is opaque. Find the largest in any picture.',
  starter: `const { width, height, data } = pixels;
for (let alpha = 3; alpha < data.length; alpha += 4) {
  if (data[alpha] < 255) return rect();
}
return rect(0, 0, width, height);`,
  hints: [
    'Go down row by row. For each column, keep the number of opaque pixels that end at this row with no gap: a bar chart standing on the row.',
    'The best box on that row is as tall as one of the bars, and reaches left and right until a lower bar. Walking outward from every bar is right, but too slow.',
    'Keep a stack of columns whose bars rise. A lower bar ends the boxes of the taller ones on the stack: pop each, and measure it from just after the column now on top to just before the lower bar. A last bar of 0 ends the rest.',
  ],
  show: {
    map: 'forest',
    off: [],
    counters: ['Pixels in opaque boxes', 'Writes a pixel'],
    overlay: 'Opaque boxes',
    hiddenLayers: 'rain',
    look: 'Hills and trees get a box each. With exercise 13 solved, writes a pixel falls further.',
  },
} satisfies Exercise;
