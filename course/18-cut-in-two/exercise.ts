// Exercise 18: one picture, under and over the player.
import type { Exercise } from '../exercise.ts';

export default {
  number: 18,
  part: 2,
  folder: '18-cut-in-two',
  title: 'Cut a sprite in two',
  name: 'cutInTwo',
  task: 'This calls all of it the top, so all of it is drawn over the player. Split `area` at `line`.',
  starter: 'return { top: area, bottom: { x: area.x, y: area.y, width: area.width, height: 0 } };',
  hints: [
    'Draw the area on paper, with the line across it. What do the two halves have in common with the area, and what differs?',
    '`line` is a y on the screen, not a height. The top runs from the top of the area to the line, and the bottom from the line to the end of the area.',
    'The line may lie above or below the area. Move it to the nearest edge first, with Math.max and Math.min. One half then comes out with a height of 0.',
  ],
  questions: [
    'A tall tree stands in front of the stall, and reaches up over its awning on the screen. Which is drawn on top there, and is that right?',
    'A classmate lets both halves include the row at `line`. On an opaque picture nobody notices. Where does it show?',
  ],
  show: {
    map: 'village',
    off: [],
    counters: ['Halves drawn'],
    start: { near: 'stall', x: 24, y: -12 },
    needs: [5],
    before: "You stand on the stall's rug, but the whole stall is drawn over you.",
    look: 'You stand on the rug and under the awning.',
  },
} satisfies Exercise;
