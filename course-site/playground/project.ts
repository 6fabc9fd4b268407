// A game in the playground. Its files have the paths that they would have in a project on a computer.
import { isGameCode, REPORT_FILE } from '../../tools/project/game-zip.ts';
import type { Bytes, Site } from '../site.ts';

export const GAME_FILE = 'src/game/index.ts';
/** The playground writes this one. */
export const MAIN_FILE = 'src/main.ts';

export interface PlaygroundSite extends Site {
  /** The first is the blank starter. */
  templates: Template[];
  /** All that 'pivot2d' exports, apart from types. */
  engineNames: string[];
}

export interface Template {
  name: string;
  title: string;
  summary: string;
  code: string;
  picture?: string;
}

/** What the list of projects shows. */
export interface Heading {
  id: string;
  title: string;
  /** Both are in milliseconds since 1970. */
  changed: number;
  downloaded?: number;
}

export interface Project extends Heading {
  files: Bytes;
}

export function newProject(title: string, files: Bytes): Project {
  return { id: crypto.getRandomValues(new Uint32Array(2)).join('-'), title, changed: 0, files };
}

const MEGABYTE = 1e6;
/** With the sample's files, a download stays under the 1,000 files that itch.io takes. */
export const LIMITS = { bytes: 20 * MEGABYTE, files: 600, codeBytes: MEGABYTE };
export const LIMITS_TEXT = `A project holds at most ${LIMITS.bytes / MEGABYTE} MB in ${LIMITS.files} files, of which ${LIMITS.codeBytes / MEGABYTE} MB may be code.`;

export function sizeText(bytes: number): string {
  return bytes < MEGABYTE ? `${Math.ceil(bytes / 1000)} kB` : `${(bytes / MEGABYTE).toFixed(1)} MB`;
}

export const sizesOf = (files: Bytes): [string, number][] =>
  [...files].map(([path, bytes]) => [path, bytes.length]);
export const totalOf = (sizes: [string, number][]): number =>
  sizes.reduce((sum, [, bytes]) => sum + bytes, 0);

/** Takes each file's path and bytes, so that it can refuse before any file is read. */
export function checkLimits(sizes: [string, number][]): void {
  const [bytes, codeBytes] = [totalOf(sizes), totalOf(sizes.filter(([path]) => isCode(path)))];
  if (bytes <= LIMITS.bytes && sizes.length <= LIMITS.files && codeBytes <= LIMITS.codeBytes)
    return;
  throw new Error(`${LIMITS_TEXT} This would be ${sizeText(bytes)} in ${sizes.length} files`);
}

export const isCode = (path: string): boolean => isGameCode(path) && path !== MAIN_FILE;
/** Can the editor show it? */
export const isText = (path: string): boolean => isCode(path) || path === REPORT_FILE;

/** No name may lead out of its folder, or be one that Windows refuses. */
export function isProjectFile(path: string): boolean {
  const isPlain = path
    .split('/')
    .every((name) => /^[^.\\:*?"<>|\p{Control}][^\\:*?"<>|\p{Control}]*$/u.test(name));
  return isPlain && (isText(path) || /^public\/|^tiled\/[^/]+\.tiled-project$/.test(path));
}

export const nameOf = (path: string): string => path.slice(path.lastIndexOf('/') + 1);

export const isSame = (a: Uint8Array, b: Uint8Array | undefined): boolean =>
  a.length === b?.length && a.every((byte, at) => byte === b[at]);

/** The path of the file that `file` names by a relative `reference`, as Tiled writes one. */
export function pathFrom(file: string, reference: string): string {
  const escaped = (path: string): string =>
    path
      .split(/\\?\/|\\/)
      .map(encodeURIComponent)
      .join('/');
  const { pathname } = new URL(`./${escaped(reference)}`, `file:///${escaped(file)}`);
  return decodeURIComponent(pathname).slice('/'.length).normalize();
}
