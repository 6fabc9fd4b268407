import { expect, test } from 'vitest';
import { objects, RED, sceneOf } from '../support/scenes.ts';

const crate = { size: [8, 8], color: RED, shapes: [{ x: 0, y: 0, width: 8, height: 8 }] };

test('a contact with a removed entity lasts through the next step, and no longer', async () => {
  const scene = await sceneOf({ pictures: [crate], layers: [objects([{ gid: 1, x: 0, y: 8 }])] });
  const [ball] = scene.entities;
  for (let round = 0; round < 3; round++) {
    const brick = scene.spawn(ball.sprite, { x: 8, y: 8 });
    ball.move(1, 0);
    brick.remove();
    scene.update(1 / 60);
    expect(ball.contacts[0].other).toBe(brick);
    scene.update(1 / 60);
    expect(ball.contacts).toHaveLength(0);
    scene.update(1 / 60);
  }
});
