// Who comes in each wave, and the gift that follows it.
import { showMenu } from 'pivot2d';
import type { EnemyName } from './enemies.ts';
import { MOST_HEARTS, type Farm } from './farm.ts';
import { game, SOUNDS } from './game.ts';

export const WAVES: Partial<Record<EnemyName, number>>[] = [
  { slime: 20, ghost: 3 },
  { slime: 36, ghost: 18 },
  { slime: 56, ghost: 24, jack: 8 },
  { slime: 90, ghost: 50, jack: 12 },
  { king: 1, slime: 130, ghost: 60, jack: 14 },
];
/** A wave takes about this long to come in. */
const SECONDS_OF_ARRIVAL = 18;

/** Sends in the farm's wave at the map's points of class `gate`. `onWin` follows the last wave. */
export function startWave(farm: Farm, onWin: () => void): void {
  const { scene, enemies, sprites, gates } = farm;
  const waiting = lineUp(WAVES[farm.wave - 1]);
  game.speaker.play(SOUNDS.wave);

  const stop = scene.timers.every(SECONDS_OF_ARRIVAL / waiting.length, () => {
    const name = waiting.shift();
    const { x, y } = gates[Math.floor(Math.random() * gates.length)];
    if (name) scene.spawn(sprites[name], { x: x + 16 * Math.random() - 8, y });
    if (enemies.size > 0) return;
    stop();
    for (const it of scene.entities) if (it.className === 'ember') it.remove();
    if (farm.wave === WAVES.length) onWin();
    else scene.timers.after(1, () => offerGift(farm, () => startWave(farm, onWin)));
  });
}

/** One name for each enemy, with every kind spread evenly through the line. */
function lineUp(wave: Partial<Record<EnemyName, number>>): EnemyName[] {
  const places = Object.entries(wave).flatMap(([name, count]) =>
    Array.from({ length: count }, (_, at) => ({ name: name as EnemyName, place: at / count })),
  );
  return places.sort((a, b) => a.place - b.place).map(({ name }) => name);
}

function offerGift(farm: Farm, then: () => void): void {
  const { wand } = farm;
  const gifts = {
    'Two more sparks': () => (wand.sparks += 2),
    'Cast faster': () => (wand.rate *= 1.6),
    'Sparks pass through': () => (wand.pierce += 2),
    'Fill my hearts': () => (farm.hearts = MOST_HEARTS),
  };
  wand.sparks++;
  game.speaker.play(SOUNDS.chime);
  showMenu(game, {
    title: `Wave ${farm.wave} is over`,
    text: 'Your wand gains a spark.\nChoose a gift too.',
    items: Object.entries(gifts).map(([label, give]) => ({
      label,
      choose() {
        give();
        farm.wave++;
        then();
      },
    })),
  });
}
