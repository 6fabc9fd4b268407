// Runs in the browser, in dev and as a build: draws many views of a map and gives their checksums.
import { Camera, loadScene, placeProps, Renderer } from '../../src/engine/index.ts';
import { namedProps } from '../../src/game/props.ts';

async function checksumOf(canvas) {
  const { data } = canvas.getContext('2d').getImageData(0, 0, canvas.width, canvas.height);
  return new Uint32Array(await crypto.subtle.digest('SHA-1', data)).join();
}

async function viewsOf(url) {
  const scene = await loadScene(url);
  await placeProps(scene, namedProps());
  const canvas = Object.assign(document.createElement('canvas'), { width: 801, height: 601 });
  const renderer = new Renderer(canvas);
  const { x, y, width, height } = scene.bounds;
  const views = [];
  const lookAround = async () => {
    for (const [across, down, zoom] of [
      [-0.02, -0.02, 1],
      [0.3, 0.3, 1.5],
      [0.6, 0.45, 1],
      [0.1, 0.1, 0.5],
    ]) {
      const camera = Object.assign(new Camera(), {
        x: x + across * width,
        y: y + down * height,
        zoom,
      });
      renderer.draw(scene, camera);
      views.push(await checksumOf(canvas));
    }
  };

  await lookAround();
  scene.update(0.4);
  scene.entities.forEach((entity, at) => {
    entity.flipX = at % 2 === 0;
    entity.flipY = at % 3 === 0;
    if (at % 5 === 0) entity.rotation = at;
    if (at % 7 === 0) entity.scaleX = 1.5;
    if (at % 11 === 0) entity.tint = '#80c0ff';
  });
  await lookAround();
  scene.dispose();
  return views;
}

Object.assign(window, { viewsOf });
