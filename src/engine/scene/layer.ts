// What every kind of layer has. A group is a plain Layer: it draws nothing itself.
import type { Point } from '../math/rect.ts';
import type { Properties } from '../tiled/types.ts';

/** Opacity, tint, offset and parallax already include those of the groups round the layer. */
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
  #offset: Readonly<Point>;

  constructor({ offset = { x: 0, y: 0 }, ...settings }: Partial<LayerSettings>) {
    Object.assign(this, settings);
    this.#offset = offset;
  }

  /** In world pixels. To move the layer, assign a new point. */
  get offset(): Readonly<Point> {
    return this.#offset;
  }

  set offset(offset: Readonly<Point>) {
    this.#offset = offset;
  }

  /** Hiding a group hides what is in it. */
  get isDrawn(): boolean {
    return this.visible && !this.noDraw && (this.group?.isDrawn ?? true);
  }
}
