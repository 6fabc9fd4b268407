// The stack of screens in front of the game: menus, dialogue, cutscenes and a game's own.
import type { Scene, Size, Stage } from '../engine/index.ts';

/** Draws in HUD pixels, which are the size of the art's. 0, 0 is the top-left corner. */
export type DrawHud = (context: CanvasRenderingContext2D, size: Size) => void;

/** Something in front of the game, such as a menu. It reads the player from `game.ui`. */
export interface Screen {
  draw: DrawHud;
  /** Called each step while this is the top screen. */
  update?(seconds: number): void;
  /** Called when it has closed, whoever closed it. */
  onClose?(): void;
  /** Does the world move on behind it? */
  live?: boolean;
  /** Does the world move on, and `game.input` too? */
  playable?: boolean;
  /** An action of the game that closes it, such as the one that opened it. */
  closeWith?: string;
  /** Is it a part of play, as dialogue is? It can then be paused, and it ends with its scene. */
  inScene?: boolean;
}

export class Screens {
  /** Back to front. It is replaced and never changed, so a loop over it is safe. */
  list: readonly Screen[] = [];
  readonly #stage: Stage;
  /** The scene of each `inScene` screen. One that opens on the way to a scene gets that one. */
  readonly #scenes = new WeakMap<Screen, Scene | undefined>();
  #hasStepped = false;

  constructor(stage: Stage) {
    this.#stage = stage;
  }

  /** Does one of them keep the player's actions from the game? */
  get blocksInput(): boolean {
    return this.list.some(({ playable }) => !playable);
  }

  get stopsWorld(): boolean {
    return this.list.some(({ live, playable }) => !live && !playable);
  }

  open(screen: Screen, behind?: Screen): void {
    const list = this.list.filter((other) => other !== screen);
    const place = behind ? list.indexOf(behind) : -1;
    list.splice(place < 0 ? list.length : place, 0, screen);
    this.list = list;
    const { travelling, scene } = this.#stage;
    if (travelling || !this.#hasStepped) this.#scenes.delete(screen);
    else if (screen.inScene) this.#scenes.set(screen, scene);
  }

  close(shouldClose: (screen: Screen) => boolean | undefined): void {
    const closing = this.list.filter(shouldClose);
    this.list = this.list.filter((screen) => !closing.includes(screen));
    for (const screen of closing.reverse()) screen.onClose?.();
  }

  /** Call once a step. It closes the screens whose scene has been left. */
  followStage(): void {
    const { travelling, scene } = this.#stage;
    const scenes = this.#scenes;
    this.#hasStepped = true;
    for (const screen of this.list) {
      if (screen.inScene && !travelling && !scenes.has(screen)) scenes.set(screen, scene);
    }
    this.close((it) => it.inScene && scenes.has(it) && (travelling || scenes.get(it) !== scene));
  }
}

/** Does the HUD's button for an action still work under a screen that blocks the game's input? */
export function worksUnder(screen: Screen | undefined, action: string | undefined): boolean {
  return action === 'pause'
    ? Boolean(screen?.inScene)
    : Boolean(action) && action === screen?.closeWith;
}
