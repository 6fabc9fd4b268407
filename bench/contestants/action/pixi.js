// CanvasRenderer, and a pooled Sprite for each actor, with zIndex = y, hidden by hand when off screen.
import { CanvasRenderer, Container, Sprite, Texture, TextureStyle } from 'pixi.js';
import { isSeen, loadActionArt, shown, spriteIndex } from '../../lib/action-art.js';

export default async function create({ sim, spec, tmj }) {
  const art = await loadActionArt(spec, tmj);
  const renderer = new CanvasRenderer();
  TextureStyle.defaultOptions.scaleMode = spec.smooth ? 'linear' : 'nearest';
  await renderer.init({ ...art.size, clearBeforeRender: false });
  const stage = new Container();
  const world = stage.addChild(new Container({ isRenderGroup: true }));
  world.addChild(new Sprite(Texture.from(art.ground)));
  const things = world.addChild(new Container({ sortableChildren: true }));
  const roof =
    art.roof && world.addChild(new Sprite({ texture: Texture.from(art.roof), ...spec.roof }));
  const textures = art.sprites.map((bitmap) => Texture.from(bitmap));
  const sprites = sim.actors.map(() => things.addChild(new Sprite({ anchor: 0.5 })));

  return shown(sim, spec, renderer.canvas, () => {
    for (const actor of sim.actors) {
      const sprite = sprites[actor.index];
      sprite.visible = isSeen(sim, spec, actor);
      if (!sprite.visible) continue;
      sprite.texture = textures[spriteIndex(sim, spec, actor)];
      sprite.position.set(Math.round(actor.x), Math.round(actor.y));
      sprite.scale.set(actor.flip ? -actor.scale : actor.scale, actor.scale);
      sprite.zIndex = actor.y;
      sprite.angle = actor.angle;
      sprite.alpha = actor.alpha;
    }
    if (roof) roof.alpha = sim.roof;
    world.position.set(-sim.camX, -sim.camY);
    renderer.render(stage);
  });
}
