// Gives Node the few canvas globals that the engine uses, drawn by Skia as in Chromium.
import { createCanvas, ImageData, loadImage } from '@napi-rs/canvas';

function copy(source, x = 0, y = 0, width = source.width, height = source.height) {
  const canvas = createCanvas(width, height);
  const context = canvas.getContext('2d');
  if (source instanceof ImageData) context.putImageData(source, -x, -y);
  else context.drawImage(source, -x, -y);
  return Object.assign(canvas, { close() {} });
}

Object.assign(globalThis, {
  ImageData,
  document: {
    baseURI: 'http://game.test/',
    createElement: () => Object.assign(createCanvas(300, 150), { addEventListener() {} }),
  },
  OffscreenCanvas: function (width, height) {
    const canvas = createCanvas(width, height);
    return Object.assign(canvas, { transferToImageBitmap: () => copy(canvas) });
  },
  async createImageBitmap(source, ...rest) {
    const image = source instanceof Blob ? await loadImage(await source.arrayBuffer()) : source;
    return copy(image, ...rest.filter((value) => typeof value === 'number'));
  },
});
