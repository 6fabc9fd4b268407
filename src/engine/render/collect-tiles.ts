// The tiles of a layer that a camera can see, as draw items in the order in which Tiled draws them.
import type { DrawItem } from '../depth/draw-list.ts';
import type { Camera } from '../math/camera.ts';
import type { Point } from '../math/rect.ts';
import type { Pose } from '../scene/pose.ts';
import { cellAnchor } from '../scene/poses.ts';
import type { Scene } from '../scene/scene.ts';
import type { TileLayer } from '../scene/tile-layer.ts';
import type { FrameInputs } from './collect.ts';
import { shouldDrawTile, visibleCells } from './cull.ts';
import { posedItem } from './items.ts';
import { applyStyle, styleOfLayer } from './style.ts';

/** A tile on camera, and its item. Its anchor is in the layer's own pixels. */
export interface Tile {
  item: DrawItem;
  pose: Pose;
  anchor: Point;
  column: number;
  row: number;
}

/** `camera` is in the layer's own pixels. */
export function collectTiles(layer: TileLayer, camera: Camera, inputs: FrameInputs): DrawItem[] {
  return findTiles(layer, camera, inputs).map((tile) => tile.item);
}

/** The tiles on camera, each with its item and its cell. */
export function findTiles(layer: TileLayer, camera: Camera, inputs: FrameInputs): Tile[] {
  const { scene, list, culling, stats } = inputs;
  const style = styleOfLayer(layer);
  // A tile may be bigger than its cell, so `widen` takes in the cells just outside the view.
  const cells = culling.cellRange
    ? visibleCells(layer.widen(camera.view), scene.projection, layer.cells)
    : layer.cells;

  const tiles: Tile[] = [];
  // A map stores its cells in blocks, so that an infinite one need not store its empty parts.
  for (const block of layer.blocksIn(cells)) {
    stats.cellsVisited += block.width * block.height;
    for (let row = block.y; row < block.y + block.height; row++) {
      for (let column = block.x; column < block.x + block.width; column++) {
        const pose = layer.poseAt(column, row);
        if (!pose) continue;
        const { area, sprite } = pose;
        const anchor = cellAnchor(scene.projection, column, row);
        const x = Math.round(anchor.x + area.x);
        const y = Math.round(anchor.y + area.y);
        if (culling.cullTiles && !shouldDrawTile(x, y, area.width, area.height, camera)) continue;
        const corner = { x: x - camera.x, y: y - camera.y };
        if (camera.zoom < 1 && vanishes(corner, pose, camera.zoom)) continue;
        const frame = sprite.animation?.frameAt(scene.time * 1000) ?? sprite.frame;
        const item = applyStyle(posedItem(list, layer, frame, pose, corner), style);
        tiles.push({ item, pose, anchor, column, row });
      }
    }
  }
  stats.tiles += tiles.length;
  // This is the order of the map's cells. Tiles have no depth.
  return tiles.sort(tiledOrder(scene));
}

/** Zoomed far out, as on a minimap, most tiles fall between two pixels of the canvas. */
function vanishes({ x, y }: Point, { area }: Pose, zoom: number): boolean {
  return (
    Math.round(x * zoom) === Math.round((x + area.width) * zoom) ||
    Math.round(y * zoom) === Math.round((y + area.height) * zoom)
  );
}

/** Isometric and staggered maps are drawn down the screen, and others in their render order. */
function tiledOrder({ map: { orientation, renderOrder } }: Scene): (a: Tile, b: Tile) => number {
  if (orientation !== 'orthogonal' && orientation !== 'oblique') {
    return (a, b) => a.anchor.y - b.anchor.y || a.column - b.column;
  }
  const down = renderOrder.endsWith('up') ? -1 : 1;
  const right = renderOrder.startsWith('left') ? -1 : 1;
  return (a, b) => (a.row - b.row) * down || (a.column - b.column) * right;
}
