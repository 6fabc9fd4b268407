// A Tiled world: four maps side by side. Walk off the edge of one, and you are in the next.
import { addLabel, addPauseMenu, addWalker, drawText, Game, isNear, keepOnMap } from 'pivot2d';
import { MOVES, showMenu, STILL, THEME, walk, wayTo, type Entity } from 'pivot2d';

/** Open it in Tiled with World > Load World. Only its first map has a player. */
const WORLD = 'maps/examples/valley.world';
const SHEEP = 4;
const BLEAT = [0.5, 0.05, 300, 0.03, 0.25, 0.15, 2, 1, -0.1, 0, 0, 0, 0.07, 0, 0, 0, 0, 1, 0, 0.4];

export const game = new Game({ controls: MOVES });

/** The names of the sheep that are caught. Each map starts afresh, so it cannot remember them. */
const caught = new Set<string>();

function shySheep(sheep: Entity): void {
  if (caught.has(sheep.name)) return sheep.remove();
  sheep.onUpdate((seconds) => {
    const { player } = game.stage;
    if (!player) return;
    const { x, y, distance } = wayTo(sheep, player);
    walk(sheep, distance < 56 ? { x: -x, y: -y } : STILL, 45 * seconds);
    keepOnMap(sheep);
    if (!isNear(sheep, player, 16)) return;

    caught.add(sheep.name);
    sheep.remove();
    game.speaker.play(BLEAT);
    addLabel(game, player, `Got you, ${sheep.name}!`, { seconds: 2 });
    if (caught.size < SHEEP) return;
    showMenu(game, { title: 'You win!', items: [{ label: 'Play again', choose: newGame }] });
  });
}

function newGame(): void {
  caught.clear();
  game.start(WORLD);
}

export function start(): void {
  game.onScene((scene) => {
    scene.define('player', (player) => addWalker(player, game.input));
    scene.define('sheep', shySheep);
  });
  game.onHud((context) => {
    const text = `${game.stage.scene?.map.properties.title}\nSheep ${caught.size} of ${SHEEP}`;
    drawText(context, text, 6, 6, { outline: THEME.ink });
  });
  addPauseMenu(game);
  newGame();
  const text =
    'A sheep has strayed into each corner of the valley. Follow the paths, and catch them.';
  showMenu(game, { title: 'The valley', text, items: [{ label: 'Play' }] });
}
