// Reads a sheet's index in the common JSON form, hash or array, as written by our own packer,
// Aseprite, LibreSprite, TexturePacker and free-tex-packer.
import { fileNameOf, MapError } from '../tiled/errors.ts';
import { Animation } from './animation.ts';
import { taggedAnimations, type Tag } from './aseprite-tags.ts';
import type { Frame } from '../pictures/frame.ts';
import { checkImageSize, readJson } from '../tiled/files.ts';
import { regionOf, type AtlasFrame, type Region } from './region.ts';

export interface AtlasFile {
  frames: Record<string, AtlasFrame> | AtlasFrame[];
  animations?: Record<string, string[]>;
  /** In place of `frames`, the form for Phaser 3 lists several sheets. */
  textures?: { image: string; frames: AtlasFile['frames'] }[];
  meta: {
    image: string;
    app?: string;
    version?: string;
    format?: string;
    size?: { w: number; h: number };
    scale?: string;
    frameTags?: Tag[];
    related_multi_packs?: string[];
  };
}

/** One sheet of an index. */
export interface AtlasData {
  url: string;
  /** File names, from the index's own folder. */
  image: string;
  related: string[];
  frames: Map<string, Region & { duration: number | undefined }>;
  /** The names of each animation's frames. */
  animations: Map<string, string[]>;
}

export interface Atlas {
  frames: Map<string, Frame>;
  animations: Map<string, Animation>;
  /** Each frame's milliseconds, and the names of each animation's frames. */
  durations: Map<string, number>;
  sequences: Map<string, string[]>;
}

/** Milliseconds, for frames that name no time of their own. Aseprite's default. */
const DEFAULT_DURATION = 100;

/** Joins the indexes of one or more sheets with the frames that were cut from them. */
export function makeAtlas(indexes: AtlasData[], frames: Map<string, Frame>, url: string): Atlas {
  const regions = indexes.flatMap((index) => [...index.frames]);
  const durations = new Map(regions.map(([name, one]) => [name, one.duration ?? DEFAULT_DURATION]));
  const listed = indexes.flatMap((index) => [...index.animations]);
  const sequences = new Map(listed.filter(([, names]) => names.length > 0));
  const animations = new Map<string, Animation>();
  for (const [name, names] of sequences) {
    const refuse = (frame: string): never => {
      throw new MapError(url, `lacks frame "${frame}" of animation "${name}". Export it again.`);
    };
    const steps = names.map((frame) => frames.get(frame) ?? refuse(frame));
    animations.set(
      name,
      new Animation(
        steps,
        names.flatMap((frame) => durations.get(frame) ?? []),
      ),
    );
  }
  return { frames, animations, durations, sequences };
}

/**
 * A frame's name in a hash, up to the brace that opens its entry. Tags count frames in the order
 * of the file, but a JavaScript object sorts names such as "10", and drops names that repeat.
 */
const HASH_NAME = /("(?:[^"\\\n]|\\.)*")\s*:\s*\{(?=[^{}]*"frame"\s*:\s*\{\s*"[xywh]")/g;

export function readAtlas(file: Uint8Array, url: string): AtlasData[] {
  const text = new TextDecoder().decode(file);
  const inOrder = text.replace(HASH_NAME, (_, name, at) => `"at ${at}":{"filename":${name},`);
  const json = readJson(inOrder, url) as Partial<AtlasFile> | null;
  const refuse = (problem: string): never => {
    throw new MapError(url, `${problem}. Export the sheet again, as "JSON (Hash)".`);
  };
  const { app, image, frameTags = [], related_multi_packs: related = [] } = json?.meta ?? {};
  const sheets = json?.textures ?? [{ image, frames: json?.frames }];
  const lists = [sheets, frameTags, related, ...Object.values(json?.animations ?? {})];
  if (!lists.every((list) => Array.isArray(list) && list.every(Boolean)) || sheets.length === 0) {
    refuse('has a broken list of tags, animations or related sheets');
  }

  return sheets.map((sheet) => {
    const entries =
      sheet.frames || refuse('is not the index of a sprite sheet: it has no "frames"');
    const frames: AtlasData['frames'] = new Map();
    const names: string[] = [];
    for (const [key, entry] of Object.entries(entries)) {
      const name = String(entry?.filename ?? key);
      const region = checkedRegion(entry) ?? refuse(`frame "${name}" has no rectangle`);
      checkImageSize(url, region);
      if (!Number.isFinite(entry.duration ?? 0))
        refuse(`the duration of "${name}" is not a number`);
      // free-tex-packer writes the middle for every frame, and nobody can choose otherwise.
      const anchor = /free-tex/.test(String(app)) ? undefined : (entry.pivot ?? entry.anchor);
      if (anchor && !Number.isFinite(anchor.x + anchor.y)) refuse(`"${name}" has a broken pivot`);
      const unique = name && !frames.has(name) ? name : `${name}#${names.length}`;
      frames.set(unique, { ...region, anchor, duration: entry.duration });
      names.push(name);
    }
    const animations = new Map(Object.entries(json?.animations ?? {}));
    const keys = [...frames.keys()];
    for (const [name, run] of taggedAnimations(frameTags, names, url)) {
      animations.set(
        name,
        run.map((at) => keys[at]),
      );
    }
    return { url, image: imageNameOf(sheet.image, url), related, frames, animations };
  });
}

/** An export may name no image, or one on the artist's disk. It then lies beside the index. */
function imageNameOf(image: unknown, url: string): string {
  if (typeof image !== 'string' || !image) return fileNameOf(url).replace(/(\.json)?$/i, '.png');
  return image.replace(/^([a-z]:)?(?=[\\/]).*[\\/]/i, '');
}

/** Any exporter's entry as a region. Undefined if it has no rectangle. */
function checkedRegion(entry: AtlasFrame | null): Region | undefined {
  if (!entry?.frame) return undefined;
  const { frame, spriteSourceSize: trim, sourceSize: size = frame, rotated } = entry;
  const numbers = [frame.x, frame.y, frame.w, frame.h, trim?.x ?? 0, trim?.y ?? 0, size.w, size.h];
  if (!numbers.every((value) => Number.isFinite(value) && value >= 0)) return undefined;
  // Aseprite counts its Inner Padding, on both sides, as part of `frame`.
  const padding = trim && frame.w > trim.w && frame.h > trim.h ? (frame.w - trim.w) / 2 : 0;
  // A sheet that was exported at a scale has fractions. Each edge goes to the nearest pixel.
  const { round } = Math;
  const [x, y] = [round(frame.x + padding), round(frame.y + padding)];
  const [wide, tall] = rotated ? [frame.h, frame.w] : [frame.w, frame.h];
  const stored = [round(frame.x + wide - padding) - x, round(frame.y + tall - padding) - y];
  const [w, h] = rotated ? stored.reverse() : stored;
  return regionOf({
    ...entry,
    frame: { x, y, w, h },
    spriteSourceSize: { x: round(trim?.x ?? 0), y: round(trim?.y ?? 0), w, h },
    sourceSize: { w: round(size.w), h: round(size.h) },
  });
}
