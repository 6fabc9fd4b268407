// What the renderer can be told, and what it tells.
import { Culling } from '../render/cull.ts';

/** Each can be switched off, and none changes the picture. With all off, it is the plain path. */
export class SpeedUps extends Culling {
  /** Start from the last frame's order, and repair it. */
  insertionSort = true;
  /** Bake tile layers into big pictures. */
  chunks = true;
  /** Leave out what is hidden behind something opaque. */
  occlusion = true;
  /** Let a partly transparent picture hide things too, with its largest opaque box. */
  opaqueBoxes = true;
  /** Compose crowds and turned sprites pixel by pixel, instead of with one draw call a sprite. */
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
  #lapStart = performance.now();

  /** Counts the time since the last lap towards a stage. */
  lap(stage: keyof FrameStats['ms']): void {
    const now = performance.now();
    this.ms[stage] += now - this.#lapStart;
    this.#lapStart = now;
  }
}
