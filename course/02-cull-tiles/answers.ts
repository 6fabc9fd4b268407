// Answers to exercise 2 that its check must tell apart. The handout leaves this file out.
import type { Answers } from '../exercise.ts';

export default {
  wrong: [
    {
      says: 'no picture has that place and size',
      body: 'return isOnCamera({ x, y, width: 16, height: 16 }, camera);',
    },
    {
      says: 'takes a Rect and then the camera',
      body: 'return isOnCamera(x, y, width, height, camera);',
    },
    {
      says: 'middle of the screen, but shouldDrawTile said no',
      body: 'return !isOnCamera(rect(x, y, width, height), camera);',
    },
  ],
  right: [
    'const tile = rect(x, y, width, height); return isOnCamera(tile, camera) ? true : false;',
    `const view = camera.view;
      return x > view.x - width && y > view.y - height &&
        x < view.x + view.width && y < view.y + view.height;`,
  ],
} satisfies Answers;
