// Moves on a grid, and undo. The rules know only cells; the pictures slide after them.
import { addButton, addPauseMenu, createScene, defineState, drawText, face, Game } from 'pivot2d';
import { loadTile, MOVES, rect, showMenu, THEME, TileLayer } from 'pivot2d';
import type { Entity, Point, Scene } from 'pivot2d';

const LEVELS = [
  `
  #######
  #.....#
  #.@$.x#
  #.$...#
  #.x...#
  #######`,
  `
  #######
  #..x..#
  #.$#$.#
  #x.@..#
  #.$#..#
  #..x..#
  #######`,
  `
  ########
  #...#..#
  #.$....#
  #.#$#x.#
  #..@.x.#
  #.$.#x.#
  #...#..#
  ########`,
];
const CELL = 16;
const SCRAPE = [0.5, 0.1, 90, 0.01, 0.04, 0.08, 4];

export const game = new Game({ controls: { ...MOVES, undo: ['KeyZ', 'Backspace', 'PadB'] } });

/** The column and the row that a piece is in. */
const cellOf = defineState((piece) => piece.scene.cellAt(piece.middle));
let level = 0;
/** For each move so far: the pieces that it moved, and which way. */
let history: { pieces: Entity[]; step: Point }[] = [];

async function makeLevel(): Promise<Scene> {
  const scene = createScene({
    rows: LEVELS[level],
    tileSize: CELL,
    background: '#1e4440',
    floor: await loadTile('maps/tilesets/ground.tsx', 2),
    legend: {
      '.': {},
      '#': { wall: await loadTile('maps/tilesets/fences.tsx', 16) },
      x: { floor: await loadTile('maps/tilesets/ground.tsx', 112), className: 'goal' },
      $: { entity: await loadTile('maps/tilesets/props.tsx', 14), className: 'crate' },
      '@': { entity: await loadTile('maps/tilesets/player.tsx'), className: 'player' },
    },
  });
  history = [];
  // A margin leaves room for the text and the button.
  game.follower.view = { width: scene.bounds.width + CELL, height: scene.bounds.height + CELL };

  scene.define('player', (player) =>
    player.onUpdate(() => {
      const step = game.input.gridStep('left', 'right', 'up', 'down');
      if (step) tryMove(player, step);
    }),
  );
  return scene;
}

function tryMove(player: Entity, step: Point): void {
  const { scene } = player;
  const walls = scene.findLayer({ name: 'walls' }, TileLayer);
  const ahead = (piece: Entity): Point => ({
    x: cellOf(piece).x + step.x,
    y: cellOf(piece).y + step.y,
  });
  face(player, step);
  const crate = crateAt(scene, ahead(player));
  const needed = ahead(crate ?? player);
  if (walls?.getTile(needed.x, needed.y) || crateAt(scene, needed)) return;

  const pieces = crate ? [player, crate] : [player];
  history.push({ pieces, step });
  for (const piece of pieces) slide(piece, step.x, step.y);
  if (crate) game.speaker.play(SCRAPE);
  const goals = scene.areas.filter(({ className }) => className === 'goal');
  if (goals.every((goal) => crateAt(scene, scene.cellAt(goal)))) showSolved();
}

function undo(): void {
  const move = history.pop();
  move?.pieces.forEach((piece) => slide(piece, -move.step.x, -move.step.y));
}

function slide(piece: Entity, columns: number, rows: number): void {
  const cell = cellOf(piece);
  cell.x += columns;
  cell.y += rows;
  // An entity's x and y name the middle of its picture's bottom edge.
  game.timers.tween(piece, { x: (cell.x + 0.5) * CELL, y: (cell.y + 1) * CELL }, 0.1);
}

function crateAt(scene: Scene, { x, y }: Point): Entity | undefined {
  const crates = scene.findEntities({ className: 'crate' });
  return crates.find((crate) => cellOf(crate).x === x && cellOf(crate).y === y);
}

function showSolved(): void {
  const isLast = level === LEVELS.length - 1;
  function playNext(): void {
    level = isLast ? 0 : level + 1;
    game.start(makeLevel);
  }
  showMenu(game, {
    title: isLast ? 'You win!' : 'Solved',
    text: `${history.length} moves`,
    items: [{ label: isLast ? 'Play again' : 'Next level', choose: playNext }],
  });
}

export function start(): void {
  game.onHud((context) => {
    drawText(context, `Level ${level + 1}\nMoves ${history.length}`, 6, 6, { outline: THEME.ink });
  });
  addButton(game, {
    area: rect(-58, -32, 52, 26),
    action: 'undo',
    label: 'Undo',
    enabled: () => history.length > 0,
    choose: undo,
  });
  addPauseMenu(game, [{ label: 'Start this level again', choose: () => game.start(makeLevel) }]);
  game.start(makeLevel);
  const text =
    'Push the crates onto the stones, with the arrows or by swiping. Z takes a move back.';
  showMenu(game, { title: 'Sokoban', text, items: [{ label: 'Play' }] });
}
