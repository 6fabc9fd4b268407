// The debug tools' one door. The game loads it only under `npm start`.
import type { Camera, Renderer, Stage } from '../engine/index.ts';

export interface Debug {
  beforeDraw(): void;
  afterDraw(): void;
  readonly paused: boolean;
  readonly freeCamera: boolean;
}

export function attachDebug(game: { stage: Stage; renderer: Renderer; camera: Camera }): Debug {
  return {
    beforeDraw: () => {},
    afterDraw: () => (document.title = JSON.stringify(game.renderer.stats)),
    paused: false,
    freeCamera: false,
  };
}
