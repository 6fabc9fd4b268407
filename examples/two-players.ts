// Two players on one keyboard, two gamepads or one touch screen. Each has an Input of their own.
import { addPauseMenu, addWalker, createScene, drawText, Game, loadTile } from 'pivot2d';
import { paintSprite, PLAYER_1, PLAYER_2, showMenu, THEME, wayTo } from 'pivot2d';
import type { Entity, Scene } from 'pivot2d';

const PITCH = `
  #################
  ##......:......##
  #.......:.......#
  [.......:.......]
  [...1...o...2...]
  [.......:.......]
  #.......:.......#
  ##......:......##
  #################`;
const GOALS_TO_WIN = 3;
/** Pixels a second. */
const KICK = 190;
const THUMP = [0.6, 0.1, 140, 0, 0.02, 0.08, 1, 1, -6];

const BALL = paintSprite(8, 8, (pen) => {
  pen.fillStyle = THEME.paper;
  pen.fillRect(2, 0, 4, 8);
  pen.fillRect(0, 2, 8, 4);
  pen.fillRect(1, 1, 6, 6);
  pen.fillStyle = THEME.ink;
  pen.fillRect(2, 2, 2, 2);
  pen.fillRect(5, 4, 2, 2);
});

export const game = new Game({ controls: PLAYER_1 });
const secondInput = game.addInput(PLAYER_2);

const score = { Robin: 0, Witch: 0 };

async function makePitch(): Promise<Scene> {
  const net = await loadTile('maps/tilesets/ground.tsx', 112);
  const line = await loadTile('maps/tilesets/ground.tsx', 16);
  const scene = createScene({
    rows: PITCH,
    tileSize: 16,
    background: '#1e4440',
    floor: await loadTile('maps/tilesets/ground.tsx', 2),
    legend: {
      '.': {},
      ':': line,
      '#': { floor: line, wall: await loadTile('maps/tilesets/ground.tsx', 234) },
      // A goal has the name of the player who scores in it.
      '[': { floor: net, name: 'Witch' },
      ']': { floor: net, name: 'Robin' },
      1: { entity: await loadTile('maps/tilesets/player.tsx'), className: 'first' },
      2: { entity: await loadTile('maps/tilesets/farm-witch.tsx'), className: 'second' },
      o: { floor: line, entity: BALL, className: 'ball' },
    },
  });
  // No entity has the class `player`, so the camera stays in the middle.
  game.follower.view = scene.bounds;
  scene.define('first', (player) => addWalker(player, game.input));
  scene.define('second', (player) => addWalker(player, secondInput));
  scene.define('ball', football);
  return scene;
}

function football(ball: Entity): void {
  const players = ball.scene.entities.filter((it) => it !== ball);
  let speed = { x: 0, y: 0 };
  ball.body = { radius: 4 };
  ball.ignores = players;

  ball.onUpdate((seconds) => {
    for (const player of players) {
      const { x, y, distance } = wayTo(player, ball);
      if (distance > 10) continue;
      if (Math.hypot(speed.x, speed.y) < KICK / 2) game.speaker.play(THUMP);
      speed = { x: x * KICK, y: y * KICK };
    }
    ball.move(speed.x * seconds, speed.y * seconds, { slide: false });
    // A bounce turns back the part of the speed that goes into the flowers.
    for (const { normal } of ball.contacts) {
      const into = Math.min(speed.x * normal.x + speed.y * normal.y, 0);
      speed = { x: speed.x - 2 * into * normal.x, y: speed.y - 2 * into * normal.y };
    }
    const friction = Math.exp(-2 * seconds);
    speed = { x: speed.x * friction, y: speed.y * friction };
  });

  ball.onEnter(({ name }) => {
    if (name !== 'Robin' && name !== 'Witch') return;
    ball.remove();
    const hasWon = ++score[name] === GOALS_TO_WIN;
    if (!hasWon) return game.start(makePitch);
    showMenu(game, { title: `${name} wins!`, items: [{ label: 'Play again', choose: newMatch }] });
  });
}

function newMatch(): void {
  score.Robin = score.Witch = 0;
  game.start(makePitch);
}

export function start(): void {
  game.onHud((context, { width }) => {
    const text = `Robin ${score.Robin} : ${score.Witch} Witch`;
    drawText(context, text, width / 2, 6, { align: 'center', outline: THEME.ink });
  });
  addPauseMenu(game);
  newMatch();
  const text =
    'Robin has WASD, and the witch has the arrows. By touch, each has half of the screen.';
  showMenu(game, { title: 'Football', text, items: [{ label: 'Play' }] });
}
