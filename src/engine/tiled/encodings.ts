// Decodes a layer's cells from CSV, or from base64, compressed or not.
import { loadLibrary } from '../host/network.ts';
import { Problem, RESTORE } from './errors.ts';
import { asChoice, wrongValue, type Fields } from './fields.ts';

type Bytes = Uint8Array<ArrayBuffer>;
type Sink = (piece: Uint8Array) => void;

/** The window that any zstd decoder is expected to allow, however little data there is. */
const USUAL_ZSTD_WINDOW = 8 * 2 ** 20;
const SLICE = 16384;

/** CSV gives a list that still has to be checked. */
export async function decodeCells(
  text: string,
  layer: Fields,
  count: number,
): Promise<Uint32Array | unknown[]> {
  if (asChoice(layer.encoding, 'encoding', ['csv', 'base64']) === 'csv') return fromCsv(text);

  const compression = asChoice(layer.compression, 'compression', ['none', 'zlib', 'gzip', 'zstd']);
  let bytes = fromBase64(text);
  if (compression !== 'none') bytes = await inflate(bytes, compression, count * 4);
  if (bytes.length % 4 !== 0)
    throw new Problem(`the data stops in the middle of a cell. ${RESTORE}`);
  // Tiled's byte order is little-endian, as is that of every machine with a browser.
  return new Uint32Array(bytes.buffer, 0, bytes.length / 4);
}

function fromCsv(text: string): unknown[] {
  try {
    // Several times quicker than splitting the text.
    return JSON.parse(`[${text.trimEnd().replace(/,$/, '')}]`) as unknown[];
  } catch {
    const culprit = text.split(',').find((cell) => !/^\s*(0|[1-9]\d*)\s*$/.test(cell));
    throw wrongValue(culprit?.trim(), 'each cell', 'one number');
  }
}

function fromBase64(text: string): Bytes {
  let binary: string;
  try {
    binary = atob(text);
  } catch {
    throw new Problem(`the data is not valid base64. ${RESTORE}`);
  }
  const bytes = new Uint8Array(binary.length);
  for (let index = 0; index < bytes.length; index++) bytes[index] = binary.charCodeAt(index);
  return bytes;
}

/** Stops as soon as the data is longer than its layer: a few kilobytes can inflate to gigabytes. */
async function inflate(packed: Bytes, compression: string, mostBytes: number): Promise<Bytes> {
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
  const zstd = compression === 'zstd' ? await loadLibrary(import('fzstd')) : undefined;
  try {
    if (!zstd) await inflateInBrowser(packed, compression === 'zlib' ? 'deflate' : 'gzip', add);
    else if (zstdWindow(packed) > Math.max(USUAL_ZSTD_WINDOW, 2 * mostBytes)) throw tooLong();
    else new zstd.Decompress(add).push(packed, true);
  } catch (error) {
    if (error instanceof Problem) throw error;
    throw new Problem(`the data is damaged, or not compressed with ${compression}. ${RESTORE}`);
  }
  return bytes.subarray(0, length);
}

async function inflateInBrowser(
  packed: Bytes,
  format: CompressionFormat,
  add: Sink,
): Promise<void> {
  const { readable, writable } = new DecompressionStream(format);
  const writer = writable.getWriter();
  // A browser inflates all that it is given before handing any back, so it gets a slice at a time.
  const writes = Array.from({ length: Math.ceil(packed.length / SLICE) }, (_, at) =>
    writer.write(packed.subarray(at * SLICE, (at + 1) * SLICE)),
  );
  // Any failure reaches the reading side too.
  void Promise.allSettled([...writes, writer.close()]);
  await readable.pipeTo(new WritableStream({ write: add }));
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
