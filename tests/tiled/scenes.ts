// Loads and draws the maps that tests write.
import { Camera, loadScene, Locator, Renderer } from '../../src/engine/index.ts';
import { filesOf, SITE } from './support.ts';

/** Loads the first of `files`, or the fixture with this name. */
export function sceneOf(files) {
  const [name, own] = typeof files === 'string' ? [files, {}] : [Object.keys(files)[0], files];
  return loadScene(SITE + name, { locator: new Locator({ readFile: filesOf(own) }) });
}

export function draw(scene, { width = 96, height = 96, ...view } = {}) {
  const renderer = new Renderer(Object.assign(document.createElement('canvas'), { width, height }));
  renderer.draw(scene, Object.assign(new Camera(), view));
  const { data } = renderer.context.getImageData(0, 0, width, height);
  const at = (x, y) => [...data.subarray((y * width + x) * 4, (y * width + x) * 4 + 3)];

  /** Left, top, right and bottom of the pixels that are not black. */
  const extent = () => {
    const box = [Infinity, Infinity, -Infinity, -Infinity];
    for (let y = 0; y < height; y++) {
      for (let x = 0; x < width; x++) {
        if (!at(x, y).some(Boolean)) continue;
        box.splice(
          0,
          4,
          Math.min(box[0], x),
          Math.min(box[1], y),
          Math.max(box[2], x + 1),
          Math.max(box[3], y + 1),
        );
      }
    }
    return box;
  };
  return { at, extent, data, stats: renderer.stats };
}

/** A PNG of upright stripes of equal width. */
export function stripes(width, height, ...colors) {
  const canvas = Object.assign(document.createElement('canvas'), { width, height });
  const context = canvas.getContext('2d');
  colors.forEach((color, index) => {
    context.fillStyle = color;
    context.fillRect((index * width) / colors.length, 0, width / colors.length, height);
  });
  return canvas.toBuffer('image/png');
}
