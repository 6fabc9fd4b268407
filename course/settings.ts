// The teacher's choices. The handout, its checklist, the solutions and the grades all follow them.
// Delete an exercise's line to leave it out: students then get its function finished.
import type { Settings } from './exercise.ts';

export default {
  title: 'Pivot2D: the exercises',
  /** Exercise number: its points. With 0, it is set but does not count. */
  weights: {
    1: 1, // Is it on camera?
    2: 1, // Draw only the tiles on camera
    3: 1, // Place a post
    4: 1, // Collect the entities on camera
    5: 1, // Sort by depth
    6: 1, // Add the pivot
    15: 1, // Draw the whole frame
    7: 1, // Visit only the visible cells
    8: 1, // Query the grid
    9: 1, // Insertion sort
    10: 1, // Cross a bridge
    11: 1, // Slice heights
    12: 1, // Which box is behind?
    13: 1, // Subtract a rectangle
    14: 1, // The largest opaque box
    16: 1, // Find a tile in its sheet
    17: 1, // Trim a sprite
    18: 1, // Cut a sprite in two
  },
  /** The written questions to ask: 'all', or a list such as ['1a', '5b']. */
  questions: 'all',
  /** What each is worth. You mark them in the report that `npm run grade` writes. */
  pointsPerQuestion: 0.5,
  /**
   * Set this to true for the final project. The playground and `npm run jam` then give every student
   * the finished functions, in place of their own. Students can read them, so collect the exercises first.
   */
  finishedEngine: false,
} satisfies Settings;
