// Maps written inside a test, served with the fixtures from a site that exists only in memory.
import { existsSync, readFileSync } from 'node:fs';
import { MapError, pathOf } from '../../src/engine/tiled/errors.ts';
import { fetchFile, notFound } from '../../src/engine/tiled/files.ts';
import { readMap } from '../../src/engine/tiled/read-map.ts';

export const SITE = 'http://game.test/';
export const FIXTURES = new URL('../fixtures/tiled/', import.meta.url);

export const fixture = (name) => readFileSync(new URL(name, FIXTURES));

/** `files` holds text, bytes or JSON by path. Any other path is looked for among the fixtures. */
export function filesOf(files = {}) {
  return async (url) => {
    if (url.startsWith('data:')) return fetchFile(url);
    const path = pathOf(url).slice(1);
    const file = files[path];
    if (file instanceof Uint8Array) return file;
    if (file !== undefined)
      return Buffer.from(typeof file === 'string' ? file : JSON.stringify(file));
    if (!/\.\w+$/.test(path) || !existsSync(new URL(`./${path}`, FIXTURES))) throw notFound(url);
    return new Uint8Array(fixture(`./${path}`));
  };
}

/** Reads the first of `files`, or the fixture with this name. */
export function read(files, classes = undefined) {
  if (typeof files === 'string') return readMap(SITE + files, filesOf(), classes);
  return readMap(SITE + Object.keys(files)[0], filesOf(files), classes);
}

/** The message of the MapError that reading gives. */
export async function errorOf(files) {
  const result = await read(files).catch((error) => error);
  if (!(result instanceof MapError)) throw new Error('Expected a MapError', { cause: result });
  return result.message;
}

const attributes = (values) =>
  Object.entries(values)
    .map(([name, value]) => `${name}="${value}"`)
    .join(' ');

export function tmx(body, settings = {}) {
  const usual = { orientation: 'orthogonal', width: 2, height: 2, tilewidth: 16, tileheight: 16 };
  return `<?xml version="1.0"?>\n<map ${attributes({ ...usual, ...settings })}>\n${body}\n</map>\n`;
}

export function tmj(fields) {
  const usual = { orientation: 'orthogonal', width: 2, height: 2, tilewidth: 16, tileheight: 16 };
  return { type: 'map', ...usual, tilesets: [], layers: [], ...fields };
}

export function tileLayer(data, settings = {}, storage = { encoding: 'csv' }) {
  const layer = attributes({ name: 'ground', width: 2, height: 2, ...settings });
  return `<layer ${layer}><data ${attributes(storage)}>${data}</data></layer>`;
}

export const SQUARE = '<tileset firstgid="1" source="square.tsx"/>';
