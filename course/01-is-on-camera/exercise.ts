// Exercise 1: the test that all culling is built on.
import { PART_ONE, type Exercise } from '../exercise.ts';

export default {
  number: 1,
  folder: '01-is-on-camera',
  title: 'Is it on camera?',
  name: 'isOnCamera',
  task: 'Return true only if some of `area` is inside what the camera sees.',
  starter: 'return true;',
  hints: [
    'Draw two rectangles on paper: the view and the area. In which four ways can the area miss the view?',
    'The view starts at camera.x, camera.y. Its size in world pixels is not camera.width by camera.height unless the zoom is 1: zooming in makes it smaller.',
    "Work out the view's right and bottom edges first. Across, the area must start before the view ends, and end after the view starts. The same goes downward, and all four must hold. Equal edges only touch.",
  ],
  show: {
    ...PART_ONE,
    look: 'On the small map, only the dots in and at the white frame stay green.',
    counters: ['Things on camera'],
    minimap: true,
  },
} satisfies Exercise;
