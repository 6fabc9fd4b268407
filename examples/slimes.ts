// Enemies that find their way to the player, and shots that are aimed by mouse, keys or thumb.
import { addPauseMenu, addWalker, drawText, flash, Game, isNear, loadSprite } from 'pivot2d';
import { loadTile, Particles, Paths, PLAYER_1, Random, showMenu, STILL, THEME } from 'pivot2d';
import { walk, wayTo, type Entity, type Point, type Scene, type Sprite } from 'pivot2d';

const FARM = 'maps/farm.tmx';
const SLIMES = 30;
const SECONDS_BETWEEN_SHOTS = 0.2;
const POP = [0.5, 0.2, 320, 0, 0.02, 0.1, 1, 1, -12];

export const game = new Game({
  controls: {
    ...PLAYER_1,
    aimLeft: ['ArrowLeft', 'AimLeft', 'TouchAimLeft'],
    aimRight: ['ArrowRight', 'AimRight', 'TouchAimRight'],
    aimUp: ['ArrowUp', 'AimUp', 'TouchAimUp'],
    aimDown: ['ArrowDown', 'AimDown', 'TouchAimDown'],
    fire: ['Pointer'],
  },
});

const random = new Random();
const round = { hearts: 0, popped: 0 };

async function prepare(scene: Scene): Promise<void> {
  const slimeArt = await loadTile('maps/tilesets/farm-creatures.tsx', 0);
  const ember = await loadSprite('maps/images/farm/ember.png');
  const [player] = scene.findEntities({ className: 'player' });
  Object.assign(round, { hearts: 5, popped: 0 });

  addWalker(player, game.input);
  let nextShot = 0;
  player.onUpdate(() => {
    const aim = game.input.held('fire')
      ? wayTo(player, game.pointer)
      : game.input.direction('aimLeft', 'aimRight', 'aimUp', 'aimDown');
    if (scene.time < nextShot || Math.hypot(aim.x, aim.y) < 0.5) return;
    nextShot = scene.time + SECONDS_BETWEEN_SHOTS;
    shoot(player, ember, aim);
  });

  // All slimes share one search for the ways to the player.
  const paths = new Paths(player, { width: 12, height: 12 });
  const goo = new Particles(scene, { colors: ['#f5a3c7', '#c76b9e'], lift: 90, gravity: 300 });
  scene.define('slime', (slime) => {
    slime.onUpdate((seconds) => {
      walk(slime, paths.wayFor(slime) ?? STILL, 55 * seconds);
      if (!isNear(slime, player, 16)) return;
      slime.remove();
      flash(player, 'red');
      game.camera.shake(4, 0.3);
      if (--round.hearts === 0) showEnd('Game over');
    });
    slime.onEnter((other) => {
      if (other.className !== 'shot') return;
      goo.burst(slime, 12);
      game.speaker.play(POP);
      other.remove();
      slime.remove();
      if (++round.popped === SLIMES) showEnd('You win!');
    });
  });

  // The map has a point of class `gate` on each side.
  const gates = scene.areas.filter(({ className }) => className === 'gate');
  scene.timers.every(0.7, () => {
    const { x, y } = random.pick(gates);
    scene.spawn(slimeArt, { x, y, className: 'slime' });
  });
}

function shoot({ scene, x, y }: Entity, ember: Sprite, aim: Point): void {
  const shot = scene.spawn(ember, { x, y, z: 6, className: 'shot' });
  const speed = 260 / Math.hypot(aim.x, aim.y);
  shot.onUpdate((seconds) => walk(shot, aim, speed * seconds));
  scene.timers.after(0.6, () => shot.remove());
}

function showEnd(title: string): void {
  showMenu(game, { title, items: [{ label: 'Play again', choose: () => game.start(FARM) }] });
}

export function start(): void {
  game.onScene(prepare);
  game.onHud((context) => {
    const text = `Slimes ${round.popped} of ${SLIMES}\n♥ ${round.hearts}`;
    drawText(context, text, 6, 6, { outline: THEME.ink });
  });
  addPauseMenu(game);
  game.start(FARM);
  const text =
    'Walk with WASD or your left thumb. Shoot with the mouse, the arrows or your right thumb.';
  showMenu(game, { title: 'Slimes', text, items: [{ label: 'Play' }] });
}
