// Exercise 17: leaving out the empty border.
import type { Exercise } from '../exercise.ts';

export default {
  number: 17,
  part: 2,
  folder: '17-trim-a-sprite',
  title: 'Trim a sprite',
  name: 'visibleBounds',
  task: 'This keeps the whole picture. Return the smallest rectangle that holds every pixel that shows.',
  starter: 'return { x: 0, y: 0, width: pixels.width, height: pixels.height };',
  hints: [
    'pixels.data holds four bytes for each pixel, row after row from the top. The fourth is alpha, and a pixel shows unless that is 0.',
    'Look at every pixel. Of those that show, keep the least and the greatest x, and the least and the greatest y.',
    'Both ends count: from x=2 to x=4 is three pixels wide. If you met no pixel that shows, return a rectangle whose width and height are 0.',
  ],
  questions: [
    'A 64x64 picture shows only a 16x16 coin. How many times fewer pixels are drawn after trimming? What if there is also one faint speck in each of two opposite corners?',
    'A classmate keeps the right width and height, but always returns 0 for x and y. What does the player see?',
  ],
  show: {
    map: 'margins',
    off: [],
    counters: ['Pixels in pictures'],
    exhibit: 'outlines',
    before: 'Each box holds a whole picture, with its empty border.',
    look: 'The boxes shrink to what shows, and Pixels in pictures falls. The picture is the same.',
  },
} satisfies Exercise;
