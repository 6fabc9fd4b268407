// What a map must pass before its cells are read.
import { countCells } from './cells.ts';
import { placed, Problem } from './errors.ts';
import { LIMITS, type Fields } from './fields.ts';
import { layerPlace, listLayers, readGrid, type GridSettings } from './read-map.ts';

export function checkMap(fields: Fields): void {
  const grid = readGrid(fields);
  checkGrid(grid);
  checkCellCount(listLayers(fields), grid.infinite);
}

/** On a grid whose cells have no area, no point is in any cell. */
function checkGrid({ orientation, tileWidth, tileHeight, skew }: GridSettings): void {
  const isStaggered = orientation === 'staggered' || orientation === 'hexagonal';
  if (isStaggered && Math.min(tileWidth, tileHeight) < 2) {
    throw new Problem('staggered cells need at least 2 pixels a side. Change the tile size.');
  }
  if (orientation === 'oblique' && skew.x * skew.y === tileWidth * tileHeight) {
    throw new Problem('its skew squashes the cells flat. Change the skew in Map Properties.');
  }
}

function checkCellCount(layers: Fields[], infinite: boolean): void {
  let cells = 0;
  for (const layer of layers) {
    try {
      if ((layer.type || 'tilelayer') === 'tilelayer') cells += countCells(layer, infinite);
      if (cells > LIMITS.cells) {
        throw new Problem(
          `the map has more than the limit of ${LIMITS.cells} cells, over all its layers. ` +
            'Split it up, or make it infinite so that empty parts cost nothing.',
        );
      }
    } catch (error) {
      throw placed(error, layerPlace(layer));
    }
  }
}
