// Dusk falls as the search goes on, and the lamps come on one by one.
import { clamp, Night, type Scene } from 'pivot2d';
import { quest } from './quest.ts';

/** Seconds of play. */
const DUSK = { starts: 15, lasts: 50, firstLamp: 30, lastLamp: 45 };
/** Never wholly dark, so that the animals can still be found. */
const DARKEST = 0.85;

export function addDusk(scene: Scene): void {
  // The lights of the houses and the fires are set in Tiled, on their tiles.
  const night = new Night(scene);
  for (const entity of scene.entities) {
    if (entity.name === 'lamp') night.add(entity, { radius: 56, height: 22, flicker: 0.15 });
    const hasLantern = entity.className === 'player' || entity.className === 'elder';
    if (hasLantern) night.add(entity, { radius: 44, color: '#ffeccc' });
  }

  const lights = [...night.lights];
  const followClock = (): void => {
    night.darkness = DARKEST * progress(DUSK.starts, DUSK.lasts);
    lights.forEach((light, at) => {
      const turn = DUSK.firstLamp + ((DUSK.lastLamp - DUSK.firstLamp) * at) / lights.length;
      light.strength = progress(turn, 0.4);
    });
  };
  followClock();
  scene.onUpdate(followClock);
}

/** From 0 to 1, over some seconds of the quest. */
function progress(start: number, seconds: number): number {
  return clamp((quest.seconds - start) / seconds, 0, 1);
}
