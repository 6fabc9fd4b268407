// Converts between a map's three spaces:
//   cell    column and row of the tile grid
//   object  the x and y that Tiled shows for an object; on isometric maps, pixels along the grid
//   world   pixels of the whole map as Tiled draws it, which is what the camera moves over
import { apply, invert, matrix, scaling, withoutTranslation, type Matrix } from './matrix.ts';
import { boundsOf, rect, type Point, type Rect } from './rect.ts';

export interface Grid {
  orientation: 'orthogonal' | 'isometric' | 'staggered' | 'hexagonal' | 'oblique';
  /** In cells. */
  height: number;
  tileWidth: number;
  tileHeight: number;
  hexSideLength: number;
  staggerAxis: 'x' | 'y';
  staggerIndex: 'odd' | 'even';
  skew: Point;
}

export function projectionOf(grid: Grid): Projection {
  const { orientation, tileWidth, tileHeight, skew } = grid;
  if (orientation === 'isometric') {
    return new Projection(grid, isometricMatrix(tileWidth, tileHeight, grid.height));
  }
  if (orientation === 'oblique') {
    return new Projection(grid, matrix(1, skew.y / tileWidth, skew.x / tileHeight, 1));
  }
  return orientation === 'orthogonal' ? new Projection(grid, matrix()) : new Staggered(grid);
}

/** From object space to world space, on an isometric map with this many rows. */
export function isometricMatrix(tileWidth: number, tileHeight: number, rows: number): Matrix {
  const across = tileWidth / tileHeight / 2;
  return matrix(across, 0.5, -across, 0.5, Math.floor((rows * tileWidth) / 2), 0);
}

/** A grid of equal parallelograms: orthogonal, isometric or oblique. */
export class Projection {
  readonly grid: Grid;
  readonly isometric: boolean;
  /** Turns an offset or a direction on screen into one in object space. */
  readonly offsetToObject: Matrix;
  /** No offset is longer on screen than this many times its length in object space. */
  readonly stretch: number;
  /** Turns an offset on the ground into one on screen. A circle on isometric ground becomes an ellipse. */
  readonly groundToWorld: Matrix;
  readonly #toWorld: Matrix;
  readonly #toObject: Matrix;

  constructor(grid: Grid, toWorld: Matrix) {
    this.grid = grid;
    this.isometric = grid.orientation === 'isometric';
    this.#toWorld = toWorld;
    this.stretch = Math.max(1, Math.abs(toWorld.a), Math.abs(toWorld.b), Math.abs(toWorld.c));
    this.#toObject = invert(toWorld);
    this.offsetToObject = withoutTranslation(this.#toObject);
    // A staggered map shows isometric ground, but its objects are placed in pixels of the screen.
    const isSquashed = grid.orientation === 'staggered';
    this.groundToWorld = isSquashed
      ? scaling(1, grid.tileHeight / grid.tileWidth)
      : withoutTranslation(toWorld);
  }

  objectToWorld(x: number, y: number, out?: Point): Point {
    return apply(this.#toWorld, x, y, out);
  }

  worldToObject(x: number, y: number, out?: Point): Point {
    return apply(this.#toObject, x, y, out);
  }

  /** The top-left of the tile-sized rectangle in which a cell is drawn. */
  cellToWorld(column: number, row: number, out: Point = { x: 0, y: 0 }): Point {
    const { tileWidth, tileHeight } = this.grid;
    if (this.isometric) {
      this.objectToWorld(column * tileHeight, row * tileHeight, out);
      out.x -= tileWidth / 2;
    } else {
      this.objectToWorld(column * tileWidth, (row + 1) * tileHeight, out);
      out.y -= tileHeight;
    }
    return out;
  }

  /** The middle of a cell, in object space. */
  cellMiddle(column: number, row: number): Point {
    const { tileWidth, tileHeight } = this.grid;
    if (this.isometric) return { x: (column + 0.5) * tileHeight, y: (row + 0.5) * tileHeight };
    const { x, y } = this.cellToWorld(column, row);
    const bottomLeft = this.worldToObject(x, y + tileHeight);
    return { x: bottomLeft.x + tileWidth / 2, y: bottomLeft.y - tileHeight / 2 };
  }

  /** How long an offset in object space is on the ground. */
  groundLength(x: number, y: number): number {
    const { orientation, tileWidth, tileHeight } = this.grid;
    const squash = orientation === 'staggered' ? tileWidth / tileHeight : 1;
    return Math.hypot(x, y * squash);
  }

  /** The cell under a point: x is its column, y its row. */
  worldToCell(x: number, y: number): Point {
    const { tileWidth, tileHeight } = this.grid;
    const point = this.worldToObject(x, y);
    const cellWidth = this.isometric ? tileHeight : tileWidth;
    return { x: Math.floor(point.x / cellWidth), y: Math.floor(point.y / tileHeight) };
  }

  /** The world rectangle around a rectangle of cells. */
  cellsToWorld({ x, y, width, height }: Rect): Rect {
    if (!(width > 0 && height > 0)) return rect();
    const corners = [];
    for (const column of endsOf(x, width)) {
      for (const row of endsOf(y, height)) corners.push(this.cellToWorld(column, row));
    }
    const bounds = boundsOf(corners);
    bounds.width += this.grid.tileWidth;
    bounds.height += this.grid.tileHeight;
    return bounds;
  }
}

/** Two cells at each end of a line. On a staggered grid, the inner one can stick out further. */
function endsOf(first: number, count: number): number[] {
  const last = first + count - 1;
  return [first, Math.min(first + 1, last), Math.max(last - 1, first), last];
}

/** Every other row, or column, is shifted by half a cell. Diamonds are hexagons with no side. */
class Staggered extends Projection {
  /** From one column, and from one row, to the next. */
  readonly #step: Point;

  constructor(grid: Grid) {
    const side = grid.orientation === 'hexagonal' ? grid.hexSideLength : 0;
    const [sideX, sideY] = grid.staggerAxis === 'x' ? [side, 0] : [0, side];
    // A cell is a side between two slopes, and Tiled rounds the slopes down to whole pixels.
    const slopeX = Math.trunc((grid.tileWidth - sideX) / 2);
    const slopeY = Math.trunc((grid.tileHeight - sideY) / 2);
    const [tileWidth, tileHeight] = [sideX + 2 * slopeX, sideY + 2 * slopeY];
    super({ ...grid, tileWidth, tileHeight }, matrix());
    this.#step =
      grid.staggerAxis === 'x'
        ? { x: sideX + slopeX, y: tileHeight }
        : { x: tileWidth, y: sideY + slopeY };
  }

  override cellToWorld(column: number, row: number, out: Point = { x: 0, y: 0 }): Point {
    const { staggerAxis, staggerIndex } = this.grid;
    const shifted = staggerIndex === 'odd' ? 1 : 0;
    out.x = column * this.#step.x;
    out.y = row * this.#step.y;
    if (staggerAxis === 'x' && (column & 1) === shifted) out.y += this.#step.y / 2;
    if (staggerAxis === 'y' && (row & 1) === shifted) out.x += this.#step.x / 2;
    return out;
  }

  /** Of the cells around the point, the one whose centre is nearest. */
  override worldToCell(x: number, y: number): Point {
    const { orientation, tileWidth, tileHeight } = this.grid;
    const squash = orientation === 'staggered' ? tileWidth / tileHeight : 1;
    const distanceTo = (cell: Point): number => {
      const corner = this.cellToWorld(cell.x, cell.y);
      return Math.hypot(corner.x + tileWidth / 2 - x, (corner.y + tileHeight / 2 - y) * squash);
    };
    const [column, row] = [Math.floor(x / this.#step.x), Math.floor(y / this.#step.y)];
    return [column, column - 1]
      .flatMap((x) => [row, row - 1].map((y) => ({ x, y })))
      .reduce((best, cell) => (distanceTo(cell) < distanceTo(best) ? cell : best));
  }
}
