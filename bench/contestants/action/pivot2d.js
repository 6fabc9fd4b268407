// Pivot2D with its default settings, through the API that a game uses: an entity and an onUpdate for
// each actor, spawned and removed as it is born and dies. Variants: `plain` has no speed-ups,
// `nochunks` lacks only chunks, and `overlay` brings the night with `scene.overlays`, not with tints.
import { Camera, loadScene, Renderer, Sprite } from '../../../src/engine/index.ts';
import { createCanvas } from '../../lib/canvas.js';
import { screenOf } from '../../lib/geometry.js';
import { FIRST_GID, VARIANTS } from '../../lib/tiled.js';

export default async function create({ sim, spec, variant, built }) {
  const scene = await loadScene(built);
  const canvas = document.body.appendChild(createCanvas(screenOf(spec)));
  const renderer = Object.assign(new Renderer(canvas), { smooth: Boolean(spec.smooth) });
  if (variant === 'plain') renderer.speedUps.setAll(false);
  if (variant === 'nochunks') renderer.speedUps.chunks = false;
  const camera = Object.assign(new Camera(), { zoom: spec.zoom });
  const sprites = Array.from({ length: VARIANTS }, (_, at) => {
    return new Sprite(scene.tiles.byGid(FIRST_GID.movers + at).frame, {
      anchor: { x: 0.5, y: 0.5 },
    });
  });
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
    const entity = scene.spawn(sprites[actor.variant], { x, y });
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
    if (roof) roof.opacity = sim.roof;
    if (roof && variant !== 'overlay') for (const layer of scene.layers) layer.tint = sim.light;
    camera.x = sim.camX;
    camera.y = sim.camY;
    scene.interpolate(1);
    renderer.draw(scene, camera);
  }
  return { canvas, frame };
}
