// Loads a ready-made sprite sheet as named frames and animations.
import { MapError } from '../tiled/errors.ts';
import { resolveFile } from '../tiled/files.ts';
import { Animation } from './animation.ts';
import { readAtlas, type AtlasData } from './atlas.ts';
import type { Frame } from './frame.ts';
import { allFinished, blame, type Load } from './load.ts';
import { fitsIn } from './picture.ts';

export interface Atlas {
  frames: Map<string, Frame>;
  animations: Map<string, Animation>;
}

/** Milliseconds, for frames that name no time of their own. Aseprite's default. */
const DEFAULT_DURATION = 100;

type TimedFrames = [name: string, { frame: Frame; duration: number }][];

/** If the index names related sheets, as one of several does, their frames come too. */
export async function loadAtlas(load: Load, url: string): Promise<Atlas> {
  const first = readAtlas(await load.read(url), url);
  const others = first.related.map(async (name) => {
    const otherUrl = resolveFile(name, url);
    return cutFrames(load, readAtlas(await load.read(otherUrl), otherUrl), otherUrl);
  });
  const timed = new Map((await allFinished([cutFrames(load, first, url), ...others])).flat());

  const atlas: Atlas = { frames: new Map(), animations: new Map() };
  for (const [name, { frame }] of timed) atlas.frames.set(name, frame);
  for (const [name, frameNames] of first.animations) {
    if (frameNames.length === 0) continue;
    const steps = frameNames.map((frameName) => {
      const step = timed.get(frameName);
      if (step) return step;
      throw new MapError(
        url,
        `lacks frame "${frameName}" of animation "${name}". Export it again.`,
      );
    });
    const frames = steps.map((step) => step.frame);
    const durations = steps.map((step) => step.duration);
    atlas.animations.set(name, new Animation(frames, durations));
  }
  return atlas;
}

async function cutFrames(load: Load, data: AtlasData, url: string): Promise<TimedFrames> {
  const picture = load.picture({ url: resolveFile(data.image, url), trans: undefined });
  const size = await picture.measure().catch(blame(url));
  return [...data.frames].map(([name, cut]) => {
    if (!fitsIn(cut, size)) {
      throw new MapError(url, `has frame "${name}" outside ${data.image}. Export both again.`);
    }
    return [name, { frame: picture.frame(cut), duration: cut.duration ?? DEFAULT_DURATION }];
  });
}
