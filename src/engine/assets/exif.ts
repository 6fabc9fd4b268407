// A camera or a phone notes in an image which way up it was held. Browsers obey that note, while
// Tiled and the packer do not, so it is taken out before a browser sees it.
import { pngSize } from '../pictures/png-size.ts';

const JPEG_START = 0xffd8;
const JPEG_EXIF = 0xffe1;
/** The pixels follow this marker, and no more notes. */
const JPEG_SCAN = 0xffda;
const PNG_EXIF = 0x65584966; // "eXIf"

/** A PNG or JPEG file without its EXIF data. Other files stay as they are. */
export function withoutExif(file: Uint8Array): Blob {
  const view = new DataView(file.buffer, file.byteOffset, file.length);
  const isPng = pngSize(file) !== undefined;
  const isJpeg = file.length > 2 && view.getUint16(0) === JPEG_START;
  const kept: Uint8Array[] = [];
  let keptFrom = 0;
  // Both formats are a list of chunks, each with its type and its length.
  for (let at = isPng ? 8 : 2; (isPng || isJpeg) && at + 8 <= file.length;) {
    const type = isPng ? view.getUint32(at + 4) : view.getUint16(at);
    if (type === JPEG_SCAN) break;
    const end = at + (isPng ? 12 + view.getUint32(at) : 2 + view.getUint16(at + 2));
    if (type === (isPng ? PNG_EXIF : JPEG_EXIF)) {
      kept.push(file.subarray(keptFrom, at));
      keptFrom = end;
    }
    at = end;
  }
  return new Blob([...kept, file.subarray(keptFrom)] as BlobPart[]);
}
