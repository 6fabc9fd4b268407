// A game seen from the side. The kit's Platformer runs, jumps, climbs and jumps off walls.
import { addButton, addPauseMenu, createScene, flash, Game, loadTile, MOVES } from 'pivot2d';
import { paintSprite, Particles, Platformer, showMenu, type Entity, type Scene } from 'pivot2d';

const TOWER = `
  #...........#
  #...........#
  #...........#
  #.o.........#
  #===T=......#
  #...H.......#
  #...H.......#
  #...H.......#
  #""""""""...#
  #########...#
  #########...#
  #########...#
  #########...#
  #...........#
  #...........#
  #.....^.....#
  #=T=""""""""#
  #.H.........#
  #.H.........#
  #.H.........#
  #.H...^...@.#
  #"""""""""""#
  #############`;
const HOP = [0.5, 0.05, 260, 0, 0.04, 0.1, 1, 1, 9];

const LADDER = paintSprite(16, 16, (pen) => {
  pen.fillStyle = '#8f5f3a';
  for (const x of [2, 12]) pen.fillRect(x, 0, 2, 16);
  pen.fillStyle = '#ddb97c';
  for (const y of [3, 11]) pen.fillRect(1, y, 14, 2);
});

export const game = new Game({ controls: { ...MOVES, jump: ['Space', 'PadA'] } });

async function makeTower(): Promise<Scene> {
  // This tile has `oneWay` ticked in its tileset, so it is solid only from above.
  const ledge = await loadTile('maps/tilesets/trail-ground.tsx', 17);
  const scene = createScene({
    rows: TOWER,
    tileSize: 16,
    background: '#63402f',
    floor: paintSprite(16, 16, '#8fc7e8'),
    legend: {
      '.': {},
      '#': { wall: await loadTile('maps/tilesets/forest-ground.tsx', 9) },
      '"': { wall: await loadTile('maps/tilesets/forest-ground.tsx', 0) },
      '=': { wall: ledge },
      H: { entity: LADDER, className: 'ladder' },
      T: { entity: LADDER, className: 'ladder', wall: ledge },
      '^': { entity: await loadTile('maps/tilesets/trail-things.tsx', 2), className: 'hedgehog' },
      o: { entity: await loadTile('maps/tilesets/trail-things.tsx', 9), className: 'acorn' },
      '@': { entity: await loadTile('maps/tilesets/trail-runner.tsx'), className: 'player' },
    },
  });
  for (const kind of ['hedgehog', 'acorn']) scene.define(kind, (it) => (it.solid = false));
  scene.define('player', climber);
  return scene;
}

function climber(player: Entity): void {
  const { input } = game;
  const { scene } = player;
  const dust = new Particles(scene, { speed: 30, life: 0.3, shrink: true });
  player.body = { width: 8, height: 18 };
  // In a layer of its own, the player is in front of every rung.
  player.layer = scene.addLayer({ name: 'player' });

  const body = new Platformer(player, { wallJump: 150, wallSlide: 50 });
  body.onJump = () => {
    game.speaker.play(HOP);
    dust.burst(player, 6);
  };
  player.onUpdate((seconds) => {
    const run = input.axis('left', 'right');
    body.update(seconds, { run, jump: input.held('jump'), climb: input.axis('up', 'down') });
    if (run !== 0) player.flipX = run < 0;
    if (body.ground || body.climbing) player.play(run === 0 ? 'idle' : 'run');
    else player.play(body.speedY < 0 ? 'jump' : 'fall');
  });

  player.onEnter((other) => {
    if (other.className === 'hedgehog') {
      flash(player, 'red', 0.4);
      game.camera.shake(3, 0.2);
      body.launch(24);
      body.speedX = player.x < other.x ? -260 : 260;
    } else if (other.className === 'acorn') {
      const items = [{ label: 'Play again', choose: () => game.start(makeTower) }];
      showMenu(game, { title: 'You win!', text: `${scene.time.toFixed(1)} seconds`, items });
    }
  });
}

export function start(): void {
  game.follower.easing = 0.15;
  addButton(game, { action: 'jump', label: 'Jump', x: -34, y: -34, radius: 22 });
  addPauseMenu(game);
  game.start(makeTower);
  const text = 'Reach the acorn at the top. Up climbs, and Space jumps: also off a wall.';
  showMenu(game, { title: 'Ladders', text, items: [{ label: 'Play' }] });
}
