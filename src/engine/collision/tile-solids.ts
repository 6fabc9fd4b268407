// The solid tiles of one layer. They need no index, since the layer is a grid already.
// Everything here is in object space, where even an isometric map has upright rows and columns.
import type { Projection } from '../math/projection.ts';
import { boundsOf, cornersOf, rect, type Point, type Rect } from '../math/rect.ts';
import { Body, type Owner } from './body.ts';
import { Shape, type Outline, type Side } from './shape.ts';

/** What collision reads from a tile layer. */
export interface Tiles extends Owner {
  readonly level: number;
  /** In world pixels. */
  readonly offset: Point;
  /** The columns and rows that it has. */
  readonly cells: Rect;
  getTile(column: number, row: number): number;
}

/** One kind of tile. Its outlines are offsets from the tile's anchor. */
interface Tile {
  outlines: readonly Outline[];
  oneWay: Side | undefined;
}

/** What follows from the layer's settings and its kinds of tile. */
interface Layout {
  /** By gid, for the tiles that are solid. */
  shapes: Map<number, Shape>;
  /** From one column, and from one row, to the next. */
  step: Point;
  /** The anchor of cell 0, 0, as even and odd columns and rows see it. Staggering makes these differ. */
  anchors: Point[];
  /** Holds all that the cell at 0, 0 could make solid, however it is staggered. */
  reach: Rect;
}

export class TileSolids {
  readonly owner: Tiles;
  /** Only entities have groups. */
  readonly group = undefined;

  readonly #projection: Projection;
  /** From the top-left of a cell's rectangle to its tile's anchor, in world pixels. */
  readonly #toAnchor: Point;
  readonly #tiles = new Map<number, Tile>();
  #layout: Layout | undefined;
  // Reused from call to call.
  readonly #bodies: Body[] = [];
  readonly #anchor = { x: 0, y: 0 };

  constructor(owner: Tiles, projection: Projection, toAnchor: Point) {
    this.owner = owner;
    this.#projection = projection;
    this.#toAnchor = toAnchor;
  }

  /** Call for each gid, before the layer first holds it. */
  addTile(gid: number, tile: Tile): void {
    this.#tiles.set(gid, tile);
    this.markStale();
  }

  /** Call when the layer's `solid` or `offset` changes. */
  markStale(): void {
    this.#layout = undefined;
  }

  get isEmpty(): boolean {
    return (this.#layout ??= this.#layOut()).shapes.size === 0;
  }

  /** Adds to `out` the tiles whose bounds overlap `area`. They are valid until the next call. */
  near(area: Rect, out: Body[]): void {
    const { shapes, step, anchors, reach } = (this.#layout ??= this.#layOut());
    const layer = this.owner;
    const { cells } = layer;
    const left = Math.max(Math.ceil((area.x - reach.x - reach.width) / step.x), cells.x);
    const top = Math.max(Math.ceil((area.y - reach.y - reach.height) / step.y), cells.y);
    const right = Math.min((area.x + area.width - reach.x) / step.x, cells.x + cells.width);
    const bottom = Math.min((area.y + area.height - reach.y) / step.y, cells.y + cells.height);
    if (left > right || top > bottom) return;
    let used = 0;
    for (let row = top | 0; row < bottom; row++) {
      for (let column = left | 0; column < right; column++) {
        const gid = layer.getTile(column, row);
        const shape = gid !== 0 && shapes.get(gid);
        if (!shape) continue;
        const body = (this.#bodies[used] ??= new Body(layer, true));
        const first = anchors[(row & 1) * 2 + (column & 1)];
        this.#anchor.x = first.x + column * step.x;
        this.#anchor.y = first.y + row * step.y;
        if (!body.put(shape, this.#anchor).reaches(area)) continue;
        body.cell ??= { x: 0, y: 0 };
        body.cell.x = column;
        body.cell.y = row;
        out.push(body);
        used++;
      }
    }
  }

  #layOut(): Layout {
    const shapes = new Map<number, Shape>();
    const wholeCell: Outline[] = [{ points: cellCorners(this.#projection), closed: true }];
    for (const [gid, { outlines, oneWay }] of this.#tiles) {
      if (outlines.length === 0 && !this.owner.solid) continue;
      const solid = outlines.length > 0 ? outlines : wholeCell;
      shapes.set(gid, new Shape(solid.map((it) => ({ ...it, oneWay: it.oneWay ?? oneWay }))));
    }

    const [first, third] = [this.#anchorOf(0, 0), this.#anchorOf(2, 2)];
    const step = { x: (third.x - first.x) / 2, y: (third.y - first.y) / 2 };
    const anchors = PATTERN_CELLS.map(([column, row]) => {
      const { x, y } = this.#anchorOf(column, row);
      return { x: x - column * step.x, y: y - row * step.y };
    });
    const corners = [...shapes.values()].flatMap(({ bounds }) => cornersOf(bounds));
    const [a, b] = [boundsOf(anchors), boundsOf(corners)];
    const reach = rect(a.x + b.x, a.y + b.y, a.width + b.width, a.height + b.height);
    return { shapes, step, anchors, reach };
  }

  #anchorOf(column: number, row: number): Point {
    const { x, y } = this.#projection.cellToWorld(column, row);
    const [{ offset }, toAnchor] = [this.owner, this.#toAnchor];
    return this.#projection.worldToObject(x + toAnchor.x + offset.x, y + toAnchor.y + offset.y);
  }
}

/** Every grid repeats after two columns and two rows. */
const PATTERN_CELLS = [[0, 0], [1, 0], [0, 1], [1, 1]]; // prettier-ignore

/** The corners of a whole cell, from its tile's anchor. */
function cellCorners({ grid, isometric }: Projection): Point[] {
  const { orientation, tileWidth: width, tileHeight: height } = grid;
  if (isometric) return cornersOf(rect(-height, -height, height, height));
  const isHexagonal = orientation === 'hexagonal';
  if (!isHexagonal && orientation !== 'staggered')
    return cornersOf(rect(0, -height, width, height));
  // A diamond is a hexagon whose two straight sides have no length.
  const side = isHexagonal ? grid.hexSideLength / 2 : 0;
  const [x, y] = [width / 2, height / 2];
  const half = grid.staggerAxis === 'x' ? [[-side, -y], [side, -y], [x, 0]] : [[0, -y], [x, -side], [x, side]]; // prettier-ignore
  return [1, -1].flatMap((sign) =>
    half.map(([dx, dy]) => ({ x: x + sign * dx, y: sign * dy - y })),
  );
}
