// Tile baking for engines without it: bake a chunk when it enters the view, drop it when it leaves.
import { cellCorner } from './geometry.js';

export const CHUNK = 256;

/** Returns a function to call each frame. `bake` may return nothing, for a chunk with no tiles. */
export function chunkCache(bake, drop) {
  const live = new Map();
  return ({ camX, camY, viewWidth, viewHeight }) => {
    const left = camX - (camX % CHUNK);
    const top = camY - (camY % CHUNK);
    const right = camX + viewWidth;
    const bottom = camY + viewHeight;
    for (const [key, { x, y, chunk }] of live) {
      if (x >= left && y >= top && x < right && y < bottom) continue;
      if (chunk) drop(chunk);
      live.delete(key);
    }
    for (let y = top; y < bottom; y += CHUNK) {
      for (let x = left; x < right; x += CHUNK) {
        const key = y * 65536 + x;
        if (!live.has(key)) live.set(key, { x, y, chunk: bake(x, y) });
      }
    }
  };
}

/** Where a cell's picture goes in the chunk at chunkX, chunkY; nothing if it misses the chunk. */
export function placeInChunk(spec, column, row, chunkX, chunkY) {
  const corner = cellCorner(spec, column, row);
  const x = corner.x - chunkX;
  const y = corner.y - chunkY;
  const touches = x > -spec.tile.width && y > -spec.tile.height && x < CHUNK && y < CHUNK;
  return touches ? { x, y } : undefined;
}
