// The debug tools, as the game meets them. main.ts loads this only under `npm start`.
import Stats from 'stats.js';
import { Input, type Camera, type Renderer, type Stage } from '../engine/index.ts';
import { canvasPoint } from '../engine/inspect.ts';
import type { Debugger } from '../kit/game.ts';
import { FrameTools } from './frame-tools.ts';
import { dragToLook, pan } from './free-camera.ts';
import { OVERLAYS } from './overlays.ts';
import { Panel } from './panel.ts';

export interface Debugged {
  stage: Stage;
  renderer: Renderer;
  camera: Camera;
}

const PAN_KEYS = {
  left: ['KeyA', 'ArrowLeft'],
  right: ['KeyD', 'ArrowRight'],
  up: ['KeyW', 'ArrowUp'],
  down: ['KeyS', 'ArrowDown'],
};
/** Canvas pixels a millisecond. */
const PAN_SPEED = 0.9;

export function attachDebug(
  { stage, renderer, camera }: Debugged,
  onMapChosen = () => {},
): Debugger {
  const { canvas } = renderer.context;
  const tools = new FrameTools();
  const panel = new Panel(stage, renderer, tools, onMapChosen);
  const stats = new Stats();
  stats.showPanel(1);
  stats.dom.removeAttribute('style');
  stats.dom.className = 'frame-graph';
  tools.card.classList.add('floating');
  document.body.append(stats.dom, tools.card);

  dragToLook(canvas, camera, () => panel.freeCamera);
  canvas.addEventListener('click', (event) => {
    if (tools.open === 'why') tools.probe = camera.toWorld(canvasPoint(canvas, event));
  });
  const keys = new Input(canvas, PAN_KEYS);
  let lastFrameMs = performance.now();
  /** Two switches, as they were before this frame. */
  let held = { reuse: true, spans: true };
  let lastUrl = stage.url;

  function beforeDraw(): void {
    const now = performance.now();
    const distance = Math.min(now - lastFrameMs, 100) * PAN_SPEED;
    lastFrameMs = now;
    keys.update();
    const { x, y } = keys.direction('left', 'right', 'up', 'down');
    const { scene, player, url } = stage;
    // On another map, the free camera starts where the game's own would.
    if (scene && url !== lastUrl && panel.freeCamera) {
      camera.follow((player ?? scene).bounds, scene.bounds);
    }
    lastUrl = url;
    if (panel.freeCamera) pan(camera, x * distance, y * distance);
    // The heat map counts the draw calls of a whole frame, so each of them is really made.
    const { speedUps } = renderer;
    held = { reuse: speedUps.reuse, spans: speedUps.spans };
    if (panel.shown.Overdraw) speedUps.reuse = speedUps.spans = false;
    stats.begin();
  }

  function afterDraw(): void {
    const { scene, player } = stage;
    if (!tools.open) {
      tools.probe = undefined;
    } else {
      // The game is paused, but a moved camera or a flipped switch should still show.
      beforeDraw();
      if (scene) renderer.draw(scene, camera);
    }
    Object.assign(renderer.speedUps, held);
    if (!scene) return;
    const view = { scene, renderer, camera };
    stats.end();
    panel.showCounts();
    for (const { label, draw } of OVERLAYS) if (panel.shown[label]) draw(view, player?.level ?? 0);
    tools.draw(view);
  }

  // Type `debug` in the browser's console to reach these.
  Object.assign(window, { debug: { stage, renderer, camera, panel } });
  return {
    beforeDraw,
    afterDraw,
    guard: (run) => panel.nextMap.guard(run),
    get paused() {
      return tools.open !== undefined;
    },
    get freeCamera() {
      return panel.freeCamera;
    },
  };
}
