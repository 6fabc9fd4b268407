// Exercise 2: culling tiles.
import { PART_ONE, type Exercise } from '../exercise.ts';

export default {
  number: 2,
  part: 1,
  folder: '02-cull-tiles',
  title: 'Draw only the tiles on camera',
  name: 'shouldDrawTile',
  task: 'Ask isOnCamera, which is imported above, about this tile.',
  starter: 'return true;',
  hints: [
    'isOnCamera does the hard part. What does it take, and what have you been given?',
    'A Rect is a plain object with the fields x, y, width and height.',
    'Make a Rect from the four numbers, hand it to isOnCamera with the camera, and return the answer. Use the size that you are given: not every tile is 16x16.',
  ],
  questions: [
    'The map is made twice as wide and twice as tall. With your function in place, what happens to the number of tiles drawn, and to the number of calls of your function?',
    'A classmate always passes 16 for the width and the height. The meadow looks right. On what kind of map does it go wrong, and where on the screen?',
  ],
  show: {
    ...PART_ONE,
    needs: [1],
    before: 'Tiles drawn counts the whole map, though you see a small part of it.',
    look: 'Tiles drawn falls to some hundreds and follows the camera. The frame time falls too.',
  },
} satisfies Exercise;
