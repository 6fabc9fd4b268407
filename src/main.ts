// Where the program starts: load a map, then update and draw for as long as the page is open.
import { Camera, Display, Renderer, startLoop } from './engine/index.ts';
import { Game } from './game/game.ts';
import { drawHud } from './game/hud.ts';

const canvas = document.getElementById('view') as HTMLCanvasElement;
const display = new Display(canvas);
const renderer = new Renderer(canvas);
const camera = new Camera();
const game = new Game(display, camera);
const { stage } = game;

// Only under `npm start`: the build drops both, and with them all of src/debug.
const debug = import.meta.env.DEV
  ? (await import('./debug/index.ts')).attachDebug({ stage, renderer, camera })
  : undefined;
if (import.meta.env.DEV) (await import('./debug/live-reload.ts')).reloadOnSave(stage);

function update(seconds: number): void {
  if (debug?.paused) return;
  game.walkingAllowed = !debug?.freeCamera;
  game.update(seconds);
}

function draw(alpha: number): void {
  if (!debug?.paused) {
    display.fit();
    stage.scene?.interpolate(alpha);
    if (!debug?.freeCamera) game.aimCamera();
    debug?.beforeDraw();
    if (stage.scene) renderer.draw(stage.scene, camera);
    drawHud(renderer.context, game);
  }
  debug?.afterDraw();
}

startLoop({ update, draw });
game.start();

// Type `game` in the browser's console to look inside it.
Object.assign(window, { game });
