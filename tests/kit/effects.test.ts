import { describe, expect, test } from 'vitest';
import { flash, Particles } from '../../src/kit/index.ts';
import { BLUE, RED, viewOf } from '../support/scenes.ts';
import { arena } from './arena.ts';

const particlesIn = (scene) => scene.entities.filter(({ className }) => className === 'particle');

describe('particles', () => {
  test('they are drawn behind what stands in front of them, and over what does not', async () => {
    const { scene, box } = await arena([]);
    const { x, y } = box(40, 40).bounds;
    const dots = new Particles(scene, { colors: ['#0000ff'], speed: 0 });
    dots.burst({ x: x + 3, y: y + 6 });
    dots.burst({ x: x + 9, y: y + 16 }, 1, { height: 10 });
    const at = viewOf(scene).picture();
    expect([at(x + 3, y + 6), at(x + 9, y + 6)]).toEqual([RED, BLUE]);
  });

  test('they fly within their fan, fade, shrink and go', async () => {
    const { scene, run } = await arena([]);
    const sparks = new Particles(scene, {
      angle: -90,
      spread: 60,
      life: 1,
      fade: true,
      shrink: true,
    });
    sparks.burst({ x: 0, y: 0 }, 200);
    run(24);
    expect(particlesIn(scene)).toHaveLength(200);
    for (const { x, y, opacity, scaleX } of particlesIn(scene)) {
      expect(Math.abs(x)).toBeLessThanOrEqual(-y * Math.tan(Math.PI / 6) + 1e-6);
      expect(Math.hypot(x, y)).toBeGreaterThan(7.9);
      expect(Math.max(opacity, scaleX)).toBeLessThan(0.61);
    }
    run(37);
    expect([sparks.count, scene.entities.length]).toEqual([0, 0]);
  });

  test('they rise and land on the level of the entity that threw them', async () => {
    const { scene, box, run } = await arena([]);
    new Particles(scene, { lift: 60, gravity: 300, life: 9 }).burst(box(0, 0, 12, { level: 1 }));
    const [bit] = particlesIn(scene);
    run(3);
    expect([bit.z > 0, bit.level]).toEqual([true, 1]);
    run(60);
    expect(bit.z).toBe(0);
  });

  test('nothing meets them', async () => {
    const { scene, box, run } = await arena([]);
    const player = box(40, 40);
    const met = [];
    player.onEnter((other) => met.push(other));
    new Particles(scene, { speed: 0 }).burst({ x: 40, y: 35 }, 5);
    run(2, () => player.move(1, 0));
    expect([player.x, met, player.overlapping()]).toEqual([42, [], []]);
  });
});

test('a flash fills the picture, fades, and starts anew at a second hit', async () => {
  const { scene, box, run } = await arena([]);
  const enemy = box(40, 40);
  const { picture } = viewOf(scene);
  const color = () => picture()(enemy.bounds.x + 6, enemy.bounds.y + 6);
  flash(enemy);
  expect(color()).toEqual([255, 255, 255, 255]);
  run(8);
  flash(enemy, 'blue', 0.5);
  run(2);
  expect(color()[2]).toBeGreaterThan(220);
  run(30);
  expect(color()).toEqual(RED);
});

test('particles and flashes outlast timers.clear(), and a lasting fill comes back', async () => {
  const { scene, box, run } = await arena([]);
  const frozen = box(40, 40, 12, { fill: 'blue', fillAmount: 0.4 });
  const sparks = new Particles(scene);
  sparks.burst(frozen, 5);
  flash(frozen);
  run(2);
  flash(frozen, 'red');
  scene.timers.clear();
  run(40);
  expect([sparks.count, frozen.fill, frozen.fillAmount]).toEqual([0, 'blue', 0.4]);
});
