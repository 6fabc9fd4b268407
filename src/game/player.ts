// The player walks, and goes through doors.
import { showError, type Entity } from '../engine/index.ts';
import type { Game } from './game.ts';
import { EFFECTS } from './sounds.ts';
import { walk } from './walking.ts';

/** Pixels a second. */
const SPEED = 80;

export function player(entity: Entity, game: Game): void {
  entity.onUpdate((seconds) => walk(entity, game.steering, SPEED * seconds));

  entity.onEnter((other) => {
    // Arriving on top of a door must not send the player straight back.
    if (other.className !== 'door' || entity.scene.time < 0.1) return;
    const { map, arrival } = other.properties;
    if (!map) return showError(`Door ${other.id} leads nowhere. Give it a file property "map".`);
    game.speaker.play(EFFECTS.door);
    void game.stage.goTo(String(map), arrival ? String(arrival) : undefined);
  });
}
