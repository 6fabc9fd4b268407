// A game with no player, on an isometric grid: the mouse builds, and the camera is free.
import { addBar, addLabel, addPanAndZoom, addPauseMenu, clamp, createScene } from 'pivot2d';
import { defineState, drawGroundCell, drawGroundCircle, drawText, flash, follow } from 'pivot2d';
import { Game, loadSprite, loadTile, MOVES, onClick, showMenu, THEME } from 'pivot2d';
import { TileLayer, type Entity, type Point, type Scene, type Sprite } from 'pivot2d';

/** The slimes walk from each digit to the next. */
const FIELD = `
  .1...,...
  .=.4===5.
  .=.=...=.
  ,=.=.,.=.
  .=.=.7=6,
  .=.=.=...
  .2=3.=..,
  .....8=9H
  ..,......`;
const BENDS = '123456789';
const TOWER = { price: 10, range: 40, secondsBetweenShots: 0.6 };
const SLIMES = 24;

export const game = new Game({ controls: { ...MOVES, build: ['Space', 'Enter', 'PadA'] } });

const stats = defineState(() => ({ health: 0 }));
const round = { gold: 0, lives: 0, toCome: 0 };

async function makeField(): Promise<Scene> {
  const road = await loadTile('maps/tilesets/courtyard-ground.tsx', 8);
  const tower = await loadTile('maps/tilesets/courtyard-props.tsx', 35);
  const slime = await loadTile('maps/tilesets/farm-creatures.tsx', 0);
  const ember = await loadSprite('maps/images/farm/ember.png');
  const scene = createScene({
    rows: FIELD,
    tileSize: 32,
    isometric: true,
    background: '#2f5fa3',
    legend: {
      '.': await loadTile('maps/tilesets/courtyard-ground.tsx', 32),
      ',': await loadTile('maps/tilesets/courtyard-ground.tsx', 37),
      '=': road,
      ...Object.fromEntries([...BENDS].map((name) => [name, { floor: road, name }])),
      H: { floor: road, entity: await loadTile('maps/tilesets/hen.tsx') },
    },
  });
  Object.assign(round, { gold: 3 * TOWER.price, lives: 3, toCome: SLIMES });

  const floor = scene.findLayer({ name: 'floor' }, TileLayer);
  function canBuild({ x, y }: Point): boolean {
    const ground = floor?.spriteAt(x, y);
    const towers = scene.findEntities({ className: 'tower' });
    const isTaken = towers.some((it) => scene.distance(it, scene.cellMiddle(x, y)) < 1);
    return ground !== undefined && ground !== road && !isTaken && round.gold >= TOWER.price;
  }
  function build(cell: Point): void {
    if (!canBuild(cell)) return;
    round.gold -= TOWER.price;
    const built = scene.spawn(tower, { className: 'tower', ...scene.cellMiddle(cell.x, cell.y) });
    scene.timers.every(TOWER.secondsBetweenShots, () => shoot(built, ember));
  }

  // The cursor goes with the keys, and with the mouse whenever that moves.
  let cursor = { x: 4, y: 3 };
  let mouse = game.input.pointer;
  onClick(game, scene, (place) => build((cursor = scene.cellAt(place))));
  scene.onUpdate(() => {
    if (game.input.hovering && game.input.pointer !== mouse) cursor = scene.cellAt(game.pointer);
    mouse = game.input.pointer;
    const step = game.input.gridStep('left', 'right', 'up', 'down');
    if (step) cursor = { x: clamp(cursor.x + step.x, 0, 8), y: clamp(cursor.y + step.y, 0, 8) };
    if (game.input.pressed('build')) build(cursor);

    if (round.lives <= 0) showEnd('Game over');
    else if (round.toCome === 0 && !scene.findEntity({ className: 'slime' })) showEnd('You win!');
  });
  scene.underlays.push((context) => {
    drawGroundCell(context, scene, cursor, canBuild(cursor) ? THEME.paper : THEME.bad);
    const range = { ...scene.cellMiddle(cursor.x, cursor.y), radius: TOWER.range };
    if (canBuild(cursor)) drawGroundCircle(context, scene, range);
  });

  const bends = [...scene.areas].sort((a, b) => a.name.localeCompare(b.name));
  const route = bends.map(({ x, y, width, height }) => ({ x: x + width / 2, y: y + height / 2 }));
  scene.timers.every(1.5, () => {
    if (round.toCome > 0) march(scene.spawn(slime, { className: 'slime', ...route[0] }), route);
  });
  return scene;
}

/** The later a slime comes, the stronger it is. */
async function march(slime: Entity, route: Point[]): Promise<void> {
  const fullHealth = 4 + Math.floor((SLIMES - round.toCome--) / 2);
  stats(slime).health = fullHealth;
  addBar(game, slime, () => stats(slime).health / fullHealth);
  // If the slime is removed on the way, this function ends here.
  await follow(slime, route, 36);
  slime.remove();
  round.lives--;
  game.camera.shake(3, 0.3);
}

function shoot(tower: Entity, ember: Sprite): void {
  const { scene, x, y } = tower;
  const slimes = scene.findEntities({ className: 'slime' });
  const slime = slimes.find((it) => scene.distance(it, tower) < TOWER.range);
  if (!slime) return;
  const shot = scene.spawn(ember, { x, y, z: 24 });
  scene.timers.tween(shot, { x: slime.x, y: slime.y, z: 4 }, 0.15, { onEnd: () => shot.remove() });
  flash(slime);
  if (--stats(slime).health > 0) return;
  slime.remove();
  round.gold += 3;
  addLabel(game, tower, '+3', { color: THEME.accent, seconds: 1 });
}

function showEnd(title: string): void {
  showMenu(game, { title, items: [{ label: 'Play again', choose: () => game.start(makeField) }] });
}

export function start(): void {
  game.onHud((context) => {
    const text = `Gold ${round.gold}\nTo come ${round.toCome}\n♥ ${round.lives}`;
    drawText(context, text, 6, 6, { outline: THEME.ink });
  });
  game.follower.view = { width: 296, height: 160 };
  game.follower.wholeZoom = false;
  addPanAndZoom(game, { min: 1, max: 3 });
  addPauseMenu(game);
  game.start(makeField);
  const text = `Guard the hen. Click the grass to build a fire for ${TOWER.price} gold, or use the arrows and Space.`;
  showMenu(game, { title: 'Tower defence', text, items: [{ label: 'Play' }] });
}
