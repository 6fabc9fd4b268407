// Reads the index of a sprite sheet: the file that says where each frame is in the image. It knows
// the JSON of our own packer, Aseprite, LibreSprite, TexturePacker and free-tex-packer, and the XML
// of Sparrow and Starling.
import { fileNameOf, inFile, locate, Problem } from '../tiled/errors.ts';
import { asBoolean, asList, asNumber, asText, type Fields } from '../tiled/fields.ts';
import { checkImageSize, IMAGE_FILE } from '../tiled/files.ts';
import { decodeText, isXml, parseJson, parseXml } from '../tiled/parse.ts';
import { hasSplitLayers, taggedAnimations, type Tag } from './aseprite-tags.ts';
import { regionOf, type IndexEntry, type Region } from './region.ts';

/** An index as the JSON formats write it. */
export interface IndexFile {
  frames: Record<string, IndexEntry> | IndexEntry[];
  animations?: Record<string, string[]>;
  /** In place of `frames`, the form for Phaser 3 lists several sheets. */
  textures?: { image: string; frames: IndexFile['frames'] }[];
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

/** What an index says about one image. File names start from the folder of the index. */
export interface SheetIndex {
  url: string;
  /** Exporters often write the image's name wrongly. These are the names to try, in order. */
  imageNames: string[];
  /** The names of other indexes that belong with this one. */
  related: string[];
  regions: Map<string, Region>;
  /** The names of each animation's frames. */
  animations: Map<string, string[]>;
  /** Is each layer of a drawing a frame of its own, as with Aseprite's Split Layers? */
  hasSplitLayers: boolean;
}

const EXPORT_AGAIN = 'Export the sheet again, as "JSON (Hash)".';

export function readSheetIndex(file: Uint8Array, url: string): Promise<SheetIndex[]> {
  return inFile(url, async () => {
    const text = decodeText(file);
    return isXml(text) ? [fromXml(await parseXml(text), url)] : fromJson(text, url);
  });
}

/** The same for JSON alone, which needs no waiting. */
export function readJsonIndex(file: Uint8Array, url: string): SheetIndex[] {
  try {
    return fromJson(decodeText(file), url);
  } catch (error) {
    throw locate(error, url);
  }
}

/**
 * A frame's name in a hash, up to the brace that opens its entry. Tags count frames in the order
 * of the file, but a JavaScript object sorts names such as "10", and drops names that repeat.
 */
const HASH_NAME = /("(?:[^"\\\n]|\\.)*")\s*:\s*\{(?=[^{}]*"frame"\s*:\s*\{\s*"[xywh]")/g;

function fromJson(text: string, url: string): SheetIndex[] {
  if (/^\s*\S.*\.\w+\s+(size|format):/.test(text.slice(0, 500))) {
    throw new Problem(`this is a libGDX or Spine atlas, which cannot be read. ${EXPORT_AGAIN}`);
  }
  // The first parse finds any fault, at its true place in the file.
  parseJson(text);
  const inOrder = text.replace(HASH_NAME, (_, name, at) => `"at ${at}":{"filename":${name},`);
  return toIndexes(parseJson(inOrder), url);
}

function fromXml(xml: Fields, url: string): SheetIndex {
  if (xml.type !== 'TextureAtlas' || !xml.items) {
    const found = xml.type === 'plist' ? 'a Cocos2d property list' : 'another kind of XML';
    throw new Problem(
      `this is ${found}, and not a <TextureAtlas> of <SubTexture>s. ${EXPORT_AGAIN}`,
    );
  }
  const frames = asList(xml.items, 'SubTexture').map((fields): IndexEntry => {
    const number = (name: string, fallback?: number): number =>
      asNumber(fields[name], name, fallback);
    const rotated = asBoolean(fields.rotated, 'rotated');
    // XML gives the size in the sheet, and JSON the size before any turning.
    const [wide, tall] = [number('width', NaN), number('height', NaN)];
    const [w, h] = rotated ? [tall, wide] : [wide, tall];
    const size = { w: number('frameWidth') || w, h: number('frameHeight') || h };
    const hasPivot = 'pivotX' in fields || 'pivotY' in fields;
    return {
      filename: asText(fields.name, 'name'),
      frame: { x: number('x', NaN), y: number('y', NaN), w, h },
      rotated,
      spriteSourceSize: { x: -number('frameX'), y: -number('frameY'), w, h },
      sourceSize: size,
      pivot: hasPivot ? { x: number('pivotX') / size.w, y: number('pivotY') / size.h } : undefined,
    };
  });
  const [index] = toIndexes({ frames, meta: { image: asText(xml.imagePath, 'imagePath') } }, url);
  // Packs of art are often renamed after the export, and then the index still has the old name.
  return { ...index, imageNames: [...new Set([...index.imageNames, ...imageNamesOf('', url)])] };
}

function toIndexes(file: Partial<IndexFile>, url: string): SheetIndex[] {
  const { app, image, frameTags = [], related_multi_packs: related = [] } = file.meta ?? {};
  const sheets = file.textures ?? [{ image, frames: file.frames }];
  const lists = [sheets, frameTags, related, ...Object.values(file.animations ?? {})];
  const areLists = lists.every((list) => Array.isArray(list) && list.every(Boolean));
  if (!areLists || sheets.length === 0 || !frameTags.every(isTag)) {
    throw new Problem(`has a broken list of tags, animations or related sheets. ${EXPORT_AGAIN}`);
  }
  return sheets.map((sheet) => {
    if (!sheet.frames) {
      throw new Problem(`is not the index of a sprite sheet: it has no "frames". ${EXPORT_AGAIN}`);
    }
    const regions = new Map<string, Region>();
    const names: string[] = [];
    for (const [key, entry] of Object.entries(sheet.frames)) {
      const name = String(entry?.filename ?? key);
      const region = readEntry(entry, name, String(app));
      checkImageSize(url, region);
      if (regions.has(name) && liesOutsideItsFrame(region)) {
        throw new Problem('has several cells for one frame. Export it with "Split Grid" off.');
      }
      regions.set(name && !regions.has(name) ? name : `${name}#${names.length}`, region);
      names.push(name);
    }
    const animations = new Map(Object.entries(file.animations ?? {}));
    const uniqueNames = [...regions.keys()];
    for (const [name, places] of taggedAnimations(frameTags, names)) {
      const frameNames = places.map((at) => uniqueNames[at]);
      animations.set(name, frameNames);
    }
    const imageNames = imageNamesOf(sheet.image, url);
    return { url, imageNames, related, regions, animations, hasSplitLayers: hasSplitLayers(names) };
  });
}

function isTag({ name, from, to }: Tag): boolean {
  return typeof name === 'string' && Number.isInteger(from) && Number.isInteger(to);
}

function readEntry(entry: IndexEntry, name: string, app: string): Region {
  const refuse = (problem: string): never => {
    throw new Problem(`${problem}. ${EXPORT_AGAIN}`);
  };
  const region = checkedRegion(entry) ?? refuse(`frame "${name}" has no rectangle`);
  if (!Number.isFinite(entry.duration ?? 0)) refuse(`the duration of "${name}" is not a number`);
  // free-tex-packer writes the middle for every frame, and nobody can choose otherwise.
  const anchor = app.includes('free-tex') ? undefined : (entry.pivot ?? entry.anchor);
  if (anchor && !Number.isFinite(anchor.x + anchor.y)) refuse(`"${name}" has a broken pivot`);
  return { ...region, anchor, duration: entry.duration };
}

function liesOutsideItsFrame({ place, width, height }: Region): boolean {
  return place.x >= width || place.y >= height;
}

/**
 * An export may name no image, or leave out its extension. It may also name the image from the
 * folder where a command was typed, or from the top of the artist's disk.
 */
function imageNamesOf(image: unknown, url: string): string[] {
  if (typeof image !== 'string' || !image) return [fileNameOf(url).replace(/(\.\w+)?$/, '.png')];
  const path = IMAGE_FILE.test(image) || image.startsWith('data:') ? image : `${image}.png`;
  const beside = path.replace(/.*[\\/]/, '');
  return /^([a-z]:)?[\\/]/i.test(path) ? [beside] : [...new Set([path, beside])];
}

/** Any exporter's entry as a region. Undefined if it has no rectangle. */
function checkedRegion(entry: IndexEntry | null): Region | undefined {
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
