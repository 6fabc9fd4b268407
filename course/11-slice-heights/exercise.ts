// Exercise 11: where a long picture meets the ground.
import type { Exercise } from '../exercise.ts';

export default {
  number: 11,
  part: 2,
  folder: '11-slice-heights',
  title: 'Slice heights',
  name: 'sliceHeights',
  task: 'This says that every strip reaches the bottom of the picture. Find how high each really starts.',
  starter: 'return new Array<number>(Math.ceil(pixels.width / stripWidth)).fill(0);',
  hints: [
    'pixels.data holds four bytes for each pixel, row after row from the top. Alpha is the fourth, and runs from 0 to 255, but the threshold runs from 0 to 1.',
    'For one strip, go up from the bottom row until any of its columns has a pixel above the threshold. The bottom row is height 0.',
    "Take care at the right edge: the last strip can be narrower, and reading past the picture's width lands in the next row. A strip in which you find nothing gets undefined.",
  ],
  questions: [
    'A barn has a soft shadow, with alpha 0.4, on the ground in front of it. What happens to the heights if the threshold is 0.2, and what does a player who stands in the shadow see?',
    'A classmate compares the alpha byte with `threshold` directly. Which pixels then count as solid, and why?',
  ],
  show: {
    map: 'village',
    off: [],
    counters: ['Strips drawn'],
    overlay: 'Slices',
    withoutBaselines: true,
    start: { near: 'barn', x: 44, y: -21 },
    needs: [5, 6],
    before: 'The barn has one depth, so it hides you though you stand in front of it.',
    look: 'The barn falls into strips that follow its wall, and no longer swallows you when you stand in front.',
  },
} satisfies Exercise;
