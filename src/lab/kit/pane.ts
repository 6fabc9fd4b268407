// One part of a split view: a canvas with a renderer and a camera of its own, and live figures.
import { element, showIfChanged } from '../../debug/dom.ts';
import type { FrameTools } from '../../debug/frame-tools.ts';
import type { View } from '../../debug/view.ts';
import { Camera, Display, Renderer, type Rect, type Scene } from '../../engine/index.ts';
import { Handles, type Handle, type HandleOptions } from './handle.ts';

/** Figures that changed on every frame could not be read. */
const FIGURES_EVERY_MS = 200;

export interface PaneOptions {
  title: string;
  scene: Scene;
  /** Sets the camera's place and zoom. Its size is set already. */
  aim(camera: Camera): void;
  /** Panes can share a scene: this sets it up the way that this pane shows it. */
  before?(view: View): void;
  /** In place of `renderer.draw`. */
  draw?(view: View): void;
  /** Draws over the frame. */
  after?(view: View): void;
  /** In place of `tools.draw`, for a pane that is about another frame than its own. */
  drawTool?(view: View, tools: FrameTools): void;
  /** By their labels. */
  figures(view: View): Record<string, string | number>;
}

export class Pane implements View {
  scene: Scene;
  readonly canvas = element('canvas', { role: 'img' });
  readonly renderer = new Renderer(this.canvas);
  readonly camera = new Camera();
  /** Pressing it points the tools at this pane. */
  readonly caption = element('button', { className: 'caption' });
  private readonly picture = element('div', { className: 'picture' }, this.canvas, this.caption);
  private readonly figures = element('dl');
  readonly root = element('section', { className: 'pane' }, this.picture, this.figures);
  private readonly display = new Display(this.canvas);
  private readonly handles = new Handles(this.canvas, this.camera);
  private figuresDue = 0;

  constructor(private readonly options: PaneOptions) {
    this.scene = options.scene;
    // Keeping the last frame, or composing it into one picture, would hide what a frame costs.
    this.renderer.speedUps.reuse = this.renderer.speedUps.spans = false;
    this.root.ariaLabel = this.canvas.ariaLabel = this.caption.textContent = options.title;
  }

  addHandle(options: HandleOptions): Handle {
    const handle = this.handles.add(options);
    this.picture.append(handle.button);
    return handle;
  }

  /** `tools` are given to the pane that they are pointed at. */
  draw(tools: FrameTools | undefined): void {
    const { options, camera, canvas } = this;
    if (!canvas.offsetParent) return;
    this.display.fit();
    camera.width = canvas.width;
    camera.height = canvas.height;
    options.aim(camera);
    options.before?.(this);
    if (options.draw) options.draw(this);
    else this.renderer.draw(this.scene, camera);
    if (tools?.open !== 'step') options.after?.(this);
    this.showFigures();
    if (tools?.open && options.drawTool) options.drawTool(this, tools);
    else tools?.draw(this);
    this.handles.place();
  }

  private showFigures(): void {
    if (performance.now() < this.figuresDue) return;
    this.figuresDue = performance.now() + FIGURES_EVERY_MS;
    const figures = Object.entries(this.options.figures(this)).map(([label, value]) =>
      element('div', {}, element('dt', {}, label), element('dd', {}, textOf(value))),
    );
    showIfChanged(this.figures, figures);
  }
}

/** What is off screen has no figure. */
function textOf(figure: string | number): string {
  return Number.isNaN(figure) ? 'none' : figure.toLocaleString('en');
}

/** An `aim` that shows `area` in the middle, at about the largest whole zoom at which it fits. */
export function lookAt(area: Rect): (camera: Camera) => void {
  return (camera) => {
    const fit = Math.min(camera.width / area.width, camera.height / area.height);
    camera.zoom = fit < 1 ? fit : Math.floor(fit + 0.15);
    camera.follow(area);
  };
}
