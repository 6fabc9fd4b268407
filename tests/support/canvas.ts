// Gives Node the few canvas globals that the engine uses, drawn by Skia as in Chromium.
import { resolveObjectURL } from 'node:buffer';
import { createCanvas, ImageData, loadImage } from '@napi-rs/canvas';

/** As in a browser, a closed bitmap has no size. */
function bitmapOf(source, x = 0, y = 0, width = source.width, height = source.height) {
  const canvas = createCanvas(width, height);
  const context = canvas.getContext('2d');
  if (source instanceof ImageData) context.putImageData(source, -x, -y);
  else context.drawImage(source, -x, -y);
  return Object.assign(canvas, {
    close() {
      context.clearRect(0, 0, width, height);
      Object.defineProperties(canvas, { width: { value: 0 }, height: { value: 0 } });
    },
  });
}

const decode = async (blob) => loadImage(Buffer.from(await blob.arrayBuffer()));

/** Only enough of an image element to learn a file's size. */
class Image {
  set src(url) {
    decode(resolveObjectURL(url)).then(({ width, height }) => {
      Object.assign(this, { width, height }).onload();
    }, this.onerror);
  }
}

Object.assign(globalThis, {
  Image,
  ImageData,
  document: {
    baseURI: 'http://game.test/',
    createElement: () => Object.assign(createCanvas(300, 150), { addEventListener() {} }),
  },
  OffscreenCanvas: function (width, height) {
    const canvas = createCanvas(width, height);
    return Object.assign(canvas, { transferToImageBitmap: () => bitmapOf(canvas) });
  },
  async createImageBitmap(source, ...rest) {
    const image = source instanceof Blob ? await decode(source) : source;
    return bitmapOf(image, ...rest.filter((value) => typeof value === 'number'));
  },
});
