// What every kind of layer has, and the kind that holds entities. A group is a plain Layer: it
// draws nothing itself.
import { sideIn, type Side } from '../collision/shape.ts';
import type { SortRule } from '../depth/sort.ts';
import type { Point, Rect } from '../math/rect.ts';
import { SpatialGrid } from '../math/spatial-grid.ts';
import type { Properties } from '../tiled/types.ts';
import { copySettingsToBody, markDisplaced } from './changes.ts';
import { markUnindexed, updateDrawIndex } from './draw-index.ts';
import type { Entity } from './entity.ts';
import { copyOf } from './properties.ts';
import { recordOf } from './records.ts';
import type { Scene } from './scene.ts';

/** Draws in world pixels. `view` is the rectangle that shows. */
export type DrawInWorld = (context: CanvasRenderingContext2D, view: Rect) => void;

/** Opacity, tint, offset and parallax already include those of the groups around the layer. */
export interface LayerSettings {
  id: number;
  name: string;
  className: string;
  properties: Properties;
  group: Layer | undefined;
  level: number;
  visible: boolean;
  /** A guide for the editor: never drawn, though what is solid in it still is. */
  noDraw: boolean;
  opacity: number;
  tint: string | undefined;
  blend: GlobalCompositeOperation;
  offset: Readonly<Point>;
  parallax: Readonly<Point>;
  /** The map's: where the view's centre is when parallax moves nothing. */
  parallaxOrigin: Readonly<Point>;
}

export class Layer implements LayerSettings {
  readonly id: number = 0;
  name = '';
  className = '';
  properties: Properties = {};
  readonly group: Layer | undefined;
  /** The floor that it belongs to. Higher levels are drawn over lower ones. */
  readonly level: number = 0;
  visible = true;
  noDraw = false;
  opacity = 1;
  tint: string | undefined;
  blend: GlobalCompositeOperation = 'source-over';
  /** 1 moves with the world, 0 stays with the camera. */
  parallax: Readonly<Point> = { x: 1, y: 1 };
  readonly parallaxOrigin: Readonly<Point> = { x: 0, y: 0 };
  /** Makes all that is solid in it one-way. */
  oneWay: Side | undefined;
  #solid: boolean;
  #offset: Readonly<Point>;

  constructor({ offset = { x: 0, y: 0 }, ...settings }: Partial<LayerSettings>) {
    Object.assign(this, settings);
    this.properties = copyOf(this.properties) ?? {};
    this.#offset = offset;
    const isMarked = this.properties.solid === true || this.className.toLowerCase() === 'solid';
    this.#solid = isMarked || (this.group?.solid ?? false);
    this.oneWay = sideIn(this.properties.oneWay) ?? this.group?.oneWay;
  }

  /** Is all that Tiled put in it a wall, even the tiles and objects that have no solid shape? */
  get solid(): boolean {
    return this.#solid;
  }

  set solid(solid: boolean) {
    this.#solid = solid;
    this.changed();
  }

  /** In world pixels. To move the layer, assign a new point. */
  get offset(): Readonly<Point> {
    return this.#offset;
  }

  set offset(offset: Readonly<Point>) {
    this.#offset = offset;
    this.changed();
  }

  /** Hiding a group hides what is in it. */
  get isHidden(): boolean {
    return !this.visible || (this.group?.isHidden ?? false);
  }

  get isDrawn(): boolean {
    return this.visible && !this.noDraw && (this.group?.isDrawn ?? true);
  }

  /** Tells what is in the layer that it has moved, or become solid. */
  protected changed(): void {}
}

/** The entities that are sorted together, by one rule. */
export class ObjectLayer extends Layer {
  sort: SortRule = 'y';
  /** An index of the entities whose `layer` this is, by where they are drawn. */
  readonly grid = new SpatialGrid<Entity>(256);
  /** Was it saved with shapes and no pictures? Such a layer is for walls and triggers. */
  shapesOnly = false;
  /** Has it ever held an entity with a `draw`, which may reach beyond the entity's bounds? */
  hasCustomDrawing = false;
  /** These draw under its entities, in order: a range circle on the ground, for example. */
  readonly underlays: DrawInWorld[] = [];
  readonly #scene: Scene;

  constructor(scene: Scene, settings: Partial<LayerSettings>) {
    super(settings);
    this.#scene = scene;
  }

  protected override changed(): void {
    updateDrawIndex(this.#scene);
    for (const record of this.grid.everything([]).map(recordOf)) {
      markUnindexed(record);
      markDisplaced(record);
      copySettingsToBody(record);
    }
  }
}
