// Answers to exercise 1 for the teacher, and for testing its check. The handout leaves this file out.
import type { Answers } from '../exercise.ts';

export default {
  key: [
    'No. At zoom 2 the view is 160 world pixels wide, so the tile only touches its right edge. One pixel later the view ends at 161, and one column of the tile shows.',
    'At the left and top edges. A thing whose corner has left the view is dropped while most of it should still show, so tall trees vanish early and there are gaps in the ground.',
  ],
  wrong: [
    {
      says: 'A 16x16 tile at x=-8, y=80 is half on screen, but isOnCamera said no',
      body: `const view = camera.view;
        return area.x >= view.x && area.x < view.x + view.width &&
          area.y >= view.y && area.y < view.y + view.height;`,
    },
    {
      says: 'past the right edge at this zoom',
      body: `return area.x < camera.x + camera.width && area.x + area.width > camera.x &&
          area.y < camera.y + camera.height && area.y + area.height > camera.y;`,
    },
    {
      says: 'only touches the left edge',
      body: `const { x, y, width, height } = camera.view;
        return area.x <= x + width && area.x + area.width >= x &&
          area.y <= y + height && area.y + area.height >= y;`,
    },
    {
      says: "Property 'right' does not exist on type 'Rect'",
      body: 'return area.right > camera.x;',
    },
    { says: "Did you mean 'width'?", body: 'return area.x < camera.widht;' },
    { says: 'must return a value', body: 'area.x > camera.x;' },
    { says: 'changes something that it was given', body: 'area.x -= camera.x; return true;' },
    { says: 'Do not use `overlaps`', body: 'return overlaps(area, camera.view);' },
    { says: 'A Rect has no field named w', body: "return area['w'] > camera.x;" },
    {
      says: 'is at least partly on screen',
      body: `const view = camera.view;
        return area.x < view.x + view.width && area.x + area.width - 1 >= view.x &&
          area.y < view.y + view.height && area.y + area.height - 1 >= view.y;`,
    },
  ],
  right: [
    `const copy = JSON.parse(JSON.stringify(structuredClone(area)));
      console.log(area, camera);
      const shared = (start, size) => Math.min(copy[start] + copy[size], camera.view[start] + camera.view[size]) - Math.max(copy[start], camera[start]);
      return shared('x', 'width') > 0 && shared('y', 'height') > 0;`,
    `const left = (area.x - camera.x) * camera.zoom;
      const top = (area.y - camera.y) * camera.zoom;
      if (left >= camera.width || top >= camera.height) return false;
      return left + area.width * camera.zoom > 0 && top + area.height * camera.zoom > 0;`,
  ],
} satisfies Answers;
