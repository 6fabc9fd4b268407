// The engine's one door. docs/reference.md describes each export. They go from file to screen.

export { fetchFile } from './tiled/files.ts';
export { readClasses } from './tiled/project.ts';
export { MapError, pathOf } from './tiled/errors.ts';

export { Animation } from './assets/animation.ts';
export { Art } from './assets/art.ts';
export { Frame } from './pictures/frame.ts';
export { Locator, locator } from './assets/locator.ts';
export { emptyManifest, MANIFEST_PATH } from './assets/manifest.ts';

export type { Area } from './scene/area.ts';
export { Entity } from './scene/entity.ts';
export { ImageLayer } from './scene/image-layer.ts';
export { Layer, ObjectLayer } from './scene/layer.ts';
export { createScene } from './load/create-scene.ts';
export type { Legend } from './load/text-level.ts';
export { loadScene } from './load/load-scene.ts';
export { loadSprite, loadTile, paintSprite, type SpriteOptions } from './load/load-sprite.ts';
export { placeProps, type Prop } from './load/named-props.ts';
export { spawnAt } from './load/spawn-at.ts';
export { Scene } from './scene/scene.ts';
export type { Behaviour } from './scene/entity-list.ts';
export { Sprite } from './scene/sprite.ts';
export { Stage, type SceneSource } from './load/stage.ts';
export type { Arrival } from './load/arrival.ts';
export { defineState } from './scene/state.ts';
export { TileLayer } from './scene/tile-layer.ts';

export type { MoveOptions } from './collision/mover.ts';
export type { Region, Side } from './collision/shape.ts';
export { drawnAt } from './render/drawn-at.ts';
export type { Contact, Filter, Hit, Thing } from './scene/entity-body.ts';

export type { DrawItem } from './depth/draw-list.ts';
export { byDepth, type SortRule } from './depth/sort.ts';

export { type FrameStats, Renderer, SpeedUps } from './renderer.ts';
export { paintItems } from './render/canvas2d.ts';

export { check, checkFunction, checkOptions } from './host/arguments.ts';
export { canvasPoint } from './host/canvas-box.ts';
export { Display } from './host/display.ts';
export { clearError, showError } from './host/error-panel.ts';
export { Input } from './host/input.ts';
export { fileUrl } from './host/site.ts';
export type { ScreenButton } from './host/pointer.ts';
export { startLoop } from './host/loop.ts';
export { SaveSlot } from './host/save-slot.ts';
export { Speaker, type Sound } from './host/speaker.ts';
export { lettersOf } from './host/wrap.ts';
export { drawText, isRightToLeft, LINE_HEIGHT, textWidth, useFont, wrapText } from './host/text.ts';
export { ease, Timers } from './host/timers.ts';

export { Camera } from './math/camera.ts';
export { isOnCamera } from './math/on-camera.ts';
export {
  boundsOf,
  contains,
  cornersOf,
  grown,
  intersect,
  isEmpty,
  overlaps,
  rect,
} from './math/rect.ts';
export type { Point, Rect, Size } from './math/rect.ts';
export { clamp } from './math/clamp.ts';
export { Random } from './math/random.ts';
