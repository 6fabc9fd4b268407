// Reads a PNG's size from its first bytes, so that a huge one can be refused before it is decoded.
import type { Size } from '../math/rect.ts';

/** Undefined if the file does not start as a PNG does. */
export function pngSize(file: Uint8Array): Size | undefined {
  const textAt = (start: number, end: number): string =>
    String.fromCharCode(...file.subarray(start, end));
  if (file.length < 24 || textAt(1, 4) !== 'PNG' || textAt(12, 16) !== 'IHDR') return undefined;
  const view = new DataView(file.buffer, file.byteOffset);
  return { width: view.getUint32(16), height: view.getUint32(20) };
}
