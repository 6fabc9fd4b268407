// What packing saved, as a small table for the terminal and for the lab's page.
import type { Size } from '../../src/engine/math/rect.ts';
import type { Sprite } from './pack.ts';
import type { SheetFiles } from './sheet-files.ts';

/** The files that went in. */
export interface Sources {
  files: number;
  bytes: number;
}

/** Rows of text: a heading, then one for each figure, before and after. */
export function figures(sources: Sources, sprites: Sprite[], sheets: SheetFiles[]): string[][] {
  const area = ({ width, height }: Size): number => width * height;
  const [before, after] = [sum(sprites, area), sum(sheets, area)];
  const visible = sum(sprites, ({ trim }) => area(trim));
  const filled = sum(sheets, (sheet) => sheet.filled);
  const bytes = sum(sheets, ({ png, json }) => png.length + json.length);
  return [
    ['', 'Before', 'After'],
    ['Files', `${sources.files}`, `${sheets.length * 2}`],
    ['Fill', percent(visible, before), percent(filled, after)],
    ['Bytes', kilobytes(sources.bytes), `${kilobytes(bytes)} (${percent(bytes, sources.bytes)})`],
    ['Memory', kilobytes(before * 4), `${kilobytes(after * 4)} (${percent(after, before)})`],
  ];
}

/** Such as "369 frames on 1 sheet: 1122 x 779". */
export function summary(sheets: SheetFiles[]): string {
  const frames = sum(sheets, (sheet) => sheet.frameNames.length);
  const sizes = sheets.map(({ width, height }) => `${width} x ${height}`).join(', ');
  return `${counted(frames, 'frame')} on ${counted(sheets.length, 'sheet')}: ${sizes}`;
}

export function counted(count: number, thing: string): string {
  return `${count} ${thing}${count === 1 ? '' : 's'}`;
}

function sum<Item>(items: Item[], valueOf: (item: Item) => number): number {
  return items.reduce((total, item) => total + valueOf(item), 0);
}

function percent(part: number, whole: number): string {
  return `${((100 * part) / whole).toFixed(1)}%`;
}

function kilobytes(bytes: number): string {
  return `${(bytes / 1000).toLocaleString('en', { maximumFractionDigits: 1 })} kB`;
}
