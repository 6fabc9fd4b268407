// Finds the frames of art that has no tileset, and the animations that its names or tags suggest.
import { publicPath, siteUrl } from '../host/site.ts';
import { isEmpty, rect, type Rect, type Size } from '../math/rect.ts';
import { MapError } from '../tiled/errors.ts';
import { LIMITS } from '../tiled/fields.ts';
import { Art } from './art.ts';
import type { Frame } from '../pictures/frame.ts';

/** How an image is divided into frames. */
export interface Grid {
  /** Give a frame's size, or how many there are. A side with neither is the whole image's. */
  frameWidth?: number;
  frameHeight?: number;
  columns?: number;
  rows?: number;
  /** Pixels around the grid, and between its frames. */
  margin?: number;
  spacing?: number;
}

/** What was read from the files. A sheet's animations have their own durations. */
export interface SpriteFrames {
  frames: Frame[];
  columns: number;
  /** By the animation's name. Frames whose names suggest none are under ''. */
  runs: Map<string, { frames: readonly Frame[]; durations?: number[] }>;
}

/** `path` is an image, a folder of images, or a sheet's JSON index. */
export async function readFrames(art: Art, path: string, options: Grid): Promise<SpriteFrames> {
  if (/\.json$/i.test(path)) {
    const { frames, durations, sequences } = await art.atlas(path);
    const runs: SpriteFrames['runs'] = new Map();
    const named = sequences.size > 0 ? sequences : runsOfNames([...frames.keys()]);
    for (const [name, names] of named) {
      runs.set(name, {
        frames: names.flatMap((one) => frames.get(one) ?? []),
        durations: names.flatMap((one) => durations.get(one) ?? []),
      });
    }
    return { frames: [...frames.values()], columns: frames.size, runs };
  }

  let columns = 1;
  const cut = (file: string): Promise<Frame[]> =>
    art.parts(file, (size) => {
      const cells = gridOf(file, size, options);
      columns = cells.filter(({ y }) => y === cells[0].y).length;
      return cells;
    });
  const folder = publicPath(siteUrl(path)).replace(/\/?$/, '/');
  const { imageFiles = [] } = await Art.locatorOf(art).manifest();
  const files = imageFiles.filter((file) => file.normalize().startsWith(folder));
  if (files.length === 0) {
    if (!/^(data|blob):|\.\w+$/.test(path)) {
      const remedy = "Check its letter case. For one image, give its file's whole name.";
      throw new MapError(path, `no folder of images is at public/${path}. ${remedy}`);
    }
    const frames = await cut(path);
    return { frames, columns, runs: new Map([['', { frames: withoutEmptyEnd(frames) }]]) };
  }

  const cutting = files.map(async (file) => {
    return [file.normalize().slice(folder.length), withoutEmptyEnd(await cut(file))] as const;
  });
  const byName = new Map(await Promise.all(cutting));
  const runs: SpriteFrames['runs'] = new Map();
  const isStrips = [...byName.values()].some((frames) => frames.length > 1);
  for (const [name, names] of runsOfNames([...byName.keys()], isStrips)) {
    runs.set(name, { frames: names.flatMap((one) => byName.get(one) ?? []) });
  }
  return { frames: [...runs.values()].flatMap((run) => run.frames), columns, runs };
}

/** The cells of a grid, row by row. */
function gridOf(path: string, image: Size, options: Grid): Rect[] {
  const { margin = 0, spacing = 0 } = options;
  const divide = (length: number, names: string, size?: number, count?: number): number[] => {
    const room = length - 2 * margin + spacing;
    const side = size ?? room / (count ?? 1) - spacing;
    const fit = count ?? Math.floor((length - margin + spacing) / (side + spacing));
    const end = margin + fit * (side + spacing) - spacing;
    const isWhole = [side - 1, fit - 1, margin, spacing].every(
      (n) => Number.isInteger(n) && n >= 0,
    );
    // With a count as well as a size, pixels may be left over. Otherwise that is a wrong size.
    if (isWhole && end <= length && (count || length - end <= margin + spacing)) return [side, fit];
    throw new MapError(
      path,
      `its ${image.width} x ${image.height} pixels do not divide into such frames. ` +
        `Check ${names}, and give both if the image has pixels to spare.`,
    );
  };
  const [width, columns] = divide(
    image.width,
    'frameWidth or columns',
    options.frameWidth,
    options.columns,
  );
  const [height, rows] = divide(
    image.height,
    'frameHeight or rows',
    options.frameHeight,
    options.rows,
  );
  if (columns * rows > LIMITS.tilesPerTileset) {
    throw new MapError(path, `${columns * rows} frames are too many. Check the frame size.`);
  }
  return Array.from({ length: columns * rows }, (_, at) => {
    const [column, row] = [at % columns, Math.floor(at / columns)];
    return rect(
      margin + column * (width + spacing),
      margin + row * (height + spacing),
      width,
      height,
    );
  });
}

/**
 * Groups names such as "walk/2.png", "walk_02.png" and "Walk (2).png" under what comes before the
 * number, in the order of their numbers. A strip is an animation by itself, as in "Attack2.png".
 */
function runsOfNames(names: string[], isStrips = false): Map<string, string[]> {
  const runs = new Map<string, string[]>();
  for (const name of [...names].sort(new Intl.Collator('en', { numeric: true }).compare)) {
    // Packs often put the frame size in the name: "Run (32x32).png".
    const stem = name.replace(/( ?\(\d+x\d+\))?\.[a-z]\w*$/i, '');
    const start = isStrips ? stem : stem.replace(/[\s_./#(-]*\d+\)?$/, '');
    // "walk/walk_1.png" is "walk" too.
    const run = start.replace(/^(.+)\/\1$/i, '$1');
    runs.set(run, [...(runs.get(run) ?? []), name]);
  }
  return runs;
}

/** The last row of a grid is seldom full. */
export function withoutEmptyEnd(frames: Frame[]): Frame[] {
  return frames.slice(0, Math.max(1, frames.findLastIndex(({ trim }) => !isEmpty(trim)) + 1));
}
