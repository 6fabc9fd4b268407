// The exercises, in order. Part one is 1 to 6; the rest can be done in any order.
import type { Exercise } from './exercise.ts';
import isOnCamera from './01-is-on-camera/exercise.ts';
import cullTiles from './02-cull-tiles/exercise.ts';
import placeAPost from './03-place-a-post/exercise.ts';
import cullEntities from './04-cull-entities/exercise.ts';
import sortByDepth from './05-sort-by-depth/exercise.ts';
import addThePivot from './06-add-the-pivot/exercise.ts';
import visibleCells from './07-visible-cells/exercise.ts';
import queryTheGrid from './08-query-the-grid/exercise.ts';
import insertionSort from './09-insertion-sort/exercise.ts';
import crossABridge from './10-cross-a-bridge/exercise.ts';
import sliceHeights from './11-slice-heights/exercise.ts';
import boxBehindBox from './12-box-behind-box/exercise.ts';
import subtractARectangle from './13-subtract-a-rectangle/exercise.ts';
import opaqueBox from './14-opaque-box/exercise.ts';

export const EXERCISES: readonly Exercise[] = [
  isOnCamera,
  cullTiles,
  placeAPost,
  cullEntities,
  sortByDepth,
  addThePivot,
  visibleCells,
  queryTheGrid,
  insertionSort,
  crossABridge,
  sliceHeights,
  boxBehindBox,
  subtractARectangle,
  opaqueBox,
];

export const LAST_OF_PART_ONE = 6;
