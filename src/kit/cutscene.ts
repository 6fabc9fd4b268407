// Cutscenes: a script that awaits one step after another, while the player watches.
import { ease, Entity, Timers, type Area, type Point } from '../engine/index.ts';
import { check, checkFunction, checkGame, checkSeconds, isPoint } from './arguments.ts';
import type { Game } from './game.ts';
import { Interrupted } from './interrupted.ts';
import { findRoute } from './paths/find-route.ts';
import { follow, stopFollowing, type Route } from './route.ts';
import type { Screen } from './screens.ts';
import { THEME } from './theme.ts';

/** What a script can await. Each counts game time, so it stops while the game is paused. */
export interface Steps {
  wait(seconds: number): Promise<void>;
  /** As `timers.tween`. */
  tween: <Target extends object>(
    target: Target,
    to: { [Key in keyof Target]?: Target[Key] extends number ? number : never },
    seconds: number,
    options?: { easing?: (time: number) => number },
  ) => Promise<void>;
  /** Walks to a place, around walls if there is a way, or along a route, at `speed` pixels a second. */
  walkTo(entity: Entity, place: Point | Route, speed?: number): Promise<void>;
  /** Moves the camera to a place, or to an entity, which it then follows. */
  panTo(place: Point, seconds?: number): Promise<void>;
  /** Covers the scene with a colour: wholly at 1, and not at all at 0. Dialogue shows over it. */
  fade(opacity: number, seconds?: number, color?: string): Promise<void>;
}

/** Seconds in which the camera goes back, and a fade lifts, when the script has left them so. */
const TIDYING = 0.5;

/**
 * Runs a script while the player's input is held. A change of scene, or `game.closeAll`, ends the
 * script at the step that it awaits, and the promise is then rejected with `Interrupted`.
 */
export function cutscene<Result>(
  game: Game,
  script: (steps: Steps) => Promise<Result>,
): Promise<Result> {
  checkGame(game, 'cutscene');
  checkFunction(script, 'cutscene');
  return new Cutscene(game).play(script);
}

class Cutscene implements Screen {
  readonly live = true;
  readonly inScene = true;
  readonly #game: Game;
  readonly #timers = new Timers();
  /** The steps that are under way, each with the function that cuts it short. */
  readonly #running = new Map<Promise<void>, () => void>();
  readonly #veil = { opacity: 0, color: THEME.ink };
  /** How the camera was set before the first pan, and where it looked. */
  #before: { target: Point | undefined; enabled: boolean; middle: Point } | undefined;
  #isOver = false;

  constructor(game: Game) {
    this.#game = game;
  }

  async play<Result>(script: (steps: Steps) => Promise<Result>): Promise<Result> {
    const game = this.#game;
    // Behind the others, so that a menu or a dialogue that is open can still be answered.
    game.open(this, game.screens[0]);
    this.#addHooks();
    try {
      if (game.stage.travelling) {
        game.showScene();
        await this.#wait(0);
      }
      const result = await script(this.#steps());
      await Promise.allSettled(this.#running.keys());
      const before = this.#before;
      if (before && !this.#isOver && !game.stage.travelling) {
        await this.#panTo(before.target ?? game.stage.player ?? before.middle, TIDYING);
      }
      return result;
    } finally {
      game.close(this);
    }
  }

  draw(): void {}

  onClose(): void {
    this.#isOver = true;
    this.#timers.clear();
    for (const cutShort of this.#running.values()) cutShort();
    const { target, enabled } = this.#before ?? this.#game.follower;
    Object.assign(this.#game.follower, { target, enabled });
  }

  #addHooks(): void {
    const { stage } = this.#game;
    const veil = this.#veil;
    const stopDrawing = this.#game.onHud((context, { width, height }) => {
      if (veil.opacity <= 0) return;
      context.globalAlpha = Math.min(veil.opacity, 1);
      context.fillStyle = veil.color;
      context.fillRect(0, 0, width + 1, height + 1);
    });
    const stopStepping = this.#game.onStep((seconds) => {
      // A fade stays until the next scene has come, so that the old one does not flash up again.
      if (stage.travelling) return;
      if (!this.#isOver) return void (stage.paused || this.#timers.update(seconds));
      veil.opacity -= seconds / TIDYING;
      if (veil.opacity > 0) return;
      stopDrawing();
      stopStepping();
    });
  }

  #steps(): Steps {
    const tween: Steps['tween'] = (target, to, seconds, options) => {
      checkSeconds(seconds, 'tween');
      if (!this.#isOver) this.#timers.tween(target, to, seconds, options);
      return this.#wait(seconds);
    };
    return {
      tween,
      wait: (seconds) => this.#wait(seconds),
      walkTo: (entity, place, speed) => {
        const isRoute = Array.isArray(place) || (place as Area)?.shape === 'polyline';
        const route = isRoute ? (place as Route) : routeTo(entity, place as Point);
        return this.#run(
          () => follow(entity, route, speed),
          () => stopFollowing(entity),
        );
      },
      panTo: (place, seconds = 1) => this.#panTo(place, seconds),
      fade: (opacity, seconds = 0.5, color = this.#veil.color) => {
        check(opacity >= 0 && opacity <= 1, 'fade needs an opacity from 0 to 1', opacity);
        this.#veil.color = color;
        return tween(this.#veil, { opacity }, seconds, { easing: ease.linear });
      },
    };
  }

  #wait(seconds: number): Promise<void> {
    checkSeconds(seconds, 'wait');
    return this.#run(() => new Promise((resolve) => this.#timers.after(seconds, resolve)));
  }

  #panTo(place: Point, seconds: number): Promise<void> {
    check(isPoint(place), 'panTo needs an entity, or a point { x, y }', place);
    checkSeconds(seconds, 'panTo');
    const { follower, camera, stage } = this.#game;
    const { scene } = stage;
    if (!scene || this.#isOver) return this.#wait(seconds);
    // The camera is aimed as a frame is drawn, and the first frame of a scene may be still to come.
    follower.aim(camera, this.#game.display, scene);
    const from = follower.middleOf(camera, scene);
    this.#before ??= { target: follower.target, enabled: follower.enabled, middle: from };
    const point = { ...from };
    Object.assign(follower, { target: point, enabled: true });
    follower.snap();

    const progress = { share: 0 };
    this.#timers.tween(progress, { share: 1 }, seconds);
    const stop = this.#timers.every(0, () => {
      const to = place instanceof Entity ? middleOfPicture(place) : place;
      point.x = from.x + (to.x - from.x) * progress.share;
      point.y = from.y + (to.y - from.y) * progress.share;
      if (progress.share < 1) return;
      stop();
      if (place instanceof Entity && follower.target === point) follower.target = place;
    });
    return this.#wait(seconds);
  }

  /** Starts a step, unless the cutscene is over. `stop` is called if it ends before the step does. */
  #run(start: () => Promise<void>, stop?: () => void): Promise<void> {
    const interrupted = (): Error => new Interrupted('The cutscene has ended.');
    if (this.#isOver) return Promise.reject(interrupted());
    const work = start();
    let cutShort = (): void => {};
    const step = new Promise<void>((resolve, reject) => {
      work.then(resolve, reject);
      cutShort = () => {
        stop?.();
        reject(interrupted());
      };
    });
    this.#running.set(step, cutShort);
    const forget = (): void => void this.#running.delete(step);
    step.then(forget, forget);
    return step;
  }
}

/** A script has to go on, so where there is no way, the route leads straight through. */
function routeTo(entity: Entity, place: Point): Point[] {
  return [...(findRoute(entity, place) ?? []), place];
}

/** In the map's own coordinates. */
function middleOfPicture({ bounds, scene }: Entity): Point {
  return scene.projection.worldToObject(bounds.x + bounds.width / 2, bounds.y + bounds.height / 2);
}
