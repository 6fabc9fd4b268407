// The game loop. The world moves in steps of one fixed length, so that it behaves the same on every
// display, and is drawn as often as the display asks, part of the way between the last two steps.
import { showUncaughtErrors } from './error-panel.ts';

/** Seconds. */
export const STEP = 1 / 60;
/** Seconds. After a longer stall the game carries on where it was, and does not race to catch up. */
const LONGEST_FRAME = 0.25;

export interface LoopCallbacks {
  /** Moves the world on by one step. `seconds` is the same every time. */
  update(seconds: number): void;
  /** `alpha` says how far this frame lies between the last two steps, from 0 to 1. */
  draw(alpha: number): void;
}

/**
 * Runs until the function that it returns is called, or until a callback throws: the page then
 * shows the error. No time passes in the game while the page is hidden.
 */
export function startLoop(game: LoopCallbacks): () => void {
  let running = true;
  let lastFrameMs: number | undefined;
  let unspent = 0;

  function frame(nowMs: number): void {
    if (!running) return;
    if (!document.hidden) {
      unspent += Math.min((nowMs - (lastFrameMs ?? nowMs)) / 1000, LONGEST_FRAME);
      lastFrameMs = nowMs;
      for (; unspent >= STEP; unspent -= STEP) game.update(STEP);
      game.draw(unspent / STEP);
    }
    // Last, so that an exception stops the game instead of coming back sixty times a second.
    requestAnimationFrame(frame);
  }

  function forgetLastFrame(): void {
    lastFrameMs = undefined;
  }

  showUncaughtErrors();
  document.addEventListener('visibilitychange', forgetLastFrame);
  requestAnimationFrame(frame);
  return () => {
    running = false;
    document.removeEventListener('visibilitychange', forgetLastFrame);
  };
}
