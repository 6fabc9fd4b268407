// Exercise 15: the whole frame, from nothing.
import { PART_ONE, type Exercise } from '../exercise.ts';

export default {
  number: 15,
  part: 1,
  folder: '15-draw-the-frame',
  title: 'Draw the whole frame',
  name: 'drawFrame',
  task: 'Draw the tiles on camera, layer by layer. Then collect the things on camera, sort them, and draw them.',
  starter: 'return;',
  hints: [
    'Take one step at a time, and watch the middle picture. Begin with the ground: for each layer, for each row, for each column, get the tile. Its place in the world is its column and row times world.tileSize.',
    "context.drawImage(image, x, y) wants a place on the canvas, whose corner is 0, 0. A world place becomes one when you take away the camera's x and y. Skip empty cells, and tiles for which shouldDrawTile says no.",
    'Make an empty array, and have collectOnCamera fill it from world.things. Set the depth of each from depthKey, with the top of its bounds and its pivotY. Sort the array with byDepth, and draw each image at its bounds, moved as the tiles were.',
  ],
  questions: [
    'The camera moves 10 pixels to the right. What changes in the arguments of your `drawImage` calls? Does the order of the things that stay in view change?',
    'A classmate sorts all of `world.things` first, and then collects those on camera. The picture is right. What is worse about it, and by about how much with 3,000 things, 60 of them in view?',
  ],
  show: {
    ...PART_ONE,
    counters: [],
    exhibit: 'frames',
    needs: [1, 2, 4, 5, 6],
    before: "The middle picture is yours. The third is pink wherever it differs from the engine's.",
    look: "Your frame and the engine's agree as you walk, and no pixel differs.",
  },
} satisfies Exercise;
