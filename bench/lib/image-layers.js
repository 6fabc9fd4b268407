// Repeating parallax image layers as plain sprites: just enough copies to fill the view.
import { loadImage } from './tiled.js';

/** Resolves to the map's image layers, each with its `bitmap` and whether it is `inFront`. */
export function loadImageLayers(map) {
  const sprites = map.layers.findIndex((layer) => layer.type === 'objectgroup');
  const layers = map.layers.filter((layer) => layer.type === 'imagelayer');
  return Promise.all(
    layers.map(async (layer) => ({
      ...layer,
      inFront: map.layers.indexOf(layer) > sprites,
      bitmap: await createImageBitmap(await loadImage(`/data/${layer.image}`)),
    })),
  );
}

/** Along one axis, the world positions of the copies that the view shows. */
function positions(camera, view, offset, parallax, size, repeats) {
  // Tiled's parallax is relative to the view's centre. These maps leave its origin at 0, 0.
  const start = offset + Math.round((1 - parallax) * (camera + view / 2));
  if (!repeats) return [start];
  const first = start + Math.floor((camera - start) / size) * size;
  const length = Math.ceil((camera + view - first) / size);
  return Array.from({ length }, (_, i) => first + i * size);
}

/** The world position of the top-left corner of each copy of a layer that the view shows. */
export function copiesInView(sim, layer) {
  const { offsetx, offsety, parallaxx, parallaxy, imagewidth, imageheight } = layer;
  const columns = positions(sim.camX, sim.viewWidth, offsetx, parallaxx, imagewidth, layer.repeatx);
  const rows = positions(sim.camY, sim.viewHeight, offsety, parallaxy, imageheight, layer.repeaty);
  return rows.flatMap((y) => columns.map((x) => ({ x, y })));
}

/** Returns a function to call each frame. It reuses what `make` returns: { x, y, visible }. */
export function spritePool(layer, make) {
  const sprites = [];
  return (sim) => {
    const copies = copiesInView(sim, layer);
    while (sprites.length < copies.length) sprites.push(make());
    sprites.forEach((sprite, i) =>
      Object.assign(sprite, copies[i], { visible: i < copies.length }),
    );
  };
}
