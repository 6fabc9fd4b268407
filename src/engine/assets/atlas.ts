// An atlas is the named frames and animations of a ready-made sprite sheet. This fetches the
// sheet's index, the indexes that it names, and their images.
import { outageIn } from '../host/network.ts';
import { MapError } from '../tiled/errors.ts';
import { resolveFile } from '../tiled/files.ts';
import type { ImageRef } from '../tiled/types.ts';
import { Animation, DEFAULT_DURATION } from './animation.ts';
import type { Frame } from '../pictures/frame.ts';
import { allFinished, blame, type Locator } from './locator.ts';
import { fitsIn } from './region.ts';
import { readSheetIndex, type SheetIndex } from './sheet-index.ts';
import type { SourceImage } from './source-image.ts';

export interface Atlas {
  frames: Map<string, Frame>;
  animations: Map<string, Animation>;
  /** In milliseconds, for the frames that the index gives a time. */
  durations: Map<string, number>;
  /** Is each layer of a drawing a frame of its own, as with Aseprite's Split Layers? */
  hasSplitLayers: boolean;
}

/** Gives an image, and keeps it decoded for as long as the atlas is needed. */
type Pin = (image: ImageRef) => SourceImage;

export async function loadAtlas(url: string, locator: Locator, pin: Pin): Promise<Atlas> {
  const read = async (url: string): Promise<SheetIndex[]> =>
    readSheetIndex(await locator.read(url), url);
  const first = await read(url);
  const others = first[0].related.map((name) => read(resolveFile(name, url)));
  const indexes = [first, ...(await Promise.all(others))].flat();
  const frames = await allFinished(indexes.map((index) => framesOf(index, pin)));
  const atlas: Atlas = {
    frames: new Map(frames.flat()),
    animations: new Map(),
    durations: new Map(),
    hasSplitLayers: indexes.some((index) => index.hasSplitLayers),
  };
  for (const [name, { duration }] of indexes.flatMap((index) => [...index.regions])) {
    if (duration !== undefined) atlas.durations.set(name, duration);
  }
  for (const [name, frameNames] of indexes.flatMap((index) => [...index.animations])) {
    const lacking = frameNames.find((frameName) => !atlas.frames.has(frameName));
    if (lacking !== undefined) {
      throw new MapError(url, `lacks frame "${lacking}" of animation "${name}". Export it again.`);
    }
    if (frameNames.length > 0) atlas.animations.set(name, animationOf(atlas, frameNames));
  }
  return atlas;
}

export function animationOf({ frames, durations }: Atlas, frameNames: string[]): Animation {
  return new Animation(
    frameNames.flatMap((name) => frames.get(name) ?? []),
    frameNames.map((name) => durations.get(name) ?? DEFAULT_DURATION),
  );
}

async function framesOf(index: SheetIndex, pin: Pin): Promise<[string, Frame][]> {
  const { url, imageNames, regions } = index;
  const image = await findImage(imageNames, url, pin).catch(blame(url));
  const size = await image.measure();
  return [...regions].map(([name, region]) => {
    if (fitsIn(region, size)) return [name, image.frame(region)];
    throw new MapError(url, `has frame "${name}" outside ${imageNames[0]}. Export both again.`);
  });
}

/** The first of these images that loads. */
async function findImage([name, ...others]: string[], url: string, pin: Pin): Promise<SourceImage> {
  const image = pin({ url: resolveFile(name, url) });
  try {
    await image.measure();
    return image;
  } catch (error) {
    if (others.length === 0 || outageIn(error)) throw error;
    return findImage(others, url, pin);
  }
}
