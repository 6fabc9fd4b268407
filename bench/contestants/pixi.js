// CanvasRenderer, Culler with cullArea, sortableChildren with zIndex = y. Pixi has no tile map, so
// tiles are baked into chunks. The variant `tuned` replaces Culler with user code that keeps only
// on-screen sprites in the container, with one bitmap per sprite. Zoom is a scale on the world.
import {
  Assets,
  CanvasRenderer,
  Container,
  Culler,
  Rectangle,
  RenderTexture,
  Sprite,
  Texture,
  TextureStyle,
} from 'pixi.js';
import { CHUNK, chunkCache, placeInChunk } from '../lib/chunks.js';
import { cellsUnder, inView, SCREEN } from '../lib/geometry.js';
import { loadImageLayers, spritePool } from '../lib/image-layers.js';
import {
  COLUMNS,
  cutSprites,
  follow,
  loadJson,
  objectsOf,
  SHEETS,
  sheetUrl,
  spawn,
  tileLayers,
} from '../lib/tiled.js';

/** Returns a function that gives one cell of a sheet as a texture, made once. */
function cellCache(sheets) {
  const cells = {};
  return (sheet, id, { width, height }) =>
    (cells[sheet + id] ??= new Texture({
      source: sheets[SHEETS.indexOf(sheet)].source,
      frame: new Rectangle(
        (id % COLUMNS) * width,
        Math.floor(id / COLUMNS) * height,
        width,
        height,
      ),
    }));
}

function tilesOfChunk(spec, layers, cell, x, y) {
  const tiles = new Container();
  const block = cellsUnder(spec, x, y, CHUNK);
  for (const { data } of layers) {
    for (let row = block.row; row < block.row + block.rows; row++) {
      for (let column = block.column; column < block.column + block.columns; column++) {
        const gid = data[row * spec.columns + column];
        const place = gid && placeInChunk(spec, column, row, x, y);
        if (!place) continue;
        const texture = cell('tiles', gid - 1, spec.tile);
        tiles.addChild(new Sprite({ texture, x: place.x, y: place.y }));
      }
    }
  }
  return tiles;
}

function addImageLayer(world, ground, layer) {
  const place = layer.inFront ? world.children.length : world.getChildIndex(ground);
  const copies = world.addChildAt(new Container(), place);
  const texture = Texture.from(layer.bitmap);
  return spritePool(layer, () => copies.addChild(new Sprite(texture)));
}

export default async function create({ sim, spec, tmj, variant }) {
  const tuned = variant === 'tuned';
  const renderer = new CanvasRenderer();
  TextureStyle.defaultOptions.scaleMode = 'nearest';
  await renderer.init({ ...SCREEN, clearBeforeRender: false });
  const [map, ...sheets] = await Promise.all([
    loadJson(tmj),
    ...SHEETS.map((name) => Assets.load(sheetUrl(name))),
  ]);
  const cell = cellCache(sheets);
  const layers = tileLayers(map);

  const stage = new Container();
  const world = stage.addChild(new Container({ isRenderGroup: true, scale: spec.zoom }));
  const ground = world.addChild(new Container());
  const things = world.addChild(new Container({ sortableChildren: true }));
  const pools = (await loadImageLayers(map)).map((layer) => addImageLayer(world, ground, layer));

  function bake(x, y) {
    const tiles = tilesOfChunk(spec, layers, cell, x, y);
    if (tiles.children.length === 0) return undefined;
    const texture = RenderTexture.create({ width: CHUNK, height: CHUNK });
    renderer.render({ container: tiles, target: texture });
    tiles.destroy({ children: true });
    return ground.addChild(new Sprite({ texture, x, y }));
  }
  const showChunks = chunkCache(bake, (chunk) =>
    chunk.destroy({ texture: true, textureSource: true }),
  );

  const bitmaps =
    tuned && (await cutSprites(spec, sheets[1].source.resource, sheets[2].source.resource));
  const { movers, all } = spawn(spec, objectsOf(map), (object) => {
    const { sheet, variant, x, y, width, height } = object;
    const texture = tuned ? Texture.from(bitmaps[sheet][variant]) : cell(sheet, variant, object);
    const sprite = new Sprite({ texture, x, y, zIndex: y, anchor: { x: 0, y: 1 } });
    if (!tuned) {
      const cullArea = new Rectangle(0, -height, width, height);
      things.addChild(Object.assign(sprite, { cullable: true, cullArea }));
    }
    return { sprite, x, y, width, height, shown: !tuned };
  });

  function cullByHand() {
    for (const thing of all) {
      if (inView(sim, thing.x, thing.y, thing.width, thing.height) === thing.shown) continue;
      thing.shown = !thing.shown;
      if (thing.shown) things.addChild(thing.sprite);
      else things.removeChild(thing.sprite);
    }
  }

  function frame() {
    follow(sim, movers);
    if (tuned) cullByHand();
    for (const mover of movers) {
      if (!mover.shown) continue;
      mover.sprite.position.set(mover.x, mover.y);
      mover.sprite.zIndex = mover.y;
    }
    world.position.set(-sim.camX * spec.zoom, -sim.camY * spec.zoom);
    showChunks(sim);
    for (const showCopies of pools) showCopies(sim);
    if (!tuned) Culler.shared.cull(things, renderer.screen, false);
    renderer.render(stage);
  }
  return { canvas: document.body.appendChild(renderer.canvas), frame };
}
