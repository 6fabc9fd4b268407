// A story as a script: each `await` is one step, such as a walk, a pan, a line or a fade.
import { addPauseMenu, addWalker, createScene, cutscene, Game, isNear, loadTile } from 'pivot2d';
import { MOVES, Random, say, showMenu, type Entity, type Scene, type Steps } from 'pivot2d';

const FAIR = `
  T.T.T.T.T.T.T.T
  ...............
  .T...........T.
  .....B.B.B.....
  T.............T
  .......h.......
  .T..E........T.
  ...............
  T.............T
  .......@.......
  ...............`;
const ROUNDS = 3;

export const game = new Game({ controls: MOVES });

const random = new Random();

async function makeFair(): Promise<Scene> {
  const scene = createScene({
    rows: FAIR,
    tileSize: 16,
    background: '#6bad4f',
    floor: await loadTile('maps/tilesets/ground.tsx', 2),
    legend: {
      '.': {},
      T: { entity: await loadTile('maps/tilesets/props.tsx', 7) },
      B: { entity: await loadTile('maps/tilesets/props.tsx', 13), className: 'barrel' },
      h: { entity: await loadTile('maps/tilesets/hen.tsx'), className: 'hen' },
      E: { entity: await loadTile('maps/tilesets/elder.tsx'), className: 'elder' },
      '@': { entity: await loadTile('maps/tilesets/player.tsx'), className: 'player' },
    },
  });
  scene.define('player', (player) => addWalker(player, game.input));
  scene.define('elder', (elder) => {
    const stopWaiting = elder.onUpdate(() => {
      if (!isNear(elder, game.stage.player, 32)) return;
      stopWaiting();
      void tellStory(elder);
    });
  });
  return scene;
}

async function tellStory(elder: Entity): Promise<void> {
  const [hen] = elder.scene.findEntities({ className: 'hen' });
  const barrels = elder.scene.findEntities({ className: 'barrel' });
  const portrait = elder.frame;

  const hasWon = await cutscene(game, async (steps) => {
    await say(game, 'Find my hen three times, and she is yours. Watch closely!', { portrait });
    const beside = { x: barrels[0].x - 28, y: barrels[0].y };
    await Promise.all([steps.walkTo(elder, beside), steps.panTo(hen)]);

    for (let round = 1; round <= ROUNDS; round++) {
      if (!(await playRound(steps, hen, barrels, round))) return false;
      await say(game, round < ROUNDS ? 'Good eyes! Now faster.' : 'She is yours!', { portrait });
    }
    await steps.fade(1, 1);
    await say(game, 'And so there was an egg for breakfast every day.');
    return true;
  });

  const items = [{ label: 'Play again', choose: () => game.start(makeFair) }];
  showMenu(game, { title: hasWon ? 'You win!' : 'Wrong barrel', items });
}

/** A part of a script is an ordinary async function. This one says whether the guess was right. */
async function playRound(
  { tween, wait, walkTo }: Steps,
  hen: Entity,
  barrels: Entity[],
  round: number,
): Promise<boolean> {
  const hideout = random.pick(barrels);
  await tween(hideout, { z: 18 }, 0.3);
  await walkTo(hen, { x: hideout.x, y: hideout.y - 2 });
  await tween(hideout, { z: 0 }, 0.3);
  hen.visible = false;

  for (let swaps = 2 + 2 * round; swaps > 0; swaps--) {
    const [one, other] = random.shuffled(barrels);
    const seconds = 0.7 / round;
    await Promise.all([tween(one, { x: other.x }, seconds), tween(other, { x: one.x }, seconds)]);
  }

  barrels.sort((a, b) => a.x - b.x);
  const guess = await say(game, 'Where is she?', { choices: ['Left', 'Middle', 'Right'] });
  hen.teleport(hideout.x, hen.y);
  hen.visible = true;
  await tween(hideout, { z: 18 }, 0.3);
  await wait(0.3);
  await walkTo(hen, { x: hen.x, y: hen.y + 24 });
  await tween(hideout, { z: 0 }, 0.3);
  return barrels[guess] === hideout;
}

export function start(): void {
  game.follower.view = { width: 180, height: 180 };
  addPauseMenu(game);
  game.start(makeFair);
  const text = 'Walk up to the old man, with the arrows or by dragging a finger.';
  showMenu(game, { title: 'Three barrels', text, items: [{ label: 'Play' }] });
}
