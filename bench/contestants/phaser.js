// Its own Tiled loader, culled TilemapLayers, depth = y, its camera's zoom. Phaser does not cull
// sprites, so setVisible is set by hand. The variant `tuned` adds user code: tiles baked into
// RenderTexture chunks, off-screen objects taken off the display list, one bitmap per sprite.
import * as Phaser from 'phaser';
import { CHUNK, chunkCache, placeInChunk } from '../lib/chunks.js';
import { cellsUnder, inView, SCREEN } from '../lib/geometry.js';
import { loadImageLayers, spritePool } from '../lib/image-layers.js';
import { STEP_MS } from '../lib/sim.js';
import { cutSprites, follow, sheetUrl, spawn } from '../lib/tiled.js';

const DEPTH = { backdrop: -100, chunks: -1, foreground: 1e6 };
const frameSize = ({ width, height }) => ({ frameWidth: width, frameHeight: height });
const sourceImage = (scene, key) => scene.textures.get(key).getSourceImage();

function startScene(spec, tmj) {
  return new Promise((done) => {
    new Phaser.Game({
      type: Phaser.CANVAS,
      ...SCREEN,
      banner: false,
      audio: { noAudio: true },
      clearBeforeRender: false,
      // roundPixels stretches Canvas sprites by half a pixel.
      render: { antialias: false, roundPixels: false },
      scene: {
        preload() {
          this.load.tilemapTiledJSON('map', tmj).image('tiles', sheetUrl('tiles'));
          this.load.spritesheet('props', sheetUrl('props'), frameSize(spec.prop));
          this.load.spritesheet('movers', sheetUrl('movers'), frameSize(spec.mover));
        },
        create() {
          done(this);
        },
      },
    });
  });
}

async function addTunedTextures(scene, spec) {
  const sheets = await cutSprites(spec, sourceImage(scene, 'props'), sourceImage(scene, 'movers'));
  for (const [sheet, bitmaps] of Object.entries(sheets)) {
    bitmaps.forEach((bitmap, variant) => scene.textures.addImage(sheet + variant, bitmap));
  }
  scene.textures.addSpriteSheet('cells', sourceImage(scene, 'tiles'), frameSize(spec.tile));
}

function bakeChunk(scene, spec, layers, x, y) {
  const { column, row, columns, rows } = cellsUnder(spec, x, y, CHUNK);
  let chunk;
  for (const layer of layers) {
    for (const tile of layer.getTilesWithin(column, row, columns, rows, { isNotEmpty: true })) {
      const place = placeInChunk(spec, tile.x, tile.y, x, y);
      if (!place) continue;
      chunk ??= scene.add.renderTexture(x, y, CHUNK, CHUNK).setOrigin(0).setDepth(DEPTH.chunks);
      chunk.stamp('cells', tile.index - 1, place.x, place.y, { originX: 0, originY: 0 });
    }
  }
  chunk?.render();
  return chunk;
}

/** Plain images, because on Canvas a TileSprite repaints a canvas of its own and then draws that. */
function addImageLayer(scene, layer) {
  const depth = (layer.inFront ? DEPTH.foreground : DEPTH.backdrop) + layer.id;
  scene.textures.addImage(layer.name, layer.bitmap);
  return spritePool(layer, () => scene.add.image(0, 0, layer.name).setOrigin(0).setDepth(depth));
}

export default async function create({ sim, spec, tmj, variant }) {
  const tuned = variant === 'tuned';
  const scene = await startScene(spec, tmj);
  const { game } = scene;
  game.loop.stop();
  const camera = scene.cameras.main;
  if (spec.zoom !== 1) camera.setOrigin(0).setZoom(spec.zoom);

  const map = scene.make.tilemap({ key: 'map' });
  const tileset = map.addTilesetImage('tiles');
  const layers = map.layers.map(({ name }, i) =>
    map
      .createLayer(name, tileset)
      .setDepth(i - 3)
      .setCullPadding(0, 0)
      .setVisible(!tuned),
  );
  const imageLayers = await loadImageLayers(scene.cache.tilemap.get('map').data);
  const pools = imageLayers.map((layer) => addImageLayer(scene, layer));
  if (tuned) await addTunedTextures(scene, spec);
  const { movers, all } = spawn(spec, map.getObjectLayer('sprites').objects, (object) => {
    const { sheet, variant, x, y, width, height } = object;
    const texture = tuned ? { key: sheet + variant } : { key: sheet, frame: variant };
    const image = scene.make
      .image({ x, y, ...texture }, !tuned)
      .setOrigin(0, 1)
      .setDepth(y);
    return { image, x, y, width, height, shown: !tuned };
  });
  const showChunks = chunkCache(
    (x, y) => bakeChunk(scene, spec, layers, x, y),
    (chunk) => chunk.destroy(),
  );

  function frame() {
    follow(sim, movers);
    for (const thing of all) {
      const shown = inView(sim, thing.x, thing.y, thing.width, thing.height);
      if (shown === thing.shown) continue;
      thing.shown = shown;
      if (!tuned) thing.image.setVisible(shown);
      else if (shown) thing.image.addToDisplayList();
      else thing.image.removeFromDisplayList();
    }
    for (const mover of movers) {
      if (mover.shown) mover.image.setPosition(mover.x, mover.y).setDepth(mover.y);
    }
    if (tuned) showChunks(sim);
    for (const showCopies of pools) showCopies(sim);
    camera.setScroll(sim.camX, sim.camY);
    game.step(sim.frame * STEP_MS, STEP_MS);
  }
  return { canvas: game.canvas, frame };
}
