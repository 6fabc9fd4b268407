// A pooled Image for each actor, with depth = y, hidden by hand when it is off screen.
import * as Phaser from 'phaser';
import { isSeen, loadActionArt, shown, spriteIndex } from '../../lib/action-art.js';
import { STEP_MS } from '../../lib/sim.js';

export default async function create({ sim, spec, tmj }) {
  const art = await loadActionArt(spec, tmj);
  const scene = await new Promise((done) => {
    const settings = { type: Phaser.CANVAS, ...art.size, banner: false, clearBeforeRender: false };
    const render = { antialias: Boolean(spec.smooth), roundPixels: false };
    function create() {
      done(this);
    }
    new Phaser.Game({ ...settings, render, audio: { noAudio: true }, scene: { create } });
  });
  const { game, textures } = scene;
  game.loop.stop();
  game.canvas.remove();
  const picture = (name, x, y) =>
    scene.add.image(x, y, textures.addImage(name, art[name])).setOrigin(0);
  picture('ground', 0, 0).setDepth(-1);
  const roof = art.roof && picture('roof', spec.roof.x, spec.roof.y).setDepth(1e6);
  const sprites = art.sprites.map((bitmap, at) => textures.addImage(`sprite${at}`, bitmap));
  const images = sim.actors.map(() => scene.add.image(0, 0, sprites[0]));

  return shown(sim, spec, game.canvas, () => {
    for (const actor of sim.actors) {
      const image = images[actor.index];
      if (!image.setVisible(isSeen(sim, spec, actor)).visible) continue;
      const texture = sprites[spriteIndex(sim, spec, actor)];
      if (image.texture !== texture) image.setTexture(texture);
      image.setPosition(Math.round(actor.x), Math.round(actor.y)).setDepth(actor.y);
      image.setAngle(actor.angle).setScale(actor.scale).setAlpha(actor.alpha).setFlipX(actor.flip);
    }
    roof?.setAlpha(sim.roof);
    scene.cameras.main.setScroll(sim.camX, sim.camY);
    game.step(sim.frame * STEP_MS, STEP_MS);
  });
}
