// Fetches a ready-made sheet's index, the indexes that it names, and their images.
import { outageIn } from '../host/network.ts';
import type { Size } from '../math/rect.ts';
import { MapError } from '../tiled/errors.ts';
import { resolveFile } from '../tiled/files.ts';
import type { ImageRef } from '../tiled/types.ts';
import { makeAtlas, readAtlas, type Atlas, type AtlasData } from './atlas.ts';
import type { Frame } from '../pictures/frame.ts';
import { allFinished, blame, type Locator } from './locator.ts';
import { fitsIn } from './region.ts';
import type { SourceImage } from './source-image.ts';

/** Gives an image, and keeps it decoded for as long as the atlas is needed. */
type Pin = (image: ImageRef) => SourceImage;

export async function loadAtlas(url: string, locator: Locator, pin: Pin): Promise<Atlas> {
  const read = async (url: string): Promise<AtlasData[]> => readAtlas(await locator.read(url), url);
  const first = await read(url);
  const others = first[0].related.map((name) => read(resolveFile(name, url)));
  const indexes = [first, ...(await Promise.all(others))].flat();
  const frames = await allFinished(indexes.map((index) => framesOf(index, pin)));
  return makeAtlas(indexes, new Map(frames.flat()), url);
}

async function framesOf(index: AtlasData, pin: Pin): Promise<[string, Frame][]> {
  const { url } = index;
  const open = async (name: string): Promise<[SourceImage, Size]> => {
    const image = pin({ url: resolveFile(name, url) });
    return [image, await image.measure()];
  };
  // An export from the command line names the image from the folder where it was typed.
  const [sheet, size] = await open(index.image)
    .catch((error: unknown) =>
      outageIn(error) ? Promise.reject(error) : open(index.image.replace(/.*[\\/]/, '')),
    )
    .catch(blame(url));
  return [...index.frames].map(([name, region]) => {
    if (fitsIn(region, size)) return [name, sheet.frame(region)];
    throw new MapError(url, `has frame "${name}" outside ${index.image}. Export both again.`);
  });
}
