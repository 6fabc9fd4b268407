// Makes a Sprite of each tile that is used, from what its tileset says about it.
import { Animation } from '../assets/animation.ts';
import type { Art } from '../assets/art.ts';
import type { Frame } from '../pictures/frame.ts';
import { SLICE_WIDTH } from '../depth/ground-line.ts';
import { chain, invert, matrix, translation, type Matrix } from '../math/matrix.ts';
import { isometricMatrix } from '../math/projection.ts';
import { sideIn, transformOutline } from '../collision/shape.ts';
import { tilesetOf, withoutFlags } from '../tiled/gid.ts';
import type { MapData, Properties, TileData, TilesetData } from '../tiled/types.ts';
import type { OurProperties } from './our-properties.ts';
import { outlineOf } from './outline.ts';
import { depthProperties, numberIn } from './properties.ts';
import { Sprite } from './sprite.ts';

type Grid = Pick<MapData, 'orientation' | 'tilesets'>;

/** A sprite that no tileset of the map holds gets a gid from here up. Tiled never counts this far. */
const FIRST_SPARE_GID = 2 ** 27;

export class TileSprites {
  readonly #map: Grid;
  readonly #art: Art;
  readonly #ours: OurProperties;
  readonly #byGid = new Map<number, Sprite | undefined>();
  readonly #gids = new Map<Sprite, number>();
  readonly #animations = new Map<TilesetData, Map<string | number, Animation>>();

  constructor(map: Grid, art: Art, ours: OurProperties) {
    this.#map = map;
    this.#art = art;
    this.#ours = ours;
  }

  /** The sprite that a gid of this map names, whatever its flags. */
  byGid(gid: number): Sprite | undefined {
    const bare = withoutFlags(gid);
    let sprite = this.#byGid.get(bare);
    if (!sprite) {
      const tileset = tilesetOf(this.#map.tilesets, bare);
      sprite = tileset && this.#create(tileset, bare - tileset.firstGid);
      this.#byGid.set(bare, sprite);
      if (sprite) this.#gids.set(sprite, bare);
    }
    return sprite;
  }

  /** The gid that stands for a sprite in this scene's tile layers. */
  gidOf(sprite: Sprite): number {
    let gid = this.#gids.get(sprite);
    if (gid === undefined) {
      gid = FIRST_SPARE_GID + this.#gids.size;
      this.#gids.set(sprite, gid);
      this.#byGid.set(gid, sprite);
    }
    return gid;
  }

  /** A tile of a tileset that the map does not use. The path is under public/. */
  async load(path: string, id = 0): Promise<Sprite> {
    const sprite = this.#create(await this.#art.tileset(path), id);
    if (!sprite) throw new RangeError(`${path} has no tile with the id ${id}.`);
    return sprite;
  }

  #create(tileset: TilesetData, id: number): Sprite | undefined {
    const frame = this.#art.tilesOf(tileset).get(id);
    if (!frame) return undefined;
    const tile = tileset.tiles.get(id);
    const animations = this.#animationsOf(tileset);
    const tiledAnchor = { x: this.#map.orientation === 'isometric' ? 0.5 : 0, y: 1 };
    return new Sprite(frame, {
      anchor: tileset.objectAlignment ?? tiledAnchor,
      offset: tileset.tileOffset,
      fitsCell: tileset.tileRenderSize === 'grid',
      keepsAspect: tileset.fillMode === 'preserve-aspect-fit',
      animation: tile?.animation.length ? animations.get(id) : undefined,
      animations,
      ...(tile &&
        settingsOf(
          tile,
          this.#ours.among(tile.properties, frame),
          collisionEditorToPicture(tileset, frame),
        )),
    });
  }

  /** By tile id, and by the name in the tile's `animation` property. A named still counts too. */
  #animationsOf(tileset: TilesetData): Map<string | number, Animation> {
    const known = this.#animations.get(tileset);
    if (known) return known;
    const animations = new Map<string | number, Animation>();
    const frames = this.#art.tilesOf(tileset);
    for (const { id, animation, properties } of tileset.tiles.values()) {
      const name = properties.animation;
      if (animation.length === 0 && !name) continue;
      const speed =
        numberIn(properties, 'AnimationSpeed') ?? numberIn(tileset.properties, 'AnimationSpeed');
      const steps = (animation.length > 0 ? animation : [{ tileId: id, duration: 0 }]).filter(
        ({ tileId }) => frames.has(tileId),
      );
      if (steps.length === 0) continue;
      const made = new Animation(
        steps.flatMap(({ tileId }) => frames.get(tileId) ?? []),
        steps.map(({ duration }) => (speed && speed > 0 ? 1000 / speed : duration)),
      );
      animations.set(id, made);
      if (typeof name === 'string' && name) animations.set(name, made);
    }
    this.#animations.set(tileset, animations);
    return animations;
  }
}

function settingsOf(tile: TileData, ours: Properties, toPicture: Matrix): Partial<Sprite> {
  const settings: Partial<Sprite> = depthProperties(ours);
  const outlines = [];
  for (const shape of tile.shapes) {
    const outline = transformOutline(toPicture, outlineOf(shape, invert(toPicture)));
    const name = shape.name.trim().toLowerCase();
    if (name === 'pivot') settings.pivot = outline.points[0];
    else if (name === 'baseline' && outline.points.length > 0) settings.baseline = outline.points;
    else if (shape.shape !== 'point')
      outlines.push({ ...outline, oneWay: sideIn(shape.properties.oneWay) });
  }
  if (settings.baseline) settings.slice ||= SLICE_WIDTH;
  return { ...settings, outlines, className: tile.className, properties: tile.properties };
}

/** With an isometric grid, the editor shows a one-cell map at the picture's bottom-left. */
function collisionEditorToPicture({ isometricGrid }: TilesetData, frame: Frame): Matrix {
  if (!isometricGrid) return matrix();
  const { width, height } = isometricGrid;
  return chain(isometricMatrix(width, height, 1), translation(0, frame.height - height));
}
