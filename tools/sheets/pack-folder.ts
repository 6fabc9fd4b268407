// Packs a folder of PNG files into sheets on disk, or brings earlier ones up to date.
// Everything is read and packed before anything is written, so a failure changes nothing.
import { existsSync, mkdirSync, readFileSync, renameSync, rmSync } from 'node:fs';
import { statSync, writeFileSync } from 'node:fs';
import { basename, dirname, extname, join, relative, resolve, sep } from 'node:path';
import { PNG } from 'pngjs';
import { readJson } from '../../src/engine/tiled/parse.ts';
import { listFiles } from '../plugin/map-files.ts';
import { counted, figures, summary, type Sources } from './figures.ts';
import { checksum, toSprite, type Sprite } from './pack.ts';
import { pngCodec } from './png.ts';
import { APP, INDEX_VERSION, readSheet, writeSheets } from './sheet-files.ts';
import type { Animations, Index, SheetFiles } from './sheet-files.ts';

export type Progress = (step: string, done: number, total: number) => void;

interface Earlier {
  sprites: Map<string, Sprite>;
  animations: Animations;
  /** Full paths. */
  files: string[];
}

const codec = pngCodec(PNG);
const OTHER_IMAGES = /\.(jpe?g|gif|webp|avif|bmp|svg)$/i;

/** `to` is a folder, or the path of the first index. Returns the lines of a report. */
export function packFolder(from: string, to: string, progress: Progress): string[] {
  if (!statSync(from, { throwIfNoEntry: false })?.isDirectory()) {
    throw new Error(`${from} is not a folder.`);
  }
  const isFile = /\.(json|png)$/i.test(to);
  const target = resolve(isFile ? dirname(to) : to);
  const name = isFile ? basename(to, extname(to)) : 'sheet';
  const earlier = readEarlier(target, name);

  const all = listFiles(from).filter((file) => !earlier.files.includes(resolve(from, file)));
  const images = all.filter((file) => /\.png$/i.test(file));
  if (images.length === 0) throw new Error(`There are no PNG files in ${from}.`);
  const { read, sources } = readImages(from, images, progress);

  const origin = {
    folder: basename(resolve(from)),
    source: relative(target, from).replaceAll(sep, '/'),
  };
  const own = new Set(framesFrom(origin.source, target, read, earlier));
  const prefix = prefixFor(from, read, own, earlier);
  const fresh = new Map<string, Sprite>();
  for (const sprite of read) {
    const frame = prefix + sprite.name;
    const notes = { ...earlier.sprites.get(frame)?.notes, ...origin };
    fresh.set(frame, { ...sprite, name: frame, notes });
  }
  // A frame goes only when the folder that it came from no longer has it.
  const others = [...earlier.sprites.values()].filter((sprite) => !fresh.has(sprite.name));
  const kept = others.filter((sprite) => !own.has(sprite));
  const gone = others.filter((sprite) => own.has(sprite));
  const sprites = [...fresh.values(), ...kept];
  const sheets = writeSheets(name, sprites, codec, {
    animations: earlier.animations,
    onSheet: (done, total) => progress('Packing sheets', done, total),
  });
  replaceFiles(target, sheets, earlier.files);

  const skipped = all.filter((file) => OTHER_IMAGES.test(file));
  return [
    `${join(target, name)}.json: ${summary(sheets)}`,
    ...figures(sources, sprites, sheets).map(([label, before, after]) =>
      [label.padEnd(8), before.padEnd(14), after].join(''),
    ),
    ...(prefix
      ? [`Another folder has frames of the same names, so these start with ${prefix}`]
      : []),
    ...listed(
      'Kept from other folders',
      kept.map((sprite) => sprite.name),
    ),
    ...listed(
      'Removed, as they are gone from the folder',
      gone.map((sprite) => sprite.name),
    ),
    ...listed('Left out, as only PNG files are packed', skipped),
  ];
}

/** The frames that came from this folder. Two folders may have one name, and one may have moved. */
function framesFrom(source: string, target: string, read: Sprite[], earlier: Earlier): Sprite[] {
  const folder = basename(resolve(target, source));
  const all = [...earlier.sprites.values()].filter(({ notes }) => notes?.folder === folder);
  const sources = new Set([source]);
  let hasOlder = false;
  for (const { name, pixels } of read) {
    const twin = earlier.sprites.get(name);
    if (twin?.notes?.folder !== folder) continue;
    const from = twin.notes.source;
    // An index from before `source` was written knows only the folder's name.
    if (from === undefined) hasOlder = true;
    else if (!existsSync(join(target, from)) && checksum(twin.pixels) === checksum(pixels))
      sources.add(from);
  }
  return all.filter(({ notes }) =>
    notes?.source === undefined ? hasOlder : sources.has(notes.source),
  );
}

/** What to put before each name, such as "slime/walk/", so that no other folder loses a frame. */
function prefixFor(from: string, read: Sprite[], own: Set<Sprite>, earlier: Earlier): string {
  const folders = resolve(from).split(sep);
  const prefixes = ['', ...[2, 3, 4].map((count) => `${folders.slice(-count).join('/')}/`)];
  const twins = (prefix: string): Sprite[] =>
    read.flatMap(({ name }) => earlier.sprites.get(prefix + name) ?? []);
  const free = prefixes.filter((prefix) =>
    twins(prefix).every((twin) => own.has(twin) || !twin.notes?.folder),
  );
  const prefix = free.find((one) => twins(one).length > 0) ?? free.at(0);
  if (prefix === undefined) throw new Error(`Another folder has the same frames. Rename ${from}.`);
  return prefix;
}

/** Names every bad image at once, so that they can all be mended in one go. */
function readImages(
  from: string,
  images: string[],
  progress: Progress,
): { read: Sprite[]; sources: Sources } {
  const read: Sprite[] = [];
  const sources = { files: images.length, bytes: 0 };
  const faults: string[] = [];
  images.forEach((file, at) => {
    try {
      const [name, bytes] = [file.normalize(), readFileSync(join(from, file))];
      sources.bytes += bytes.length;
      read.push(toSprite(name, codec.decode(name, bytes)));
    } catch (error) {
      faults.push((error as Error).message);
    }
    progress('Reading images', at + 1, images.length);
  });
  if (faults.length > 0) throw new Error(faults.join('\n'));
  return { read, sources };
}

function readEarlier(target: string, name: string): Earlier {
  const earlier: Earlier = { sprites: new Map(), animations: new Map(), files: [] };
  const indexes = new Set(existsSync(join(target, `${name}.json`)) ? [`${name}.json`] : []);
  for (const indexName of indexes) {
    const path = join(target, indexName);
    const imagePath = path.replace(/json$/, 'png');
    const file = readFileSync(path);
    const meta = (readJson(file, indexName) as Partial<Index>).meta;
    if (meta?.app !== APP || meta.version !== INDEX_VERSION) throw inTheWay(path);
    if (!existsSync(imagePath)) throw new Error(`${imagePath} is missing. Delete ${path} too.`);
    const pixels = codec.decode(basename(imagePath), readFileSync(imagePath));
    if (checksum(pixels) !== meta.checksum) {
      throw new Error(
        `${imagePath} was changed after it was packed, and packing again would undo that. ` +
          'Make the change in the source images, then delete this sheet and its JSON file.',
      );
    }
    const { sprites, animations } = readSheet(indexName, file, () => pixels);
    for (const sprite of sprites) earlier.sprites.set(sprite.name, sprite);
    for (const [key, frames] of animations) earlier.animations.set(key, frames);
    earlier.files.push(path, imagePath);
    for (const related of meta.related_multi_packs ?? []) indexes.add(basename(related));
  }
  return earlier;
}

/** New files take their names only once all of them are safely on disk. */
function replaceFiles(target: string, sheets: SheetFiles[], old: string[]): void {
  const files = new Map<string, Uint8Array>();
  for (const { name, png, json } of sheets) {
    files.set(join(target, `${name}.png`), png).set(join(target, `${name}.json`), json);
  }
  const paths = [...files.keys()];
  const foreign = paths.find((path) => existsSync(path) && !old.includes(path));
  if (foreign) throw inTheWay(foreign);

  const draftOf = (path: string): string => `${path}.${process.pid}.tmp`;
  mkdirSync(target, { recursive: true });
  try {
    for (const [path, bytes] of files) writeFileSync(draftOf(path), bytes);
    for (const path of paths) renameSync(draftOf(path), path);
  } finally {
    for (const path of paths) rmSync(draftOf(path), { force: true });
  }
  for (const path of old) if (!files.has(path)) rmSync(path);
}

function inTheWay(path: string): Error {
  return new Error(`${path} was not made by this command. Move it, or pack to another place.`);
}

function listed(what: string, names: string[]): string[] {
  if (names.length === 0) return [];
  const more = names.length > 5 ? ` and ${counted(names.length - 5, 'other')}` : '';
  return [`${what}: ${names.slice(0, 5).join(', ')}${more}`];
}
