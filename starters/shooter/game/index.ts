// Pumpkin Watch: hold the farm until dawn. This file sets up a night, and holds the title, the HUD
// and the two endings.
import { addPauseMenu, byDevice, drawBar, drawFrame } from 'pivot2d';
import { drawText, rect, showMenu, THEME } from 'pivot2d';
import type { Scene, Size } from 'pivot2d';
import { defineEnemies, ENEMIES } from './enemies.ts';
import { Farm, loadSprites, MOST_HEARTS, record } from './farm.ts';
import { game, MUSIC, SOUNDS } from './game.ts';
import { addPlayer } from './player.ts';
import { startWave, WAVES } from './waves.ts';

export { game };

const MAP = 'maps/farm.tmx';

let current: Farm | undefined;

async function prepare(scene: Scene): Promise<void> {
  const farm = new Farm(scene, await loadSprites(scene));
  addPlayer(farm);
  defineEnemies(farm);
  // The map also stands behind the title, so the first wave waits until that has closed.
  scene.onUpdate(() => {
    if (!game.playing) return;
    if (!farm.hasBegun) startWave(farm, () => dawn(farm));
    farm.hasBegun = true;
    if (farm.hearts === 0) end(farm, 'Overrun!');
  });
  current = farm;
  // Type `game.farm` in the browser's console to look inside it.
  Object.assign(game, { farm });
}

function dawn(farm: Farm): void {
  game.speaker.play(SOUNDS.dawn);
  const onEnd = (): void => end(farm, 'Dawn at last!');
  farm.scene.timers.tween(farm.night, { darkness: 0 }, 3, { onEnd });
}

function end({ score, wave }: Farm, title: string): void {
  showMenu(game, {
    title,
    text: `${score} points, by wave ${wave}. Your best is ${record.data.score}.`,
    items: [{ label: 'Play again', choose: () => game.start(MAP) }],
  });
}

function drawHud(context: CanvasRenderingContext2D, { width, height }: Size): void {
  if (!current?.hasBegun) return;
  const { hearts, score, wave, enemies, sprites } = current;
  const style = { color: THEME.paper, outline: THEME.ink };
  drawText(context, `${score}`, 6, 18, { ...style, color: THEME.accent });
  const progress = `Wave ${wave}/${WAVES.length}   Enemies ${enemies.size}`;
  drawText(context, progress, 6, height - 14, style);
  // The king's health shows wherever he is, also off screen.
  for (const [enemy, health] of enemies) {
    if (enemy.className !== 'king') continue;
    drawBar(context, rect(6, height - 24, width - 12, 6), health / ENEMIES.king.health, THEME.bad);
  }
  for (let at = 0; at < MOST_HEARTS; at++) {
    context.globalAlpha = at < hearts ? 1 : 0.3;
    drawFrame(context, sprites.icon.frame, 6 + 11 * at, 6);
  }
}

export function start(): void {
  game.onScene(prepare);
  game.onHud(drawHud);
  addPauseMenu(game, [{ label: 'Start again', choose: () => game.start(MAP) }]);
  game.start(MAP);
  game.speaker.playMusic(MUSIC, 0.35);
  showMenu(game, {
    title: 'Pumpkin Watch',
    text: () =>
      byDevice(game, {
        keys: 'Hold the farm until dawn.\nWASD walks. Hold the mouse or Space to cast.',
        pad: 'Hold the farm until dawn.\nOne stick walks. The other casts, and so does A.',
        touch:
          'Hold the farm until dawn.\nDrag on the left to walk.\nHold or drag on the right to cast.',
      }),
    items: [{ label: 'Play' }],
    live: true,
  });
}
