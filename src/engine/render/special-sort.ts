// Sorts a layer for which one depth for each entity is not enough: it has cuts, slices or boxes,
// tiles that stand among its entities, or a rule of its own. docs/depth.md has a picture of each.
import { orderBoxes } from '../depth/box-order.ts';
import { applyCuts } from '../depth/cut.ts';
import type { DrawItem } from '../depth/draw-list.ts';
import { GroundLine } from '../depth/ground-line.ts';
import { Neighbours } from '../depth/neighbours.ts';
import { addStrips, settleStrips } from '../depth/slices.ts';
import { byDepth, byOrder, type Compare, type SortRule } from '../depth/sort.ts';
import { applyToAll, chain, isUpright, translation } from '../math/matrix.ts';
import { isEmpty } from '../math/rect.ts';
import { flipped } from '../pictures/copies.ts';
import type { Frame } from '../pictures/frame.ts';
import type { Entity } from '../scene/entity.ts';
import { anchorOf, liftOf, poseOf } from '../scene/placement.ts';
import type { ObjectLayer } from '../scene/layer.ts';
import type { Scene } from '../scene/scene.ts';
import { TileLayer } from '../scene/tile-layer.ts';
import { findTiles } from './collect-tiles.ts';
import type { FrameInputs } from './collect.ts';
import { depthOf } from './items.ts';
import { placeBox, type Standing } from './place-box.ts';

/** Sorted tiles come before every entity of equal depth, as their layer does in the file. */
const FIRST_ORDER = -(2 ** 29);
/** In pixels. A picture that is stretched wider than this would have too many strips. */
const WIDEST_SLICED = 16_384;

/** `items` are those of the layer's entities. */
export function needsSpecialSort(layer: ObjectLayer, items: DrawItem[], scene: Scene): boolean {
  if (layer.sort !== 'y' || tileLayersIn(layer, scene).length > 0) return true;
  return items.some(({ source }) => (source as Entity).cut > 0 || (source as Entity).slice > 0);
}

export class SpecialSort {
  readonly #neighbours = new Neighbours();
  readonly #sortBy: (items: DrawItem[], compare: Compare) => void;

  /** `sortBy` sorts in place, as `Array.sort` does. */
  constructor(sortBy: (items: DrawItem[], compare: Compare) => void) {
    this.#sortBy = sortBy;
  }

  /** Replaces the items of the layer's entities with all that the layer draws, back to front. */
  sort(layer: ObjectLayer, items: DrawItem[], inputs: FrameInputs): void {
    const { scene, list, viewport } = inputs;
    const all = [
      ...standingTiles(layer, inputs),
      ...standingEntities(layer, items.splice(0), inputs),
    ];
    for (const standing of all) {
      const { item, pose, settings, anchor, corner } = standing;
      const footX = anchor.x + pose.pivotOffset(settings.pivot).x - corner.x;
      item.footX = settings.pivot ? footX : item.left + pose.area.width / 2;
      if (settings.cut > 0) {
        item.cut = Math.round((settings.cut * pose.area.height) / pose.sprite.frame.height);
      }
      if (layer.sort === 'box') placeBox(standing, scene.projection);
      const line = layer.sort === 'box' ? undefined : groundLineOf(standing);
      if (line) addStrips(item, line, list, items);
      else items.push(item);
    }

    const strips = items.filter((item) => item.ground);
    if (strips.length > 0) {
      this.#neighbours.index(items, viewport.screen);
      settleStrips(strips, items, this.#neighbours);
    }
    this.#sortBy(items, comparisonFor(layer.sort));
    if (layer.sort === 'box') {
      this.#neighbours.index(items, viewport.screen);
      orderBoxes(items, this.#neighbours, list);
    }
    applyCuts(items, list);
  }
}

function tileLayersIn(layer: ObjectLayer, { layers }: Scene): TileLayer[] {
  const tileLayers = layers.filter((other) => other instanceof TileLayer);
  return tileLayers.filter((tiles) => tiles.sortedIn === layer && tiles.isDrawn);
}

function standingTiles(layer: ObjectLayer, inputs: FrameInputs): Standing[] {
  let order = FIRST_ORDER;
  return tileLayersIn(layer, inputs.scene).flatMap((tiles) => {
    const { offset } = tiles;
    const camera = inputs.viewport.cameraFor(tiles);
    const corner = { x: camera.x + offset.x, y: camera.y + offset.y };
    return findTiles(tiles, camera, inputs).map(({ item, pose, anchor: { x, y } }) => {
      item.layer = layer;
      item.order = order++;
      item.depth = depthOf(pose, pose.sprite.pivot, y - camera.y);
      const anchor = { x: x + offset.x, y: y + offset.y };
      return { item, pose, settings: pose.sprite, anchor, corner };
    });
  });
}

function standingEntities(layer: ObjectLayer, items: DrawItem[], inputs: FrameInputs): Standing[] {
  const { x, y } = inputs.viewport.worldCameraFor(layer);
  const corner = { x, y };
  return items.map((item) => {
    const entity = item.source as Entity;
    item.lift = liftOf(entity);
    const anchor = anchorOf(entity);
    return { item, pose: poseOf(entity), settings: entity, anchor, corner };
  });
}

/** Undefined unless the item is sliced. One that is turned to a slant cannot be. */
function groundLineOf({ item, pose, settings }: Standing): GroundLine | undefined {
  const { area, matrix, sprite } = pose;
  if (!(settings.slice > 0) || !isUpright(matrix)) return undefined;
  if (isEmpty(area) || area.width > WIDEST_SLICED) return undefined;
  // An item with no matrix already shows a flipped copy.
  const frame = item.matrix ? flipped(item.picture as Frame, matrix) : (item.picture as Frame);
  const toArea = chain(matrix, translation(-area.x, -area.y));
  return new GroundLine(frame, area, {
    width: Math.ceil(settings.slice),
    threshold: settings.sliceThreshold,
    baseline: sprite.baseline && applyToAll(toArea, sprite.baseline),
  });
}

function comparisonFor(rule: SortRule): Compare {
  if (typeof rule === 'function') return (a, b) => rule(a, b) || byOrder(a, b);
  return rule === 'none' ? byOrder : byDepth;
}
