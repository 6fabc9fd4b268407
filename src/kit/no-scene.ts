// `onUpdate` and `onHud` run only in a scene. This says so to a game that has them and no scene.
import { drawText, wrapText, type Size } from '../engine/index.ts';

const NOTICE =
  'game.onUpdate and game.onHud do not run until there is a scene. Give game.start a map, or a function that returns createScene(...). Without a scene, use game.onStep and game.open.';
/** A game may still be loading the art of its title. */
const SECONDS_OF_GRACE = 1;

export class NoSceneNotice {
  #idleSeconds = 0;

  /** Hooks do not count as waiting behind a screen that would stop them anyway, such as a title. */
  update(seconds: number, hooksWait: boolean): void {
    const wasShown = this.#isShown;
    this.#idleSeconds = hooksWait ? this.#idleSeconds + seconds : 0;
    if (this.#isShown && !wasShown) console.warn(NOTICE);
  }

  draw(context: CanvasRenderingContext2D, hud: Size): void {
    if (this.#isShown) drawText(context, wrapText(NOTICE, hud.width - 16), 8, 8);
  }

  get #isShown(): boolean {
    return this.#idleSeconds > SECONDS_OF_GRACE;
  }
}
