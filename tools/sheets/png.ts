// Reads and writes PNG files without loss, which a canvas cannot do for translucent pixels.
import { encode } from 'fast-png';
import type { PNG } from 'pngjs';
import type { Pixels } from '../../src/engine/pictures/pixels.ts';
import { pngSize } from '../../src/engine/pictures/png-size.ts';
import { checkImageSize } from '../../src/engine/tiled/files.ts';

/** Where a PNG's header keeps the number of bits in a channel. */
const DEPTH_BYTE = 24;
/** Pixel art packs best unfiltered, and painted art with the Paeth filter. */
const FILTERS = [0, 4];
const PALETTE_SIZE = 256;

export interface PngCodec {
  /** Throws an error that names the file. */
  decode(name: string, file: Uint8Array): Pixels;
  encode(pixels: Pixels): Uint8Array;
}

/** Takes pngjs as an argument, since Node and browsers each have a build of their own. */
export function pngCodec(library: typeof PNG): PngCodec {
  // Each build reads only its own kind of Buffer.
  const Bytes = new library({ width: 1, height: 1 }).data.constructor as typeof Buffer;

  const read = (file: Uint8Array): Pixels => {
    const bytes = Bytes.from(file);
    // Some editors add data of their own after the end, which pngjs would refuse.
    const image = bytes.slice(0, bytes.lastIndexOf('IEND') + 8);
    const isDeep = file[DEPTH_BYTE] === 16;
    const { width, height, data } = library.sync.read(image, { skipRescale: isDeep });
    // Of 16 bits, browsers keep the high 8.
    return { width, height, data: isDeep ? Uint8Array.from(data, (value) => value >> 8) : data };
  };

  return {
    decode(name, file) {
      const size = pngSize(file);
      if (!size) throw new Error(`${name}: is not a PNG file. Save it again, as a PNG.`);
      checkImageSize(name, size);
      try {
        return read(file);
      } catch (error) {
        throw new Error(`${name}: is damaged or cut short. Save it again.`, { cause: error });
      }
    },

    encode(pixels) {
      const withPalette = encodeWithPalette(pixels);
      if (withPalette) return withPalette;
      const { width, height, data } = pixels;
      const image = { width, height, data: Bytes.from(data) } as PNG;
      const write = (filterType: number, deflateLevel: number): Uint8Array =>
        library.sync.write(image, { filterType, deflateLevel, deflateStrategy: 0 });
      const trials = FILTERS.map((filter) => write(filter, 1).length);
      return write(FILTERS[trials.indexOf(Math.min(...trials))], 8);
    },
  };
}

/** Much smaller, but pngjs cannot write it. Undefined if there are too many colours. */
function encodeWithPalette({ width, height, data }: Pixels): Uint8Array | undefined {
  const view = new DataView(data.buffer, data.byteOffset);
  // Alpha is the high byte, so sorting puts translucent colours first, where PNG needs them.
  const colorAt = (pixel: number): number => view.getUint32(pixel * 4, true);
  const colors = new Set<number>();
  for (let pixel = 0; pixel < width * height; pixel++) {
    if (colors.add(colorAt(pixel)).size > PALETTE_SIZE) return undefined;
  }
  const sorted = [...colors].sort((first, second) => first - second);
  const places = new Map(sorted.map((color, place) => [color, place]));
  const indexes = new Uint8Array(width * height).map((_, pixel) => places.get(colorAt(pixel)) ?? 0);
  // Without any translucent colour, the chunk of alphas would be empty, which is not allowed.
  const shifts = sorted[0] >>> 24 === 255 ? [0, 8, 16] : [0, 8, 16, 24];
  const palette = sorted.map((color) => shifts.map((shift) => (color >>> shift) & 255));
  return encode({ width, height, data: indexes, channels: 1, palette }, { zlib: { level: 9 } });
}
