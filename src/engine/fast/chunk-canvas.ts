// The canvas of one chunk, and its pixels for the composer.
import type { Picture } from '../depth/draw-list.ts';
import { isEmpty, rect, union, type Rect } from '../math/rect.ts';
import { opaqueRows, type RowMasks } from '../pictures/row-masks.ts';
import { createContext } from '../render/canvas2d.ts';

/** In canvas pixels. */
export const CHUNK_SIZE = 512;

export interface ChunkPicture extends Picture {
  /** The pixels of a chunk that has no alpha channel. */
  read(): RowMasks;
}

export class ChunkCanvas {
  context: CanvasRenderingContext2D;
  #rows: RowMasks | undefined;
  /** Holds all that has been painted since it was last read. */
  #unread = rect();

  /** The browser may take a canvas's memory away and give it back blank. Then `onWiped` is called. */
  constructor(alpha: boolean, onWiped: () => void) {
    this.context = createContext(CHUNK_SIZE, CHUNK_SIZE, { alpha });
    this.context.canvas.addEventListener('contextrestored', onWiped);
  }

  notePainted(area: Rect): void {
    union(this.#unread, area, this.#unread);
  }

  read(): RowMasks {
    const rows = (this.#rows ??= this.#startReading());
    if (isEmpty(this.#unread)) return rows;
    const { x, y, width, height } = this.#unread;
    const fresh = new Int32Array(this.context.getImageData(x, y, width, height).data.buffer);
    for (let row = 0; row < height; row++) {
      rows.colors.set(fresh.subarray(row * width, (row + 1) * width), (y + row) * CHUNK_SIZE + x);
    }
    this.#unread = rect();
    return rows;
  }

  /** Each reading would have to wait for the graphics card, so the picture moves off it for good. */
  #startReading(): RowMasks {
    const { canvas } = this.context;
    const options = { alpha: false, willReadFrequently: true };
    this.context = createContext(CHUNK_SIZE, CHUNK_SIZE, options);
    this.context.drawImage(canvas, 0, 0);
    return opaqueRows(CHUNK_SIZE, CHUNK_SIZE);
  }
}
