// Runs in Firefox, and does what firefox.ts asks of it.
import { loadScene } from '../../src/engine/index.ts';
import { firstDifference } from './play-world.ts';

const frame = document.body.appendChild(document.createElement('iframe'));
Object.assign(frame, { width: 1000, height: 600 });

async function until(condition) {
  const giveUp = Date.now() + 60_000;
  while (!frame.contentWindow.eval(condition)) {
    const { errors } = frame.contentWindow;
    if (errors?.length > 0 || Date.now() > giveUp) throw new Error(`Never ${condition}: ${errors}`);
    await new Promise(requestAnimationFrame);
  }
}

function colorsIn(canvas) {
  const { data } = canvas.getContext('2d').getImageData(0, 0, canvas.width, canvas.height);
  return new Set(new Uint32Array(data.buffer)).size;
}

const orders = {
  until,
  async open(url) {
    frame.src = url;
    await new Promise((loaded) => (frame.onload = loaded));
  },
  evaluate: (code) => frame.contentWindow.eval(code),
  /** After some more frames: the errors so far, and how many colours each canvas has. */
  async look(selector) {
    for (let frames = 0; frames < 10; frames++) await new Promise(requestAnimationFrame);
    const canvases = [...frame.contentDocument.querySelectorAll(selector)];
    const colors = canvases.filter((canvas) => canvas.checkVisibility()).map(colorsIn);
    return { errors: frame.contentWindow.errors, colors };
  },
  play: async (url, seed, kind) => firstDifference(await loadScene(url), seed, kind),
};

import.meta.hot.on('test:call', async ({ name, values }) => {
  try {
    import.meta.hot.send('test:answer', { value: await orders[name](...values) });
  } catch (error) {
    import.meta.hot.send('test:answer', { error: String(error) });
  }
});
import.meta.hot.send('test:answer', {});
