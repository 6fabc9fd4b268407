// A hit flash. For hit stop, see `game.freeze`.
import { ease, type Entity } from '../engine/index.ts';

/** For each entity that is flashing, the function that ends its flash. */
const ends = new WeakMap<Entity, () => void>();

/** Fills an entity's picture with a colour, which fades. The fill that it had then comes back. */
export function flash(entity: Entity, color = 'white', seconds = 0.15): void {
  ends.get(entity)?.();
  const { fill, fillAmount, scene } = entity;
  entity.fill = color;
  entity.fillAmount = 1;

  function end(): void {
    stop();
    ends.delete(entity);
    // A fill that the game has set meanwhile stays.
    if (entity.fill === color) Object.assign(entity, { fill, fillAmount });
    else if (entity.fillAmount === amount) entity.fillAmount = fillAmount;
  }
  let elapsed = 0;
  let amount = 1;
  const stop = scene.onUpdate((step) => {
    elapsed += step;
    if (elapsed >= seconds || entity.fill !== color) return end();
    amount = 1 - ease.in(elapsed / seconds);
    entity.fillAmount = amount;
  });
  ends.set(entity, end);
}
