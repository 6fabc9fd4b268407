// How a broken file is reported: which file, where in it, what is wrong and what to do.
import { Outage } from '../host/network.ts';
import { unescaped } from '../host/site.ts';

/** The path in a URL, as people write it. */
export function pathOf(url: string): string {
  if (url.startsWith('data:')) return 'embedded image';
  return unescaped(url.replace(/^\w+:\/\/[^/]*([^?#]*).*/, '$1'));
}

export function fileNameOf(url: string): string {
  return pathOf(url).replace(/.*\//, '');
}

export class MapError extends Error {
  override readonly name = 'MapError';
  readonly url: string;
  readonly problem: string;
  readonly place: string | undefined;

  constructor(url: string, problem: string, place?: string, cause?: unknown) {
    super(`${fileNameOf(url)}${place ? `, ${place}` : ''}: ${problem}`, { cause });
    this.url = url;
    this.problem = problem;
    this.place = place;
  }
}

/**
 * Thrown by code that does not know which file it is reading. Its callers add the places as it
 * passes them, so a healthy map never pays for describing where it is.
 */
export class Problem extends Error {
  readonly places: string[] = [];
}

/** For a catch block: `throw placed(error, 'object 7')`. */
export function placed(error: unknown, place: string): unknown {
  if (error instanceof Problem) error.places.unshift(place);
  return error;
}

/** For the outermost catch block: turns a Problem or an Outage into a MapError of the file at `url`. */
export function locate(error: unknown, url: string): unknown {
  if (error instanceof Outage) return new MapError(url, error.message, undefined, error);
  if (!(error instanceof Problem)) return error;
  return new MapError(url, error.message, error.places.join(', ') || undefined);
}

/** Runs `read`, and blames any Problem in it on the file at `url`. */
export async function inFile<T>(url: string, read: () => T | Promise<T>): Promise<T> {
  try {
    return await read();
  } catch (error) {
    throw locate(error, url);
  }
}

export const RESTORE = 'Undo the last edit to the file, or restore it from version control.';
