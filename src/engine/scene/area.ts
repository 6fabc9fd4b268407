// A shape or a point in an object layer: a wall, a door, a trigger, a place to arrive at.
import { Body } from '../collision/body.ts';
import { Shape, shapeOf, sideIn, transformOutline } from '../collision/shape.ts';
import type { Region, Side } from '../collision/shape.ts';
import { apply, translation } from '../math/matrix.ts';
import type { Point } from '../math/rect.ts';
import { NO_PROPERTIES } from '../tiled/properties.ts';
import type { ObjectData, Properties } from '../tiled/types.ts';
import type { ObjectLayer } from './layer.ts';
import { outlineOf } from './outline.ts';
import { copyOf, numberIn } from './properties.ts';
import { recordOf } from './records.ts';
import type { Scene } from './scene.ts';

/** Pixels. Where there are ramps, substeps are short, so that no move steps over one. */
const SUBSTEP_NEAR_RAMPS = 3;

/** What `scene.addArea` takes. */
export type AreaSettings = Region &
  Partial<Pick<Area, 'name' | 'className' | 'properties' | 'level' | 'solid' | 'oneWay'>>;

/** The object as Tiled saved it, with its place in the scene. */
export class Area implements ObjectData {
  readonly id: number = 0;
  readonly name: string = '';
  readonly className: string = '';
  readonly properties: Properties;
  readonly ownProperties: Properties = NO_PROPERTIES;
  readonly shape: ObjectData['shape'] = 'rectangle';
  readonly x: number = 0;
  readonly y: number = 0;
  readonly width: number = 0;
  readonly height: number = 0;
  readonly rotation: number = 0;
  readonly opacity: number = 1;
  readonly visible: boolean = true;
  readonly gid: number = 0;
  readonly points: readonly Point[] = [];
  readonly text: undefined;

  readonly layer: ObjectLayer;
  readonly level: number;
  /** Breaks ties in depth for a prop that is put in its place. */
  readonly order: number;
  readonly #scene: Scene;
  readonly #body: Body<Area> = new Body(this, true);
  #solid: boolean | undefined;
  #oneWay: Side | undefined;

  /** Use `scene.addArea`. A new area is in the scene at once. */
  constructor(scene: Scene, layer: ObjectLayer, object: Partial<ObjectData>, outline: Shape) {
    Object.assign(this, object);
    const sceneRecord = recordOf(scene);
    this.#scene = scene;
    this.properties = copyOf(object.properties ?? {}) ?? {};
    this.layer = layer;
    this.order = sceneRecord.nextOrder++;
    this.level = this.#body.level = numberIn(this.properties, 'level') ?? layer.level;
    this.#oneWay = sideIn(this.properties.oneWay);
    if (this.className.toLowerCase() === 'solid') this.#solid = true;
    this.#setOutline(outline);
    sceneRecord.areas.add(this);

    const toLevel = numberIn(this.properties, 'toLevel');
    if (toLevel === undefined) return;
    sceneRecord.levels.add(this, toLevel, numberIn(this.properties, 'level'));
    sceneRecord.collision.longestSubstep = SUBSTEP_NEAR_RAMPS;
    // The level's layer is made now, so that asking for an entity's level never makes one.
    scene.layerFor(toLevel);
  }

  /** Its outline in object space, with its turn and its layer's offset applied. */
  get outline(): Shape {
    return this.#body.shape;
  }

  /** The corners of its outline, in order and in object space: a route to follow, for example. */
  get path(): Point[] {
    return this.outline.outlines[0].points.map(({ x, y }) => ({ x, y }));
  }

  /** Does it stop entities? At first, those of class `solid` do, and those of a solid layer. */
  get solid(): boolean {
    return this.#solid ?? this.layer.solid;
  }
  set solid(solid: boolean) {
    this.#solid = solid;
  }

  get oneWay(): Side | undefined {
    return this.#oneWay ?? this.layer.oneWay;
  }
  set oneWay(side: Side | undefined) {
    this.#oneWay = sideIn(side);
  }

  get removed(): boolean {
    return !this.#body.isTangible;
  }

  /** Puts it in another place. It pushes nothing, and passes through nothing on the way. */
  moveTo(x: number, y: number): void {
    if (!Number.isFinite(x + y)) throw new RangeError(`An area cannot move to ${x}, ${y}.`);
    const by = translation(x - this.x, y - this.y);
    Object.assign(this, { x, y });
    this.#setOutline(new Shape(this.outline.outlines.map((it) => transformOutline(by, it))));
  }

  remove(): void {
    const { areas, collision, levels } = recordOf(this.#scene);
    areas.delete(this);
    levels.remove(this);
    collision.remove(this.#body);
  }

  #setOutline(outline: Shape): void {
    const { collision, levels } = recordOf(this.#scene);
    collision.update(this.#body.put(outline, { x: 0, y: 0 }));
    levels.update(this);
  }
}

/** Serves `scene.addArea`. A circle's x and y stay its centre. */
export function areaFromSettings(scene: Scene, settings: AreaSettings): Area {
  const { x, y, name = '', className = '', properties } = settings;
  const outline = shapeOf(settings);
  const { width, height } = outline.bounds;
  const shape = 'radius' in settings ? 'ellipse' : 'rectangle';
  const object = { x, y, width, height, shape, name, className, properties } as const;
  const area = new Area(scene, scene.layerFor(settings.level ?? 0), object, outline);
  area.solid = settings.solid ?? className.toLowerCase() === 'solid';
  if (settings.oneWay) area.oneWay = settings.oneWay;
  return area;
}

/** For a shape or a point that was drawn in Tiled. */
export function areaFromObject(scene: Scene, layer: ObjectLayer, object: ObjectData): Area {
  const { offsetToObject } = scene.projection;
  const shift = apply(offsetToObject, layer.offset.x, layer.offset.y);
  const shifted = { ...object, x: object.x + shift.x, y: object.y + shift.y };
  return new Area(scene, layer, object, new Shape([outlineOf(shifted, offsetToObject)]));
}
