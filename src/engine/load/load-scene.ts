// From a map's path to a Scene: read the map, load its art, then build the layers and what stands in them.
import { Art, type OnProgress } from '../assets/art.ts';
import { locator as defaultLocator, type Locator } from '../assets/locator.ts';
import { withCaller } from '../host/call-site.ts';
import type { Point } from '../math/rect.ts';
import type { LayerData, MapData, ObjectData, ObjectLayerData } from '../tiled/types.ts';
import { addObject } from './add-object.ts';
import { checkProperties } from './property-faults.ts';
import { textSprite } from './text-object.ts';
import { updateDrawIndex } from '../scene/draw-index.ts';
import { ImageLayer } from '../scene/image-layer.ts';
import { Layer, ObjectLayer, type LayerSettings } from '../scene/layer.ts';
import { OurProperties } from '../scene/our-properties.ts';
import { numberIn, sortRuleIn } from '../scene/properties.ts';
import { recordOf } from '../scene/records.ts';
import { Scene } from '../scene/scene.ts';
import { TileLayer } from '../scene/tile-layer.ts';
import { multiplyTints } from '../pictures/color.ts';

export interface LoadOptions {
  /** Where files and pictures come from. */
  locator?: Locator;
  /** Called with a fraction from 0 to 1. */
  onProgress?: OnProgress;
}

/** Resolves ready to draw. Rejects with a MapError, which names the file and the remedy. */
export function loadScene(path: string, options: LoadOptions = {}): Promise<Scene> {
  return withCaller(readScene(path, options));
}

async function readScene(path: string, options: LoadOptions): Promise<Scene> {
  const { locator = defaultLocator, onProgress } = options;
  const art = new Art(locator);
  try {
    onProgress?.(0);
    return buildScene(await art.map(path, onProgress), art);
  } catch (error) {
    art.release();
    locator.forgetAfter(error);
    throw error;
  }
}

function buildScene(data: MapData, art: Art): Scene {
  const { layers, ...map } = data;
  const ours = new OurProperties(data);
  checkProperties(data, ours);
  const scene = new Scene(map, art, ours);
  const objects = new Map<ObjectLayer, ObjectData[]>();
  addLayers(scene, layers, undefined, objects);
  scene.layers.sort((a, b) => a.level - b.level);
  joinSortedTiles(scene);
  // Objects come last, as one with a level of its own may belong in a later layer.
  for (const [layer, inLayer] of objects) {
    for (const object of inLayer) {
      addObject(scene, layer, object, object.text && textSprite(object, object.text));
    }
  }
  updateDrawIndex(scene);
  return scene;
}

function addLayers(
  scene: Scene,
  layers: LayerData[],
  group: Layer | undefined,
  objects: Map<ObjectLayer, ObjectData[]>,
): void {
  const ours = recordOf(scene).ourProperties;
  for (const data of layers) {
    const settings = settingsOf(data, ours, group, scene.map.parallaxOrigin);
    if (data.kind === 'tiles') {
      scene.layers.push(new TileLayer(scene, settings, data));
    } else if (data.kind === 'image') {
      const frame = data.image && scene.art.imageOf(data.image);
      scene.layers.push(new ImageLayer(settings, frame, data.repeatX, data.repeatY));
    } else if (data.kind === 'objects') {
      const layer = objectLayer(scene, data, settings);
      scene.layers.push(layer);
      objects.set(layer, data.objects);
    } else {
      const inner = new Layer(settings);
      scene.layers.push(inner);
      addLayers(scene, data.layers, inner, objects);
    }
  }
}

/** A group's offset adds to a layer's own. Its opacity, tint and parallax multiply. */
function settingsOf(
  data: LayerData,
  ours: OurProperties,
  group: Layer | undefined,
  parallaxOrigin: Point,
): LayerSettings {
  const { id, name, className, properties, visible } = data;
  const outer = group ?? new Layer({});
  return {
    id,
    name,
    className,
    properties,
    visible,
    group,
    parallaxOrigin,
    level: numberIn(ours.among(properties), 'level') ?? outer.level,
    noDraw: Object.keys(properties).some((key) => key.toLowerCase() === 'nodraw'),
    opacity: data.opacity * outer.opacity,
    tint: multiplyTints(data.tint, outer.tint),
    blend: data.blend === 'source-over' ? outer.blend : data.blend,
    offset: { x: data.offset.x + outer.offset.x, y: data.offset.y + outer.offset.y },
    parallax: { x: data.parallax.x * outer.parallax.x, y: data.parallax.y * outer.parallax.y },
  };
}

function objectLayer(scene: Scene, data: ObjectLayerData, settings: LayerSettings): ObjectLayer {
  const layer = new ObjectLayer(scene, settings);
  const ours = recordOf(scene).ourProperties;
  layer.sort =
    sortRuleIn(ours.among(data.properties)) ?? (data.drawOrder === 'topdown' ? 'y' : 'none');
  layer.shapesOnly =
    data.objects.length > 0 &&
    data.objects.every((object) => object.shape !== 'tile' && object.className !== 'static');
  return layer;
}

/** A tile layer marked `sort` joins the next object layer of its level, made if there is none. */
function joinSortedTiles(scene: Scene): void {
  for (const layer of scene.layers.toReversed()) {
    const sort = sortRuleIn(recordOf(scene).ourProperties.among(layer.properties));
    if (!(layer instanceof TileLayer) || !sort || sort === 'none') continue;
    const later = scene.layers.slice(scene.layers.indexOf(layer) + 1);
    const hosts = later.filter(
      (next): next is ObjectLayer =>
        next instanceof ObjectLayer && next.level === layer.level && next.isDrawn,
    );
    const host =
      hosts.find((next) => !next.shapesOnly) ??
      hosts.at(0) ??
      scene.addLayer({ name: layer.name, level: layer.level }, later[0]);
    if (!sortRuleIn(host.properties) && host.sort !== 'box') host.sort = sort;
    host.shapesOnly = false;
    layer.sortedIn = host;
  }
}
