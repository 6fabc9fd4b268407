// The sample game, Lost and Found. This file ties its parts together.
import { addPauseMenu, placeProps, type Scene } from 'pivot2d';
import { addDusk } from './dusk.ts';
import { elder } from './elder.ts';
import { game } from './game.ts';
import { drawCounter } from './hud.ts';
import { bringPets, lostPet } from './pets.ts';
import { player } from './player.ts';
import { namedProps } from './props.ts';
import { quest } from './quest.ts';
import { playFromStart, showTitle } from './screens.ts';
import { MUSIC } from './sounds.ts';
import { pace, wander } from './wanderers.ts';

export { game };

export function start(): void {
  game.onScene(prepare);
  game.onUpdate(update);
  game.onHud(drawCounter);
  addPauseMenu(game, [{ label: 'Start again', choose: playFromStart }]);
  game.speaker.playMusic(MUSIC, 0.35);
  playFromStart();
  if (!game.chosenMap) showTitle();
  // For the browser's console.
  Object.assign(game, { quest });
}

/** Runs for each map as it loads. One line gives a Tiled class its code. */
async function prepare(scene: Scene): Promise<void> {
  if (quest.phase === 'ended') quest.reset();
  await placeProps(scene, namedProps());
  const hasQuest = scene.entities.some((it) => it.className === 'elder' || it.properties.lost);
  if (hasQuest) await bringPets(scene);
  if (!game.chosenMap) addDusk(scene);

  scene.define('player', player);
  scene.define('elder', elder);
  // Seen from the side, those who wander would walk into the sky.
  if (scene.map.properties.sideOn) return;
  scene.define('villager', (it) => (it.name === 'bridge-walker' ? pace(it) : wander(it)));
  scene.define('animal', (it) => (it.properties.lost ? lostPet(it) : wander(it)));
}

function update(seconds: number): void {
  if (!game.screen && quest.phase !== 'ended') quest.seconds += seconds;
  for (const key of [1, 2, 3] as const) {
    if (!game.input.pressed(`zoom${key}`)) continue;
    game.follower.closeness = Math.max(key / 3, 1 / game.display.zoom);
  }
}
