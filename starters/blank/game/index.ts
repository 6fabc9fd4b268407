// A player in a room, to grow into your own game. docs/first-game.md shows the next steps.
import { addPauseMenu, addWalker, createScene, Game, MOVES } from 'pivot2d';
import { paintSprite, showMenu, type Scene } from 'pivot2d';

const TITLE = 'New Game';
const ROOM = `
  ################
  #..............#
  #..........##..#
  #...@......##..#
  #..............#
  #......#.......#
  #......#.......#
  #..............#
  ################`;

document.title = TITLE;
export const game = new Game({ controls: MOVES, size: { width: 320, height: 180 } });

function makeRoom(): Scene {
  return createScene({
    rows: ROOM,
    tileSize: 20,
    floor: paintSprite(20, 20, '#3d6b4f'),
    legend: {
      '.': {},
      '#': { wall: paintSprite(20, 20, '#7a6f9b') },
      '@': { entity: paintSprite(12, 12, '#f7cf55', { body: true }), className: 'player' },
    },
  });
}

/** src/main.ts calls this. */
export function start(): void {
  // This runs for each scene, also for a map from Tiled.
  game.onScene((scene) => scene.define('player', (player) => addWalker(player, game.input, 90)));
  addPauseMenu(game);
  game.start(makeRoom);
  showMenu(game, { title: TITLE, items: [{ label: 'Play' }] });
}
