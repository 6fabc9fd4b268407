// Lantern Trail: run home through the forest as night falls. This file gives each class of the map
// its code, and holds the title, the HUD and the ending.
import { addButton, addPauseMenu, byDevice, drawFrame, drawText, showMenu, THEME } from 'pivot2d';
import type { Frame, Scene, Size } from 'pivot2d';
import { crawler, wasp } from './enemies.ts';
import { game, MUSIC, SOUNDS } from './game.ts';
import { addPlayer } from './player.ts';
import { acorn, checkpoint, heart, raft, sign, spring, thorns } from './things.ts';
import { MOST_HEARTS, record, Trail } from './trail.ts';

export { game };

const MAP = 'maps/trail.tmx';
const CLASSES = { acorn, crawler, heart, raft, sign, spring, thorns, wasp };
/** Tile ids, as Tiled shows them. */
const LIT_LANTERN = 8;
const ACORN = 9;

let shown: { trail: Trail; heart: Frame; acorn: Frame } | undefined;

async function prepare(scene: Scene): Promise<void> {
  if (!scene.findObject({ className: 'goal' })) {
    throw new Error(`${scene.map.url} needs a rectangle of class "goal".`);
  }
  const trail = new Trail(scene);
  const lit = await scene.tiles.load('maps/tilesets/trail-props.tsx', LIT_LANTERN);
  addPlayer(trail);
  for (const [name, code] of Object.entries(CLASSES)) scene.define(name, (it) => code(it, trail));
  scene.define('checkpoint', (it) => checkpoint(it, trail, lit));

  const { player, night } = trail;
  scene.onUpdate((seconds) => {
    if (game.playing) trail.seconds += seconds;
    // The further along the trail, the darker it is.
    night.darkness = (1.1 * player.x) / scene.bounds.width - 0.15;
  });
  night.darkness = 0;
  player.onEnter((other) => other.className === 'goal' && end(trail));
  // Type `game.trail` in the browser's console to look inside it.
  Object.assign(game, { trail });
  shown = {
    trail,
    heart: await scene.art.frame('maps/images/trail/heart.png'),
    acorn: (await scene.tiles.load('maps/tilesets/trail-things.tsx', ACORN)).frame,
  };
}

function drawHud(context: CanvasRenderingContext2D, { width }: Size): void {
  if (!shown || game.screen) return;
  const { trail } = shown;
  const style = { color: THEME.paper, outline: THEME.ink };
  drawFrame(context, shown.acorn, 38, -6);
  drawText(context, `${trail.acorns}/${trail.allAcorns}`, 60, 6, style);
  drawText(context, clock(trail.seconds), width - 30, 9, { ...style, align: 'right' });
  for (let at = 0; at < MOST_HEARTS; at++) {
    context.globalAlpha = at < trail.hearts ? 1 : 0.3;
    drawFrame(context, shown.heart, 6 + 11 * at, 6);
  }
}

function clock(seconds: number): string {
  return `${Math.floor(seconds / 60)}:${String(Math.floor(seconds % 60)).padStart(2, '0')}`;
}

function end({ acorns, allAcorns, seconds, scene, glitter, player }: Trail): void {
  if (game.screen) return;
  game.speaker.play(SOUNDS.home);
  scene.timers.every(0.4, () => {
    glitter.burst({ x: player.x + 120 * Math.random() - 60, y: player.y - 20 }, 30, { life: 1 });
  });
  showMenu(game, {
    title: 'Home at last!',
    text: `${acorns} of ${allAcorns} acorns in ${clock(seconds)}. Your best is ${record.data.acorns}.`,
    items: [{ label: 'Play again', choose: () => game.start(MAP) }],
    live: true,
  });
}

export function start(): void {
  game.onScene(prepare);
  game.onHud(drawHud);
  addPauseMenu(game, [{ label: 'Start again', choose: () => game.start(MAP) }]);
  addButton(game, { action: 'jump', label: 'Jump', x: -40, y: -36, radius: 26 });
  game.start(MAP);
  game.speaker.playMusic(MUSIC, 0.35);
  showMenu(game, {
    title: 'Lantern Trail',
    text: () =>
      byDevice(game, {
        keys: 'Gather acorns on your way home.\nArrows run. Space jumps.',
        pad: 'Gather acorns on your way home.\nThe stick runs. A jumps.',
        touch: 'Gather acorns on your way home.\nDrag to run. The button jumps.',
      }),
    items: [{ label: 'Play' }],
    live: true,
  });
}
