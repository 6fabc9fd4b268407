// In the browser: what each feature costs at one size, and at ten times that size.
import { Camera, drawText, loadScene, loadSprite, Renderer } from '../../src/engine/index.ts';
import { SaveSlot, TileLayer, wrapText } from '../../src/engine/index.ts';
import { flash, Night, Particles, Paths, Platformer, STILL, walk } from '../../src/kit/index.ts';
import { SCREEN } from '../lib/geometry.js';

const STEP = 1 / 60;
const WARM_RUNS = 60;
const RUNS = 61;

const listOf = (length, make) => Array.from({ length }, (_, at) => make(at));
/** Spreads any number of points evenly over a rectangle. */
const spotIn = ({ x, y, width, height }, at) => ({
  x: x + ((at * 0.7548777) % 1) * width,
  y: y + ((at * 0.5698403) % 1) * height,
});

async function play(map) {
  const scene = await loadScene(`maps/${map}.tmx`);
  const player = scene.findEntity({ className: 'player' });
  const renderer = new Renderer(Object.assign(document.createElement('canvas'), SCREEN));
  const camera = Object.assign(new Camera(), { zoom: 2 });
  const rasterise = () => renderer.context.getImageData(0, 0, 1, 1);
  function frame() {
    scene.update(STEP);
    camera.follow(player.bounds, scene.bounds);
    renderer.draw(scene, camera);
    rasterise();
  }
  frame();
  /** Copies of the player, in places where they fit. They pass through each other. */
  function crowd(count, area = scene.bounds) {
    const copies = [];
    for (let at = 0; copies.length < count; at++) {
      const { x, y } = spotIn(area, at);
      if (!player.fits(x, y, { fixed: true })) continue;
      copies.push(scene.spawn(player.sprite, { x, y, group: 'crowd', ignores: ['crowd'] }));
    }
    return copies;
  }
  return { scene, player, renderer, view: camera.view, rasterise, frame, crowd };
}

/** Each has its smaller size, the map that it runs on, and a function that gives what to time. */
const FEATURES = {
  'Spawn entities, step, remove them': [1300, 'village', spawning],
  '`setTile`, and a frame': [700, 'village', settingTiles],
  '`raycast` over 150 pixels': [900, 'village', casting],
  'Walkers with `onEnter`, a step': [150, 'village', triggering],
  '`Platformer` bodies, a step': [90, 'trail', jumping],
  'Chasers on `Paths`, a step': [35, 'village', chasing],
  'Tweens, a step': [500, 'village', tweening],
  'Particles, a frame': [700, 'village', sparking],
  'Sprites that `flash`, a frame': [60, 'village', flashing],
  'Lights, a frame': [7, 'village', lighting],
  'Letters of `drawText`': [300, 'village', writing],
  'Records in a `SaveSlot`, saved': [400, 'village', saving],
  'Frames in a `loadSprite`': [24, 'village', loading],
};

function spawning(count, { scene, player }) {
  return () => {
    const born = listOf(count, (at) => scene.spawn(player.sprite, spotIn(scene.bounds, at)));
    scene.update(STEP);
    for (const entity of born) entity.remove();
  };
}

function settingTiles(count, { scene, frame }) {
  const layer = scene.findLayer({}, TileLayer);
  const cells = listOf(count, (at) => spotIn(layer.cells, at)).map(({ x, y }) => [x | 0, y | 0]);
  const gids = cells.map((cell) => layer.getTile(...cell));
  return (run) => {
    cells.forEach(([column, row], at) => layer.setTile(column, row, gids[(at + run) % count]));
    frame();
  };
}

function casting(count, { scene }) {
  const rays = listOf(count, (at) => {
    const from = spotIn(scene.bounds, at);
    return [from, { x: from.x + 150 * Math.cos(at), y: from.y + 150 * Math.sin(at) }];
  });
  return () => rays.forEach(([from, to]) => scene.raycast(from, to));
}

function triggering(count, { scene, crowd }) {
  crowd(count).forEach((walker, at) => {
    const way = { x: Math.cos(at), y: Math.sin(at) };
    walker.onUpdate((seconds) => walk(walker, way, 40 * seconds));
    walker.onEnter(() => (way.x *= -1));
  });
  return () => scene.update(STEP);
}

function jumping(count, { scene, crowd }) {
  crowd(count).forEach((runner, at) => {
    const body = new Platformer(runner);
    const wish = () => ({ run: at % 2 ? 1 : -1, jump: (scene.time + at / 7) % 1 < 0.3 });
    runner.onUpdate((seconds) => body.update(seconds, wish()));
  });
  return () => scene.update(STEP);
}

function chasing(count, { scene, player, crowd }) {
  const paths = new Paths(player, player.bodyBounds);
  for (const chaser of crowd(count)) {
    chaser.onUpdate((seconds) => walk(chaser, paths.wayFor(chaser) ?? STILL, 40 * seconds));
  }
  return () => scene.update(STEP);
}

function tweening(count, { scene, crowd }) {
  for (const entity of crowd(count)) scene.timers.tween(entity, { opacity: 0, z: 20 }, 10);
  return () => scene.update(STEP);
}

/** A particle lives for 22 frames on average. */
function sparking(count, { scene, view, frame }) {
  const sparks = new Particles(scene, { colors: ['white', 'gold'], size: 3, fade: true });
  return (run) => {
    sparks.burst(spotIn(view, run), Math.round(count / 22));
    frame();
  };
}

function flashing(count, { view, frame, crowd }) {
  const sprites = crowd(count, view);
  return (run) => {
    for (let at = run % 10; at < count; at += 10) flash(sprites[at]);
    frame();
  };
}

function lighting(count, { scene, view, frame }) {
  const night = Object.assign(new Night(scene), { darkness: 0.9 });
  night.lights.clear();
  for (let at = 0; at < count; at++) night.add(spotIn(view, at), { flicker: 0.5 });
  return frame;
}

function writing(count, { renderer, rasterise }) {
  const text = wrapText('Six hens got lost. '.repeat(count).slice(0, count), 600);
  return () => {
    drawText(renderer.context, text, 4, 4, { outline: 'black' });
    rasterise();
  };
}

function saving(count) {
  const slot = new SaveSlot(`growth ${count}`, { things: [] });
  return (run) => slot.save({ things: listOf(count, (id) => ({ id, x: run, name: 'hen' })) });
}

/** Each run loads an image that is new. */
function loading(count) {
  const size = { width: 12 * 32, height: (count / 12) * 32 };
  const pen = Object.assign(document.createElement('canvas'), size).getContext('2d');
  const urls = listOf(WARM_RUNS + RUNS, (run) => {
    pen.fillStyle = `rgb(${run} 90 40)`;
    for (let at = 0; at < count; at++)
      pen.fillRect((at % 12) * 32 + 4, ((at / 12) | 0) * 32, 20, 30);
    return pen.canvas.toDataURL();
  });
  return (run) => loadSprite(urls[run], { frameWidth: 32, frameHeight: 32 });
}

async function medianOf(action) {
  const times = [];
  for (let run = 0; run < WARM_RUNS + RUNS; run++) {
    const began = performance.now();
    await action(run);
    times.push(performance.now() - began);
  }
  return times.slice(WARM_RUNS).sort((a, b) => a - b)[RUNS >> 1];
}

export async function growth() {
  const rows = [];
  for (const [title, [count, map, prepare]] of Object.entries(FEATURES)) {
    // The larger size goes first, so that the smaller does not pay for compiling the code.
    const large = await medianOf(prepare(10 * count, await play(map)));
    const small = await medianOf(prepare(count, await play(map)));
    rows.push({ title, count, small, large });
  }
  return rows;
}
