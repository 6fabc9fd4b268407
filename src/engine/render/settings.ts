// What the renderer can be told, and what it tells.
import type { DrawList } from '../depth/draw-list.ts';
import type { Rect } from '../math/rect.ts';
import type { Scene } from '../scene/scene.ts';

/** Each can be switched off, and none changes the picture. With all off, it is the plain path. */
export class SpeedUps {
  /** Leave out tiles that are off camera. */
  cullTiles = true;
  /** Visit only the cells near the camera. */
  cellRange = true;
  /** Leave out entities that are off camera. */
  cullEntities = true;
  /** Ask a spatial grid for the entities near the camera. */
  grid = true;
  /** Start from the last frame's order, and repair it. */
  insertionSort = true;
  /** Bake tile layers into big pictures. */
  chunks = true;
  /** Leave out what is hidden behind something opaque. */
  occlusion = true;
  /** Let a partly transparent picture hide things too, with its largest opaque box. */
  opaqueBoxes = true;
  /** Compose dense crowds pixel by pixel, instead of with one draw call a sprite. */
  spans = true;
  /** Keep the last frame, and paint only the patches that have changed. */
  reuse = true;

  setAll(on: boolean): this {
    for (const name of Object.keys(this)) Object.assign(this, { [name]: on });
    return this;
  }
}

/** What the last frame took. */
export class FrameStats {
  cellsVisited = 0;
  /** Tiles drawn. With chunks: those in the baked blocks that are on screen. */
  tiles = 0;
  /** Tiles that were painted into chunks in this frame. */
  tilesBaked = 0;
  entitiesVisited = 0;
  /** Entities drawn. */
  entities = 0;
  /** Layers that were sorted from scratch. */
  fullSorts = 0;
  drawCalls = 0;
  /** Milliseconds of script in each stage. A browser may put off the real drawing until later. */
  readonly ms = { cull: 0, sort: 0, occlude: 0, paint: 0 };
}

/** What each stage of a frame works with. */
export interface Pass {
  scene: Scene;
  list: DrawList;
  speedUps: SpeedUps;
  stats: FrameStats;
  /** The parts of the screen under which a chunk's canvas was painted in this frame. */
  rebaked: Rect[];
}

/** What one draw call costs, as the number of pixels that could be blended in the same time. */
export const CALL_COST = 3000;
