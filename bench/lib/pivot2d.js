// What the two Pivot2D contestants share.
import { locator, Renderer } from '../../src/engine/index.ts';

/** `plain` has no speed-ups, `culled` has only those that cull, and `nochunks` lacks only chunks. */
export function createRenderer(canvas, variant) {
  const renderer = new Renderer(canvas);
  const { speedUps } = renderer;
  if (variant === 'plain' || variant === 'culled') speedUps.setAll(false);
  if (variant === 'culled') {
    Object.assign(speedUps, { cullTiles: true, cellRange: true, cullEntities: true, grid: true });
  }
  if (variant === 'nochunks') speedUps.chunks = false;
  return renderer;
}

/** The copies of pictures that the engine holds. */
export const cacheMb = () => locator.stats.copyBytes / 2 ** 20;
