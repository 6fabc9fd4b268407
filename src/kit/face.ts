// What a button or an item of a menu shows: an icon, words, or both.
import { drawText, LINE_HEIGHT, rect, textWidth, type Rect } from '../engine/index.ts';
import { drawFitted, frameOf, type Picture } from './theme.ts';

export const ICON_GAP = 3;
/** Rows that letters such as g and y need below their line. */
const TAILS = 2;

export interface Face {
  text: string;
  icon?: Picture;
  color: string;
  /** Is the icon above the words? Otherwise it is at their left. */
  isStacked?: boolean;
}

/** From the top of the first line's capitals to the foot of the last line's. */
export function textHeight(text: string): number {
  return text ? text.split('\n').length * LINE_HEIGHT - Math.round(LINE_HEIGHT * 0.35) : 0;
}

/** The words go in the middle of the room that the icon leaves. A large icon is made smaller. */
export function drawFace(context: CanvasRenderingContext2D, area: Rect, face: Face): void {
  const { text, icon, color, isStacked } = face;
  const words = { ...area };
  if (icon && !text) drawFitted(context, icon, area);
  else if (icon && isStacked) {
    const height = area.height - textHeight(text) - ICON_GAP - TAILS;
    drawFitted(context, icon, rect(area.x, area.y, area.width, height));
    words.y += height + ICON_GAP;
    words.height = textHeight(text);
  } else if (icon) {
    const spare = area.width - textWidth(text) - ICON_GAP;
    const width = Math.min(spare, Math.max(area.height, frameOf(icon).trim.width));
    drawFitted(context, icon, rect(area.x, area.y, width, area.height));
    words.x += width + ICON_GAP;
    words.width -= width + ICON_GAP;
  }
  const top = words.y + Math.floor((words.height - textHeight(text)) / 2);
  if (text) drawText(context, text, words.x + words.width / 2, top, { color, align: 'center' });
}
