// A game with no files at all: the art is painted in code, and the view has a fixed size.
import { addPauseMenu, clamp, createScene, drawText, Game, paintSprite } from 'pivot2d';
import { Particles, showMenu, THEME, TileLayer } from 'pivot2d';
import type { Entity, Scene, Sprite } from 'pivot2d';

const WALL = `
  ..........
  ..........
  ..........
  ..RR..RR..
  .YYYYYYYY.
  ..GGGGGG..
  ....BB....`;
const SIZE = { width: 200, height: 200 };
const CELL = { width: 20, height: 10 };
const BLIP = [0.5, 0.2, 520, 0, 0.02, 0.08, 1];

function paintBlock(width: number, height: number, color: string): Sprite {
  return paintSprite(width, height, (pen) => {
    pen.fillStyle = color;
    pen.fillRect(0, 0, width - 1, height - 1);
    pen.fillStyle = '#ffffff60';
    pen.fillRect(0, 0, width - 1, 2);
    pen.fillStyle = '#00000040';
    pen.fillRect(0, height - 3, width - 1, 2);
  });
}

export const game = new Game({
  controls: {
    left: ['KeyA', 'ArrowLeft', 'PadLeft', 'StickLeft'],
    right: ['KeyD', 'ArrowRight', 'PadRight', 'StickRight'],
    drag: ['Pointer'],
  },
  size: SIZE,
});

const round = { balls: 0, bricks: 0 };

function makeCourt(): Scene {
  const brick = (color: string): { wall: Sprite } => ({
    wall: paintBlock(CELL.width, CELL.height, color),
  });
  const scene = createScene({
    rows: WALL,
    tileSize: CELL,
    background: '#37304a',
    legend: {
      '.': {},
      R: brick('#d9654b'),
      Y: brick('#f7cf55'),
      G: brick('#7fc45a'),
      B: brick('#3f93cf'),
    },
  });
  game.follower.limits = { x: 0, y: 0, ...SIZE };
  Object.assign(round, { balls: 3, bricks: WALL.replace(/[\s.]/g, '').length });

  const paddle = scene.spawn(paintBlock(40, 7, '#c9c6d4'), { name: 'paddle', x: 100, y: 185 });
  paddle.onUpdate((seconds) => {
    const byKeys = paddle.x + game.input.axis('left', 'right') * 220 * seconds;
    paddle.x = clamp(game.input.held('drag') ? game.pointer.x : byKeys, 20, SIZE.width - 20);
  });
  serve(paddle);
  return scene;
}

function serve(paddle: Entity): void {
  const { scene } = paddle;
  const chips = new Particles(scene, { fall: 300, shrink: true });
  const ball = scene.spawn(paintSprite(5, 5, THEME.paper, { body: true }), {
    name: 'ball',
    x: paddle.x,
    y: 100,
  });
  const speed = { x: 0, y: 60 };

  ball.onUpdate((seconds) => {
    ball.move(speed.x * seconds, speed.y * seconds, { slide: false });
    // A contact with a tile names its cell, and its normal points away from the side that was hit.
    for (const { other, cell, normal } of ball.contacts) {
      if (!(other instanceof TileLayer) || !cell || !other.getTile(cell.x, cell.y)) continue;
      other.setTile(cell.x, cell.y, 0);
      if (normal.x) speed.x = normal.x * Math.abs(speed.x);
      if (normal.y) speed.y = normal.y * Math.abs(speed.y);
      chips.burst(ball, 10);
      game.speaker.play(BLIP);
      if (--round.bricks === 0) showEnd('You win!');
    }
    if (ball.x < 3) speed.x = Math.abs(speed.x);
    if (ball.x > SIZE.width - 3) speed.x = -Math.abs(speed.x);
    if (ball.y < 5) speed.y = Math.abs(speed.y);
    if (ball.y < SIZE.height + 20) return;
    ball.remove();
    if (--round.balls > 0) serve(paddle);
    else showEnd('Game over');
  });

  // The further from the paddle's middle it lands, the more it goes sideways.
  ball.onEnter((other) => {
    if (other === paddle) Object.assign(speed, { x: (ball.x - paddle.x) * 7, y: -170 });
  });
}

function showEnd(title: string): void {
  showMenu(game, { title, items: [{ label: 'Play again', choose: () => game.start(makeCourt) }] });
}

export function start(): void {
  game.onHud((context) => drawText(context, `♥ ${round.balls}`, 6, 6));
  addPauseMenu(game);
  game.start(makeCourt);
  const text = 'Break them all. Move the paddle with the arrows, or drag it.';
  showMenu(game, { title: 'Bricks', text, items: [{ label: 'Play' }] });
}
