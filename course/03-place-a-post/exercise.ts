// Exercise 3: a prop that is placed in Tiled and described in code.
import { PART_ONE, type Exercise } from '../exercise.ts';

export default {
  number: 3,
  part: 1,
  folder: '03-place-a-post',
  title: 'Place a post',
  name: 'namedProps',
  task: 'Add an entry named post to this table. Then put a post in the meadow, as the lesson shows.',
  starter: (finished) => finished.replace(/^ {4}post: \{(.*\},|[^]*?^ {4}\},)\n/m, ''),
  mapObject: {
    file: 'public/maps/meadow.tmx',
    pattern: /^[ \t]*<object\b[^>]*\bname="post"[^>]*?(\/>|>[^]*?<\/object>)[ \t]*\n?/gm,
  },
  reads: /^public\/maps\/(meadow\.tmx|.*\.tx|.*\/props-atlas\.png)$/,
  hints: [
    'There are two halves. The table says what a post looks like, and the map says where one stands. The name joins them.',
    "Copy the well's entry. In the ruled picture in the lesson, find where the post starts and how wide and tall its part is.",
    "The pivot is measured from the top-left of the post's own rectangle, not of the whole image: half way across, and down where the wood meets the grass.",
  ],
  questions: [
    "Suppose that the post's pivot had y=0. Once the game sorts by pivots, what would you see as you walk just behind the post?",
    'A classmate measures the pivot from the corner of the whole image. Why does that work for the well, but not for the post?',
  ],
  show: {
    ...PART_ONE,
    before: 'There is no post to the right of the statue yet.',
    look: 'A post with a red ribbon stands where you put it.',
  },
} satisfies Exercise;
