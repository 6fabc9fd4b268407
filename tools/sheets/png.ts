// Reads and writes PNG files without loss, which a canvas cannot do for translucent pixels.
import type { PNG } from 'pngjs';
import type { Pixels } from '../../src/engine/pictures/pixels.ts';
import { pngSize } from '../../src/engine/pictures/png-size.ts';
import { checkImageSize } from '../../src/engine/tiled/files.ts';

/** Where a PNG's header keeps the number of bits in a channel. */
const DEPTH_BYTE = 24;
/** Pixel art packs best unfiltered, and painted art with the Paeth filter. */
const FILTERS = [0, 4];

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

    encode({ width, height, data }) {
      const image = { width, height, data: Bytes.from(data) } as PNG;
      const write = (filterType: number, deflateLevel: number): Uint8Array =>
        library.sync.write(image, { filterType, deflateLevel, deflateStrategy: 0 });
      const trials = FILTERS.map((filter) => write(filter, 1).length);
      return write(FILTERS[trials.indexOf(Math.min(...trials))], 8);
    },
  };
}
