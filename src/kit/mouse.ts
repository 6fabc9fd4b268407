// Clicking on entities and on the ground, and hovering. A tap of a finger is a click too.
import { contains, drawnAt, Entity, Scene, type Point } from '../engine/index.ts';
import { check, checkEntity, checkFunction, checkGame } from './arguments.ts';
import type { Game } from './game.ts';

/** Gets the place, in the map's own coordinates. */
type Click = (point: Point) => unknown;
type Hover = (isOver: boolean) => unknown;

/** HUD pixels. A finger is blunt, so it also finds an entity at these distances from its middle. */
const FINGER_REACH = [
  [0, -4],
  [0, 4],
  [-4, 0],
  [4, 0],
];

const mice = new WeakMap<Game, Mouse>();

/**
 * Calls `click` when an entity's picture is clicked. Given a scene, it takes the clicks that no
 * entity or button has taken. Returns a function that stops it.
 */
export function onClick(game: Game, target: Entity | Scene, click: Click): () => void {
  checkGame(game, 'onClick');
  const isTarget = target instanceof Entity || target instanceof Scene;
  check(isTarget, 'onClick needs an entity or a scene', target);
  checkFunction(click, 'onClick');
  return listen(mouseOf(game).clicks, target, click);
}

/** Calls `hover` with true as the mouse comes onto an entity's picture, and with false as it leaves. */
export function onHover(game: Game, entity: Entity, hover: Hover): () => void {
  checkGame(game, 'onHover');
  checkEntity(entity, 'onHover');
  checkFunction(hover, 'onHover');
  const mouse = mouseOf(game);
  mouse.watchesHover = true;
  return listen(mouse.hovers, entity, hover);
}

class Mouse {
  readonly clicks = new WeakMap<object, Set<Click>>();
  readonly hovers = new WeakMap<object, Set<Hover>>();
  watchesHover = false;
  readonly #game: Game;
  #hovered: Entity | undefined;

  constructor(game: Game) {
    this.#game = game;
    game.onStep(() => this.#update());
  }

  #update(): void {
    const { ui, stage, buttons, blocked } = this.#game;
    const { x, y } = ui.pointer;
    const scene = blocked || stage.travelling ? undefined : stage.scene;
    const isFree = scene && ui.hovering && !buttons.some(({ area }) => contains(area, x, y));
    this.#hover(isFree && this.watchesHover ? this.#entityAt(ui.pointer) : undefined);
    if (scene && ui.pressed('tap')) this.#click(scene);
  }

  #hover(entity: Entity | undefined): void {
    const last = this.#hovered;
    if (entity === last) return;
    this.#hovered = entity;
    for (const hover of listenersOf(this.hovers, last)) hover(false);
    for (const hover of listenersOf(this.hovers, entity)) hover(true);
  }

  #click(scene: Scene): void {
    const game = this.#game;
    const { pointer, device } = game.ui;
    const { zoom } = game.display;
    const reach = device === 'touch' ? FINGER_REACH : [];
    const near = reach.map(([dx, dy]) => ({ x: pointer.x + dx * zoom, y: pointer.y + dy * zoom }));
    const entity = [pointer, ...near]
      .map((point) => this.#entityAt(point))
      .find((it) => listenersOf(this.clicks, it).length > 0);
    const listeners = listenersOf(this.clicks, entity ?? scene);
    if (listeners.length > 0) game.consumeInput();
    for (const click of listeners) click(game.toMap(pointer));
  }

  #entityAt(point: Point): Entity | undefined {
    const { renderer, camera, stage } = this.#game;
    const entity = drawnAt(renderer, camera, point);
    // Just after a change of scene, the last frame is still of the old one.
    return entity?.scene === stage.scene ? entity : undefined;
  }
}

function mouseOf(game: Game): Mouse {
  const mouse = mice.get(game) ?? new Mouse(game);
  mice.set(game, mouse);
  return mouse;
}

function listen<Listener>(
  all: WeakMap<object, Set<Listener>>,
  target: object,
  listener: Listener,
): () => void {
  const listeners = all.get(target) ?? new Set();
  all.set(target, listeners.add(listener));
  return () => void listeners.delete(listener);
}

function listenersOf<Listener>(all: WeakMap<object, Set<Listener>>, target?: object): Listener[] {
  return [...((target && all.get(target)) ?? [])];
}
