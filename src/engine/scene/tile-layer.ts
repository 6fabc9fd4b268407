// A grid of tiles.
import { sideIn } from '../collision/shape.ts';
import { TileSolids } from '../collision/tile-solids.ts';
import { check } from '../host/arguments.ts';
import { rect, union, type Point, type Rect } from '../math/rect.ts';
import type { TileLayerData } from '../tiled/types.ts';
import { Cells } from './cells.ts';
import { Layer, type LayerSettings, type ObjectLayer } from './layer.ts';
import type { Pose } from './pose.ts';
import type { Scene } from './scene.ts';
import { recordOf } from './records.ts';
import { checkSprite, type Sprite } from './sprite.ts';
import { cellAnchorX, cellPose } from './poses.ts';

/** How many edits are remembered for those who cache this layer's picture. */
const EDITS_KEPT = 1024;

export class TileLayer extends Layer {
  /** The layer among whose entities these tiles are sorted, if they are. */
  sortedIn: ObjectLayer | undefined;
  /** Counts the changes made by `setTile`. */
  version = 0;
  readonly #scene: Scene;
  readonly #cells: Cells;
  readonly #solids: TileSolids;
  readonly #poses = new Map<number, Pose>();
  /** Holds the pictures and shapes of all its tiles, as offsets from a tile's anchor. */
  readonly #reach = rect();
  readonly #edits: Point[] = [];

  constructor(
    scene: Scene,
    settings: Partial<LayerSettings>,
    { blocks, used }: Pick<TileLayerData, 'blocks' | 'used'>,
  ) {
    super(settings);
    const { projection } = scene;
    const toAnchor = { x: cellAnchorX(projection), y: projection.grid.tileHeight };
    this.#scene = scene;
    this.#solids = new TileSolids(this, projection, toAnchor);
    recordOf(scene).collision.tiles.push(this.#solids);
    this.#cells = new Cells(blocks);
    for (const gid of used) this.#poseOf(gid);
  }

  /** The columns and rows that it has. */
  get cells(): Readonly<Rect> {
    return this.#cells.bounds;
  }

  /** The gid in a cell, with its flags. 0 is empty. */
  getTile(column: number, row: number): number {
    return this.#cells.get(Math.floor(column), Math.floor(row));
  }

  /** The tile in a cell, with its class and properties. */
  spriteAt(column: number, row: number): Sprite | undefined {
    return this.#scene.tiles.byGid(this.getTile(column, row));
  }

  /** The tile is a sprite, or a gid of the map. 0 empties the cell. */
  setTile(column: number, row: number, tile: Sprite | number): void {
    const need = 'setTile needs two whole numbers, as in setTile(cell.x, cell.y, tile)';
    check(Number.isInteger(column), need, column);
    check(Number.isInteger(row), need, row);
    const gid = this.#gidOf(tile);
    if (gid === this.#cells.get(column, row)) return;
    this.#cells.set(column, row, gid);
    this.#edits[this.version++ % EDITS_KEPT] = { x: column, y: row };
  }

  /** Sets every cell of a rectangle of columns and rows. By default, that is all of the layer. */
  fill(tile: Sprite | number, cells: Rect = this.cells): void {
    const { x, y, width, height } = cells;
    const need = 'fill needs { x, y, width, height } in whole cells';
    check([x, y, width, height].every(Number.isInteger), need, cells);
    for (let row = y; row < y + height; row++) {
      for (let column = x; column < x + width; column++) this.setTile(column, row, tile);
    }
  }

  /** For drawing: the parts of a range of columns and rows that can hold tiles. */
  blocksIn(range: Rect): Rect[] {
    return this.#cells.blocksIn(range);
  }

  /** For drawing: the pose of the tile in a cell. */
  poseAt(column: number, row: number): Pose | undefined {
    const gid = this.#cells.get(column, row);
    return gid === 0 ? undefined : this.#poseOf(gid);
  }

  /** Where the picture may have changed since `version`, or undefined if that is too long ago. */
  changedSince(version: number): Rect[] | undefined {
    if (this.version - version > EDITS_KEPT) return undefined;
    return Array.from({ length: this.version - version }, (_, later) => {
      const { x, y } = this.#edits[(version + later) % EDITS_KEPT];
      return this.areaOf(rect(x, y, 1, 1));
    });
  }

  /** The pixels of the layer on which the tiles in these cells could draw. */
  areaOf(cells: Rect): Rect {
    const { projection } = this.#scene;
    const { tileWidth, tileHeight } = projection.grid;
    const { x, y, width, height } = projection.cellsToWorld(cells);
    const reach = this.#reach;
    return rect(
      x + cellAnchorX(projection) + reach.x,
      y + tileHeight + reach.y,
      width - tileWidth + reach.width,
      height - tileHeight + reach.height,
    );
  }

  /** For drawing: false if each tile keeps to a rectangle of its own. */
  get tilesMayOverlap(): boolean {
    const { orientation, tileWidth, tileHeight } = this.#scene.projection.grid;
    // The reach has a spare pixel on each side.
    const { width, height } = this.#reach;
    return orientation !== 'orthogonal' || width - 2 > tileWidth || height - 2 > tileHeight;
  }

  /** Widens an area so that it touches the cell of every tile that reaches into it. */
  widen({ x, y, width, height }: Rect): Rect {
    const { projection } = this.#scene;
    const { tileWidth, tileHeight } = projection.grid;
    const reach = this.#reach;
    const toCentreX = tileWidth / 2 - cellAnchorX(projection);
    return rect(
      x - reach.x - reach.width + toCentreX,
      y - reach.y - reach.height - tileHeight / 2,
      width + reach.width,
      height + reach.height,
    );
  }

  protected override changed(): void {
    this.#solids.markStale();
  }

  #gidOf(tile: Sprite | number): number {
    if (!Number.isInteger(tile)) checkSprite(tile, 'A tile');
    const gid = typeof tile === 'number' ? tile >>> 0 : this.#scene.tiles.gidOf(tile);
    if (gid !== 0) this.#poseOf(gid);
    return gid;
  }

  /** The first call for a gid also tells culling and collision about that kind of tile. */
  #poseOf(gid: number): Pose {
    let pose = this.#poses.get(gid);
    if (pose) return pose;
    const sprite = this.#scene.tiles.byGid(gid);
    if (!sprite) {
      throw new RangeError(`Layer "${this.name}": none of the map's tilesets has the gid ${gid}.`);
    }
    pose = cellPose(sprite, gid, this.#scene.projection);
    this.#poses.set(gid, pose);
    union(this.#reach, pose.extent(), this.#reach);
    const { offsetToObject } = this.#scene.projection;
    const outlines = sprite.outlines.length > 0 ? pose.shape(offsetToObject).outlines : [];
    this.#solids.addTile(gid, { outlines, oneWay: sideIn(sprite.properties.oneWay) });
    return pose;
  }
}
