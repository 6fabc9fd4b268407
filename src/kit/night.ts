// Darkness and lights. A light map is filled with the night's colour, each light is stamped on it,
// and the finished frame is multiplied by it. Walls cast no shadows.
import { Entity, Frame, overlaps, rect } from '../engine/index.ts';
import type { Area, Point, Rect, Scene } from '../engine/index.ts';

type Context = CanvasRenderingContext2D;

export interface Light {
  /** An entity, which it follows and ends with, or a point in object space. */
  source: Entity | Point;
  /** In world pixels. */
  radius: number;
  /** A CSS colour. White shows things as they are by day. */
  color: string;
  /** From 0, steady, to 1, a torch in the wind. */
  flicker: number;
  /** Pixels above a point, or above the foot of an entity's picture. 0: the picture's middle. */
  height: number;
  /** From 0, off, to 1. */
  strength: number;
}

const LAMP = { radius: 48, color: '#ffd9a0', flicker: 0, height: 0, strength: 1 };
/** World pixels along one pixel of the light map. Light is soft, so it can be coarse. */
const GRAIN = 2;
/** A glow fades in this many rings, which suits pixel art better than a smooth gradient. */
const RINGS = 10;
/** A glow is painted for each size, since scaling is slow. Sizes go up by this ratio, so are few. */
const SIZE_RATIO = 1.04;
/** A larger light is scaled from a glow of this radius. */
const LARGEST_GLOW = 128;

const glows = new Map<number, Frame>();

export class Night {
  /** From 0, which is day and costs nothing, to 1. */
  darkness = 1;
  /** What unlit things are multiplied by, when it is wholly dark. */
  color = '#3a4a8c';
  readonly lights = new Set<Light>();
  readonly #scene: Scene;
  readonly #map = newContext();
  /** The map at the frame's size. Scaling and then multiplying is a third faster than both at once. */
  readonly #enlarged = newContext();

  /** Darkens a scene from now on, and takes up the lights that were placed in Tiled. */
  constructor(scene: Scene) {
    this.#scene = scene;
    scene.overlays.push((context, view) => this.#draw(context, view));
    for (const object of [...scene.areas, ...scene.allEntities]) {
      if (object.className === 'light' || object.properties.light) this.#addFromTiled(object);
    }
  }

  add(source: Entity | Point, settings: Partial<Light> = {}): Light {
    const light = { ...LAMP, ...settings, source };
    this.lights.add(light);
    return light;
  }

  #addFromTiled(object: Entity | Area): void {
    const { light, lightRadius, lightHeight, flicker } = object.properties;
    const shape = object instanceof Entity ? undefined : object.outline.bounds;
    const middle = shape && { x: shape.x + shape.width / 2, y: shape.y + shape.height / 2 };
    this.add(middle ?? object, {
      color: typeof light === 'string' && light ? light : LAMP.color,
      radius: Number(lightRadius) || (shape?.width ?? 0) / 2 || LAMP.radius,
      height: Number(lightHeight) || 0,
      flicker: Number(flicker) || 0,
    });
  }

  #draw(context: Context, view: Rect): void {
    for (const light of this.lights) {
      if (light.source instanceof Entity && light.source.removed) this.lights.delete(light);
    }
    if (this.darkness <= 0) return;
    // The map's pixels stand still in the world, so that lights do not shimmer as the view moves.
    const grain = GRAIN * Math.ceil(1 / context.getTransform().a);
    const left = Math.floor(view.x / grain);
    const top = Math.floor(view.y / grain);
    const width = Math.ceil(view.width / grain) + 1;
    const height = Math.ceil(view.height / grain) + 1;
    const map = resized(this.#map, width, height);
    map.globalAlpha = 1;
    map.fillStyle = this.color;
    map.fillRect(0, 0, width, height);
    const area = rect(left, top, width, height);
    // 'lighten' keeps the brighter of each channel, so a light never darkens. Soft rims of two
    // colours mix a little differently in each order, so the order is fixed.
    map.globalCompositeOperation = 'lighten';
    const lights = [...this.lights].sort(
      (a, b) => Number(a.color > b.color) - Number(a.color < b.color),
    );
    for (const light of lights) this.#stamp(light, area, grain);
    map.globalCompositeOperation = 'source-over';

    // Daylight is mixed in here, where there are fewer pixels than in the frame.
    map.globalAlpha = Math.max(1 - this.darkness, 0);
    map.fillStyle = 'white';
    map.fillRect(0, 0, width, height);

    const enlarged = resized(this.#enlarged, width * GRAIN, height * GRAIN);
    enlarged.imageSmoothingEnabled = context.imageSmoothingEnabled;
    enlarged.drawImage(map.canvas, 0, 0, width * GRAIN, height * GRAIN);
    context.globalCompositeOperation = 'multiply';
    context.drawImage(enlarged.canvas, left * grain, top * grain, width * grain, height * grain);
  }

  /** `area` is the light map's place in the world, in its own pixels. */
  #stamp(light: Light, area: Rect, grain: number): void {
    const { source } = light;
    if (light.strength <= 0 || (source instanceof Entity && !source.visible)) return;
    const { x, y } = this.#placeOf(light);
    const dip = light.flicker * waver(this.#scene.time + source.x * 0.013 + source.y * 0.007);
    const steps = Math.log((light.radius * (1 - dip / 6)) / grain) / Math.log(SIZE_RATIO);
    const radius = Math.round(SIZE_RATIO ** Math.round(steps));
    const size = 2 * radius;
    const spot = rect(Math.round(x / grain) - radius, Math.round(y / grain) - radius, size, size);
    if (!radius || !overlaps(spot, area)) return;
    const { image } = glowOf(Math.min(radius, LARGEST_GLOW)).tinted(light.color);
    this.#map.globalAlpha = Math.min(light.strength, 1) * (1 - dip / 4);
    this.#map.drawImage(image, spot.x - area.x, spot.y - area.y, size, size);
  }

  /** In world pixels. An entity's bounds are where it is drawn, between two steps. */
  #placeOf({ source, height }: Light): Point {
    if (source instanceof Entity) {
      const { bounds } = source;
      const foot = bounds.y + bounds.height;
      return { x: bounds.x + bounds.width / 2, y: foot - (height || bounds.height / 2) };
    }
    const { x, y } = this.#scene.projection.objectToWorld(source.x, source.y);
    return { x, y: y - height };
  }
}

function newContext(): Context {
  return document.createElement('canvas').getContext('2d', { alpha: false }) as Context;
}

/** Setting a canvas's size is slow even if it stays the same. */
function resized(context: Context, width: number, height: number): Context {
  const { canvas } = context;
  if (canvas.width !== width || canvas.height !== height) Object.assign(canvas, { width, height });
  return context;
}

/** Wanders between 0 and 1. It goes by the scene's time, so a paused flame stands still. */
function waver(time: number): number {
  return 0.5 + 0.3 * Math.sin(time * 9) + 0.2 * Math.sin(time * 23);
}

/** White rings, from a faint one at the rim to a solid one in the middle. */
function glowOf(radius: number): Frame {
  const glow =
    glows.get(radius) ??
    Frame.paint(2 * radius, 2 * radius, (context) => {
      context.fillStyle = 'white';
      for (let ring = 0; ring < RINGS; ring++) {
        // Each disc covers this share of the dark that is left, so that the rings are even steps.
        context.globalAlpha = 1 / (RINGS - ring);
        context.beginPath();
        context.arc(radius, radius, radius * (1 - (0.75 * ring) / RINGS), 0, 2 * Math.PI);
        context.fill();
      }
    });
  glows.set(radius, glow);
  return glow;
}
