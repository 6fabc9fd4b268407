// Its own Tiled loader, preRender (one map-sized canvas per layer), viewport culling, sortOn "y",
// physics off. The variant `pertile` leaves preRender off. Its Canvas renderer stretches tiles by
// 1 px, so the ground differs from naive's.
import {
  Application,
  Sprite,
  level,
  loader,
  registerTiledObjectFactory,
  state,
  video,
} from 'melonjs';
import { SCREEN } from '../lib/geometry.js';
import { STEP_MS } from '../lib/sim.js';
import { FIRST_GID, SHEETS, sheetUrl } from '../lib/tiled.js';

export default async function create({ sim, spec, tmj, variant }) {
  const app = new Application(SCREEN.width, SCREEN.height, {
    renderer: video.CANVAS,
    physic: 'none',
    gpuTilemap: false,
    consoleHeader: false,
  });
  await app.init();
  app.pauseOnBlur = false;
  const images = SHEETS.map((name) => ({ name, type: 'image', src: sheetUrl(name) }));
  await loader.preload([{ name: 'map', type: 'tmx', src: tmj }, ...images], undefined, false);

  // sortOn "y" compares pos.y, so each sprite is anchored at its feet.
  const movers = [];
  for (const [type, sheet] of Object.entries({ prop: 'props', mover: 'movers' })) {
    const { width, height } = spec[type];
    registerTiledObjectFactory(type, (object) => {
      const sprite = new Sprite(object.x, object.y + height, {
        image: sheet,
        framewidth: width,
        frameheight: height,
        anchorPoint: { x: 0, y: 1 },
      });
      sprite.setRegion(sprite.source.getAtlas()[object.gid - FIRST_GID[sheet]]);
      sprite.animationpause = true;
      sprite.pos.z = object.z;
      if (type === 'mover') movers.push(sprite);
      return sprite;
    });
  }
  state.stop();
  app.world.preRender = variant !== 'pertile';
  await level.load('map', { async: true });
  state.stop();
  app.world.sortOn = 'y';

  function frame() {
    movers.forEach((mover, i) => mover.pos.set(sim.x[i], sim.y[i], mover.pos.z));
    app.viewport.moveTo(sim.camX, sim.camY);
    app.world.sortNow();
    app.world.update(STEP_MS); // app.update() would skip or repeat steps by the wall clock
    state.current().update(STEP_MS);
    app.repaint();
    app.draw();
  }
  return { canvas: app.canvas, frame };
}
