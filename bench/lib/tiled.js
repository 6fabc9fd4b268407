// Minimal .tmj reading, for the contestants that have no loader of their own.
import { isometricX, isometricY } from './geometry.js';

/** Every workload has these three sheets: tiles in three rows of COLUMNS, sprites in one row. */
export const SHEETS = ['tiles', 'props', 'movers'];
export const COLUMNS = 8;
export const VARIANTS = 4;
export const FIRST_GID = { tiles: 1, props: 25, movers: 29 };

export const sheetUrl = (name) => `/data/${name}.png`;
export const loadJson = async (url) => (await fetch(url)).json();
export const tileLayers = (map) => map.layers.filter((layer) => layer.type === 'tilelayer');
export const objectsOf = (map) => map.layers.find((layer) => layer.type === 'objectgroup').objects;

export async function loadImage(url) {
  const image = new Image();
  image.src = url;
  await image.decode();
  return image;
}

/** Resolves to [map, tiles, props, movers]. */
export const loadMapAndSheets = (tmj) =>
  Promise.all([loadJson(tmj), ...SHEETS.map((name) => loadImage(sheetUrl(name)))]);

/** One ImageBitmap per sprite, which is faster to draw than a sub-rectangle of a sheet. */
export async function cutSprites(spec, props, movers) {
  const cut = (sheet, { width, height }) =>
    Promise.all(
      Array.from({ length: VARIANTS }, (_, variant) =>
        createImageBitmap(sheet, variant * width, 0, width, height),
      ),
    );
  return { props: await cut(props, spec.prop), movers: await cut(movers, spec.mover) };
}

/**
 * Calls make({ sheet, variant, x, y, width, height }) per object, with its bottom-left corner in
 * the world. Props come first in `all`; movers[i] belongs to sim.x[i].
 */
export function spawn(spec, objects, make) {
  const props = [];
  const movers = [];
  const isometric = spec.kind === 'isometric';
  for (const object of objects) {
    const isMover = object.gid >= FIRST_GID.movers;
    const sheet = isMover ? 'movers' : 'props';
    const { width, height } = isMover ? spec.mover : spec.prop;
    const x = isometric ? isometricX(spec, object.x, object.y) - width / 2 : object.x;
    const y = isometric ? isometricY(object.x, object.y) : object.y;
    const variant = object.gid - FIRST_GID[sheet];
    (isMover ? movers : props).push(make({ sheet, variant, x, y, width, height }));
  }
  return { props, movers, all: props.concat(movers) };
}

/** Copies the simulation's positions to anything that has an x and a y. */
export function follow(sim, movers) {
  movers.forEach((mover, i) => {
    mover.x = sim.x[i];
    mover.y = sim.y[i];
  });
}
