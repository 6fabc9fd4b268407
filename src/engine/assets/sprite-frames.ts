// Finds the frames of art that has no tileset, and the animations that its names or tags suggest.
import { publicPath, siteUrl } from '../host/site.ts';
import { isEmpty, type Rect, type Size } from '../math/rect.ts';
import { MapError } from '../tiled/errors.ts';
import { LIMITS } from '../tiled/fields.ts';
import { tileRect } from '../tiled/tile-rects.ts';
import { tilesThatFit } from '../tiled/tiles.ts';
import { Animation, DEFAULT_DURATION } from './animation.ts';
import type { Art } from './art.ts';
import { animationOf } from './atlas.ts';
import { INDEX_FILE } from './wrong-kind.ts';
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

export interface SpriteFrames {
  frames: Frame[];
  columns: number;
  /** By name. Frames whose names suggest no animation are under ''. */
  animations: Map<string, Animation>;
}

/** `path` is an image, a folder of images, or a sheet's index. */
export function readFrames(art: Art, path: string, grid: Grid): Promise<SpriteFrames> {
  return INDEX_FILE.test(path) ? readSheet(art, path) : readImages(art, path, grid);
}

async function readSheet(art: Art, path: string): Promise<SpriteFrames> {
  const atlas = await art.atlas(path);
  if (atlas.hasSplitLayers) {
    const remedy = 'Export it with "Split Layers" off, or take each layer from art.atlas.';
    throw new MapError(path, `each of its frames is only one layer of the drawing. ${remedy}`);
  }
  const animations = new Map(atlas.animations);
  if (animations.size === 0) {
    for (const [name, frameNames] of groupByName([...atlas.frames.keys()])) {
      animations.set(name, animationOf(atlas, frameNames));
    }
  }
  return { frames: [...atlas.frames.values()], columns: atlas.frames.size, animations };
}

async function readImages(art: Art, path: string, grid: Grid): Promise<SpriteFrames> {
  let columns = 1;
  const cut = (file: string): Promise<Frame[]> =>
    art.parts(file, (size) => {
      const cells = cellsOf(file, size, grid);
      columns = cells.filter(({ y }) => y === cells[0].y).length;
      return cells;
    });
  const folder = publicPath(siteUrl(path)).replace(/\/?$/, '/');
  const { imageFiles = [] } = await art.locator.manifest();
  const files = imageFiles.filter((file) => file.normalize().startsWith(folder));
  if (files.length === 0) {
    if (!/^(data|blob):|\.\w+$/.test(path)) {
      const remedy = "Check its letter case. For one image, give its file's whole name.";
      throw new MapError(path, `no folder of images is at public/${path}. ${remedy}`);
    }
    const frames = await cut(path);
    return { frames, columns, animations: new Map([['', evenAnimation(withoutEmptyEnd(frames))]]) };
  }

  const cutting = files.map(async (file) => {
    return [file.normalize().slice(folder.length), withoutEmptyEnd(await cut(file))] as const;
  });
  const byName = new Map(await Promise.all(cutting));
  const animations = new Map<string, Animation>();
  const isStrips = [...byName.values()].some((frames) => frames.length > 1);
  for (const [name, fileNames] of groupByName([...byName.keys()], isStrips)) {
    animations.set(name, evenAnimation(fileNames.flatMap((file) => byName.get(file) ?? [])));
  }
  return { frames: [...animations.values()].flatMap(({ frames }) => frames), columns, animations };
}

/** Each frame shows for the same time, in milliseconds. */
export function evenAnimation(frames: readonly Frame[], duration = DEFAULT_DURATION): Animation {
  return new Animation(frames, Array(frames.length).fill(duration));
}

/** The cells of a grid, row by row. */
function cellsOf(path: string, image: Size, grid: Grid): Rect[] {
  const { margin = 0, spacing = 0 } = grid;
  const across = divide(image.width, grid.frameWidth, grid.columns, grid);
  const down = divide(image.height, grid.frameHeight, grid.rows, grid);
  if (!across || !down) {
    const options = across ? 'frameHeight or rows' : 'frameWidth or columns';
    throw new MapError(
      path,
      `its ${image.width} x ${image.height} pixels do not divide into such frames. ` +
        `Check ${options}, and give both if the image has pixels to spare.`,
    );
  }
  const length = across.count * down.count;
  if (length > LIMITS.tilesPerTileset) {
    throw new MapError(path, `${length} frames are too many. Check the frame size.`);
  }
  const layout = { tileWidth: across.size, tileHeight: down.size, margin, spacing };
  return Array.from({ length }, (_, id) => tileRect(id, across.count, layout));
}

/** The size and number of the frames along one side of an image, if they come out whole. */
function divide(
  side: number,
  givenSize: number | undefined,
  givenCount: number | undefined,
  { margin = 0, spacing = 0 }: Grid,
): { size: number; count: number } | undefined {
  const size = givenSize ?? (side - 2 * margin + spacing) / (givenCount ?? 1) - spacing;
  const count = givenCount ?? tilesThatFit(side, size, { margin, spacing });
  const spare = side - (margin + count * (size + spacing) - spacing);
  const isWhole = [size - 1, count - 1, margin, spacing, spare].every(
    (number) => Number.isInteger(number) && number >= 0,
  );
  // With a count as well as a size, pixels may be left over. Otherwise that means a wrong size.
  return isWhole && (givenCount || spare <= margin + spacing) ? { size, count } : undefined;
}

/**
 * Groups names such as "walk/2.png", "walk_02.png" and "Walk (2).png" under what comes before the
 * number, in the order of their numbers. A strip is an animation by itself, as in "Attack2.png".
 */
function groupByName(names: string[], isStrips = false): Map<string, string[]> {
  const groups = new Map<string, string[]>();
  for (const name of [...names].sort(new Intl.Collator('en', { numeric: true }).compare)) {
    // Packs often put the frame size in the name: "Run (32x32).png".
    const stem = name.replace(/( ?\(\d+x\d+\))?\.[a-z]\w*$/i, '');
    const start = isStrips ? stem : stem.replace(/[\s_./#(-]*\d+\)?$/, '');
    // "walk/walk_1.png" is "walk" too.
    const group = start.replace(/^(.+)\/\1$/i, '$1');
    if (!groups.has(group)) groups.set(group, []);
    groups.get(group)?.push(name);
  }
  return groups;
}

/** The last row of a grid is seldom full. */
export function withoutEmptyEnd(frames: Frame[]): Frame[] {
  return frames.slice(0, Math.max(1, frames.findLastIndex(({ trim }) => !isEmpty(trim)) + 1));
}
