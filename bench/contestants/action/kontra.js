// A pooled Sprite for each actor, culled and sorted by hand, since that is faster than a Scene.
import { init, Sprite } from 'kontra';
import { isSeen, loadActionArt, shown, spriteIndex } from '../../lib/action-art.js';
import { createCanvas } from '../../lib/canvas.js';

export default async function create({ sim, spec, tmj }) {
  const art = await loadActionArt(spec, tmj);
  const view = createCanvas(art.size);
  const context = view.getContext('2d', { alpha: false });
  init(view);
  // After `init`, which switches smoothing off.
  context.imageSmoothingEnabled = Boolean(spec.smooth);
  const ground = Sprite({ image: art.ground });
  const roof = art.roof && Sprite({ image: art.roof });
  const anchor = { x: 0.5, y: 0.5 };
  const pool = sim.actors.map((actor) => ({
    actor,
    sprite: Sprite({ anchor, image: art.sprites[spriteIndex(sim, spec, actor)] }),
  }));

  return shown(sim, spec, view, () => {
    const { camX, camY } = sim;
    Object.assign(ground, { x: -camX, y: -camY }).render();
    for (const { actor, sprite } of pool.sort((first, second) => first.actor.y - second.actor.y)) {
      if (!isSeen(sim, spec, actor)) continue;
      sprite.image = art.sprites[spriteIndex(sim, spec, actor)];
      sprite.x = Math.round(actor.x) - camX;
      sprite.y = Math.round(actor.y) - camY;
      sprite.rotation = (actor.angle * Math.PI) / 180;
      sprite.setScale(actor.flip ? -actor.scale : actor.scale, actor.scale);
      sprite.opacity = actor.alpha;
      sprite.render();
    }
    if (!roof) return;
    Object.assign(roof, {
      x: spec.roof.x - camX,
      y: spec.roof.y - camY,
      opacity: sim.roof,
    }).render();
  });
}
