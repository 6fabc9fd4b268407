// Every demo, in the order of the lecture. To add one, write its file and list it here.
import { boxes } from './demos/boxes.ts';
import { bridge } from './demos/bridge.ts';
import { culling } from './demos/culling.ts';
import { cuts } from './demos/cuts.ts';
import { layers } from './demos/layers.ts';
import { overdraw } from './demos/overdraw.ts';
import { sheets } from './demos/sheets.ts';
import { slices } from './demos/slices.ts';
import { sorting } from './demos/sorting.ts';
import { stress } from './demos/stress.ts';
import type { Demo } from './kit/lab.ts';
import { viewer } from './viewer/viewer.ts';

export const DEMOS: readonly Demo[] = [
  culling,
  sorting,
  layers,
  cuts,
  bridge,
  slices,
  boxes,
  overdraw,
  sheets,
  stress,
  viewer,
];
