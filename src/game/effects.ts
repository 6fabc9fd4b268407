// Little flourishes, made of tweens.
import { drawText, ease, Frame, Sprite, type Entity } from 'pivot2d';

const HEART_COLORS = ['#e584a5', '#f7cf55', '#a83c3f'];
/** White, so that a tint can give it any colour. */
const HEART = new Sprite(
  Frame.paint(7, 7, (context) => drawText(context, '♥', 0, 0, { color: '#fff' })),
);

/** Leaps up stretched, and lands with a wobble. */
export function hop(entity: Entity): void {
  const { timers } = entity.scene;
  const land = (): void => {
    Object.assign(entity, { scaleX: 1.3, scaleY: 0.7 });
    timers.tween(entity, { scaleX: 1, scaleY: 1 }, 0.2, { easing: ease.overshoot });
  };
  const fall = (): void =>
    void timers.tween(entity, { z: 0 }, 0.18, { easing: ease.in, onEnd: land });
  timers.tween(entity, { z: 10, scaleX: 0.85, scaleY: 1.2 }, 0.18, {
    easing: ease.out,
    onEnd: fall,
  });
}

export function dance(entity: Entity): void {
  entity.scene.timers.every(0.6, () => {
    entity.flipX = !entity.flipX;
    hop(entity);
  });
}

export function puffHearts({ scene, x, y, level, height }: Entity): void {
  const { timers } = scene;
  for (let count = 0; count < 6; count++) {
    const tint = HEART_COLORS[count % HEART_COLORS.length];
    const heart = scene.spawn(HEART, { x, y, level, z: height, tint, solid: false });
    const landing = { x: x + (count - 2.5) * 9, z: height + 12 + Math.random() * 20 };
    timers.tween(heart, landing, 1.2, { easing: ease.out });
    timers.tween(heart, { opacity: 0 }, 1.2, { easing: ease.in, onEnd: () => heart.remove() });
  }
}
