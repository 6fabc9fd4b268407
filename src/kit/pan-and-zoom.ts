// Lets the player move the camera, as in a strategy game: by drag, wheel and pinch, or by keys.
import { clamp, contains, type Point } from '../engine/index.ts';
import { check } from './arguments.ts';
import type { Game } from './game.ts';
import { watchGestures } from './gestures.ts';

export interface PanAndZoom {
  /** The least and the most `follower.closeness`. */
  min?: number;
  max?: number;
  /** With false it only zooms, and the camera stays on what it follows. */
  pan?: boolean;
  /** Do WASD, the arrows and the pad pan too? */
  keys?: boolean;
}

/** HUD pixels a second. */
const KEY_SPEED = 240;
/** World pixels. The camera is rounded to whole ones, so it may be this far from its target. */
const ROUNDING = 1;

/** A pan sets `follower.target` to a point. Returns a function that takes the controls away. */
export function addPanAndZoom(
  game: Game,
  { min = 0.5, max = 4, pan = true, keys = false }: PanAndZoom = {},
): () => void {
  check(min > 0 && max >= min, 'addPanAndZoom needs a min above 0, up to max', { min, max });
  const { follower, camera, display, stage, input, ui } = game;
  const before = { wholeZoom: follower.wholeZoom, touchSticks: input.touchSticks };
  // A finger cannot both drag the map and steer.
  if (pan) input.touchSticks = false;
  /** The middle of the view in world pixels, with the fractions that the camera rounds away. */
  let exact: Point = { x: Infinity, y: Infinity };

  /** Moves the view by canvas pixels at the present zoom, and gives it a new closeness. */
  function move(dx: number, dy: number, closeness = follower.closeness): void {
    const { scene } = stage;
    if (!scene || game.blocked) return;
    const { projection } = scene;
    if (pan) {
      const middle = follower.middleOf(camera, scene);
      const shown = projection.objectToWorld(middle.x, middle.y);
      const kept = (mine: number, its: number): number =>
        Math.abs(mine - its) <= ROUNDING ? mine : its;
      exact = {
        x: kept(exact.x, shown.x) + dx / camera.zoom,
        y: kept(exact.y, shown.y) + dy / camera.zoom,
      };
      follower.target = projection.worldToObject(exact.x, exact.y);
      follower.snap();
      follower.update(stage.player, 0, scene);
    }
    follower.closeness = closeness;
    // At once, since several events may come before the next frame.
    follower.aim(camera, display, scene);
  }

  function zoom(about: Point, factor: number): void {
    if (follower.wholeZoom) {
      // It goes on from the zoom that shows, and not from the one that was rounded to it.
      const shown = camera.zoom;
      follower.wholeZoom = false;
      if (stage.scene) follower.aim(camera, display, stage.scene);
      follower.closeness *= shown / camera.zoom;
      move(0, 0);
    }
    const closeness = clamp(follower.closeness * factor, min, max);
    // What is under the pointer stays there.
    const share = 1 - follower.closeness / closeness;
    move((about.x - camera.width / 2) * share, (about.y - camera.height / 2) * share, closeness);
    // The finger that stood still in a pinch did not tap.
    game.consumeInput();
    ui.consume();
  }

  const stopWatching = watchGestures(display.canvas, {
    allows: ({ x, y }) =>
      !game.blocked &&
      !game.debug?.freeCamera &&
      !game.buttons.some(({ area }) => contains(area, x, y)) &&
      // Thumbs on the touch sticks do not pinch.
      (pan || ui.device !== 'touch' || !usesTouchStick(game)),
    pan: (dx, dy) => move(dx, dy),
    zoom,
  });
  const stopStepping = game.onStep((seconds) => {
    const { x, y } = ui.direction('left', 'right', 'up', 'down');
    const distance = KEY_SPEED * display.zoom * seconds;
    if (keys && (x || y)) move(x * distance, y * distance);
  });
  return () => {
    stopWatching();
    stopStepping();
    follower.wholeZoom = before.wholeZoom;
    input.touchSticks = before.touchSticks;
  };
}

function usesTouchStick({ input }: Game): boolean {
  const controls = Object.values(input.bindings).flat();
  return input.touchSticks && controls.some((control) => control.startsWith('Touch'));
}
