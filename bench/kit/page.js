// The in-browser half of report.js. A scene gives its canvas, a `frame` to time, and a `note`.
import * as Phaser from 'phaser';
import { Camera, loadScene, Renderer } from '../../src/engine/index.ts';
import { Night, Particles, Paths, walk } from '../../src/kit/index.ts';
import { SCREEN } from '../lib/geometry.js';

export { growth } from './growth.js';

const STEP = 1 / 60;
const COLOR = '#f7cf55';
/** Particles live for 0.75 s on average, so this many in a frame keep 10,000 alive. */
const BORN = 223;
const WARM_FRAMES = 90;
const TURNS = 4;
const FRAMES_IN_A_TURN = 25;

/** Sparks come from 20 places that circle the screen's middle. In art pixels. */
function eachBurst(frame, zoom, burst) {
  for (let at = 0; at < 20; at++) {
    const angle = frame / 50 + at * 2.4;
    const reach = (0.08 + at / 70) / zoom;
    const x = SCREEN.width * (0.5 / zoom + reach * Math.cos(angle));
    const y = SCREEN.height * (0.5 / zoom + reach * Math.sin(angle));
    burst(x, y, Math.floor((BORN + at) / 20));
  }
}

function viewOf(zoom) {
  const canvas = Object.assign(document.createElement('canvas'), SCREEN);
  return { canvas, renderer: new Renderer(canvas), camera: Object.assign(new Camera(), { zoom }) };
}

const SCENES = {
  async sparks(zoom) {
    const scene = await loadScene('maps/village.tmx');
    for (const entity of scene.entities) entity.remove();
    const layer = scene.layerFor(0);
    for (const other of scene.layers) other.visible = other === layer;
    const { canvas, renderer, camera } = viewOf(zoom);
    const look = { colors: [COLOR], size: 4, fade: true, shrink: true };
    const particles = new Particles(scene, { ...look, life: 1, speed: 120 / zoom });
    let frames = 0;
    function frame() {
      eachBurst(frames++, zoom, (x, y, count) => particles.burst({ x, y }, count));
      scene.update(STEP);
      renderer.draw(scene, camera);
    }
    return { canvas, frame, note: () => `${particles.count} alive` };
  },

  async phaserSparks(zoom) {
    const scene = await new Promise((done) => {
      const create = function () {
        done(this);
      };
      const quiet = { banner: false, audio: { noAudio: true }, render: { antialias: false } };
      new Phaser.Game({ type: Phaser.CANVAS, ...SCREEN, ...quiet, scene: { create } });
    });
    const { game } = scene;
    game.loop.stop();
    scene.cameras.main.setOrigin(0).setZoom(zoom);
    const pen = new OffscreenCanvas(4, 4).getContext('2d');
    Object.assign(pen, { fillStyle: COLOR }).fillRect(0, 0, 4, 4);
    scene.textures.addImage('spark', pen.canvas.transferToImageBitmap());
    const emitter = scene.add.particles(0, 0, 'spark', {
      emitting: false,
      lifespan: { min: 500, max: 1000 },
      speed: { min: 40 / zoom, max: 120 / zoom },
      scale: { start: 1, end: 0 },
      alpha: { start: 1, end: 0 },
    });
    let frames = 0;
    function frame() {
      eachBurst(frames++, zoom, (x, y, count) => emitter.emitParticleAt(x, y, count));
      game.step(frames * STEP * 1000, STEP * 1000);
    }
    const note = () => `Phaser's emitter, unsorted (${emitter.getAliveParticleCount()} alive)`;
    return { canvas: game.canvas, frame, note };
  },

  /** The camera circles the square. Every light is in view and flickers; one in three moves. */
  async village({ lights, zoom }) {
    const scene = await loadScene('maps/village.tmx');
    const player = scene.findEntity({ className: 'player' });
    const { canvas, renderer, camera } = viewOf(zoom);
    const places = Array.from({ length: lights }, (_, at) => ({
      x: player.x + ((at % 6) - 2.5) * 64,
      y: player.y + (Math.floor(at / 6) - 2) * 40,
    }));
    if (lights > 0) {
      const night = new Night(scene);
      const colors = ['#ffd9a0', '#a0d9ff', '#ffa0c0'];
      night.lights.clear();
      night.darkness = 0.9;
      places.forEach((place, at) => night.add(place, { color: colors[at % 3], flicker: 0.5 }));
    }
    function frame() {
      const way = { x: Math.cos(scene.time * 2), y: Math.sin(scene.time * 2) };
      walk(player, way, 80 * STEP);
      for (let at = 0; at < lights; at += 3) places[at].x += way.x;
      scene.update(STEP);
      camera.follow(player.bounds, scene.bounds);
      renderer.draw(scene, camera);
    }
    return { canvas, frame, note: () => (lights ? 'night' : 'The same by day') };
  },
};

function timed(action) {
  const began = performance.now();
  action();
  return performance.now() - began;
}

const rank = (times, share) => times.sort((a, b) => a - b)[Math.floor((times.length - 1) * share)];

/** The median frame of each, until it is rasterised, which reading a pixel back forces. */
export async function contest(entries) {
  const field = [];
  for (const [name, setting] of entries) {
    const { canvas, frame, note } = await SCENES[name](setting);
    const run = () => (frame(), canvas.getContext('2d').getImageData(0, 0, 1, 1));
    for (let at = 0; at < WARM_FRAMES; at++) run();
    field.push({ run, note, times: [] });
  }
  for (let turn = 0; turn < TURNS; turn++) {
    for (const { run, times } of field) {
      for (let at = 0; at < FRAMES_IN_A_TURN; at++) times.push(timed(run));
    }
  }
  return field.map(({ times, note }) => ({ ms: rank(times, 0.5), note: note() }));
}

/** Times the asking alone, from the very first step, for a target that never stands still. */
export async function chase() {
  const scene = await loadScene('maps/village.tmx');
  const player = scene.findEntity({ className: 'player' });
  const chasers = [];
  for (let at = 0; chasers.length < 200; at++) {
    const place = { x: (at * 397) % scene.bounds.width, y: (at * 211) % scene.bounds.height };
    if (player.fits(place.x, place.y)) chasers.push(scene.spawn(player.sprite, place));
  }
  const paths = new Paths(player, player.bodyBounds);
  const times = [];
  for (let step = 0; step < 600; step++) {
    let ways;
    walk(player, { x: Math.cos(scene.time), y: Math.sin(scene.time) }, 80 * STEP);
    times.push(timed(() => (ways = chasers.map((chaser) => paths.wayFor(chaser)))));
    ways.forEach((way, at) => way && walk(chasers[at], way, 40 * STEP));
    scene.update(STEP);
  }
  return { median: rank(times, 0.5), p99: rank(times, 0.99), worst: rank(times, 1) };
}
