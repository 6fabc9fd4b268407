// The map viewer: look around a sample map or one of your own, switch its layers, and inspect it.
import { element } from '../../debug/dom.ts';
import { canvasPoint } from '../../engine/inspect.ts';
import { dragToLook, pan, zoomAbout } from '../../debug/free-camera.ts';
import { middleOf } from '../../debug/map-overlays.ts';
import { OVERLAYS } from '../../debug/overlays.ts';
import { rect, type Camera, type Scene } from '../../engine/index.ts';
import { ARROWS } from '../kit/handle.ts';
import type { Demo } from '../kit/lab.ts';
import { lookAt, type Pane } from '../kit/pane.ts';
import { loadMap, MAPS } from '../kit/scenes.ts';
import { numberSetting, Setting } from '../kit/settings.ts';
import { inspect, layerSwitches } from './inspector.ts';
import { Opener } from './opener.ts';
import './viewer.css';

/** Canvas pixels for each press of an arrow key. */
const PAN_STEP = 48;

export const viewer: Demo = {
  id: 'viewer',
  title: 'Map viewer',
  summary: 'Drop in a Tiled map of your own.',
  text: `Drop a folder, or a map with its tilesets and images; they stay in your browser. Drag to pan,
    scroll or pinch to zoom, and click to inspect. Keys: arrows, + and −, Enter.`,
  exercises: [],

  async start(lab) {
    const layers = element('div', { className: 'layers' });
    const facts = element('dl', { className: 'facts', ariaLive: 'polite' });
    const [x, y] = [numberSetting('x', 0), numberSetting('y', 0)];
    const zoom = numberSetting('zoom', 0, { min: 0, max: 32, step: 0.001 });
    const flipped = new Setting<string>('layers', '', (text) => text.match(/^[\d-]*$/)?.[0]);
    // A zoom of 0 asks for the whole map.
    let wanted: Pick<Camera, 'x' | 'y' | 'zoom'> | undefined = {
      x: x.value,
      y: y.value,
      zoom: zoom.value,
    };
    const fit = (): unknown => (wanted = { x: 0, y: 0, zoom: 0 });

    const opener = new Opener(lab.page);
    const pane = lab.addPane({
      title: 'Map',
      scene: await loadMap(opener.sample.value),
      aim(camera) {
        if (wanted && wanted.zoom > 1 / 256) Object.assign(camera, wanted);
        else if (wanted) fitTo(camera, pane.scene);
        wanted = undefined;
        [x.value, y.value, zoom.value] = [camera.x, camera.y, camera.zoom];
        camera.zoom = zoom.value; // As rounded for the address, so that a link shows the same.
      },
      after(view) {
        OVERLAYS.forEach(({ draw }, at) => overlays[at].value && draw(view, 0));
      },
      figures: ({ scene: { map }, renderer: { stats }, camera }) => ({
        [map.orientation]: map.infinite ? 'infinite' : `${map.width} × ${map.height}`,
        'tiles drawn': stats.tiles,
        'entities drawn': stats.entities,
        zoom: camera.zoom.toFixed(2),
      }),
    });
    pane.renderer.speedUps.reuse = true;
    const zoomBy = addLooking(pane, facts);
    lab.controls.buttons({ 'Zoom in': () => zoomBy(2), 'Zoom out': () => zoomBy(0.5), Fit: fit });
    lab.page.controls.append(
      facts,
      element('h2', {}, 'Layers'),
      layers,
      element('h2', {}, 'Overlays'),
    );
    const overlays = OVERLAYS.map(({ label }) =>
      lab.controls.toggle(label.toLowerCase().replace(/\W.*/, ''), label, false),
    );

    const describe = (name: string): void => {
      pane.caption.textContent = name;
      layers.replaceChildren(...layerSwitches(pane.scene, flipped));
      facts.replaceChildren();
    };
    describe(MAPS[opener.sample.value]);
    opener.onOpen = (scene, name) => {
      pane.scene.dispose();
      pane.scene = scene;
      flipped.value = '';
      describe(name);
      fit();
    };
  },
};

function fitTo(camera: Camera, { bounds }: Scene): void {
  lookAt(bounds)(camera);
  // A huge map is shown in part, and an empty one has no size to fit.
  camera.zoom = Math.min(Math.max(camera.zoom, 1 / 16), 32);
  camera.follow(bounds);
}

/** Pointer and keys. Returns a function that zooms about the middle. */
function addLooking(pane: Pane, facts: HTMLElement): (factor: number) => void {
  const { canvas, camera } = pane;
  const zoomBy = (factor: number): void =>
    zoomAbout(camera, middleOf(rect(0, 0, camera.width, camera.height)), factor);
  dragToLook(canvas, camera);
  canvas.tabIndex = 0;
  canvas.onclick = (event) =>
    facts.replaceChildren(...inspect(pane, camera.toWorld(canvasPoint(canvas, event))));
  canvas.onkeydown = (event) => {
    const arrow = ARROWS[event.key];
    if (event.ctrlKey || event.metaKey || event.altKey) return;
    if (arrow) pan(camera, arrow.x * PAN_STEP, arrow.y * PAN_STEP);
    else if (event.key === '+' || event.key === '=') zoomBy(2);
    else if (event.key === '-') zoomBy(0.5);
    else if (event.key === 'Enter') facts.replaceChildren(...inspect(pane, middleOf(camera.view)));
    else return;
    event.preventDefault();
  };
  return zoomBy;
}
