// Exercise 3: a prop that is placed in Tiled and described in code.
import { PART_ONE, type Exercise } from '../exercise.ts';

export default {
  number: 3,
  folder: '03-place-a-post',
  title: 'Place a post',
  name: 'namedProps',
  task: 'Add an entry named post to this table. Then put a post in public/maps/meadow.tmx, as TODO.md shows.',
  starter: (finished) => finished.replace(/^ {4}post: \{(.*\},|[^]*?^ {4}\},)\n/m, ''),
  mapObject: {
    file: 'public/maps/meadow.tmx',
    pattern: /^[ \t]*<object\b[^>]*\bname="post"[^>]*?(\/>|>[^]*?<\/object>)[ \t]*\n?/gm,
  },
  reads: /^public\/maps\/(meadow\.tmx|.*\.(tsx|tsj|tx|tj)|.*\/props-atlas\.png)$/,
  hints: [
    'There are two halves. The table says what a post looks like, and the map says where one stands. The name joins them.',
    "Copy the lamp's entry. In the ruled picture in TODO.md, find where the post starts and how wide and tall its part is.",
    "The pivot is measured from the top-left of the post's own rectangle, not of the whole image: half way across, and down where the wood meets the grass.",
  ],
  show: { ...PART_ONE, look: 'A post with a red ribbon stands where you put it.' },
} satisfies Exercise;
