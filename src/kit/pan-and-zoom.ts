// Lets the player move the camera, as in a strategy game: by drag, wheel and pinch, or by keys.
import { clamp, contains, Entity, type Point, type Scene } from '../engine/index.ts';
import { check, checkGame, checkOptions } from './arguments.ts';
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

/** For each game, the function that takes its controls away. */
const removers = new WeakMap<Game, () => void>();

/**
 * A pan sets `follower.target` to a point. A second call takes the place of the first. Returns a
 * function that takes the controls away.
 */
export function addPanAndZoom(game: Game, options: PanAndZoom = {}): () => void {
  checkGame(game, 'addPanAndZoom');
  checkOptions(options, 'min max pan keys', 'addPanAndZoom');
  const { min = 0.5, max = 4, pan = true, keys = false } = options;
  check(min > 0 && max >= min, 'addPanAndZoom needs a min above 0, up to max', { min, max });
  removers.get(game)?.();
  const { follower, display, input, ui } = game;
  const before = { wholeZoom: follower.wholeZoom, touchSticks: input.touchSticks };
  // A finger cannot both drag the map and steer.
  if (pan) input.touchSticks = false;
  const mover = new CameraMover(game);

  const stopWatching = watchGestures(display.canvas, {
    allows: ({ x, y }) =>
      !game.blocked &&
      !game.debug?.freeCamera &&
      !game.buttons.some(({ area }) => contains(area, x, y)) &&
      !(ui.device === 'touch' && usesTouchStick(game)),
    pan: (dx, dy) => pan && mover.pan(dx, dy),
    zoom(about, factor) {
      mover.zoom(factor, { min, max }, pan ? about : undefined);
      // The finger that stood still in a pinch did not tap.
      game.consumeInput();
      ui.consume();
    },
  });
  const stopStepping = game.onStep((seconds) => {
    mover.forgetOldScene();
    const { x, y } = ui.direction('left', 'right', 'up', 'down');
    const distance = KEY_SPEED * display.zoom * seconds;
    if (keys && (x || y)) mover.pan(x * distance, y * distance);
  });
  function remove(): void {
    if (removers.get(game) !== remove) return;
    removers.delete(game);
    stopWatching();
    stopStepping();
    follower.wholeZoom = before.wholeZoom;
    input.touchSticks = before.touchSticks;
  }
  removers.set(game, remove);
  return remove;
}

/** Moves the camera through the follower, at once: several events may come before the next frame. */
class CameraMover {
  readonly #game: Game;
  /** The middle of the view in world pixels, with the fractions that the camera rounds away. */
  #exact: Point = { x: Infinity, y: Infinity };
  /** The target that the last pan gave the follower, and the scene that it is in. */
  #panned: { target: Point; scene: Scene } | undefined;
  /** How the game had set the zoom before the player changed it. */
  #unzoomed: { closeness: number; wholeZoom: boolean } | undefined;

  constructor(game: Game) {
    this.#game = game;
  }

  /** By canvas pixels. */
  pan(dx: number, dy: number): void {
    this.#retarget(dx, dy);
    this.#aim();
  }

  /** What is under `about` stays there, unless the camera is following somebody. */
  zoom(factor: number, { min, max }: { min: number; max: number }, about?: Point): void {
    const { follower, camera, stage, blocked } = this.#game;
    if (blocked || !stage.scene) return;
    this.#unzoomed ??= { closeness: follower.closeness, wholeZoom: follower.wholeZoom };
    // It goes on from the zoom that shows, which may have been rounded.
    const shown = camera.zoom;
    follower.wholeZoom = false;
    this.#aim();
    follower.closeness *= shown / camera.zoom;
    this.#aim();

    const closeness = clamp(follower.closeness * factor, min, max);
    const share = 1 - follower.closeness / closeness;
    const isFollowing = (follower.target ?? stage.player) instanceof Entity;
    if (about && !isFollowing) {
      this.#retarget((about.x - camera.width / 2) * share, (about.y - camera.height / 2) * share);
    }
    follower.closeness = closeness;
    this.#aim();
  }

  /** A place in one scene means nothing in the next. The zoom lasts until there is no scene. */
  forgetOldScene(): void {
    const { follower, stage } = this.#game;
    if (!stage.scene) {
      Object.assign(follower, this.#unzoomed);
      this.#unzoomed = undefined;
    }
    if (!this.#panned || this.#panned.scene === stage.scene) return;
    if (follower.target === this.#panned.target) follower.target = undefined;
    follower.snap();
    this.#panned = undefined;
  }

  #retarget(dx: number, dy: number): void {
    const { follower, camera, stage, blocked } = this.#game;
    const { scene } = stage;
    if (!scene || blocked) return;
    const middle = follower.middleOf(camera, scene);
    const shown = scene.projection.objectToWorld(middle.x, middle.y);
    const from = (axis: 'x' | 'y'): number =>
      Math.abs(this.#exact[axis] - shown[axis]) <= ROUNDING ? this.#exact[axis] : shown[axis];
    this.#exact = { x: from('x') + dx / camera.zoom, y: from('y') + dy / camera.zoom };
    const target = scene.projection.worldToObject(this.#exact.x, this.#exact.y);
    this.#panned = { target, scene };
    follower.target = target;
    follower.snap();
    follower.update(stage.player, 0, scene);
  }

  #aim(): void {
    const { follower, camera, display, stage } = this.#game;
    if (stage.scene) follower.aim(camera, display, stage.scene);
  }
}

function usesTouchStick({ input }: Game): boolean {
  const controls = Object.values(input.bindings).flat();
  return input.touchSticks && controls.some((control) => control.startsWith('Touch'));
}
