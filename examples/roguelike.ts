// A dungeon that is dug by seeded chance, and fog that lifts where the player can see.
import { addPauseMenu, createScene, defineState, drawText, face, flash, Game } from 'pivot2d';
import { loadTile, MOVES, paintSprite, Random, rect, showMenu, THEME } from 'pivot2d';
import type { Entity, Point, Scene, TileLayer } from 'pivot2d';

const SIZE = 25;
const CELLS = [...Array(SIZE ** 2).keys()].map((i) => ({ x: i % SIZE, y: Math.floor(i / SIZE) }));
const DEEPEST = 3;
const SIGHT = 60;
const THUD = [0.7, 0.1, 160, 0, 0.03, 0.12, 3, 1, -4];

const UNSEEN = paintSprite(16, 16, '#14111f');
const REMEMBERED = paintSprite(16, 16, '#14111fa0');
const WALL = paintSprite(16, 16, (pen) => {
  pen.fillStyle = '#37304a';
  pen.fillRect(0, 0, 16, 16);
  pen.fillStyle = '#6b6485';
  pen.fillRect(0, 0, 15, 7);
  for (const x of [-8, 8]) pen.fillRect(x, 8, 15, 7);
});

export const game = new Game({ controls: MOVES });

const cellOf = defineState((entity) => entity.scene.cellAt(entity));
const life = defineState(() => ({ hearts: 2 }));
const run = { seed: 0, depth: 1, hearts: 0 };

async function makeDungeon(): Promise<Scene> {
  // The same seed always gives the same dungeon.
  const random = new Random(`${run.seed} ${run.depth}`);
  const scene = createScene({ columns: SIZE, rows: SIZE, tileSize: 16, background: '#14111f' });
  scene.addTileLayer({ fill: await loadTile('maps/tilesets/ground.tsx', 112), tint: '#c9b8c0' });
  const walls = scene.addTileLayer({ name: 'walls', fill: WALL, solid: true });
  const fog = scene.addTileLayer({ name: 'fog', fill: UNSEEN, inFront: true });

  // One room in each of six parts of the map, with a corridor from the room before.
  const rooms = [4, 12, 20, 20, 12, 4].map((column, at) => ({
    x: column + random.int(-1, 1),
    y: at < 3 ? random.int(3, 8) : random.int(14, 20),
  }));
  rooms.forEach(({ x, y }, at) => {
    const from = rooms[Math.max(at - 1, 0)];
    walls.fill(0, rect(x - 2, y - 2, random.int(4, 5), random.int(4, 5)));
    walls.fill(0, rect(Math.min(x, from.x), from.y, Math.abs(x - from.x) + 1, 1));
    walls.fill(0, rect(x, Math.min(y, from.y), 1, Math.abs(y - from.y) + 1));
  });

  const [first, ...others] = random.shuffled(rooms);
  async function put(className: string, tileset: string, id: number, cell: Point): Promise<Entity> {
    const sprite = await loadTile(tileset, id);
    return scene.spawn(sprite, { className, solid: false, ...feetIn(cell) });
  }
  const player = await put('player', 'maps/tilesets/farm-witch.tsx', 0, first);
  await put('lantern', 'maps/tilesets/farm-creatures.tsx', 14, others[4]);
  for (const { x, y } of others.slice(0, run.depth + 2)) {
    await put('monster', 'maps/tilesets/farm-creatures.tsx', random.pick([0, 4]), { x: x - 1, y });
  }

  lookAround(player, fog);
  player.onUpdate(() => {
    const step = game.input.gridStep('left', 'right', 'up', 'down');
    if (!step) return;
    act(player, step, walls);
    lookAround(player, fog);
    // Only now do the monsters take their turn: those in sight, and they often dawdle.
    for (const monster of scene.findEntities({ className: 'monster' })) {
      if (!monster.visible || random.chance(0.4)) continue;
      const [x, y] = [cellOf(player).x - cellOf(monster).x, cellOf(player).y - cellOf(monster).y];
      const way = Math.abs(x) > Math.abs(y) ? { x: Math.sign(x), y: 0 } : { x: 0, y: Math.sign(y) };
      act(monster, way, walls);
    }
    if (run.hearts <= 0) showEnd('Game over');
  });
  return scene;
}

const feetIn = ({ x, y }: Point): Point => ({ x: x * 16 + 8, y: y * 16 + 15 });

/** Walks one cell, or deals with whatever is there. */
function act(actor: Entity, step: Point, walls: TileLayer): void {
  const to = { x: cellOf(actor).x + step.x, y: cellOf(actor).y + step.y };
  const other = actor.scene.entities.find((it) => cellOf(it).x === to.x && cellOf(it).y === to.y);
  const isPlayer = actor.className === 'player';
  face(actor, step);
  if (!other && !walls.getTile(to.x, to.y)) {
    Object.assign(cellOf(actor), to);
    actor.scene.timers.tween(actor, feetIn(to), 0.1);
  } else if (isPlayer && other?.className === 'lantern') {
    if (run.depth === DEEPEST) return showEnd('You win!');
    run.depth++;
    run.hearts += 2;
    game.start(makeDungeon);
  } else if (other && (isPlayer || other.className === 'player')) {
    flash(other, isPlayer ? 'white' : 'red');
    game.speaker.play(THUD);
    if (!isPlayer) run.hearts--;
    else if (--life(other).hearts === 0) other.remove();
  }
}

/** Lifts the fog from each cell that a ray reaches, and from the cells around it, such as walls. */
function lookAround(player: Entity, fog: TileLayer): void {
  const { scene } = player;
  const eye = scene.cellMiddle(cellOf(player).x, cellOf(player).y);
  for (const { x, y } of CELLS) if (fog.getTile(x, y) === 0) fog.setTile(x, y, REMEMBERED);
  for (const { x, y } of CELLS) {
    const middle = scene.cellMiddle(x, y);
    const isSeen = scene.distance(eye, middle) < SIGHT && !scene.raycast(eye, middle);
    if (isSeen) fog.fill(0, rect(x - 1, y - 1, 3, 3));
  }
  for (const it of scene.entities) it.visible = fog.getTile(cellOf(it).x, cellOf(it).y) === 0;
}

function newRun(): void {
  Object.assign(run, { seed: new Random().int(1, 9999), depth: 1, hearts: 8 });
  game.start(makeDungeon);
}

function showEnd(title: string): void {
  const items = [{ label: 'Play again', choose: newRun }];
  showMenu(game, { title, text: `That was dungeon ${run.seed}.`, items });
}

export function start(): void {
  game.onHud((context) => {
    drawText(context, `Depth ${run.depth}\n♥ ${run.hearts}`, 6, 6, { outline: THEME.ink });
  });
  addPauseMenu(game);
  newRun();
  const text = 'Find the pumpkin on each of three floors. Walk into a monster to hit it.';
  showMenu(game, { title: 'Roguelike', text, items: [{ label: 'Play' }] });
}
