// Small maps written out in a test, and the pictures that they make.
import { Camera, loadScene, Renderer } from '../../src/engine/index.ts';
import { memoryLocator, png } from './files.ts';

export const RED = [255, 0, 0, 255];
export const GREEN = [0, 255, 0, 255];
export const BLUE = [0, 0, 255, 255];
export const CLEAR = [0, 0, 0, 0];

/** From { cut: 4 } to the list that Tiled saves. */
export function properties(values = {}) {
  const types = { number: 'float', boolean: 'bool', string: 'string' };
  return Object.entries(values).map(([name, value]) => ({
    name,
    type: types[typeof value],
    value,
  }));
}

const withProperties = (thing) => ({ ...thing, properties: properties(thing.properties) });

export const objects = (list, more = {}) => ({ type: 'objectgroup', objects: list, ...more });
export const tiles = (rows, more = {}) => ({
  ...{ type: 'tilelayer', width: rows[0].length, height: rows.length, data: rows.flat() },
  ...more,
});
export const pivot = (x, y) => ({ name: 'pivot', point: true, x, y });
export const line = (kind, corners, more = {}) => ({
  ...{ x: 0, y: 0, [kind]: corners.map(([x, y]) => ({ x, y })) },
  ...more,
});

/**
 * The files of maps/map.tmj. Picture n, which is gid n + 1, is { size: [w, h], color } with
 * optional `shapes`, `properties` and `animation`; a colour may be a function of x and y.
 */
export function mapFiles({ pictures, layers, tileset = {}, ...map }) {
  const files = {};
  const pictureTiles = pictures.map(({ size, color, shapes, ...tile }, id) => {
    files[`maps/${id}.png`] = png(...size, typeof color === 'function' ? color : () => color);
    const objectgroup = shapes && { type: 'objectgroup', objects: shapes };
    return withProperties({ id, image: `${id}.png`, objectgroup, ...tile });
  });
  let id = 0;
  const number = (layer) =>
    withProperties({
      ...{ id: ++id, name: `layer ${id}`, ...layer },
      layers: layer.layers?.map(number),
      objects: layer.objects?.map((object) => withProperties({ id: ++id, ...object })),
    });
  files['maps/map.tmj'] = {
    ...{ type: 'map', orientation: 'orthogonal', tilewidth: 16, tileheight: 16 },
    ...{ width: layers[0]?.width ?? 8, height: layers[0]?.height ?? 8, ...map },
    tilesets: [
      { firstgid: 1, name: 'all', tilewidth: 16, tileheight: 16, tiles: pictureTiles, ...tileset },
    ],
    layers: layers.map(number),
  };
  return files;
}

export function sceneOf(description) {
  return loadScene('maps/map.tmj', { locator: memoryLocator(mapFiles(description)) });
}

/** A renderer and a camera on a scene. `plain` switches every speed-up off. */
export function viewOf(scene, { width = 128, height = 128, plain = false, ...place } = {}) {
  const canvas = Object.assign(document.createElement('canvas'), { width, height });
  const renderer = new Renderer(canvas);
  const camera = Object.assign(new Camera(), { width, height, ...place });
  renderer.speedUps.setAll(!plain);
  const draw = () => renderer.draw(scene, camera);
  return {
    renderer,
    camera,
    draw,
    /** Draws, and gives the colour at each canvas pixel. */
    picture() {
      draw();
      const { data } = renderer.context.getImageData(0, 0, canvas.width, canvas.height);
      const at = (x, y) => [...data.subarray((y * width + x) * 4, (y * width + x + 1) * 4)];
      return Object.assign(at, { data });
    },
    /** Draws, and gives the names of what was drawn, back to front. */
    order() {
      draw();
      return renderer.list.items.map((item) => item.source.name);
    },
  };
}
