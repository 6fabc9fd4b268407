// Answers to exercise 15 for the teacher, and for testing its check. The handout leaves this file out.
import type { Answers } from '../exercise.ts';

const frame = ({
  size = 'world.tileSize',
  place = 'x - camera.x, y - camera.y',
  layers = 'world.layers',
  test = 'shouldDrawTile(x, y, size, size, camera)',
  collect = 'collectOnCamera(world.things, camera, seen);',
  depth = 'it.depth = depthKey(it.bounds.y, it.pivotY);',
  sort = 'seen.sort(byDepth);',
}): string => `
  const size = ${size};
  const draw = (image, x, y) => context.drawImage(image, ${place});
  for (const layer of ${layers}) {
    for (let cell = 0; cell < world.columns * world.rows; cell++) {
      const [x, y] = [(cell % world.columns) * size, Math.floor(cell / world.columns) * size];
      const tile = layer.tileAt(x / size, y / size);
      if (tile && ${test}) draw(tile, x, y);
    }
  }
  const seen: Thing[] = [];
  ${collect}
  for (const it of seen) { ${depth} }
  ${sort}
  for (const { image, bounds } of seen) draw(image, bounds.x, bounds.y);`;

export default {
  key: [
    "Every x gets 10 smaller, and the y values stay. Some tiles and things enter or leave at the edges. The order stays, because depth does not depend on the camera's x.",
    'It sorts 3,000 things in every frame instead of 60. Sorting takes about n log n steps, so that is 50 to 100 times the work, and it grows with the map rather than with the view.',
  ],
  wrong: [
    { says: 'Take away the camera', body: frame({ place: 'x, y' }) },
    { says: 'off camera', body: frame({ test: 'true' }) },
    { says: 'Sort them', body: frame({ sort: '' }) },
    { says: 'Set the `depth`', body: frame({ depth: '' }) },
    { says: 'off camera', body: frame({ collect: 'seen.push(...world.things);' }) },
    { says: 'The layers go', body: frame({ layers: 'world.layers.toReversed()' }) },
    {
      says: 'Sort them by depth',
      body: frame({
        sort: 'seen.sort((a, b) => a.bounds.y + a.bounds.height - b.bounds.y - b.bounds.height || a.order - b.order);',
      }),
    },
    { says: 'The tiles are', body: frame({ size: '16' }) },
  ],
  right: [
    frame({}),
    `context.beginPath(); context.clearRect(0, 0, camera.width, camera.height); ${frame({})}`,
    `context.save(); context.translate(-camera.x, -camera.y); ${frame({ place: 'x, y' })} context.restore();`,
    frame({
      depth: 'it.depth = depthKey(it.bounds.y - camera.y, it.pivotY);',
      test: 'x > camera.x - 2 * size && y > camera.y - 2 * size && x < camera.x + camera.width + size && y < camera.y + camera.height + size',
    }),
  ],
} satisfies Answers;
