// The smallest whole game: a level that is typed as text, a player, and things to pick up.
import { addPauseMenu, addWalker, createScene, drawText, Game, loadTile } from 'pivot2d';
import { MOVES, showMenu, THEME, type Scene } from 'pivot2d';

const GARDEN = `
  ###########
  #o..#....o#
  #.#...###.#
  #.###.#o..#
  #.#o..#.###
  #.###.....#
  #...#.###.#
  ###.#.#o#.#
  #o..#.#.#.#
  #.....@...#
  ###########`;
/** A sound effect, as the numbers of ZzFX. */
const PLING = [0.6, 0.05, 880, 0, 0.04, 0.15, 1, 1, 0, 0, 440, 0.05];

export const game = new Game({ controls: MOVES });

async function makeGarden(): Promise<Scene> {
  const scene = createScene({
    rows: GARDEN,
    tileSize: 16,
    background: '#1e4440',
    floor: await loadTile('maps/tilesets/ground.tsx', 2),
    legend: {
      '.': {},
      '#': {
        floor: await loadTile('maps/tilesets/ground.tsx', 16),
        wall: await loadTile('maps/tilesets/ground.tsx', 233),
      },
      o: { entity: await loadTile('maps/tilesets/trail-things.tsx', 9), className: 'acorn' },
      '@': { entity: await loadTile('maps/tilesets/player.tsx'), className: 'player' },
    },
  });
  game.follower.view = scene.bounds;

  // The tileset gives an acorn a shape, which would stop the player at its edge.
  scene.define('acorn', (acorn) => (acorn.solid = false));
  scene.define('player', (player) => {
    addWalker(player, game.input);
    player.onEnter((other) => {
      if (other.className !== 'acorn') return;
      other.remove();
      game.speaker.play(PLING);
      if (scene.findEntity({ className: 'acorn' })) return;
      const items = [{ label: 'Play again', choose: () => game.start(makeGarden) }];
      showMenu(game, { title: 'You win!', text: `${scene.time.toFixed(1)} seconds`, items });
    });
  });
  return scene;
}

export function start(): void {
  game.onHud((context) => {
    drawText(context, `${game.stage.scene?.time.toFixed(1)} s`, 6, 6, { outline: THEME.ink });
  });
  addPauseMenu(game);
  game.start(makeGarden);
  const text = 'Gather them all, as fast as you can. Walk with the arrows, or drag a finger.';
  showMenu(game, { title: 'Acorns', text, items: [{ label: 'Play' }] });
}
