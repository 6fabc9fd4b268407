// Decompresses cell data, and stops as soon as it is longer than its layer: a few kilobytes can
// inflate to gigabytes.
import { Problem, RESTORE } from './errors.ts';

type Bytes = Uint8Array<ArrayBuffer>;
type Sink = (piece: Uint8Array) => void;

/** The window that any zstd decoder is expected to allow, however little data there is. */
const USUAL_ZSTD_WINDOW = 8 * 2 ** 20;

export async function inflate(
  packed: Bytes,
  compression: 'zlib' | 'gzip' | 'zstd',
  mostBytes: number,
): Promise<Bytes> {
  const bytes = new Uint8Array(mostBytes);
  let length = 0;
  const tooLong = (): Problem =>
    new Problem(`the data inflates to more than its ${mostBytes / 4} cells. ${RESTORE}`);
  const add: Sink = (piece) => {
    if (length + piece.length > mostBytes) throw tooLong();
    bytes.set(piece, length);
    length += piece.length;
  };
  // Outside the try block: failing to load the decoder is no fault of the map.
  const zstd = compression === 'zstd' ? await import('fzstd') : undefined;
  try {
    if (!zstd) await unzip(packed, compression === 'zlib' ? 'deflate' : 'gzip', add);
    else if (zstdWindow(packed) > Math.max(USUAL_ZSTD_WINDOW, 2 * mostBytes)) throw tooLong();
    else new zstd.Decompress(add).push(packed, true);
  } catch (error) {
    if (error instanceof Problem) throw error;
    throw new Problem(`the data is damaged, or not compressed with ${compression}. ${RESTORE}`);
  }
  return bytes.subarray(0, length);
}

async function unzip(packed: Bytes, format: CompressionFormat, add: Sink): Promise<void> {
  // A browser inflates all that it is given before handing any back, so it gets a slice at a time.
  const SLICE = 16384;
  const { readable, writable } = new DecompressionStream(format);
  const [writer, reader] = [writable.getWriter(), readable.getReader()];
  const writes = [];
  for (let start = 0; start < packed.length; start += SLICE) {
    writes.push(writer.write(packed.subarray(start, start + SLICE)));
  }
  // The reader hears of every failure too.
  void Promise.allSettled([...writes, writer.close()]);
  for (let next = await reader.read(); !next.done; next = await reader.read()) add(next.value);
}

/** How many bytes the frame's header asks the decoder to set aside (RFC 8878, 3.1.1.1). */
function zstdWindow(packed: Bytes): number {
  const header = new DataView(packed.buffer);
  if (header.getUint32(0, true) !== 0xfd2fb528) throw new Error('not zstd');
  const flags = packed[4];
  const isOneSegment = (flags & 0x20) !== 0;
  if (!isOneSegment) return 2 ** (10 + (packed[5] >> 3));
  // The window is then the whole content, whose size matters once it takes four bytes to write.
  return flags >> 6 < 2 ? 0 : header.getUint32(5 + [0, 1, 2, 4][flags & 3], true);
}
