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
  const scene = createScene({
    rows: ROOM,
    tileSize: 20,
    floor: paintSprite(20, 20, '#3d6b4f'),
    legend: {
      '.': {},
      '#': { wall: paintSprite(20, 20, '#7a6f9b') },
      '@': { entity: paintSprite(12, 12, '#f7cf55', { body: true }), className: 'player' },
    },
  });
  scene.define('player', (player) => addWalker(player, game.input, 90));
  return scene;
}

/** src/main.ts calls this. */
export function start(): void {
  addPauseMenu(game);
  game.start(makeRoom);
  showMenu(game, { title: TITLE, items: [{ label: 'Play' }] });
}
