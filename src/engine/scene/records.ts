// What the engine knows about an entity and a scene, and a game does not need to.
//
// Each keeps a plain record under a key that index.ts does not export, so an editor never suggests
// it. The other files of this folder are ordinary functions on these records.
import type { Body } from '../collision/body.ts';
import type { Collision } from '../collision/collision.ts';
import type { Shape } from '../collision/shape.ts';
import type { Rect } from '../math/rect.ts';
import type { GridCell } from '../math/spatial-grid.ts';
import type { Area } from './area.ts';
import type { Entity } from './entity.ts';
import type { EntityList } from './entity-list.ts';
import type { Motion } from './interpolation.ts';
import type { ObjectLayer } from './layer.ts';
import type { Levels } from './levels.ts';
import type { OurProperties } from './our-properties.ts';
import type { Pose } from './pose.ts';
import type { Scene } from './scene.ts';
import type { SnapshotSet } from './snapshot-set.ts';
import type { Task, Updates } from './updates.ts';

export const RECORD = Symbol('record');

export function recordOf<T>(thing: { readonly [RECORD]: T }): T {
  return thing[RECORD];
}

export interface SceneRecord {
  readonly scene: Scene;
  readonly entities: EntityList;
  readonly areas: SnapshotSet<Area>;
  readonly updates: Updates;
  readonly collision: Collision;
  /** Has the game asked about overlaps? Until then, only solid entities need a body. */
  usesOverlaps: boolean;
  readonly levels: Levels;
  readonly ourProperties: OurProperties;
  /** For draw-index.ts: the entities that may not be at their right place in a layer's grid. */
  readonly unindexed: EntityRecord[];
  /** For interpolation.ts: the entities that have moved in this step or the last. */
  readonly moving: EntityRecord[];
  /** How much of the last step is still to be shown, from 0 to 1. It is 0 while game code runs. */
  lag: number;
  /** The `order` of the next entity or area. */
  nextOrder: number;
}

export interface EntityRecord {
  readonly entity: Entity;
  readonly sceneRecord: SceneRecord;
  /** Undefined until collision needs it: see `copySettingsToBody`. */
  body: Body<Entity> | undefined;
  /** The shape of its `body` setting, if it has one. */
  ownShape: Shape | undefined;
  isRemoved: boolean;
  /** For updates.ts: its calls of `onUpdate`. */
  tasks: readonly Task[];

  // For changes.ts and placement.ts.
  x: number;
  y: number;
  z: number;
  /** The layer whose offset x and y count from. A ramp changes it at the end of a move or a step. */
  homeLayer: ObjectLayer;
  /** Has it moved since ramps were last applied to it? */
  mayChangeLevel: boolean;
  /** Does it still have the scale, flip and turn that it had in Tiled? */
  hasTiledPose: boolean;
  /** Made when it is needed, and dropped when the sprite, scale, flip or turn changes. */
  pose: Pose | undefined;
  /** The pose that it uses again for each scale and turn that game code gives it. */
  ownPose: Pose | undefined;
  /** Undefined until it first moves. */
  motion: Motion | undefined;

  // For draw-index.ts.
  isIndexed: boolean;
  /** The layer in whose grid it is, and its cell there. */
  layer: ObjectLayer;
  cell: GridCell<Entity> | undefined;
  readonly bounds: Rect;
}
