// Joins entities to collision/, which knows them only as bodies. Everything here is in object space.
import { Body, NO_SHAPE, NONE } from '../collision/body.ts';
import type * as collision from '../collision/body.ts';
import type { Entities, Filter as BodyFilter } from '../collision/collision.ts';
import type { MoveOptions } from '../collision/mover.ts';
import { shapeOf, type Shape } from '../collision/shape.ts';
import { apply } from '../math/matrix.ts';
import type { Point, Size } from '../math/rect.ts';
import type { Area } from './area.ts';
import { applyRamps, copySettingsToBody, markDisplaced, setPosition } from './changes.ts';
import type { Entity } from './entity.ts';
import { trackMotion } from './interpolation.ts';
import { layerOf, poseOf } from './placement.ts';
import { recordOf, type EntityRecord } from './records.ts';
import type { Scene } from './scene.ts';
import type { Sprite } from './sprite.ts';
import type { TileLayer } from './tile-layer.ts';

// Collision's types, for the things that own bodies in a scene.
export type Thing = Entity | Area | TileLayer;
export type Contact = collision.Contact<Thing>;
export type Hit = collision.Hit<Thing>;
export type Ignored = collision.Ignored<Thing>;
export type Filter = BodyFilter<Thing>;

/** x and y lead from the anchor to a box's top-left, or to a circle's centre. */
export type BodySize = Readonly<(Size | { radius: number }) & Partial<Point>>;

/** Unless told where, a body is centred across the picture, and hangs on the anchor as that does. */
export function shapeOfBody(size: BodySize, { anchor, frame }: Sprite, isometric: boolean): Shape {
  const isRound = 'radius' in size;
  const [width, height] = isRound ? [2 * size.radius, 2 * size.radius] : [size.width, size.height];
  const x = isometric ? 0 : (0.5 - anchor.x) * frame.width;
  const y = isometric ? 0 : (0.5 - anchor.y) * height;
  return shapeOf(isRound ? { x, y, ...size } : { x: x - width / 2, y: y - height / 2, ...size });
}

export const ENTITIES: Entities = {
  read(body: Body<Entity>): void {
    const entity = body.owner;
    const record = recordOf(entity);
    const shape = record.ownShape ?? poseOf(entity).shape(entity.scene.projection.offsetToObject);
    if (body.fitted === NO_SHAPE || !body.isSolid) body.fitted = shape;
    const layer = layerOf(record);
    body.layer = layer;
    body.level = layer.level;
    body.z = record.z;
    const origin = originOf(record);
    body.put(shape, { x: origin.x + record.x, y: origin.y + record.y });
  },

  write(body: Body<Entity>): void {
    const record = recordOf(body.owner);
    const origin = originOf(record);
    setPosition(record, body.x - origin.x, body.y - origin.y);
    applyRamps(record);
  },

  heightOf({ owner }: Body<Entity>): number {
    return poseOf(owner).boxSide(owner.box, 'z', false) || Math.abs(owner.height);
  },
};

/** An entity's body, up to date. */
export function bodyOf(entity: Entity): Body {
  const record = recordOf(entity);
  if (!record.body) {
    record.body = new Body(entity, false);
    copySettingsToBody(record);
  }
  return record.sceneRecord.collision.refresh(record.body);
}

/** Call before a query or a trigger that also finds what is not solid. All then need a body. */
export function useOverlaps(scene: Scene): void {
  const sceneRecord = recordOf(scene);
  if (sceneRecord.usesOverlaps) return;
  sceneRecord.usesOverlaps = true;
  for (const entity of scene.allEntities) copySettingsToBody(recordOf(entity));
}

/** Serves `entity.move`. */
export function moveEntity(record: EntityRecord, by: Point, options: MoveOptions): Point {
  const { body } = record;
  const { collision } = record.sceneRecord;
  // Even a move that goes nowhere shows that the entity is not scenery.
  trackMotion(record);
  if (body?.isTangible && (body.isSolid || collision.triggers.isInUse)) {
    const { x, y } = collision.move(body, by, options);
    return { x, y };
  }
  // Nothing can stop it or notice it, so its shape is not even worked out.
  if (body) body.contacts = NONE;
  setPosition(record, record.x + by.x, record.y + by.y);
  markDisplaced(record);
  applyRamps(record);
  return { x: 0, y: 0 };
}

/** Entities and areas, in the order in which they were made. */
export function inOrder(owners: collision.Owner[]): (Entity | Area)[] {
  return (owners as (Entity | Area)[]).sort((a, b) => a.order - b.order);
}

/** Where an entity's x and y count from: the offset of its layer. */
function originOf({ homeLayer, sceneRecord }: EntityRecord): Point {
  const { offset } = homeLayer;
  if (offset.x === 0 && offset.y === 0) return offset;
  return apply(sceneRecord.scene.projection.offsetToObject, offset.x, offset.y);
}
