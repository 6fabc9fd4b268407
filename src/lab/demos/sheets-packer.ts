// The packer's page as part of the demo, with some art to try it on.
import { element } from '../../debug/dom.ts';
import type { Frame } from '../../engine/index.ts';
import { loadMap } from '../kit/scenes.ts';
// A build loads no styles on demand.
import '../sheets/packer.css';

export async function showPacker(parent: HTMLElement): Promise<void> {
  // Its PNG library is larger than the whole engine.
  const { mountPacker } = await import('../sheets/index.ts');
  mountPacker(parent);
  const zone = parent.querySelector('.packer-drop');
  const dropSamples = async (): Promise<void> => {
    const dataTransfer = new DataTransfer();
    for (const file of await villageFrames()) dataTransfer.items.add(file);
    zone?.dispatchEvent(new DragEvent('drop', { dataTransfer, bubbles: true }));
  };
  zone?.append(element('button', { onclick: dropSamples }, "Try the village's sprites"));
}

/** Every frame of every object as a loose file, as an artist would hand them over. */
async function villageFrames(): Promise<File[]> {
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
  return files;
}

async function toFile({ width, height, image, trim }: Frame, name: string): Promise<File> {
  const canvas = new OffscreenCanvas(width, height);
  canvas.getContext('2d')?.drawImage(image, trim.x, trim.y);
  return new File([await canvas.convertToBlob()], `${name}.png`);
}
