// tileLayersLoad (one map-sized canvas per layer), and EngineObjects sorted by renderOrder and
// culled with isOnScreen.
import {
  EngineObject,
  engineInit,
  engineStep,
  isOnScreen,
  mainCanvas,
  setCameraPos,
  setCameraScale,
  setCanvasFixedSize,
  setEngineManualStep,
  setGLEnable,
  setTileDefaultBleed,
  tile,
  tileLayersLoad,
  vec2,
} from 'littlejsengine';
import { SCREEN } from '../lib/geometry.js';
import { loadJson, objectsOf, SHEETS, sheetUrl, spawn } from '../lib/tiled.js';

class Thing extends EngineObject {
  updatePhysics() {}
  render() {
    if (isOnScreen(this.pos, this.size.y)) super.render();
  }
}

export default async function create({ sim, spec, tmj }) {
  const map = await loadJson(tmj);
  // World units are tiles, y points up and positions are centres.
  const unit = map.tilewidth;
  const top = map.height;
  let movers;

  function place(thing, x, y) {
    thing.pos.set(x / unit + thing.size.x / 2, top - y / unit + thing.size.y / 2);
    thing.renderOrder = y;
    return thing;
  }

  function build() {
    tileLayersLoad(map, tile(0, unit, 0), -1);
    const cells = {};
    ({ movers } = spawn(spec, objectsOf(map), ({ sheet, variant, x, y, width, height }) => {
      const cell = (cells[sheet + variant] ??= tile(
        variant,
        vec2(width, height),
        SHEETS.indexOf(sheet),
      ));
      return place(new Thing(vec2(), vec2(width / unit, height / unit), cell), x, y);
    }));
  }

  function update() {
    movers.forEach((mover, i) => place(mover, sim.x[i], sim.y[i]));
    setCameraPos(
      vec2((sim.camX + SCREEN.width / 2) / unit, top - (sim.camY + SCREEN.height / 2) / unit),
    );
  }

  setGLEnable(false);
  setEngineManualStep(true);
  setTileDefaultBleed(0);
  setCanvasFixedSize(vec2(SCREEN.width, SCREEN.height));
  setCameraScale(unit);
  await engineInit(build, update, undefined, undefined, undefined, SHEETS.map(sheetUrl));
  return { canvas: mainCanvas, frame: () => engineStep() };
}
