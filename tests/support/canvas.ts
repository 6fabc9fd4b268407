// Gives Node the few canvas globals that the engine uses, drawn by Skia as in Chromium.
import { createCanvas } from '@napi-rs/canvas';
import { CANVAS_GLOBALS } from '../../tools/play-test/canvas.ts';

Object.assign(globalThis, {
  ...CANVAS_GLOBALS,
  document: {
    baseURI: 'http://game.test/',
    createElement: () => Object.assign(createCanvas(300, 150), { addEventListener() {} }),
  },
});
