// Turns the tags of Aseprite and LibreSprite into animations. A tag counts frames along its own
// sprite's timeline, and a sheet may hold fewer frames than that, or several sprites or layers.
// The default frame names, such as "hero (body) #walk 2.aseprite", then say which frame is which.
import { Problem } from '../tiled/errors.ts';

export interface Tag {
  name: string;
  from: number;
  to: number;
  direction?: string;
}

/** A frame of the sheet, and what its name says about it. */
interface NamedFrame {
  /** Its place in the sheet's index. */
  at: number;
  /** The name of its sprite, followed by that of its layer in brackets if layers are split. */
  title: string;
  /** Only with Split Tags. */
  tag: string | undefined;
  /** Its place on the timeline, or with Split Tags, within its tag. */
  number: number;
}

/** The frames of each sprite or layer in their order, by its title. */
type Timelines = Map<string, NamedFrame[]>;

const DEFAULT_NAME = /^(.*?)(?: #(.+?))?(?: (\d+))?\.(?:ase|aseprite|png|gif)$/i;
const ASEPRITE_FILE = /\.(ase|aseprite)$/i;
const REMEDY =
  'Export one sprite to a sheet, with Frames set to "All frames" and "Ignore Empty" off. ' +
  'Or tick "Split Tags", and keep the default Item Filename.';

function refuse(problem: string): never {
  throw new Problem(`${problem}. ${REMEDY}`);
}

/** Do these names hold several layers of one sprite? */
export function hasSplitLayers(names: string[]): boolean {
  const drawings = names.filter((name) => ASEPRITE_FILE.test(name));
  const titles = [...new Set(drawings.map((name) => DEFAULT_NAME.exec(name)?.[1] ?? ''))];
  return new Set(titles.map(spriteOf)).size < titles.length;
}

/** By name, the places in `names` of each animation's frames. */
export function taggedAnimations(tags: Tag[], names: string[]): Map<string, number[]> {
  const animations = new Map<string, number[]>();
  if (tags.length === 0) return animations;
  const timelines = timelinesOf(names, tags) ?? inSheetOrder(names, tags);
  const titles = [...timelines.keys()];
  const sprites = [...new Set(titles.map(spriteOf))];
  const tagsBySprite = sprites.length === 1 ? [tags] : groupBySprite(tags);

  for (const [title, frames] of timelines) {
    const isSplit = frames.some((frame) => tags.some(({ name }) => name === frame.tag));
    const isClear = tagsBySprite.length === sprites.length;
    if (!isClear && !isSplit) refuse('has several sprites, and does not say whose each tag is');
    const isOneLayerOfMany =
      titles.filter((other) => spriteOf(other) === spriteOf(title)).length > 1;
    for (const tag of isClear ? tagsBySprite[sprites.indexOf(spriteOf(title))] : tags) {
      const tagged = isSplit
        ? frames.filter((frame) => frame.tag === tag.name)
        : within(tag, frames);
      if (tagged.length === 0) continue;
      const played = inDirection(
        tagged.map(({ at }) => at),
        String(tag.direction),
      );
      if (!isOneLayerOfMany && !animations.has(tag.name)) animations.set(tag.name, played);
      if (timelines.size > 1) animations.set(`${title}/${tag.name}`, played);
    }
  }
  return animations;
}

function spriteOf(title: string): string {
  return title.replace(/ \(.*\)$/, '');
}

/**
 * Ignore Empty leaves blank frames out. A gap in the numbers shows that it was on. With no gap, a
 * tag may pass the end by one blank frame. More than that may be an export of some frames only,
 * which are numbered anew.
 */
function within(tag: Tag, frames: NamedFrame[]): NamedFrame[] {
  const last = frames.at(-1)?.number ?? -1;
  const hasGaps = last >= frames.length;
  if (tag.from > tag.to || (tag.to > last + 1 && !hasGaps)) runsPast(tag);
  return frames.filter(({ number }) => number >= tag.from && number <= tag.to);
}

function runsPast(tag: Tag): never {
  refuse(`tag "${tag.name}" runs past the frames`);
}

/** Names that say nothing are one timeline. Then any frame that is left out would shift the rest. */
function inSheetOrder(names: string[], tags: Tag[]): Timelines {
  for (const tag of tags) if (tag.to >= names.length) runsPast(tag);
  return new Map([['', names.map((_, at) => ({ at, title: '', tag: undefined, number: at }))]]);
}

/** Undefined if the names are not the default ones. */
function timelinesOf(names: string[], tags: Tag[]): Timelines | undefined {
  const timelines: Timelines = new Map();
  for (const [at, name] of names.entries()) {
    const frame = readName(name, at, tags);
    if (!frame) return undefined;
    if (!timelines.has(frame.title)) timelines.set(frame.title, []);
    timelines.get(frame.title)?.push(frame);
  }
  const lists = [...timelines.values()];
  for (const frames of lists) frames.sort((first, second) => first.number - second.number);
  if (lists.flat().some(({ tag }) => tags.some(({ name }) => name === tag))) return timelines;

  const steps = lists.flatMap((frames) =>
    frames.slice(1).map(({ number }, at) => number - frames[at].number),
  );
  if (names.length === 0 || steps.includes(0)) return undefined;
  // If the tags end where the sheet does, no frame was left out. The names may then count from 1,
  // or start again for each tag.
  const isWhole = Math.max(...tags.map(({ to }) => to)) === names.length - 1;
  if (!isWhole || steps.some((step) => step > 1)) return timelines;
  if (lists.length > 1) {
    const isNamedByTag = (title: string): boolean => tags.some(({ name }) => title.includes(name));
    const isCustom = !ASEPRITE_FILE.test(names[0]) || [...timelines.keys()].every(isNamedByTag);
    return isCustom ? undefined : timelines;
  }
  if (lists[0][0].number > 0 && ASEPRITE_FILE.test(names[0])) {
    refuse('does not say whether it counts frames from 1, or lacks a blank first frame');
  }
  return new Map([['', lists[0].map((frame, number) => ({ ...frame, number }))]]);
}

function readName(name: string, at: number, tags: Tag[]): NamedFrame | undefined {
  // An Item Filename of "{frame}" gives bare numbers.
  const match = DEFAULT_NAME.exec(/^\d+$/.test(name) ? ` ${name}.ase` : name);
  if (!match) return undefined;
  const [, title, tag, digits] = match;
  // A sprite of one frame has no number. In any other picture's name, none means a custom name.
  if (!digits && !tag && !ASEPRITE_FILE.test(name)) return undefined;
  const number = Number(digits ?? 0);

  // A tag of one frame has no number either, so "#hit 2" may be the whole name of such a tag.
  const single = tags.find(({ name, from, to }) => name === `${tag} ${digits}` && from === to);
  if (!single) return { at, title, tag, number };
  if (tags.some(({ name, from, to }) => name === tag && to > from && number <= to - from)) {
    throw new Problem(
      `"${name}" may be tag "${single.name}", or frame ${number} of tag "${tag}". With ` +
        '"Split Tags", rename the tag so that it does not end in a space and a number.',
    );
  }
  return { at, title, tag: single.name, number: 0 };
}

/**
 * A sprite's tags are sorted by their first frame, and then the longest comes first. So a new sprite
 * surely begins where that order breaks, or where the same name comes twice in a row.
 */
function groupBySprite(tags: Tag[]): Tag[][] {
  const groups = [[tags[0]]];
  for (const tag of tags.slice(1)) {
    const group = groups[groups.length - 1];
    const before = group[group.length - 1];
    const isRepeat = tag.name === before.name;
    const isNewSprite =
      tag.from < before.from || (tag.from === before.from && (tag.to > before.to || isRepeat));
    if (isNewSprite) groups.push([tag]);
    else group.push(tag);
  }
  return groups;
}

function inDirection(places: number[], direction: string): number[] {
  if (direction.endsWith('reverse')) places.reverse();
  return direction.startsWith('pingpong') ? places.concat(places.slice(1, -1).reverse()) : places;
}
