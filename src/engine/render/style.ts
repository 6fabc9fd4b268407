// The opacity, blend mode and colours of a layer or an entity, checked and combined for its items.
import type { DrawItem, Named } from '../depth/draw-list.ts';
import { clamp } from '../math/clamp.ts';
import { Coloring, type Colors } from '../pictures/color.ts';
import type { Entity } from '../scene/entity.ts';
import type { Layer } from '../scene/layer.ts';

export interface Style {
  layer: Layer;
  opacity: number;
  blend: GlobalCompositeOperation;
  coloring: Coloring | undefined;
}

export function styleOfLayer(layer: Layer): Style {
  const coloring = layer.tint ? coloringOf(layer, { layerTint: layer.tint }) : undefined;
  return { layer, opacity: opacityOf(layer), blend: checkBlend(layer, layer.blend), coloring };
}

export function styleOfEntity(entity: Entity, { layer, opacity, blend, coloring }: Style): Style {
  const { tint, fill, fillAmount } = entity;
  return {
    layer,
    opacity: opacity * opacityOf(entity),
    blend: entity.blend ? checkBlend(entity, entity.blend) : blend,
    coloring:
      tint || fill
        ? coloringOf(entity, { tint, fill, fillAmount, layerTint: layer.tint })
        : coloring,
  };
}

export function applyStyle(item: DrawItem, { layer, opacity, blend, coloring }: Style): DrawItem {
  item.layer = layer;
  item.opacity = coloring ? opacity * coloring.opacity : opacity;
  item.blend = blend;
  item.coloring = coloring;
  return item;
}

function opacityOf({ name, opacity }: Entity | Layer): number {
  if (Number.isNaN(+opacity)) {
    throw new RangeError(
      `The opacity of ${labelOf(name)} is ${opacity}. Look for a division by zero or a missing value.`,
    );
  }
  return clamp(opacity, 0, 1);
}

/** The canvas's other modes erase what is behind, and the screen has nothing further back to show. */
const BLENDS = new Set(
  `source-over source-atop destination-over lighter multiply screen overlay darken lighten
  color-dodge color-burn hard-light soft-light difference exclusion hue saturation color
  luminosity`.split(/\s+/),
);

function checkBlend({ name }: Named, blend: GlobalCompositeOperation): GlobalCompositeOperation {
  if (BLENDS.has(blend)) return blend;
  throw new RangeError(
    `The blend of ${labelOf(name)} cannot be "${blend}". Use one of: ${[...BLENDS].join(', ')}.`,
  );
}

const labelOf = (name: string): string =>
  name ? `"${name}"` : 'an entity or a layer with no name';

/** New colours count as changing until they have been drawn this many times. */
const DRAWS_TO_SETTLE = 16;
const lastColors = new WeakMap<Named, { colors: Colors; coloring: Coloring; draws: number }>();

function coloringOf(source: Named, colors: Colors): Coloring {
  const last = lastColors.get(source);
  if (last && areSame(last.colors, colors)) {
    if (++last.draws === DRAWS_TO_SETTLE) last.coloring.isChanging = false;
    return last.coloring;
  }
  const coloring = new Coloring(colors);
  coloring.isChanging = last !== undefined;
  lastColors.set(source, { colors, coloring, draws: 1 });
  return coloring;
}

function areSame(a: Colors, b: Colors): boolean {
  const isSameFill = a.fill === b.fill && a.fillAmount === b.fillAmount;
  return isSameFill && a.tint === b.tint && a.layerTint === b.layerTint;
}
