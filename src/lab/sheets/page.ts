// The packer as a page of the lab, with some art to try it on.
import type { Frame } from '../../engine/index.ts';
import type { Named } from '../kit/dropped.ts';
import type { Demo } from '../kit/lab.ts';
import { loadMap } from '../kit/scenes.ts';
// A build loads no styles on demand.
import './packer.css';

export const packer: Demo = {
  id: 'packer',
  title: 'Sheet packer',
  summary: 'Many pictures, one file.',
  text: `Trims the clear edges off your pictures, keeps one of any that are alike, and packs them
    into a sheet, as the build does. The files stay in your browser.`,
  exercises: [17],
  isPlainPage: true,

  async start(lab) {
    // Its PNG library is larger than the whole engine.
    const { mountPacker } = await import('./index.ts');
    const mounted = mountPacker(lab.page.panes, { "Try the village's sprites": villageFrames });
    lab.page.showsOwnFiles = () => mounted.hasFrames;
  },
};

/** Every frame of every object as a loose file, as an artist would hand them over. */
async function villageFrames(): Promise<Named[]> {
  const scene = await loadMap('village');
  const frames = new Map<Frame, string>();
  for (const { sprite, className } of scene.entities) {
    const named = [...sprite.animations].filter(([name]) => typeof name === 'string');
    for (const frame of [sprite.frame, ...named.flatMap(([, animation]) => animation.frames)]) {
      if (!frames.has(frame)) frames.set(frame, `${className}-${frames.size}`);
    }
  }
  const files = await Promise.all([...frames].map(([frame, name]) => toFile(frame, name)));
  scene.dispose();
  return files.map((file) => [file.name, file]);
}

async function toFile({ width, height, image, trim }: Frame, name: string): Promise<File> {
  const canvas = new OffscreenCanvas(width, height);
  canvas.getContext('2d')?.drawImage(image, trim.x, trim.y);
  return new File([await canvas.convertToBlob()], `${name}.png`);
}
