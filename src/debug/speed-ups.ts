// What the renderer's speed-ups are called on a panel.
import type { SpeedUps } from '../engine/index.ts';

export type SpeedUp = Exclude<keyof SpeedUps, 'setAll'>;

export const SPEED_UP_LABELS: Record<SpeedUp, string> = {
  cullTiles: 'Cull tiles',
  cellRange: 'Cell range',
  cullEntities: 'Cull entities',
  grid: 'Spatial grid',
  insertionSort: 'Insertion sort',
  chunks: 'Baked chunks',
  occlusion: 'Occlusion',
  opaqueBoxes: 'Opaque boxes',
  reuse: 'Reuse frame',
  spans: 'Span painter',
};

export const SPEED_UPS = Object.keys(SPEED_UP_LABELS) as SpeedUp[];
