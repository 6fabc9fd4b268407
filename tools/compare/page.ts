// The page that the compare command drives.
import { fetchFile, resolveFile } from '../../src/engine/tiled/files.ts';
import { compareMap, type Comparison, type Entry } from './picture.ts';

declare global {
  interface Window {
    /** Gives the message if the map or its reference cannot be loaded. */
    compareEntry(entry: Entry, folderUrl: string): Promise<Comparison | string>;
  }
}

async function decode(url: string): Promise<ImageBitmap> {
  const file = new Blob([(await fetchFile(url)) as BlobPart]);
  return createImageBitmap(file, { colorSpaceConversion: 'none' });
}

window.compareEntry = async (entry, folderUrl) => {
  try {
    const reference = entry.reference && (await decode(resolveFile(entry.reference, folderUrl)));
    return await compareMap(entry, resolveFile(entry.map, folderUrl), reference || undefined);
  } catch (error) {
    return error instanceof Error ? error.message : String(error);
  }
};
