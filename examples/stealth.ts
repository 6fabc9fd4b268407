// Guards that walk their routes by night, and see the player unless a wall is in the way.
import { addLabel, addPauseMenu, addWalker, canSee, createScene, drawGroundCircle } from 'pivot2d';
import { follow, Game, isNear, loadTile, MOVES, Night, showMenu, THEME } from 'pivot2d';
import type { Scene } from 'pivot2d';

const FIELD = `
  #############
  #.....c.....#
  #...........#
  ###.#####.###
  #...........#
  #..##...##..#
  #..##...##..#
  #...........#
  ######.######
  #...........#
  #.##.###.##.#
  #...........#
  ##.#######.##
  #.....@.....#
  #############`;
/** Each guard goes round a rectangle of cells. In Tiled, you would draw a polyline for it. */
const ROUNDS = [
  { left: 1, top: 9, right: 11, bottom: 11 },
  { left: 2, top: 4, right: 5, bottom: 7 },
  { left: 10, top: 7, right: 7, bottom: 4 },
];
/** How far a guard sees, in pixels. */
const SIGHT = 30;

export const game = new Game({ controls: MOVES });

async function makeField(): Promise<Scene> {
  const ghost = await loadTile('maps/tilesets/farm-creatures.tsx', 4);
  const scene = createScene({
    rows: FIELD,
    tileSize: 16,
    background: '#1e4440',
    floor: await loadTile('maps/tilesets/ground.tsx', 2),
    legend: {
      '.': {},
      '#': {
        floor: await loadTile('maps/tilesets/ground.tsx', 160),
        wall: await loadTile('maps/tilesets/ground.tsx', 231),
      },
      c: { entity: await loadTile('maps/tilesets/cat.tsx'), className: 'cat' },
      '@': { entity: await loadTile('maps/tilesets/player.tsx'), className: 'player' },
    },
  });
  game.follower.view = scene.bounds;
  const [player] = scene.findEntities({ className: 'player' });
  const [cat] = scene.findEntities({ className: 'cat' });
  const night = new Night(scene);
  night.darkness = 0.7;
  night.add(player, { radius: 28 });
  night.add(cat, { radius: 28, flicker: 0.5 });

  addWalker(player, game.input);
  cat.onUpdate(() => isNear(cat, player, 16) && showEnd('You win!'));

  for (const { left, top, right, bottom } of ROUNDS) {
    const route = [
      scene.cellMiddle(left, top),
      scene.cellMiddle(right, top),
      scene.cellMiddle(right, bottom),
      scene.cellMiddle(left, bottom),
    ];
    const guard = scene.spawn(ghost, { ...route[0], solid: false, className: 'guard' });
    void follow(guard, route, 32, { loop: true });
    night.add(guard, { radius: 1.5 * SIGHT, color: '#b8e6ff' });
    scene.underlays.push((context) => {
      drawGroundCircle(context, scene, { ...guard.middle, radius: SIGHT }, THEME.bad);
    });
    guard.onUpdate(() => {
      if (game.screen || !canSee(guard, player, SIGHT)) return;
      addLabel(game, guard, 'Boo!');
      showEnd('Seen!');
    });
  }
  return scene;
}

function showEnd(title: string): void {
  showMenu(game, { title, items: [{ label: 'Play again', choose: () => game.start(makeField) }] });
}

export function start(): void {
  addPauseMenu(game);
  game.start(makeField);
  const text = 'Fetch your cat, and keep the wheat between you and the ghosts.';
  showMenu(game, { title: 'Stealth', text, items: [{ label: 'Play' }] });
}
