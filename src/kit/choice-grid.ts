// Fits a list of choices into the room that it has: by wrapping its words, then with more columns,
// and then with pages. Everything here is in HUD pixels.
import { clamp, LINE_HEIGHT, rect, textWidth, wrapText } from '../engine/index.ts';
import type { Point, Rect, Size } from '../engine/index.ts';
import { ICON_GAP } from './face.ts';

/** What the choices need room for. */
export interface Contents {
  labels: string[];
  /** The side of the largest icon, or 0. */
  iconSize: number;
  /** What a slider's bar takes from the width of its label, or 0. */
  barWidth: number;
  /** For a grid that is filled row by row. Without it, a list is filled column by column. */
  columns: number | undefined;
}

/** Between two choices. */
export const GAP = 2;
/** The row under a list with pages, which turns them. */
export const PAGER_HEIGHT = 18;
/** Beside a label: room for the arrow that marks it in a list, and less in a grid. */
const PADDING = { list: 13, grid: 5 };
const NARROWEST_LABEL = 40;

export class ChoiceGrid implements Size {
  readonly width: number;
  readonly height: number;
  /** Each label, wrapped. */
  readonly lines: string[][];
  /** The lines that a cell has room for. */
  readonly mostLines: number;
  readonly padding: number;
  readonly isGrid: boolean;
  readonly perPage: number;
  readonly pages: number;
  readonly #cell: Size;
  readonly #columns: number;
  readonly #rows: number;

  constructor({ labels, iconSize, barWidth, columns }: Contents, room: Size) {
    const count = labels.length;
    const isGrid = columns !== undefined;
    this.isGrid = isGrid;
    this.padding = isGrid ? PADDING.grid : PADDING.list;
    const iconRoom = iconSize && iconSize + ICON_GAP;
    const beside = 2 * this.padding + (isGrid ? 0 : iconRoom) + barWidth;
    const above = (isGrid ? iconRoom : 0) + 7 + GAP;

    const linesThatFit = Math.max(
      Math.floor((room.height - PAGER_HEIGHT - above) / LINE_HEIGHT),
      1,
    );

    // A grid gives up columns before it breaks a word, or has a label that is too high.
    const narrowest = isGrid ? Math.max(iconSize, widestOf(labels.join(' ').split(/\s/))) : 0;
    let across = clamp(Math.floor(room.width / (narrowest + beside)), 1, columns ?? 1);
    const labelRoom = (): number => Math.floor(room.width / across) - beside;
    while (across > 1 && longestOf(wrapAll(labels, labelRoom())) > linesThatFit) across--;
    this.lines = wrapAll(labels, labelRoom());
    this.mostLines = Math.min(longestOf(this.lines), linesThatFit);

    const least = Math.min(isGrid ? iconSize : NARROWEST_LABEL, labelRoom());
    const width = Math.max(least, widestOf(this.lines.flat())) + beside;
    const height = Math.max(this.mostLines * LINE_HEIGHT + above, iconSize + 6 + GAP);
    this.#cell = { width, height };

    const rowsIn = (space: number): number => Math.max(Math.floor(space / height), 1);
    const wanted = isGrid ? Math.min(across, count) : Math.ceil(count / rowsIn(room.height));
    this.#columns = Math.max(Math.min(wanted, Math.floor(room.width / width)), 1);
    const rows = Math.ceil(count / this.#columns);
    this.#rows = rows > rowsIn(room.height) ? rowsIn(room.height - PAGER_HEIGHT) : rows;
    this.perPage = Math.max(this.#rows * this.#columns, 1);
    this.pages = Math.ceil(count / this.perPage);
    const pagerWidth = this.pages > 1 ? Math.min(room.width, 70) : 0;
    this.width = Math.max(this.#columns * width, pagerWidth);
    this.height = this.#rows * height + (this.pages > 1 ? PAGER_HEIGHT : 0);
  }

  /** Where a choice lies on its page, from the list's top-left corner. */
  cellOf(index: number): Rect {
    const { width, height } = this.#cell;
    const place = index % this.perPage;
    const column = this.isGrid ? place % this.#columns : Math.floor(place / this.#rows);
    const row = this.isGrid ? Math.floor(place / this.#columns) : place % this.#rows;
    const left = Math.floor((this.width - this.#columns * width) / 2);
    return rect(left + column * width, row * height, width, height);
  }

  /** The choice that an arrow key leads to. Past one end comes the other. */
  neighbourOf(index: number, { x, y }: Point): number {
    const count = this.lines.length;
    const [along, across] = this.isGrid ? [x, y] : [y, x];
    if (along) return (index + along + count) % count;
    const lineLength = this.isGrid ? this.#columns : this.#rows;
    const lineCount = Math.ceil(count / lineLength);
    const line = (Math.floor(index / lineLength) + across + lineCount) % lineCount;
    return Math.min(line * lineLength + (index % lineLength), count - 1);
  }
}

function widestOf(texts: string[]): number {
  return textWidth(texts.join('\n'));
}

function wrapAll(labels: string[], width: number): string[][] {
  return labels.map((label) => (label ? wrapText(label, width).split('\n') : []));
}

function longestOf(lists: string[][]): number {
  return lists.reduce((most, { length }) => Math.max(most, length), 0);
}
