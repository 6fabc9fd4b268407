// Bare hand-written Canvas2D, and the reference picture: one baked background, then one setTransform
// and one drawImage for each sprite in view, in the order of their y.
import { isSeen, loadActionArt, shown, spriteIndex } from '../../lib/action-art.js';
import { createCanvas } from '../../lib/canvas.js';
import { kindOf } from '../../lib/cast.js';

export default async function create({ sim, spec, tmj }) {
  const { ground, roof, sprites, size } = await loadActionArt(spec, tmj);
  const context = createCanvas(size).getContext('2d', { alpha: false });
  // The scenes with tints have one size of sprite.
  const { width, height } = sprites[0];
  const scratch = createCanvas({ width, height }).getContext('2d');
  const order = [...sim.actors];
  context.imageSmoothingEnabled = Boolean(spec.smooth);

  function tinted(image, color) {
    scratch.globalCompositeOperation = 'copy';
    scratch.drawImage(image, 0, 0);
    Object.assign(scratch, { globalCompositeOperation: 'multiply', fillStyle: color });
    scratch.fillRect(0, 0, width, height);
    scratch.globalCompositeOperation = 'destination-in';
    scratch.drawImage(image, 0, 0);
    return scratch.canvas;
  }

  return shown(sim, spec, context.canvas, () => {
    const { camX, camY } = sim;
    context.drawImage(ground, -camX, -camY);
    let alpha = 1;
    for (const actor of order.sort((first, second) => first.y - second.y)) {
      if (!isSeen(sim, spec, actor)) continue;
      const radians = (actor.angle * Math.PI) / 180;
      const cos = Math.cos(radians) * actor.scale;
      const sin = Math.sin(radians) * actor.scale;
      const flip = actor.flip ? -1 : 1;
      const image = sprites[spriteIndex(sim, spec, actor)];
      if (actor.alpha !== alpha) context.globalAlpha = alpha = actor.alpha;
      context.setTransform(
        cos * flip,
        sin * flip,
        -sin,
        cos,
        Math.round(actor.x) - camX,
        Math.round(actor.y) - camY,
      );
      const size = spec.kinds ? spec.kinds[kindOf(spec, actor)] : spec.mover;
      const colored = actor.tint ? tinted(image, actor.tint) : image;
      context.drawImage(colored, -size.width / 2, -size.height / 2);
    }
    context.resetTransform();
    if (roof) {
      context.globalAlpha = sim.roof;
      context.drawImage(roof, spec.roof.x - camX, spec.roof.y - camY);
    }
    context.globalAlpha = 1;
  });
}
