// Pivot2D with its default settings, through the API that a game uses: an entity and an onUpdate for
// each actor, spawned and removed as it is born and dies. Besides the variants of
// lib/pivot2d.js, `overlay` brings the night with `scene.overlays`, not with tints.
import { Animation, Camera, Frame, loadScene, Sprite } from '../../../src/engine/index.ts';
import { createCanvas } from '../../lib/canvas.js';
import { firstPictureOf, FRAMES_A_PICTURE, kindOf, paintCast } from '../../lib/cast.js';
import { screenOf } from '../../lib/geometry.js';
import { cacheMb, createRenderer } from '../../lib/pivot2d.js';
import { FIRST_GID, VARIANTS } from '../../lib/tiled.js';

const anchor = { x: 0.5, y: 0.5 };

function plainSprites({ tiles }) {
  const sprites = Array.from(
    { length: VARIANTS },
    (_, at) => new Sprite(tiles.byGid(FIRST_GID.movers + at).frame, { anchor }),
  );
  return (actor) => sprites[actor.variant];
}

/** For each kind, a sprite for each picture that its animation can start at. */
function castSprites(spec) {
  const sprites = paintCast(spec).map((canvases) => {
    const frames = canvases.map((canvas) =>
      Frame.paint(canvas.width, canvas.height, (context) => context.drawImage(canvas, 0, 0)),
    );
    const durations = frames.map(() => (FRAMES_A_PICTURE * 1000) / 60);
    return frames.map((frame, first) => {
      const animation = new Animation(
        [...frames.slice(first), ...frames.slice(0, first)],
        durations,
      );
      return new Sprite(frame, { anchor, animation });
    });
  });
  return (actor) => sprites[kindOf(spec, actor)][firstPictureOf(spec, actor)];
}

export default async function create({ sim, spec, variant, built }) {
  const scene = await loadScene(built);
  const canvas = document.body.appendChild(createCanvas(screenOf(spec)));
  const renderer = Object.assign(createRenderer(canvas, variant), { smooth: Boolean(spec.smooth) });
  const camera = Object.assign(new Camera(), { zoom: spec.zoom });
  const spriteOf = spec.kinds ? castSprites(spec) : plainSprites(scene);
  const roof = scene.findLayer({ name: 'roof' });

  if (variant === 'overlay') {
    scene.overlays.push((context, { x, y, width, height }) => {
      Object.assign(context, {
        globalCompositeOperation: 'multiply',
        fillStyle: sim.light ?? 'white',
      });
      context.fillRect(x, y, width, height);
    });
  }

  function show(entity, actor) {
    entity.x = actor.x;
    entity.y = actor.y;
    entity.rotation = actor.angle;
    entity.scaleX = entity.scaleY = actor.scale;
    entity.opacity = actor.alpha;
    entity.flipX = actor.flip;
    entity.fill = actor.flash ? 'white' : undefined;
    entity.tint = actor.tint;
  }

  function spawn(actor) {
    const { life, x, y } = actor;
    const entity = scene.spawn(spriteOf(actor), { x, y });
    show(entity, actor);
    entity.onUpdate(() => {
      if (actor.life === life) return show(entity, actor);
      entity.remove();
      spawn(actor);
    });
  }
  sim.actors.forEach(spawn);

  function frame() {
    scene.update(1 / 60);
    // The simulation is sometimes set back, and the animations have to follow it.
    if (spec.kinds) scene.time = (sim.frame + 0.5) / 60;
    if (roof) roof.opacity = sim.roof;
    if (roof && variant !== 'overlay') for (const layer of scene.layers) layer.tint = sim.light;
    camera.x = sim.camX;
    camera.y = sim.camY;
    scene.interpolate(1);
    renderer.draw(scene, camera);
  }
  return { canvas, frame, cacheMb };
}
