// Each value from a file gets its type here, or is refused if it is wrong or too large. XML gives
// every value as text, so "16" is as good as 16. `name` is only for the message.
import { Problem, RESTORE } from './errors.ts';

/** Each limit is far above real use. A file past one is refused before it costs time or memory. */
export const LIMITS = {
  /** Of one map, tileset or template. */
  fileBytes: 256 * 2 ** 20,
  /** In all of a map's layers together. Data never inflates to more than 4 bytes per cell. */
  cells: 4 * 4096 * 4096,
  tilesPerTileset: 512 * 512,
  /** Of groups, of class and list properties, and of templates. */
  nesting: 32,
  /** The width or height of an image or a tile, in pixels. */
  imageSide: 16384,
  imagePixels: 8192 * 8192,
  /** How far from 0 a position, a size or an id may be. */
  coordinate: 1e9,
} as const;

/** A piece of a file in the shape of Tiled's JSON format, not checked yet. */
export type Fields = Record<string, unknown>;

export function wrongValue(value: unknown, name: string, expected: string): Problem {
  const shown = typeof value === 'object' ? 'something else' : JSON.stringify(value)?.slice(0, 40);
  return new Problem(`${name} should be ${expected}, but is ${shown ?? 'missing'}. ${RESTORE}`);
}

export function isFields(value: unknown): value is Fields {
  return typeof value === 'object' && value !== null && !Array.isArray(value);
}

export function asFields(value: unknown, name: string): Fields {
  if (isFields(value)) return value;
  if (value === undefined || value === null) return {};
  throw wrongValue(value, name, 'a set of named values');
}

export function asList(value: unknown, name: string): Fields[] {
  if (value === undefined || value === null) return [];
  if (Array.isArray(value) && value.every(isFields)) return value;
  throw wrongValue(value, name, 'a list of entries');
}

export function asText(value: unknown, name: string, fallback = ''): string {
  if (typeof value === 'string') return value;
  if (value === undefined || value === null) return fallback;
  if (typeof value === 'number' || typeof value === 'boolean') return String(value);
  throw wrongValue(value, name, 'text');
}

export function asNumber(
  value: unknown,
  name: string,
  fallback = 0,
  limit: number = LIMITS.coordinate,
): number {
  if (value === undefined || value === null || value === '') return fallback;
  const number = typeof value === 'string' ? Number(value) : value;
  if (typeof number !== 'number' || Number.isNaN(number)) throw wrongValue(value, name, 'a number');
  if (Math.abs(number) > limit) throw wrongValue(value, name, `within the limit of ${limit}`);
  return number;
}

/** A whole number. If it is missing it counts as 0, which `least` may rule out. */
export function asWhole(value: unknown, name: string, least = 0, limit?: number): number {
  const number = asNumber(value, name, 0, limit);
  if (Number.isInteger(number) && number >= least) return number;
  throw wrongValue(value, name, `a whole number${least >= 0 ? ` from ${least} up` : ''}`);
}

/** A gid with its flags. Some exporters write it as a signed number. */
export function asGid(value: unknown): number {
  return asWhole(value, 'a gid', -(2 ** 31), 2 ** 32 - 1) >>> 0;
}

export function asOpacity(value: unknown): number {
  return Math.min(1, Math.max(0, asNumber(value, 'opacity', 1)));
}

export function asBoolean(value: unknown, name: string, fallback = false): boolean {
  if (typeof value === 'boolean') return value;
  if (value === undefined || value === null || value === '') return fallback;
  const text = asText(value, name).toLowerCase();
  if (text === '1' || text === 'true') return true;
  if (text === '0' || text === 'false') return false;
  throw wrongValue(value, name, 'true or false');
}

/** One of `choices`; the first is the default. */
export function asChoice<T extends string>(value: unknown, name: string, choices: readonly T[]): T {
  const text = asText(value, name) || choices[0];
  const choice = choices.find((each) => each === text);
  if (choice === undefined) throw wrongValue(value, name, `one of ${choices.join(', ')}`);
  return choice;
}

/** Tiled puts alpha first (#AARRGGBB) and CSS puts it last. Opaque colours come out as #rrggbb. */
export function asColor(value: unknown, name: string): string | undefined {
  const text = asText(value, name).toLowerCase();
  if (text === '') return undefined;
  const [, alpha = 'ff', rgb] = /^#?([\da-f]{2})?([\da-f]{6})$/.exec(text) ?? [];
  if (!rgb) throw wrongValue(value, name, 'a colour such as #ff8000');
  return `#${rgb}${alpha === 'ff' ? '' : alpha}`;
}

/** The outermost thing has depth 0. */
export function checkNesting(depth: number, what: string): void {
  if (depth < LIMITS.nesting) return;
  throw new Problem(`${what} nest deeper than the limit of ${LIMITS.nesting}. Flatten them.`);
}
