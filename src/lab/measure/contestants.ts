// The three ways of drawing a scene. They get the same art and the same simulation.
import { element } from '../../debug/dom.ts';
import { Camera, contains, Frame, rect, Renderer, Sprite } from '../../engine/index.ts';
import type { Scene, Size } from '../../engine/index.ts';
import { repeatMap } from '../kit/repeat-map.ts';
import type { Action, Actor } from './scenes.ts';

export interface Setup {
  action: Action;
  /** The map whose tiles are the ground. */
  map: Scene;
  frames: Frame[];
  canvas: HTMLCanvasElement;
}

/** Each gets ready, and gives a function that draws the simulation as it is now. */
export const CONTESTANTS = {
  loop: bareLoop,
  plain: (setup: Setup) => engine(setup, false),
  fast: (setup: Setup) => engine(setup, true),
};
export type Contestant = keyof typeof CONTESTANTS;

/** Round things in four colours, with a spot off the centre so that a turn shows. */
export function pebbles({ width, height }: Size): Frame[] {
  const paint = (
    context: CanvasRenderingContext2D | OffscreenCanvasRenderingContext2D,
    color: string,
  ): void => {
    for (let y = 0; y < height; y++) {
      for (let x = 0; x < width; x++) {
        const [u, v] = [(2 * x + 1) / width - 1, (2 * y + 1) / height - 1];
        const isSpot = Math.hypot(u - 0.4, v + 0.2) < 0.45;
        context.fillStyle = Math.hypot(u, v) > 0.85 ? '#14141e' : isSpot ? '#facda5' : color;
        if (Math.hypot(u, v) < 1.02) context.fillRect(x, y, 1, 1);
      }
    }
  };
  return ['#dc3232', '#3c5ae6', '#f0dc3c', '#f0f0f0'].map((color) =>
    Frame.paint(width, height, (context) => paint(context, color)),
  );
}

function emptyWorld({ action: { world }, map }: Setup): Scene {
  return repeatMap(map, Math.ceil(Math.max(world.width, world.height) / map.map.tileWidth), []);
}

/** The engine as a game uses it: an entity for each actor, spawned at birth and removed at death. */
async function engine(setup: Setup, hasSpeedUps: boolean): Promise<() => void> {
  const { action, frames, canvas } = setup;
  const scene = emptyWorld(setup);
  const renderer = new Renderer(canvas);
  if (!hasSpeedUps) renderer.speedUps.setAll(false);
  const camera = Object.assign(new Camera(), { zoom: action.scene.zoom });
  const sprites = frames.map((frame) => new Sprite(frame, { anchor: { x: 0.5, y: 0.5 } }));

  function spawn(actor: Actor): void {
    const { life } = actor;
    const entity = scene.spawn(sprites[actor.variant]);
    const follow = (): void => {
      if (actor.life !== life) {
        entity.remove();
        return spawn(actor);
      }
      entity.x = actor.x;
      entity.y = actor.y;
      entity.scaleX = entity.scaleY = actor.scale;
      entity.rotation = actor.angle;
      entity.flipX = actor.flip;
      entity.opacity = actor.alpha;
      entity.fill = actor.flash ? 'white' : undefined;
    };
    follow();
    entity.onUpdate(follow);
  }
  action.actors.forEach(spawn);

  return () => {
    scene.update(1 / 60);
    renderer.draw(scene, Object.assign(camera, action.camera));
  };
}

/**
 * Hand-written Canvas2D at its best: the ground baked into one opaque picture, a bitmap for each
 * sprite, one `setTransform` and one `drawImage` a sprite, and the art's pixels scaled up once.
 */
async function bareLoop(setup: Setup): Promise<() => void> {
  const { action, frames, canvas } = setup;
  const { actors, camera, view } = action;
  const { zoom, sprite } = action.scene;
  const baked = element('canvas', action.world);
  new Renderer(baked).draw(emptyWorld(setup), new Camera());
  const ground = await createImageBitmap(baked);
  const bitmapsOf = (all: Frame[]): Promise<ImageBitmap[]> =>
    Promise.all(all.map(({ image }) => createImageBitmap(image)));
  const usual = await bitmapsOf(frames);
  const flashing = await bitmapsOf(frames.map((frame) => frame.filled('white')));
  const screen = opaqueContext(canvas);
  const context = zoom === 1 ? screen : opaqueContext(element('canvas', view));
  // Each key holds an actor's y above its index, so the quickest sort there is puts them in order.
  const keys = new Uint32Array(actors.length);
  const reach = Math.max(sprite.width, sprite.height);

  return () => {
    const near = rect(
      camera.x - reach,
      camera.y - reach,
      view.width + 2 * reach,
      view.height + 2 * reach,
    );
    context.drawImage(ground, -camera.x, -camera.y);
    for (const { y, index } of actors) keys[index] = (Math.round(y) << 16) | index;
    let opacity = 1;
    for (const key of keys.sort()) {
      const { x, y, angle, scale, alpha, flip, flash, variant } = actors[key & 0xffff];
      if (!contains(near, x, y)) continue;
      if (alpha !== opacity) context.globalAlpha = opacity = alpha;
      const cos = scale * Math.cos((angle * Math.PI) / 180);
      const sin = scale * Math.sin((angle * Math.PI) / 180);
      const way = flip ? -1 : 1;
      context.setTransform(
        way * cos,
        way * sin,
        -sin,
        cos,
        Math.round(x) - camera.x,
        Math.round(y) - camera.y,
      );
      const image = (flash ? flashing : usual)[variant];
      context.drawImage(image, -sprite.width / 2, -sprite.height / 2);
    }
    context.resetTransform();
    context.globalAlpha = 1;
    if (zoom !== 1) screen.drawImage(context.canvas, 0, 0, view.width * zoom, view.height * zoom);
  };
}

function opaqueContext(canvas: HTMLCanvasElement): CanvasRenderingContext2D {
  const context = canvas.getContext('2d', { alpha: false }) as CanvasRenderingContext2D;
  context.imageSmoothingEnabled = false;
  return context;
}
